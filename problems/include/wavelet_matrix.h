/* The k-th smallest value in any range of an array that does not change, and how many values of a
   range lie below a bound. Building is O(count log count), and a query O(log count).

   The values are replaced by their ranks. There is one level for each bit of a rank, highest first.
   A level records that bit of every item, then moves the items with a 0 ahead of those with a 1.
   A range of one level thus becomes two ranges of the next, found by counting the recorded bits. */
#ifndef OJPACK_WAVELET_MATRIX_H
#define OJPACK_WAVELET_MATRIX_H

#include "sort.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    uint32_t bits; /* of 32 items */
    int ones_before;
} WaveletMatrixWord;

typedef struct {
    int count, distinct_count, level_count, words_per_level;
    long long *distinct; /* the value of each rank */
    WaveletMatrixWord *words;
    int zeros[32]; /* on each level */
} WaveletMatrix;

/* Without a flag that the judges do not give, __builtin_popcount is a slower call. */
static inline int wavelet_matrix_count_bits(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return ((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

/* How many items before the index have a 1 on this level. */
static inline int wavelet_matrix_ones(const WaveletMatrix *matrix, int level, unsigned index) {
    WaveletMatrixWord word = matrix->words[level * matrix->words_per_level + index / 32];
    return word.ones_before + wavelet_matrix_count_bits(word.bits & ((1u << index % 32) - 1));
}

static inline void wavelet_matrix_fill_level(WaveletMatrix *matrix, int level, int *ranks,
                                             int *spare) {
    int zeros = 0, ones = 0, count = matrix->count;
    for (int start = 0; start <= count; start += 32) {
        WaveletMatrixWord word = {0, ones};
        for (int i = start; i < start + 32 && i < count; i++) {
            unsigned bit = ranks[i] >> level & 1;
            word.bits |= bit << (i - start);
            ranks[zeros] = spare[ones] = ranks[i]; /* only one of the two copies is kept */
            zeros += 1 - bit;
            ones += bit;
        }
        matrix->words[level * matrix->words_per_level + start / 32] = word;
    }
    memcpy(ranks + zeros, spare, ones * sizeof *ranks);
    matrix->zeros[level] = zeros;
}

static inline WaveletMatrix wavelet_matrix_new(const long long *values, int count) {
    assert(count >= 0);
    WaveletMatrix matrix = {.count = count, .words_per_level = count / 32 + 1};
    matrix.distinct = memcpy(malloc(count * sizeof *values), values, count * sizeof *values);
    int *ranks = malloc(2 * sizeof *ranks * count);
    matrix.distinct_count = SORT_COMPRESS(matrix.distinct, count, ranks);
    matrix.level_count = 32 - __builtin_clz(matrix.distinct_count | 1);
    matrix.words = malloc(matrix.level_count * sizeof *matrix.words * matrix.words_per_level);
    for (int level = matrix.level_count - 1; level >= 0; level--)
        wavelet_matrix_fill_level(&matrix, level, ranks, ranks + count);
    free(ranks);
    return matrix;
}

static inline void wavelet_matrix_free(WaveletMatrix *matrix) {
    free(matrix->distinct);
    free(matrix->words);
}

/* The value that would be at start + k if start..end-1 were sorted. */
static inline long long wavelet_matrix_kth(const WaveletMatrix *matrix, int start, int end, int k) {
    assert(0 <= start && end <= matrix->count && 0 <= k && k < end - start);
    int rank = 0;
    for (int level = matrix->level_count - 1; level >= 0; level--) {
        int ones_to_start = wavelet_matrix_ones(matrix, level, start);
        int ones_to_end = wavelet_matrix_ones(matrix, level, end);
        int zeros = (end - ones_to_end) - (start - ones_to_start), bit = k >= zeros;
        rank = 2 * rank + bit;
        k -= bit * zeros;
        start = bit ? matrix->zeros[level] + ones_to_start : start - ones_to_start;
        end = bit ? matrix->zeros[level] + ones_to_end : end - ones_to_end;
    }
    return matrix->distinct[rank];
}

/* How many values at start..end-1 are less than the bound. */
static inline int wavelet_matrix_count_below(const WaveletMatrix *matrix, int start, int end,
                                             long long bound) {
    assert(0 <= start && start <= end && end <= matrix->count);
    int rank = SORT_LOWER_BOUND(matrix->distinct, matrix->distinct_count, ORDER_LESS, bound);
    int below = 0;
    for (int level = matrix->level_count - 1; level >= 0; level--) {
        int ones_to_start = wavelet_matrix_ones(matrix, level, start);
        int ones_to_end = wavelet_matrix_ones(matrix, level, end), bit = rank >> level & 1;
        below += bit * ((end - ones_to_end) - (start - ones_to_start));
        start = bit ? matrix->zeros[level] + ones_to_start : start - ones_to_start;
        end = bit ? matrix->zeros[level] + ones_to_end : end - ones_to_end;
    }
    return below;
}

#endif
