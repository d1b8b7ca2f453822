/* A random order of 0..count-1 that needs no memory: any place of it is worked out in O(1).

   It is a Feistel network. A place is split into a row and a column of a nearly square table, and
   each of the two is moved in turn by a hash of the other. Every such step can be undone, so no two
   places meet. The few results past the count go through the network again. */
#pragma once

#include "spec/syntax.h"

typedef struct {
    uint64_t count, rows, key; /* key 0 gives the plain order */
    int column_bits;
} Shuffle;

static inline Shuffle shuffle_new(uint64_t count, uint64_t key) {
    enum { FEWEST_ROWS = 3 };
    int bits = 2;
    while (bits < 32 && count >> 2 * bits > 1) bits++;
    uint64_t rows = (count >> bits) + 1;
    return (Shuffle){count, rows > FEWEST_ROWS ? rows : FEWEST_ROWS, mix_bits(key), bits};
}

/* 32 random bits. */
static inline uint64_t shuffle_hash(uint64_t value) {
    value *= 0x9E3779B97F4A7C15;
    return (value ^ value >> 32) * 0xBF58476D1CE4E5B9 >> 32;
}

static inline uint64_t shuffle_move_row(const Shuffle *shuffle, uint64_t row, uint64_t by) {
    row += shuffle_hash(by) * shuffle->rows >> 32;
    return row >= shuffle->rows ? row - shuffle->rows : row;
}

static inline uint64_t shuffle_at(const Shuffle *shuffle, uint64_t place) {
    uint64_t key = shuffle->key, mask = ((uint64_t)1 << shuffle->column_bits) - 1;
    while (key) {
        uint64_t row =
            shuffle_move_row(shuffle, place >> shuffle->column_bits, (place & mask) + key);
        uint64_t column = (place + shuffle_hash(row - key)) & mask;
        place = shuffle_move_row(shuffle, row, column ^ key >> 1) << shuffle->column_bits | column;
        if (place < shuffle->count) break;
    }
    return place;
}
