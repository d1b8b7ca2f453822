#include "../../../problems/include/binomial.h"

#include "asserts.h"

TEST(coefficients_match_pascals_triangle) {
    enum { LIMIT = 150 };
    const int primes[] = {2, 3, 7, 149, 151, 998244353, INT32_MAX};
    for (int i = 0; i < 7; i++) {
        Binomial table = binomial_new(LIMIT, primes[i]);
        long long row[LIMIT + 2] = {1};
        for (int n = 0; n <= LIMIT; n++) {
            CHECK_INT(binomial_choose(&table, n, -1), 0);
            for (int k = 0; k <= n + 1; k++) CHECK_INT(binomial_choose(&table, n, k), row[k]);
            for (int k = n + 1; k > 0; k--) row[k] = (row[k] + row[k - 1]) % primes[i];
        }
        binomial_free(&table);
    }
}

TEST(odd_coefficients_are_those_whose_k_is_a_subset_of_n) {
    Binomial table = binomial_new(1, 2);
    for (int round = 0; round < 1000; round++) {
        long long n = test_random_between(0, INT64_MAX - 1);
        long long k = (n & test_random_between(0, n)) | 1LL << round % 63;
        CHECK_INT(binomial_choose(&table, n, k), (n & k) == k);
    }
    binomial_free(&table);
}

TEST(misuse_is_caught) {
    Binomial table = binomial_new(0, 13);
    CHECK_INT(binomial_choose(&table, 0, 0), 1);
    CHECK_ASSERTS(binomial_choose(&table, 1, 0));
    CHECK_ASSERTS(binomial_new(5, 10));
    binomial_free(&table);
}
