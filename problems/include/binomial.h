/* Factorials and binomial coefficients modulo a prime below 2^31. The tables take O(limit) time and
   8 bytes an entry; a coefficient then takes O(1). */
#ifndef OJPACK_BINOMIAL_H
#define OJPACK_BINOMIAL_H

#include "modular.h"

#include <stdlib.h>

typedef struct {
    int *factorial, *inverse_factorial; /* of 0..limit */
    int limit;
    Modular mod;
} Binomial;

/* The tables stop at prime - 1, since all later factorials are 0. */
static inline Binomial binomial_new(int limit, long long prime) {
    assert(limit >= 0 && prime >= 2);
    Modular mod = modular_new(prime);
    if (limit >= prime) limit = (int)prime - 1;
    int *factorial = malloc((limit + 1) * sizeof(int)),
        *inverse = malloc((limit + 1) * sizeof(int));
    long long product = factorial[0] = 1;
    for (int n = 1; n <= limit; n++)
        factorial[n] = product = modular_reduce_unsigned(mod, product * n);
    product = inverse[limit] = modular_inverse(mod, product);
    for (int n = limit; n > 0; n--)
        inverse[n - 1] = product = modular_reduce_unsigned(mod, product * n);
    return (Binomial){factorial, inverse, limit, mod};
}

/* The number of ways to choose k of n things, which is 0 unless 0 <= k <= n. If the tables reach
   prime - 1, n may have any size: Lucas's theorem takes one digit in base `prime` at a time. */
static inline long long binomial_choose(const Binomial *table, long long n, long long k) {
    if (k < 0 || k > n) return 0;
    Modular mod = table->mod;
    if (n > table->limit) {
        long long prime = mod.modulus;
        assert(table->limit == prime - 1 && "n is above the limit given to binomial_new");
        return modular_multiply(mod, binomial_choose(table, n / prime, k / prime),
                                binomial_choose(table, n % prime, k % prime));
    }
    const int *inverse = table->inverse_factorial;
    return modular_multiply(mod, table->factorial[n],
                            modular_multiply(mod, inverse[k], inverse[n - k]));
}

static inline void binomial_free(Binomial *table) {
    free(table->factorial);
    free(table->inverse_factorial);
}

#endif
