/* The keys and the checksum that both sides of the benchmark use; C and C++ alike. */
#pragma once

#include <stdint.h>
#include <string.h>

enum { KEY_COUNT = 1000000 };

static int keys[KEY_COUNT];
static uint64_t checksum;

/* SHAPE is random, ascending, descending, or repeating: a thousand values. */
static inline void make_keys(const char *shape) {
    int slope = !strcmp(shape, "ascending") - !strcmp(shape, "descending");
    int repeats = !strcmp(shape, "repeating");
    uint64_t state = 1;
    for (int i = 0; i < KEY_COUNT; i++) {
        state = state * 6364136223846793005 + 1442695040888963407;
        int random = (int)(state >> 34);
        keys[i] = slope ? slope * i : repeats ? random % 1000 : random;
    }
}

/* The graph jobs take one edge from each key. Ascending keys give a long, narrow graph. */
enum { VERTEX_COUNT = 200000, SEARCH_COUNT = 4 };

static inline int edge_from(int i) { return (int)(i * 7919LL % VERTEX_COUNT); }
static inline int edge_to(int i) {
    return (int)(((unsigned)keys[i] * 7919ULL + 1 + i / VERTEX_COUNT) % VERTEX_COUNT);
}
static inline int edge_weight(int i) { return (int)(i * 2654435761U % 1000000); }

/* The word for a key. The next call overwrites it. */
static inline const char *key_word(int key) {
    static char word[16];
    char *end = word;
    for (unsigned rest = key % (1 << 18); rest; rest /= 5) *end++ = (char)('a' + rest % 5);
    *end = '\0';
    return word;
}

static inline void note(long long result) { checksum = checksum * 31 + (uint64_t)result; }
