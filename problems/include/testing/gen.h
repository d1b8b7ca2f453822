/* Random inputs for `generator SEED SIZE`, the same on every machine. O(1) a value.

   Every decision is a choice in 0..max, where 0 is the simplest. `ojpack stress` shrinks a failure
   by editing the choices and replaying them, so whatever it tries is an input that the generator
   could have printed. To shrink well, draw a count just before its items, and never draw again
   until a value suits. Draw once to a statement: C leaves the order of arguments open. */
#ifndef OJPACK_TESTING_GEN_H
#define OJPACK_TESTING_GEN_H

#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GEN_MAX_SIZE = 100 };

typedef struct {
    int from, to;
} GenEdge;

static int gen_size; /* from 1, tiny, to GEN_MAX_SIZE, at the limits */
static uint64_t gen_state;
static FILE *gen_record, *gen_replay;

static inline FILE *gen_open_tape(const char *variable, const char *mode) {
    const char *path = getenv(variable);
    if (!path || !*path) return NULL;
    FILE *tape = fopen(path, mode);
    if (!tape) {
        perror(path);
        exit(2);
    }
    return tape;
}

/* Call this first. */
static inline void gen_start(int argc, char **argv) {
    gen_size = argc == 3 ? atoi(argv[2]) : 0;
    if (gen_size < 1 || gen_size > GEN_MAX_SIZE) {
        fprintf(stderr, "usage: %s SEED SIZE, with SIZE from 1 to %d\n", argv[0], GEN_MAX_SIZE);
        exit(2);
    }
    gen_state = strtoull(argv[1], NULL, 10) << 8 | (uint64_t)gen_size;
    gen_replay = gen_open_tape("OJPACK_REPLAY", "rb");
    gen_record = gen_open_tape("OJPACK_RECORD", "wb");
}

/* SplitMix64, in 0..max. It is not recorded, so it may only feed gen_choose. */
static inline uint64_t gen_roll(uint64_t max) {
    uint64_t bits = gen_state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    bits ^= bits >> 31;
    return max == UINT64_MAX ? bits : bits % (max + 1);
}

/* The one way to decide: gives `rolled`, unless a replay gives another choice in 0..max. */
static inline uint64_t gen_choose(uint64_t rolled, uint64_t max) {
    uint64_t choice = rolled;
    if (gen_replay && fread(&choice, sizeof choice, 1, gen_replay) != 1) choice = 0;
    if (choice > max) choice = max;
    if (gen_record) fwrite(&choice, sizeof choice, 1, gen_record);
    return choice;
}

/* Chooses low + offset by its distance from zero, so that it shrinks towards zero. */
static inline long long gen_choose_int(uint64_t offset, long long low, long long high) {
    assert(low <= high);
    uint64_t from = (uint64_t)low, to = (uint64_t)high, rolled = from + offset;
    if (low >= 0) return (long long)(from + gen_choose(offset, to - from));
    if (high <= 0) return (long long)(to - gen_choose(to - rolled, to - from));
    if (gen_choose((long long)rolled < 0, 1)) return (long long)-gen_choose(-rolled, -from);
    return (long long)gen_choose(rolled, to);
}

/* Uniform in low..high. */
static inline long long gen_int(long long low, long long high) {
    return gen_choose_int(gen_roll((uint64_t)high - (uint64_t)low), low, high);
}

/* In low..high, but often at either end, or so near zero that values tie. */
static inline long long gen_edgy_int(long long low, long long high) {
    uint64_t span = (uint64_t)high - (uint64_t)low, offset = gen_roll(span);
    long long near_zero = (long long)gen_roll(6) - 3;
    switch (gen_roll(5)) {
    case 0: offset = 0; break;
    case 1: offset = span; break;
    case 2:
    case 3:
        if (low >= 0)
            offset %= 4;
        else if (high <= 0)
            offset = span - offset % 4;
        else if (low <= near_zero && near_zero <= high)
            offset = (uint64_t)near_zero - (uint64_t)low;
        break;
    default: break;
    }
    return gen_choose_int(offset, low, high);
}

/* A length in low..high. Its bound grows geometrically with SIZE; at GEN_MAX_SIZE it is `high`. */
static inline long long gen_count(long long low, long long high) {
    assert(0 <= low && low <= high);
    uint64_t span = (uint64_t)(high - low);
    int bits = 0;
    while (span >> bits) bits++;
    uint64_t bound = (span >> bits * (GEN_MAX_SIZE - gen_size) / GEN_MAX_SIZE) + gen_size;
    if (bound > span) bound = span;
    return low + (long long)gen_choose(gen_size == GEN_MAX_SIZE ? bound : gen_roll(bound), bound);
}

/* True `percent` times in a hundred; shrinks to false. */
static inline int gen_chance(int percent) {
    return (int)gen_choose((int)gen_roll(99) < percent, percent > 0) || percent >= 100;
}

static inline char gen_char(const char *alphabet) {
    return alphabet[gen_int(0, (long long)strlen(alphabet) - 1)];
}

/* `text` needs room for `length` characters and a '\0'. */
static inline void gen_string(char *text, int length, const char *alphabet) {
    for (int i = 0; i < length; i++) text[i] = gen_char(alphabet);
    text[length] = '\0';
}

/* Fills values[0..count-1] with 1..count in a random order. */
static inline void gen_permutation(int *values, int count) {
    for (int i = 0; i < count; i++) {
        int place = i - (int)gen_int(0, i);
        if (place < i) values[i] = values[place];
        values[place] = i + 1;
    }
}

/* Renames the vertices 1..vertex_count at random, so that their numbers give nothing away. */
static inline void gen_relabel(GenEdge *edges, int edge_count, int vertex_count) {
    int *names = malloc(sizeof *names * (size_t)vertex_count);
    gen_permutation(names, vertex_count);
    for (int i = 0; i < edge_count; i++)
        edges[i] = (GenEdge){names[edges[i].from - 1], names[edges[i].to - 1]};
    free(names);
}

/* The vertex_count - 1 edges of a tree on 1..vertex_count, each from parent to child.
   A parent is at most `reach` vertices older than its child: 1 gives a path. */
static inline void gen_tree(GenEdge *edges, int vertex_count, int reach) {
    for (int i = 1; i < vertex_count; i++)
        edges[i - 1] = (GenEdge){i + 1 - (int)gen_int(1, i < reach ? i : reach), i + 1};
    gen_relabel(edges, vertex_count - 1, vertex_count);
}

/* Edges on 1..vertex_count that form no cycle, and may repeat.
   Each spans at most `reach` places of a hidden order: a small reach gives long paths. */
static inline void gen_dag(GenEdge *edges, int edge_count, int vertex_count, int reach) {
    for (int i = 0; i < edge_count; i++) {
        int from = (int)gen_int(1, vertex_count - 1), room = vertex_count - from;
        edges[i] = (GenEdge){from, from + (int)gen_int(1, room < reach ? room : reach)};
    }
    gen_relabel(edges, edge_count, vertex_count);
}

/* One edge to a line. */
static inline void gen_print_edges(const GenEdge *edges, int count) {
    for (int i = 0; i < count; i++) printf("%d %d\n", edges[i].from, edges[i].to);
}

#endif
