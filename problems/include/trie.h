/* A trie: a tree of words, with one node for each distinct prefix. Node 0 is the empty prefix.
   An operation is O(1) for each letter. A node takes 8 bytes, and 4 for each letter of the
   alphabet. */
#ifndef OJPACK_TRIE_H
#define OJPACK_TRIE_H

#include "array.h"

#include <assert.h>

typedef struct {
    int words;    /* how many words end here */
    int prefixed; /* how many words end here or below */
} TrieNode;

typedef struct {
    int first_letter, letter_count;
    ARRAY_OF(TrieNode) nodes;
    ARRAY_OF(int) children; /* letter_count for each node, 0 where there is no child */
} Trie;

static inline int trie_add_node(Trie *trie) {
    ARRAY_PUSH(trie->nodes, (TrieNode){0, 0});
    ARRAY_RESIZE(trie->children, trie->nodes.count * trie->letter_count);
    return trie->nodes.count - 1;
}

/* An empty trie for words of the letters first..last, such as 'a'..'z'. */
static inline Trie trie_new(unsigned char first, unsigned char last) {
    assert(first <= last);
    Trie trie = {.first_letter = first, .letter_count = last - first + 1};
    trie_add_node(&trie);
    return trie;
}

static inline void trie_free(Trie *trie) {
    ARRAY_FREE(trie->nodes);
    ARRAY_FREE(trie->children);
}

static inline int trie_slot(const Trie *trie, int node, unsigned char letter) {
    assert(0 <= node && node < trie->nodes.count);
    assert(trie->first_letter <= letter && letter < trie->first_letter + trie->letter_count);
    return node * trie->letter_count + letter - trie->first_letter;
}

/* The node that the letter leads to, or 0 if no word goes on that way. */
static inline int trie_child(const Trie *trie, int node, char letter) {
    int child = trie->children.at[trie_slot(trie, node, letter)];
    return trie->nodes.at[child].prefixed ? child : 0;
}

/* The counts at a prefix's node: both 0 if no word has that prefix. */
static inline TrieNode trie_count(const Trie *trie, const char *prefix) {
    int node = 0;
    for (; *prefix; prefix++)
        if (!(node = trie_child(trie, node, *prefix))) return (TrieNode){0, 0};
    return trie->nodes.at[node];
}

static inline int trie_change_count(Trie *trie, const char *word, int change) {
    int node = 0;
    for (; *word; word++) {
        trie->nodes.at[node].prefixed += change;
        int slot = trie_slot(trie, node, *word);
        if (!(node = trie->children.at[slot])) {
            node = trie_add_node(trie);
            trie->children.at[slot] = node;
        }
    }
    trie->nodes.at[node].prefixed += change;
    trie->nodes.at[node].words += change;
    return node;
}

/* Adds one copy of the word, and returns its node. Equal words get the same node. */
static inline int trie_add(Trie *trie, const char *word) {
    return trie_change_count(trie, word, 1);
}

/* Removes one copy of the word. Returns whether there was one. */
static inline int trie_remove(Trie *trie, const char *word) {
    if (!trie_count(trie, word).words) return 0;
    trie_change_count(trie, word, -1);
    return 1;
}

#endif
