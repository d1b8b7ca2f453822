/* Matrices modulo any number in 1..2^31-1. A product takes O(n^3), and a power O(n^3 log exponent).
   Entries may be any int; those of a result lie in 0..modulus-1. Each result is a new matrix. */
#ifndef OJPACK_MATRIX_H
#define OJPACK_MATRIX_H

#include "modular.h"
#include "vectorize.h"

#include <stdlib.h>

typedef struct {
    int *entries; /* row after row */
    int rows, columns;
} Matrix;

/* All the entries start as 0. */
static inline Matrix matrix_new(int rows, int columns) {
    assert(rows > 0 && columns > 0);
    return (Matrix){calloc((size_t)rows * columns, sizeof(int)), rows, columns};
}

static inline void matrix_free(Matrix *matrix) { free(matrix->entries); }

static inline int *matrix_entry(Matrix matrix, int row, int column) {
    assert(0 <= row && row < matrix.rows && 0 <= column && column < matrix.columns);
    return matrix.entries + (size_t)row * matrix.columns + column;
}

/* An entry, to read or to assign. */
#define MATRIX_AT(matrix, row, column) (*matrix_entry(matrix, row, column))

/* A copy with rows and columns swapped, and each entry reduced. */
static inline Matrix matrix_transpose(Matrix matrix, long long modulus) {
    Matrix result = matrix_new(matrix.columns, matrix.rows);
    for (int i = 0; i < matrix.rows; i++)
        for (int j = 0; j < matrix.columns; j++)
            MATRIX_AT(result, j, i) = number_mod(MATRIX_AT(matrix, i, j), modulus);
    return result;
}

/* The sum of a[i] * b[i] needs more than 64 bits. Adding up the products' upper halves as well
   tells what the wrapped sum lost, so the loop needs no reduction. */
VECTORIZE static inline int matrix_dot_(const int *a, const int *b, int count, Modular mod) {
    uint64_t wrapped = 0, upper = 0;
    for (int i = 0; i < count; i++) {
        uint64_t product = (uint64_t)(uint32_t)a[i] * (uint32_t)b[i];
        wrapped += product;
        upper += product >> 32;
    }
    uint64_t lower = wrapped - (upper << 32);
    return modular_reduce_unsigned(mod, (modular_reduce_unsigned(mod, upper) << 32) + lower);
}

static inline Matrix matrix_multiply(Matrix a, Matrix b, long long modulus) {
    assert(a.columns == b.rows);
    Modular mod = modular_new(modulus);
    Matrix product = matrix_new(a.rows, b.columns), row = matrix_new(1, a.columns);
    Matrix columns = matrix_transpose(b, modulus);
    for (int i = 0; i < a.rows; i++) {
        for (int k = 0; k < a.columns; k++)
            row.entries[k] = modular_reduce(mod, MATRIX_AT(a, i, k));
        for (int j = 0; j < b.columns; j++)
            MATRIX_AT(product, i, j) =
                matrix_dot_(row.entries, &MATRIX_AT(columns, j, 0), a.columns, mod);
    }
    matrix_free(&row);
    matrix_free(&columns);
    return product;
}

/* Replaces *matrix with *matrix times the factor. */
static inline void matrix_multiply_by(Matrix *matrix, Matrix factor, long long modulus) {
    Matrix product = matrix_multiply(*matrix, factor, modulus);
    matrix_free(matrix);
    *matrix = product;
}

/* Goes down the exponent's bits: squaring doubles the exponent so far, and multiplying adds one. */
static inline Matrix matrix_power(Matrix base, long long exponent, long long modulus) {
    assert(base.rows == base.columns && exponent >= 0);
    Matrix power = matrix_new(base.rows, base.rows);
    for (int i = 0; i < base.rows; i++) MATRIX_AT(power, i, i) = number_mod(1, modulus);
    for (int bit = 62; bit >= 0; bit--) {
        if (exponent >> bit > 1) matrix_multiply_by(&power, power, modulus);
        if (exponent >> bit & 1) matrix_multiply_by(&power, base, modulus);
    }
    return power;
}

#endif
