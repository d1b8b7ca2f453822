/* Disjoint sets over 0..n-1. Each set is a tree. A join hangs the smaller tree under the larger,
   and a find shortens the path that it walks. Each operation is O(α(n)), amortised. */
#ifndef OJPACK_DISJOINT_SETS_H
#define OJPACK_DISJOINT_SETS_H

#include <assert.h>
#include <stdlib.h>

typedef struct {
    int *parent; /* a root is its own parent */
    int *size;   /* valid at the roots */
    int item_count, set_count;
} DisjointSets;

/* Puts each item back in a set of its own. */
static inline void disjoint_sets_clear(DisjointSets *sets) {
    int count = sets->set_count = sets->item_count;
    for (int item = 0; item < count; item++) {
        sets->parent[item] = item;
        sets->size[item] = 1;
    }
}

/* Each item starts in a set of its own. */
static inline DisjointSets disjoint_sets_new(int item_count) {
    assert(item_count > 0);
    size_t bytes = item_count * sizeof(int);
    DisjointSets sets = {malloc(bytes), malloc(bytes), item_count, 0};
    disjoint_sets_clear(&sets);
    return sets;
}

static inline void disjoint_sets_free(DisjointSets *sets) {
    free(sets->parent);
    free(sets->size);
}

/* The item that stands for this one's set. Nearly every item is within two steps of its root, so
   taking two steps without a test leaves a loop whose branch is easy to predict. */
static inline int disjoint_sets_find(DisjointSets *sets, int item) {
    assert(0 <= item && item < sets->item_count);
    int *parent = sets->parent;
    do item = parent[item] = parent[parent[item]];
    while (parent[item] != item);
    return item;
}

static inline int disjoint_sets_are_joined(DisjointSets *sets, int a, int b) {
    return disjoint_sets_find(sets, a) == disjoint_sets_find(sets, b);
}

static inline int disjoint_sets_size(DisjointSets *sets, int item) {
    return sets->size[disjoint_sets_find(sets, item)];
}

/* Returns whether the two were apart. */
static inline int disjoint_sets_join(DisjointSets *sets, int a, int b) {
    a = disjoint_sets_find(sets, a);
    b = disjoint_sets_find(sets, b);
    if (a == b) return 0;
    int larger = sets->size[a] > sets->size[b] ? a : b, smaller = a ^ b ^ larger;
    sets->size[larger] = sets->size[a] + sets->size[b];
    sets->parent[smaller] = larger;
    sets->set_count--;
    return 1;
}

#endif
