/* Number theory. A modulus is any positive long long, and results lie in 0..modulus-1. */
#ifndef OJPACK_NUMBER_H
#define OJPACK_NUMBER_H

#include <assert.h>
#include <stdint.h>

/* O(log min(a, b)). */
static inline uint64_t number_gcd_unsigned(uint64_t a, uint64_t b) {
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static inline uint64_t number_magnitude(long long value) {
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

/* Never negative. O(log min(a, b)). */
static inline long long number_gcd(long long a, long long b) {
    return (long long)number_gcd_unsigned(number_magnitude(a), number_magnitude(b));
}

/* Unlike %, never negative. */
static inline long long number_mod(long long value, long long modulus) {
    assert(modulus > 0);
    if (0 <= value && value < modulus) return value;
    value %= modulus;
    return value < 0 ? value + modulus : value;
}

/* The upper 64 bits of a 128-bit product. A 32-bit judge has no type for the whole product. */
static inline uint64_t number_multiply_high(uint64_t a, uint64_t b) {
#ifdef __SIZEOF_INT128__
    return (uint64_t)((__uint128_t)a * b >> 64);
#else
    uint64_t a_low = (uint32_t)a, a_high = a >> 32, b_low = (uint32_t)b, b_high = b >> 32;
    uint64_t first = a_high * b_low + (a_low * b_low >> 32);
    uint64_t second = a_low * b_high + (uint32_t)first;
    return a_high * b_high + (first >> 32) + (second >> 32);
#endif
}

/* O(1). On a 32-bit judge, a modulus above 2^32 takes O(log modulus): it doubles and adds. */
static inline long long number_multiply_mod(long long a, long long b, long long modulus) {
    uint64_t x = number_mod(a, modulus), y = number_mod(b, modulus), m = modulus;
    if (m <= 1ULL << 32) return (long long)(x * y % m);
#ifdef __SIZEOF_INT128__
    return (long long)((__uint128_t)x * y % m);
#else
    uint64_t product = 0;
    for (; y; y /= 2) {
        product += y % 2 * x;
        if (product >= m) product -= m;
        x = 2 * x < m ? 2 * x : 2 * x - m;
    }
    return (long long)product;
#endif
}

/* Barrett's reduction finds value % modulus without dividing, from reciprocal = UINT64_MAX /
   modulus. The quotient that it finds may be one too small. */
static inline uint64_t number_barrett(uint64_t value, uint64_t modulus, uint64_t reciprocal) {
    uint64_t rest = value - number_multiply_high(value, reciprocal) * modulus;
    return rest < modulus ? rest : rest - modulus;
}

/* O(log exponent) multiplications. Multiplying by 1 costs less than a mispredicted branch. */
static inline long long number_power_mod(long long base, long long exponent, long long modulus) {
    assert(exponent >= 0);
    uint64_t power = number_mod(1, modulus), square = number_mod(base, modulus);
    for (uint64_t reciprocal = UINT64_MAX / modulus; exponent; exponent >>= 1) {
        uint64_t factor = 1 + (exponent & 1) * (square - 1);
        if (modulus <= UINT32_MAX) {
            power = number_barrett(power * factor, modulus, reciprocal);
            square = number_barrett(square * square, modulus, reciprocal);
        } else {
            power = number_multiply_mod(power, factor, modulus);
            square = number_multiply_mod(square, square, modulus);
        }
    }
    return (long long)power;
}

/* Returns gcd(value, modulus), and sets *factor so that value * *factor = gcd under the modulus.
   This is Euclid's algorithm, keeping a = value * x and b = value * y. O(log modulus). */
static inline long long number_extended_gcd(long long value, long long modulus, long long *factor) {
    long long a = modulus, x = 0, b = number_mod(value, modulus), y = 1;
    while (b) {
        long long rest = a % b, z = x - a / b * y;
        a = b, x = y;
        b = rest, y = z;
    }
    *factor = x < 0 ? x + modulus : x;
    return a;
}

/* The x with value * x = 1, or -1 if there is none. Any modulus will do. O(log modulus). */
static inline long long number_inverse_mod(long long value, long long modulus) {
    long long inverse;
    return number_extended_gcd(value, modulus, &inverse) == 1 ? inverse : -1;
}

/* The odd value's inverse modulo 2^64. Each of Newton's steps doubles the correct bits. */
static inline uint64_t number_inverse_mod_2_64(uint64_t odd) {
    uint64_t inverse = odd;
    for (int bits = 3; bits < 64; bits *= 2) inverse *= 2 - odd * inverse;
    return inverse;
}

/* The numbers remainder + k * modulus. */
typedef struct {
    long long remainder, modulus;
} NumberCongruence;

/* The Chinese remainder theorem: all x that leave remainders[i] under moduli[i], or {0, 0} if there
   are none. The moduli may share factors, but their least common multiple must fit a long long.
   Each step adds the multiple of the modulus so far that also meets the next condition.
   O(count log modulus). */
static inline NumberCongruence number_crt(const long long *remainders, const long long *moduli,
                                          int count) {
    NumberCongruence all = {0, 1};
    for (int i = 0; i < count; i++) {
        long long factor, gcd = number_extended_gcd(all.modulus, moduli[i], &factor);
        long long gap = number_mod(remainders[i], moduli[i]) - all.remainder;
        long long growth = moduli[i] / gcd;
        if (gap % gcd) return (NumberCongruence){0, 0};
        assert(all.modulus <= INT64_MAX / growth);
        all.remainder += all.modulus * number_multiply_mod(gap / gcd, factor, growth);
        all.modulus *= growth;
    }
    return all;
}

/* The sum of floor((slope * i + offset) / divisor) for i in 0..count-1. The count and the divisor
   are below 2^32; a sum that does not fit wraps around. The sum counts the grid points under a
   line. Each round counts those under the whole part of the slope and of the offset, then swaps
   the axes, as Euclid's algorithm does. O(log divisor). */
static inline long long number_floor_sum(long long count, long long divisor, long long slope,
                                         long long offset) {
    assert(0 <= count && count <= UINT32_MAX && 0 < divisor && divisor <= UINT32_MAX);
    uint64_t n = count, m = divisor, a = number_mod(slope, divisor),
             b = number_mod(offset, divisor);
    uint64_t sum = n * (n - 1) / 2 * (slope / divisor - (slope % divisor < 0)) +
                   n * (offset / divisor - (offset % divisor < 0));
    for (uint64_t top; (top = a * n + b) >= m;) {
        uint32_t new_a = m, new_b = top % m, new_m = a;
        n = top / m;
        sum += n * (n - 1) / 2 * (new_a / new_m) + n * (new_b / new_m);
        a = new_a % new_m, b = new_b % new_m, m = new_m;
    }
    return (long long)sum;
}

/* Sets least_factor[n] to n's least prime factor for n in 2..limit, and to 0 below that.
   A prime is its own least factor. O(limit log log limit). */
static inline void number_sieve(int *least_factor, int limit) {
    for (int n = 0; n <= limit; n++) least_factor[n] = n < 2 ? 0 : n;
    for (int prime = 2; prime <= limit / prime; prime++) {
        if (least_factor[prime] != prime) continue;
        for (int n = prime * prime; n <= limit; n += prime)
            if (least_factor[n] > prime) least_factor[n] = prime;
    }
}

#endif
