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
    assert(item_count >= 0);
    DisjointSets sets = {malloc(item_count * sizeof(int)), item_count, 0};
    disjoint_sets_clear(&sets);
    return sets;
}

static inline void disjoint_sets_free(DisjointSets *sets) { free(sets->parent); }

/* The item that stands for this one's set. Most items are a root or the child of one, and need no
   write. On a longer path, every item becomes a child of the root. */
static inline int disjoint_sets_find(DisjointSets *sets, int item) {
    assert((unsigned)item < (unsigned)sets->item_count); /* a negative item counts as large */
    int *parent = sets->parent, above = parent[item] < 0 ? item : parent[item];
    if (__builtin_expect(parent[above] < 0, 1)) return above;
    int root = parent[above];
    while (parent[root] >= 0) root = parent[root];
    do {
        parent[item] = root;
        item = above;
    } while ((above = parent[item]) != root);
    return root;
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
