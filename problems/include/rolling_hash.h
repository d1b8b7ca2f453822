/* Hashes of all the parts of a text: O(length) to prepare, then O(1) each. A hash is the part read
   as a number in a random base, modulo the prime 2^61 - 1. Two different parts of length n collide
   with a chance of about n / 2^61. The base changes with each run, so no test can aim at it. */
#ifndef OJPACK_ROLLING_HASH_H
#define OJPACK_ROLLING_HASH_H

#include "number.h"

#include <stdlib.h>

#define ROLLING_HASH_PRIME ((1ULL << 61) - 1)

typedef struct {
    uint64_t *prefix, *power; /* the hash of the first i letters, and base^i */
    int length;
} RollingHash;

/* a * b + c. As 2^61 is 1 under the prime, the product's bits from 61 up are added to the others.
 */
static inline uint64_t rolling_hash_multiply_add_(uint64_t a, uint64_t b, uint64_t c) {
    uint64_t sum = number_multiply_high(a << 3, b) + (a * b & ROLLING_HASH_PRIME) + c;
    sum = (sum & ROLLING_HASH_PRIME) + (sum >> 61);
    return sum < ROLLING_HASH_PRIME ? sum : sum - ROLLING_HASH_PRIME;
}

/* One base serves the whole run, so that hashes of different texts can be compared. */
static inline uint64_t rolling_hash_base_(void) {
    static uint64_t base;
    if (base) return base;
    uint64_t seed = (uintptr_t)&seed; /* most systems move the stack in each run */
#if defined __x86_64__ || defined __i386__
    seed += __builtin_ia32_rdtsc(); /* the processor's clock */
#endif
    return base = seed * 0x9E3779B97F4A7C15 % (ROLLING_HASH_PRIME - 512) + 512;
}

static inline RollingHash rolling_hash_new(const char *text, int length) {
    assert(length >= 0);
    uint64_t base = rolling_hash_base_(), hash = 0, factor = 1;
    uint64_t *prefix = malloc((length + 1) * sizeof *prefix),
             *power = malloc((length + 1) * sizeof *power);
    prefix[0] = hash, power[0] = factor;
    for (int i = 0; i < length; i++) {
        prefix[i + 1] = hash = rolling_hash_multiply_add_(hash, base, (unsigned char)text[i] + 1);
        power[i + 1] = factor = rolling_hash_multiply_add_(factor, base, 0);
    }
    return (RollingHash){prefix, power, length};
}

/* The hash of letters start..end-1. */
static inline long long rolling_hash_range(const RollingHash *text, int start, int end) {
    assert(0 <= start && start <= end && end <= text->length);
    uint64_t minus_before = ROLLING_HASH_PRIME - text->prefix[start];
    return (long long)rolling_hash_multiply_add_(minus_before, text->power[end - start],
                                                 text->prefix[end]);
}

/* How many letters are the same from these two starts on. The step doubles while the parts match,
   and then halves. O(log of the answer). */
static inline int rolling_hash_common_prefix(const RollingHash *a, int a_start,
                                             const RollingHash *b, int b_start) {
    assert(0 <= a_start && a_start <= a->length && 0 <= b_start && b_start <= b->length);
    int i = a_start, j = b_start;
    for (int step = 1, growing = 1; step; step = growing ? step * 2 : step / 2) {
        if (step <= a->length - i && step <= b->length - j &&
            rolling_hash_range(a, i, i + step) == rolling_hash_range(b, j, j + step))
            i += step, j += step;
        else
            growing = 0;
    }
    return i - a_start;
}

static inline void rolling_hash_free(RollingHash *text) {
    free(text->prefix);
    free(text->power);
}

#endif
