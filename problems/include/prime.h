/* Primality and factoring for every integer of up to 64 bits, signed or not. A test takes O(log n),
   and factoring about O(n^(1/4)). For all numbers up to a limit, number_sieve is faster. */
#ifndef OJPACK_PRIME_H
#define OJPACK_PRIME_H

#include "number.h"

/* Montgomery's arithmetic modulo an odd n stores x as x * 2^64, and so multiplies without dividing.
 */
typedef struct {
    uint64_t n, inverse; /* n * inverse = 1 modulo 2^64 */
    uint64_t one;        /* 1, as it is stored */
} PrimeRing;

static inline PrimeRing prime_ring_(uint64_t n) {
    return (PrimeRing){n, number_inverse_mod_2_64(n), -n % n};
}

static inline uint64_t prime_subtract_(PrimeRing ring, uint64_t a, uint64_t b) {
    return a < b ? a - b + ring.n : a - b;
}

/* a * b / 2^64 modulo n. It subtracts the multiple of n that has the same lower 64 bits. */
static inline uint64_t prime_multiply_(PrimeRing ring, uint64_t a, uint64_t b) {
    uint64_t multiple = number_multiply_high(a * b * ring.inverse, ring.n);
    return prime_subtract_(ring, number_multiply_high(a, b), multiple);
}

/* The stored form of a number: it doubles and adds. */
static inline uint64_t prime_store_(PrimeRing ring, uint32_t value) {
    uint64_t sum = 0;
    for (uint64_t part = ring.one; value; value /= 2) {
        if (value % 2) sum = prime_subtract_(ring, sum, ring.n - part);
        part = prime_subtract_(ring, part, ring.n - part);
    }
    return sum;
}

/* Miller and Rabin's test. Write n - 1 as odd * 2^twos. If n is prime, base^odd is 1, or squaring
   it leads to -1. */
static inline int prime_passes_(PrimeRing ring, uint32_t base) {
    uint64_t square = prime_store_(ring, base), power = ring.one, minus_one = ring.n - ring.one;
    if (!square) return 1;
    int twos = __builtin_ctzll(ring.n - 1);
    for (uint64_t odd = ring.n >> twos; odd; odd /= 2) {
        power = prime_multiply_(ring, power, odd % 2 ? square : ring.one);
        square = prime_multiply_(ring, square, square);
    }
    if (power == ring.one) return 1;
    while (power != minus_one && --twos) power = prime_multiply_(ring, power, power);
    return power == minus_one;
}

/* No composite below 2^64 passes all of these bases, which Jim Sinclair found.
 */
static inline int prime_test_(unsigned long long n) {
    static const uint32_t bases[] = {2, 325, 9375, 28178, 450775, 9780504, 1795265022};
    if (n < 2 || n % 2 == 0 || n % 3 == 0 || n % 5 == 0 || n % 7 == 0)
        return n == 2 || n == 3 || n == 5 || n == 7;
    PrimeRing ring = prime_ring_(n);
    for (int i = 0; i < 7; i++)
        if (!prime_passes_(ring, bases[i])) return 0;
    return 1;
}

/* Pollard's rho method, with Brent's cycle search. Modulo a prime factor p, the walk x -> x^2 -
   shift repeats within about sqrt(p) steps, and then p divides the gap between two of its values. A
   batch of gaps is multiplied together to share one gcd. Returns a divisor above 1, which may be n.
 */
static inline uint64_t prime_rho_(PrimeRing ring, uint64_t shift) {
    uint64_t x = 0, saved = 0, gaps = ring.one;
    for (uint64_t step = 1;; step++) {
        x = prime_subtract_(ring, prime_multiply_(ring, x, x), shift);
        uint64_t product = prime_multiply_(ring, gaps, prime_subtract_(ring, x, saved));
        if (!product || step % 512 == 0) {
            uint64_t divisor = number_gcd_unsigned(ring.n, gaps);
            if (divisor > 1) return divisor;
            if (!product) return ring.n;
        }
        gaps = product;
        if (!(step & (step - 1))) saved = x;
    }
}

enum { PRIME_MAX_FACTORS = 63 };

/* Divides out the small primes. Then it splits what is left until a prime falls out, and repeats.
 */
static inline int prime_factorize_(unsigned long long n, unsigned long long *factors) {
    int count = 0;
    for (unsigned divisor = 2; divisor < 64; divisor++)
        for (; n % divisor == 0; n /= divisor) factors[count++] = divisor;
    while (n > 1) {
        uint64_t factor = n;
        while (!prime_test_(factor)) {
            PrimeRing ring = prime_ring_(factor);
            for (uint64_t shift = 1; factor == ring.n; shift++) factor = prime_rho_(ring, shift);
        }
        n /= factor;
        int place = count++;
        for (; place > 0 && factors[place - 1] > factor; place--)
            factors[place] = factors[place - 1];
        factors[place] = factor;
    }
    return count;
}

/* Whether n is prime. It is a macro so that a negative n is not taken for a large unsigned one. */
#define PRIME_TEST(n) \
    __extension__({ \
        __auto_type tested_ = (n); \
        tested_ > 1 && prime_test_(tested_); \
    })

/* Writes the prime factors of n >= 1 in ascending order, with repeats, and returns their count.
   `factors` is an array of unsigned long long. */
#define PRIME_FACTORIZE(n, factors) \
    __extension__({ \
        __auto_type factored_ = (n); \
        assert(factored_ >= 1); \
        prime_factorize_(factored_, factors); \
    })

#endif
