#include "../../../problems/include/prime.h"

#include "asserts.h"

static int is_prime_by_trial(uint64_t n) {
    for (uint64_t divisor = 2; divisor * divisor <= n; divisor++)
        if (n % divisor == 0) return 0;
    return n >= 2;
}

static void check_factors(uint64_t n) {
    unsigned long long factors[PRIME_MAX_FACTORS];
    int count = PRIME_FACTORIZE(n, factors);
    for (int i = 0; i < count; i++) {
        CHECK(PRIME_TEST(factors[i]) && n % factors[i] == 0);
        CHECK(i == 0 || factors[i - 1] <= factors[i]);
        n /= factors[i];
    }
    CHECK(n == 1);
}

TEST(primality_matches_trial) {
    for (int n = 0; n < 20000; n++) CHECK_INT(PRIME_TEST(n), is_prime_by_trial(n));
    for (int round = 0; round < 300; round++) {
        uint64_t n = test_random() >> 30 | 1;
        CHECK_INT(PRIME_TEST(n), is_prime_by_trial(n));
    }
}

TEST(divisors_of_the_bases_are_judged_rightly) {
    const int divisors[] = {73 * 193, 407521, 299210837, 13 * 19, 19 * 73};
    for (int i = 0; i < 5; i++) CHECK_INT(PRIME_TEST(divisors[i]), is_prime_by_trial(divisors[i]));
}

TEST(strong_pseudoprimes_are_composite) {
    CHECK(!PRIME_TEST(151ULL * 751 * 28351));
    CHECK(!PRIME_TEST(10670053ULL * 32010157));
    CHECK(!PRIME_TEST(149491ULL * 747451 * 34233211));
}

TEST(the_last_64_bit_prime_is_59_below_the_end) {
    for (int gap = 1; gap <= 59; gap++) CHECK_INT(PRIME_TEST(-(uint64_t)gap), gap == 59);
}

TEST(factors_are_prime_sorted_and_complete) {
    for (int n = 1; n < 10000; n++) check_factors(n);
    for (int round = 0; round < 300; round++) check_factors(test_random() >> round % 30);
    for (uint64_t base = 2; base < 200; base++)
        for (uint64_t power = base; power <= UINT64_MAX / base;) check_factors(power *= base);
    check_factors(4294967291ULL * 4294967291);
    check_factors(4294967291ULL * 4294967279);
}

TEST(a_negative_number_is_not_read_as_unsigned) {
    unsigned long long factors[PRIME_MAX_FACTORS];
    CHECK(!PRIME_TEST(-59));
    CHECK_ASSERTS(PRIME_FACTORIZE(-59, factors));
}
