/* The number-theoretic transform, which convolution.h and big_int.h multiply with. O(n log n).

   A polynomial modulo x^2h - r^2 is known from its remainders modulo x^h - r and x^h + r. So a
   product is found by splitting both factors in that way, multiplying the two halves recursively,
   and merging. The top level works modulo x^size - 1, with a size so large that nothing wraps. */
#ifndef OJPACK_NTT_H
#define OJPACK_NTT_H

#include "number.h"
#include "vectorize.h"

#include <stdlib.h>

/* Each prime is k * 2^23 + 1, and lies between 2^29 and 2^30. */
enum { NTT_PRIME_0 = 998244353, NTT_PRIME_1 = 897581057, NTT_PRIME_2 = 880803841 };
enum { NTT_BLOCK = 16, NTT_MAX_SIZE = 1 << 26 };

static inline int ntt_has_prime(long long modulus) {
    return modulus == NTT_PRIME_0 || modulus == NTT_PRIME_1 || modulus == NTT_PRIME_2;
}

/* A factor with Shoup's quotient, value * 2^32 / modulus, which replaces later divisions. */
typedef struct {
    uint32_t value, quotient;
} NttFactor;

static inline NttFactor ntt_factor(uint32_t value, uint32_t modulus) {
    return (NttFactor){value, (uint32_t)(((uint64_t)value << 32) / modulus)};
}

/* x * factor, reduced only to below 2 * modulus. */
static inline uint32_t ntt_times(uint32_t x, NttFactor factor, uint32_t modulus) {
    return x * factor.value - (uint32_t)((uint64_t)x * factor.quotient >> 32) * modulus;
}

/* Takes x from below 2 * bound to below bound. If x is too small, x - bound wraps and is larger. */
static inline uint32_t ntt_trim(uint32_t x, uint32_t bound) {
    uint32_t less = x - bound;
    return less < x ? less : x;
}

/* Adds a multiple of the modulus to a negative value. */
static inline uint32_t ntt_unsigned(int value, uint32_t modulus) {
    uint32_t multiple = UINT32_MAX / modulus * modulus;
    return value + (value < 0 ? multiple : 0);
}

typedef struct {
    uint32_t prime, prime_inverse;    /* their product is 1 modulo 2^32 */
    NttFactor *roots, *inverse_roots; /* part k of any level splits with roots[k] */
} Ntt;

/* Makes roots[2k] a square root of roots[k], and roots[2k + 1] one of -roots[k]. `unit` is a root
   of unity of order 2 * count. */
static inline NttFactor *ntt_roots_(int count, uint32_t unit, uint32_t prime) {
    NttFactor *roots = malloc(count * sizeof *roots);
    roots[0] = ntt_factor(1, prime);
    for (int done = 1; done < count; done *= 2) {
        NttFactor step = ntt_factor(number_power_mod(unit, count / done / 2, prime), prime);
        for (int k = 0; k < done; k++)
            roots[done + k] =
                ntt_factor(ntt_trim(ntt_times(roots[k].value, step, prime), prime), prime);
    }
    return roots;
}

/* Turns low + high * x^half into low + root * high and low - root * high. Values stay below 4p. */
static inline void ntt_split_(uint32_t *restrict low, uint32_t *restrict high, int half,
                              NttFactor root, uint32_t p) {
    for (int start = 0; start < half; start += NTT_BLOCK, low += NTT_BLOCK, high += NTT_BLOCK)
        for (int i = 0; i < NTT_BLOCK; i++) {
            uint32_t x = ntt_trim(low[i], 2 * p), y = ntt_times(high[i], root, p);
            low[i] = x + y;
            high[i] = x - y + 2 * p;
        }
}

/* Undoes a split, but leaves the values doubled. They stay below 2p. */
static inline void ntt_merge_(uint32_t *restrict low, uint32_t *restrict high, int half,
                              NttFactor inverse_root, uint32_t p) {
    for (int start = 0; start < half; start += NTT_BLOCK, low += NTT_BLOCK, high += NTT_BLOCK)
        for (int i = 0; i < NTT_BLOCK; i++) {
            uint32_t x = low[i], y = high[i];
            low[i] = ntt_trim(x + y, 2 * p);
            high[i] = ntt_times(x - y + 2 * p, inverse_root, p);
        }
}

/* Multiplies a by b modulo x^NTT_BLOCK - root, term by term. Sixteen products just fit 64 bits.
   Montgomery's reduction of the sums leaves them divided by 2^32. */
