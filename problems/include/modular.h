/* Arithmetic under one modulus in 1..2^31-1. Operands are any long long, and results lie in
   0..modulus-1. Each operation is O(1) unless it says otherwise. */
#ifndef OJPACK_MODULAR_H
#define OJPACK_MODULAR_H

#include "number.h"

typedef struct {
    long long modulus;
    uint64_t reciprocal; /* 2^64 / modulus, nearly */
} Modular;

#define MODULAR_CHECKED_(modulus) \
    (sizeof(char[0 < (modulus) && (modulus) <= INT32_MAX ? 1 : -1]) * (uint32_t)(modulus))

/* An initializer for a constant modulus: `const Modular mod = MODULAR_OF(7);`. A modulus out of
   range gives the array above a negative size, and so does not compile. */
#define MODULAR_OF(modulus) {(modulus), UINT64_MAX / MODULAR_CHECKED_(modulus)}

static inline Modular modular_new(long long modulus) {
    assert(0 < modulus && modulus <= INT32_MAX);
    return (Modular){modulus, UINT64_MAX / modulus};
}

static inline long long modular_reduce_unsigned(Modular mod, uint64_t value) {
    return (long long)number_barrett(value, mod.modulus, mod.reciprocal);
}

static inline long long modular_reduce(Modular mod, long long value) {
    if (__builtin_expect((uint64_t)value < (uint64_t)mod.modulus, 1)) return value;
    return number_mod(value, mod.modulus);
}

/* Below 0, an unsigned number wraps around to a huge one. So of the two candidates, the smaller is
   the one in range, and taking it needs no branch. */
static inline long long modular_add(Modular mod, long long a, long long b) {
    uint64_t sum = modular_reduce(mod, a) + modular_reduce(mod, b), less = sum - mod.modulus;
    return (long long)(less < sum ? less : sum);
}

static inline long long modular_subtract(Modular mod, long long a, long long b) {
    uint64_t gap = modular_reduce(mod, a) - modular_reduce(mod, b), more = gap + mod.modulus;
    return (long long)(more < gap ? more : gap);
}

static inline long long modular_multiply(Modular mod, long long a, long long b) {
    long long product;
    if (__builtin_expect(__builtin_mul_overflow(a, b, &product) || product < 0, 0))
        return number_multiply_mod(a, b, mod.modulus);
    return modular_reduce_unsigned(mod, product);
}

/* O(log exponent). */
static inline long long modular_power(Modular mod, long long base, long long exponent) {
    return number_power_mod(base, exponent, mod.modulus);
}

/* The value must share no factor with the modulus. O(log modulus). */
static inline long long modular_inverse(Modular mod, long long value) {
    long long inverse = number_inverse_mod(value, mod.modulus);
    assert(inverse >= 0 && "the value shares a factor with the modulus");
    return inverse;
}

/* O(log modulus). */
static inline long long modular_divide(Modular mod, long long a, long long b) {
    return modular_multiply(mod, a, modular_inverse(mod, b));
}

#endif
