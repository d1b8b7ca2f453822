/* Disjoint sets over 0..n-1. Each set is a tree. A join hangs the smaller tree under the larger,
   and a find shortens the path that it walks. Each operation is O(α(n)), amortised. */
#ifndef OJPACK_DISJOINT_SETS_H
#define OJPACK_DISJOINT_SETS_H

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int *parent; /* at a root, minus the size of its set */
    int item_count, set_count;
} DisjointSets;

/* Puts each item back in a set of its own. */
static inline void disjoint_sets_clear(DisjointSets *sets) {
    memset(sets->parent, -1, sets->item_count * sizeof *sets->parent);
    sets->set_count = sets->item_count;
}

/* Each item starts in a set of its own. */
static inline DisjointSets disjoint_sets_new(int item_count) {
    assert(item_count > 0);
    DisjointSets sets = {malloc(item_count * sizeof(int)), item_count, 0};
    disjoint_sets_clear(&sets);
    return sets;
}

static inline void disjoint_sets_free(DisjointSets *sets) { free(sets->parent); }

/* The item's parent, or the item itself if it is a root. */
static inline int disjoint_sets_step(const int *parent, int item) {
    int root_mask = parent[item] >> 31; /* all ones at a root, else all zeros */
    return (item & root_mask) | (parent[item] & ~root_mask);
}

/* The item that stands for this one's set. Most items are a root or the child of one, so taking
   the first step without a branch leaves a loop that is easy to predict. */
static inline int disjoint_sets_find(DisjointSets *sets, int item) {
    assert(0 <= item && item < sets->item_count);
    int *parent = sets->parent, above = disjoint_sets_step(parent, item);
    while (parent[above] >= 0) {
        item = parent[item] = parent[above];
        above = disjoint_sets_step(parent, item);
    }
    return above;
}

static inline int disjoint_sets_are_joined(DisjointSets *sets, int a, int b) {
    return disjoint_sets_find(sets, a) == disjoint_sets_find(sets, b);
}

static inline int disjoint_sets_size(DisjointSets *sets, int item) {
    return -sets->parent[disjoint_sets_find(sets, item)];
}

/* Returns whether the two were apart. */
static inline int disjoint_sets_join(DisjointSets *sets, int a, int b) {
    a = disjoint_sets_find(sets, a);
    b = disjoint_sets_find(sets, b);
    if (a == b) return 0;
    int larger = sets->parent[a] < sets->parent[b] ? a : b, smaller = a ^ b ^ larger;
    sets->parent[larger] = sets->parent[a] + sets->parent[b];
    sets->parent[smaller] = larger;
    sets->set_count--;
    return 1;
}

#endif
