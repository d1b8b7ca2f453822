/* The keys and the checksum that both sides of the benchmark use; C and C++ alike. */
#pragma once

#include <stdint.h>
#include <stdio.h>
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

enum { ROUNDS = 20, PERMUTED = 11, PATTERN_LENGTH = 40 }; /* a quick job is done ROUNDS times */

/* A text with a letter for each key. The text jobs search it for its own last letters. */
static inline const char *key_text(void) {
    static char text[KEY_COUNT + 1];
    for (int i = 0; i < KEY_COUNT; i++) text[i] = (char)('a' + (unsigned)keys[i] / 64 % 26);
    return text;
}

static inline void note(long long result) { checksum = checksum * 31 + (uint64_t)result; }

typedef struct {
    const char *name;
    void (*run)(void);
} Job;

/* The arguments are JOB SHAPE. The list of jobs ends with one that has no name. */
static inline int run_job(const Job *job, int argc, char **argv) {
    if (argc != 3) return 2;
    while (job->name && strcmp(job->name, argv[1]) != 0) job++;
    if (!job->name) return 2;
    make_keys(argv[2]);
    job->run();
    printf("%llu\n", (unsigned long long)checksum);
    return 0;
}
