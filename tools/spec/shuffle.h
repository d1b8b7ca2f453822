/* A random order of 0..count-1 that needs no memory: any place of it is worked out in O(1).
   Multiplying by an odd number and folding the high bits into the low ones both permute the
   numbers of k bits. A result past the count is permuted again until it is below the count. */
#pragma once

#include "spec/syntax.h"

enum { SHUFFLE_ROUNDS = 3 };

typedef struct {
    uint64_t count, mask, keys[SHUFFLE_ROUNDS];
    int fold; /* 0 for the plain order */
} Shuffle;

/* Key 0 gives the plain order. */
static inline Shuffle shuffle_new(uint64_t count, uint64_t key) {
    int bits = 4;
    while (bits < 64 && count > (uint64_t)1 << bits) bits++;
    Shuffle shuffle = {count, UINT64_MAX >> (64 - bits), .fold = key ? (bits + 1) / 2 : 0};
    for (int i = 0; i < SHUFFLE_ROUNDS; i++) shuffle.keys[i] = key = mix_bits(key + 1);
    return shuffle;
}

static inline uint64_t shuffle_at(const Shuffle *shuffle, uint64_t place) {
    if (!shuffle->fold) return place;
    do {
        for (int i = 0; i < SHUFFLE_ROUNDS; i++) {
            uint64_t key = shuffle->keys[i];
            place = (place * (key | 1) + (key >> 32)) & shuffle->mask;
            place ^= place >> shuffle->fold;
        }
    } while (place >= shuffle->count);
    return place;
}
