/* Convolution, the product of two polynomials: result[k] is the sum of a[i] * b[k - i]. It takes
   O(n log n). The result is a new array of a_count + b_count - 1 numbers, at most 2^26; release it
   with free. If either array is empty, the result is NULL. */
#ifndef OJPACK_CONVOLUTION_H
#define OJPACK_CONVOLUTION_H

#include "modular.h"
#include "ntt.h"

/* Term by term, which is faster when `few` is short. */
VECTORIZE static inline int *convolution_direct_(const int *few, int few_count, const int *many,
                                                 int many_count, uint32_t modulus) {
    int *result = calloc((size_t)few_count + many_count - 1, sizeof *result);
    for (int i = 0; i < few_count; i++) {
        NttFactor factor = ntt_factor(number_mod(few[i], modulus), modulus);
        for (int j = 0; j < many_count; j++) {
            uint32_t term = ntt_times(ntt_unsigned(many[j], modulus), factor, modulus);
            result[i + j] = ntt_trim(result[i + j] + ntt_trim(term, modulus), modulus);
        }
    }
    return result;
}

/* The values are any int, and the modulus lies in 1..2^31-1. 998244353 is fastest. Most others take
   three times as long: the exact sums are found from their remainders under three primes. */
static inline int *convolution_mod(const int *a, int a_count, const int *b, int b_count,
                                   long long modulus) {
    assert(a_count >= 0 && b_count >= 0);
    Modular mod = modular_new(modulus);
    if (a_count > b_count) return convolution_mod(b, b_count, a, a_count, modulus);
    if (a_count == 0) return NULL;
    if (a_count <= 64) return convolution_direct_(a, a_count, b, b_count, modulus);
    if (ntt_has_prime(modulus)) return ntt_multiply(a, a_count, b, b_count, (int)modulus);
    int *result = ntt_multiply(a, a_count, b, b_count, NTT_PRIME_0);
    int *second = ntt_multiply(a, a_count, b, b_count, NTT_PRIME_1);
    int *third = ntt_multiply(a, a_count, b, b_count, NTT_PRIME_2);
    long long unit = NTT_WIDE_UNIT % modulus, keeps_positive = modulus << 30;
    for (int k = 0; k < a_count + b_count - 1; k++) {
        NttWide sum = ntt_combine(result[k], second[k], third[k]);
        result[k] = modular_reduce_unsigned(mod, sum.low + sum.high * unit + keeps_positive);
    }
    free(second);
    free(third);
    return result;
}

static inline int *convolution_under_(const long long *a, int a_count, const long long *b,
                                      int b_count, int prime) {
    int *rests = malloc((a_count + b_count) * sizeof *rests);
    for (int i = 0; i < a_count; i++) rests[i] = (int)(a[i] % prime);
    for (int i = 0; i < b_count; i++) rests[a_count + i] = (int)(b[i] % prime);
    int *result = convolution_mod(rests, a_count, rests + a_count, b_count, prime);
    free(rests);
    return result;
}

/* With no modulus. Each number of the result must fit a long long. */
static inline long long *convolution_exact(const long long *a, int a_count, const long long *b,
                                           int b_count) {
    assert(a_count >= 0 && b_count >= 0);
    if (a_count == 0 || b_count == 0) return NULL;
    int *first = convolution_under_(a, a_count, b, b_count, NTT_PRIME_0);
    int *second = convolution_under_(a, a_count, b, b_count, NTT_PRIME_1);
    int *third = convolution_under_(a, a_count, b, b_count, NTT_PRIME_2);
    long long *result = malloc((a_count + b_count - 1) * sizeof *result);
    for (int k = 0; k < a_count + b_count - 1; k++) {
        NttWide sum = ntt_combine(first[k], second[k], third[k]);
        result[k] = (long long)(sum.low + (uint64_t)sum.high * NTT_WIDE_UNIT);
        assert(number_mod(result[k], NTT_PRIME_0) == first[k] && "the sum must fit a long long");
    }
    free(first);
    free(second);
    free(third);
    return result;
}

#endif
