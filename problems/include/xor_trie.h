/* A multiset of `count` unsigned numbers that finds the least or greatest XOR with a given number.
   A zeroed one is empty. It is a binary trie that keeps only the nodes where numbers branch, so
   adding a number makes at most two nodes. An operation takes at most one step for each bit. */
#ifndef OJPACK_XOR_TRIE_H
#define OJPACK_XOR_TRIE_H

#include "array.h"

#include <assert.h>

typedef struct {
    int bit; /* the highest in which the numbers below differ */
    int children[2];
} XorTrieBranch;

typedef struct {
    unsigned long long number;
    int copies;
} XorTrieLeaf;

/* A link to a node is the index of a branch, or ~index of a leaf, which is negative. */
typedef struct {
    int count, root;
    ARRAY_OF(XorTrieBranch) branches;
    ARRAY_OF(XorTrieLeaf) leaves;
} XorTrie;

/* Leaves it empty. */
static inline void xor_trie_free(XorTrie *trie) {
    ARRAY_FREE(trie->branches);
    ARRAY_FREE(trie->leaves);
    trie->count = 0;
}

/* Follows the number's bits through the branches on `lowest_bit` or above. Returns the last link.
 */
static inline int *xor_trie_follow(XorTrie *trie, unsigned long long number, int lowest_bit) {
    int *link = &trie->root;
    while (*link >= 0 && trie->branches.at[*link].bit >= lowest_bit) {
        XorTrieBranch *branch = &trie->branches.at[*link];
        link = &branch->children[number >> branch->bit & 1];
    }
    return link;
}

/* The leaf that shares the most leading bits with the number. */
static inline XorTrieLeaf *xor_trie_nearest(XorTrie *trie, unsigned long long number) {
    assert(trie->count > 0);
    return &trie->leaves.at[~*xor_trie_follow(trie, number, 0)];
}

/* The least value of number ^ member. The trie may not be empty. */
static inline unsigned long long xor_trie_min(XorTrie *trie, unsigned long long number) {
    return xor_trie_nearest(trie, number)->number ^ number;
}

/* The greatest value of number ^ member. The trie may not be empty. */
static inline unsigned long long xor_trie_max(XorTrie *trie, unsigned long long number) {
    return xor_trie_nearest(trie, ~number)->number ^ number;
}

static inline int xor_trie_contains(XorTrie *trie, unsigned long long number) {
    return trie->count && xor_trie_min(trie, number) == 0;
}

/* Adds one copy of the number. */
static inline void xor_trie_add(XorTrie *trie, unsigned long long number) {
    XorTrieLeaf *nearest = trie->count ? xor_trie_nearest(trie, number) : NULL;
    trie->count++;
    if (nearest && nearest->number == number) {
        nearest->copies++;
        return;
    }
    int leaf = ~trie->leaves.count;
    if (nearest) {
        int bit = 63 - __builtin_clzll(nearest->number ^ number);
        int *link = xor_trie_follow(trie, number, bit);
        XorTrieBranch branch = {bit, {*link, *link}};
        branch.children[number >> bit & 1] = leaf;
        *link = trie->branches.count;
        ARRAY_PUSH(trie->branches, branch);
    } else {
        trie->root = leaf;
    }
    ARRAY_PUSH(trie->leaves, (XorTrieLeaf){number, 1});
}

/* Removes one copy of the number. Returns whether there was one. When the last copy goes, the
   leaf's sibling takes the place of their parent. */
static inline int xor_trie_remove(XorTrie *trie, unsigned long long number) {
    if (!trie->count) return 0;
    int *parent_link = &trie->root, sibling = trie->root;
    int *link = &trie->root;
    while (*link >= 0) {
        XorTrieBranch *branch = &trie->branches.at[*link];
        int side = number >> branch->bit & 1;
        parent_link = link;
        sibling = branch->children[!side];
        link = &branch->children[side];
    }
    XorTrieLeaf *leaf = &trie->leaves.at[~*link];
    if (leaf->number != number) return 0;
    if (--leaf->copies == 0) *parent_link = sibling;
    trie->count--;
    return 1;
}

#endif