static inline void ntt_multiply_block_(const Ntt *ntt, uint32_t *a, const uint32_t *b,
                                       NttFactor root) {
    uint32_t p = ntt->prime, left[NTT_BLOCK], right[2 * NTT_BLOCK];
    for (int i = 0; i < NTT_BLOCK; i++) {
        left[i] = ntt_trim(ntt_trim(a[i], 2 * p), p);
        right[i] = ntt_trim(ntt_times(b[i], root, p), p);
        right[NTT_BLOCK + i] = ntt_trim(ntt_trim(b[i], 2 * p), p);
    }
    uint32_t inverse = ntt->prime_inverse;
    for (int i = 0; i < NTT_BLOCK; i++) {
        uint64_t sum = 0;
        for (int j = 0; j < NTT_BLOCK; j++) sum += (uint64_t)left[j] * right[NTT_BLOCK + i - j];
        uint32_t multiple = (uint64_t)((uint32_t)sum * inverse) * p >> 32;
        a[i] = ntt_trim(ntt_trim(sum >> 32, 2 * p) - multiple + p, 2 * p);
    }
}

/* Multiplies a by b modulo x^size - roots[part]^2, and spoils b. */
VECTORIZE static inline void ntt_multiply_part_(const Ntt *ntt, uint32_t *a, uint32_t *b, int size,
                                                int part) {
    int half = size / 2;
    NttFactor root = ntt->roots[part];
    ntt_split_(a, a + half, half, root, ntt->prime);
    ntt_split_(b, b + half, half, root, ntt->prime);
    for (int side = 0; side < 2; side++) {
        if (half == NTT_BLOCK)
            ntt_multiply_block_(ntt, a + side * half, b + side * half, root);
        else
            ntt_multiply_part_(ntt, a + side * half, b + side * half, half, 2 * part + side);
        root = (NttFactor){ntt->prime - root.value, ~root.quotient}; /* -root */
    }
    ntt_merge_(a, a + half, half, ntt->inverse_roots[part], ntt->prime);
}

/* A new array of `size` numbers: the values times the scale, then zeros. */
VECTORIZE static inline uint32_t *ntt_load_(const int *values, int count, int size, uint32_t scale,
                                            uint32_t p) {
    uint32_t *loaded = calloc(size, sizeof *loaded);
    NttFactor factor = ntt_factor(scale, p);
    for (int i = 0; i < count; i++) loaded[i] = ntt_times(ntt_unsigned(values[i], p), factor, p);
    return loaded;
}

/* A new array with the product of two polynomials, modulo one of the three primes. */
static inline int *ntt_multiply(const int *a, int a_count, const int *b, int b_count, int prime) {
    assert(ntt_has_prime(prime));
    assert(a_count > 0 && b_count > 0 && a_count - 1 <= NTT_MAX_SIZE - b_count);
    int count = a_count + b_count - 1, size = 2 * NTT_BLOCK;
    while (size < count) size *= 2;
    int blocks = size / NTT_BLOCK;
    /* 67 is a square modulo none of the primes, so this power of it has the order `blocks`. */
    uint32_t unit = number_power_mod(67, (prime - 1) / blocks, prime);
    Ntt ntt = {prime, (uint32_t)number_inverse_mod_2_64(prime), ntt_roots_(blocks / 2, unit, prime),
               ntt_roots_(blocks / 2, number_power_mod(unit, blocks - 1, prime), prime)};
    /* The scale cancels the merges' doubling and the blocks' division by 2^32. */
    uint32_t *product = ntt_load_(a, a_count, size, (1ULL << 32) / blocks % prime, prime);
    uint32_t *other = ntt_load_(b, b_count, size, 1, prime);
    ntt_multiply_part_(&ntt, product, other, size, 0);
    for (int i = 0; i < count; i++) product[i] = ntt_trim(product[i], prime);
    free(other);
    free(ntt.roots);
    free(ntt.inverse_roots);
    return (int *)product;
}

/* The number low + high * NTT_WIDE_UNIT. */
#define NTT_WIDE_UNIT ((long long)NTT_PRIME_0 * NTT_PRIME_1)
typedef struct {
    long long low, high;
} NttWide;

/* Garner's method finds a number within 2^88 of 0 from its remainders under the three primes. */
static inline NttWide ntt_combine(int rest_0, int rest_1, int rest_2) {
    const uint64_t p1 = NTT_PRIME_1, p2 = NTT_PRIME_2;
    const uint64_t inverse_1 = 523588941,
                   inverse_2 = 220201354; /* of p0 under p1; of p0 * p1 under p2 */
    uint64_t low = rest_0 + (rest_1 + 2 * p1 - rest_0) * inverse_1 % p1 * NTT_PRIME_0;
    long long high = (long long)((rest_2 + p2 - low % p2) * inverse_2 % p2);
    return (NttWide){(long long)low, high > NTT_PRIME_2 / 2 ? high - NTT_PRIME_2 : high};
}

#endif
