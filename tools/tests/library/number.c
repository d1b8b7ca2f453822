#include "../../../problems/include/number.h"

#include "asserts.h"

#include <limits.h>

TEST(gcd_matches_trial) {
    for (int a = -60; a <= 60; a++)
        for (int b = -60; b <= 60; b++) {
            int divisor = a || b ? 60 : 0;
            while (divisor && (a % divisor || b % divisor)) divisor--;
            CHECK_INT(number_gcd(a, b), divisor);
        }
}

TEST(powers_and_inverses_match_trial) {
    for (int modulus = 1; modulus <= 50; modulus++)
        for (int value = -60; value <= 60; value++) {
            int residue = (value % modulus + modulus) % modulus, power = 1 % modulus;
            for (int exponent = 0; exponent < 20; exponent++, power = power * residue % modulus)
                CHECK_INT(number_power_mod(value, exponent, modulus), power);
            int inverse = modulus - 1;
            while (inverse >= 0 && inverse * residue % modulus != 1 % modulus) inverse--;
            CHECK_INT(number_inverse_mod(value, modulus), inverse);
        }
}

TEST(wide_products_match_128_bits) {
    for (int round = 0; round < 50000; round++) {
        long long modulus = test_random_between(1, LLONG_MAX >> round % 40);
        long long a = (long long)test_random(), b = (long long)test_random();
        CHECK_INT(number_multiply_mod(a, b, modulus),
                  ((__int128)a * b % modulus + modulus) % modulus);
        long long inverse = number_inverse_mod(a, modulus);
        if (number_gcd(a, modulus) > 1)
            CHECK_INT(inverse, -1);
        else
            CHECK_INT(number_multiply_mod(a, inverse, modulus), 1);
    }
}

TEST(fermat_holds_for_the_largest_prime_modulus) {
    const long long prime = LLONG_MAX - 24;
    for (int round = 0; round < 100; round++)
        CHECK_INT(number_power_mod(test_random_between(1, prime - 1), prime - 1, prime), 1);
}

TEST(sieve_matches_trial) {
    enum { MAX_LIMIT = 400, UNTOUCHED = -1 };
    for (int limit = 0; limit <= MAX_LIMIT; limit++) {
        int least_factor[MAX_LIMIT + 2];
        least_factor[limit + 1] = UNTOUCHED;
        number_sieve(least_factor, limit);
        for (int n = 0; n <= limit; n++) {
            int factor = 2;
            while (factor < n && n % factor) factor++;
            CHECK_INT(least_factor[n], n < 2 ? 0 : factor);
        }
        CHECK_INT(least_factor[limit + 1], UNTOUCHED);
    }
}

TEST(upper_halves_match_128_bits) {
    for (int round = 0; round < 10000; round++) {
        uint64_t a = test_random() | -(round % 2ULL), b = test_random();
        CHECK(number_multiply_high(a, b) == (unsigned __int128)a * b >> 64);
        CHECK(number_inverse_mod_2_64(b | 1) * (b | 1) == 1);
    }
}

TEST(crt_matches_trial) {
    for (int round = 0; round < 3000; round++) {
        long long remainders[3], moduli[3], multiple = 1, least = 0;
        int count = round % 4;
        for (int i = 0; i < count; i++) {
            remainders[i] = test_random_between(-30, 30);
            moduli[i] = test_random_between(1, 12);
            multiple *= moduli[i] / number_gcd(multiple, moduli[i]);
        }
        for (int met = 0; met < count && least < multiple;) {
            met = (least - remainders[met]) % moduli[met] ? 0 : met + 1;
            if (!met) least++;
        }
        NumberCongruence all = number_crt(remainders, moduli, count);
        CHECK_INT(all.modulus, least < multiple ? multiple : 0);
        CHECK_INT(all.remainder, least < multiple ? least : 0);
    }
}

TEST(crt_recovers_large_numbers) {
    for (int round = 0; round < 3000; round++) {
        long long shared = test_random_between(1, 1000),
                  a = test_random_between(1, 1LL << round % 50);
        long long moduli[] = {a * shared, test_random_between(1, LLONG_MAX / a / shared) * shared};
        long long x = test_random_between(0, LLONG_MAX - 1);
        NumberCongruence all = number_crt((long long[]){x, x % moduli[1] - moduli[1]}, moduli, 2);
        CHECK_INT(all.modulus, moduli[0] / number_gcd(moduli[0], moduli[1]) * moduli[1]);
        CHECK_INT(all.remainder, x % all.modulus);
    }
    CHECK_ASSERTS(number_crt((long long[]){0, 0}, (long long[]){LLONG_MAX, 2}, 2));
}

TEST(floor_sums_match_adding_up) {
    for (int round = 0; round < 20000; round++) {
        long long limit = round % 2 ? 20 : UINT32_MAX, sum = 0;
        long long count = test_random_between(0, 40), divisor = test_random_between(1, limit);
        long long slope = test_random_between(-3 * limit, 3 * limit);
        long long offset = test_random_between(-3 * limit, 3 * limit);
        for (long long i = 0, y = offset; i < count; i++, y += slope)
            sum += (y - number_mod(y, divisor)) / divisor;
        CHECK_INT(number_floor_sum(count, divisor, slope, offset), sum);
    }
    const long long top = UINT32_MAX; /* coprime numbers split their rectangle's points evenly */
    CHECK_INT(number_floor_sum(top, top, top - 1, 0), (top - 1) / 2 * (top - 2));
}
