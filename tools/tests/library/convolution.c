#include "../../../problems/include/convolution.h"

#include "asserts.h"

enum { MAX_COUNT = 300 };

static __int128 term(const long long *a, int a_count, const long long *b, int b_count, int k) {
    __int128 sum = 0;
    for (int i = 0; i < a_count; i++)
        if (0 <= k - i && k - i < b_count) sum += (__int128)a[i] * b[k - i];
    return sum;
}

static void check_modular(int a_count, int b_count, int modulus, int stride) {
    int *values = calloc(a_count + b_count, sizeof *values), kind = test_random() % 4;
    long long *wide = calloc(a_count + b_count, sizeof *wide);
    for (int i = 0; i < a_count + b_count; i++) {
        int kinds[] = {(int)test_random(), modulus - 1, INT32_MIN,
                       i < a_count ? INT32_MIN : INT32_MAX};
        wide[i] = values[i] = kinds[kind];
    }
    int *result = convolution_mod(values, a_count, values + a_count, b_count, modulus);
    for (int k = 0; k < a_count + b_count - 1; k += stride)
        CHECK_INT(result[k],
                  (term(wide, a_count, wide + a_count, b_count, k) % modulus + modulus) % modulus);
    free(values), free(wide), free(result);
}

TEST(modular_products_match_the_definition) {
    const int moduli[] = {NTT_PRIME_0, NTT_PRIME_1, NTT_PRIME_2, 1, 2, 1000000007, INT32_MAX};
    for (int round = 0; round < 140; round++) {
        int a_count = test_random_between(1, MAX_COUNT),
            b_count = test_random_between(1, MAX_COUNT);
        check_modular(a_count, b_count, moduli[round % 7], 1);
    }
    for (int b_count = 128; b_count <= 130; b_count++) check_modular(128, b_count, NTT_PRIME_0, 1);
    check_modular(20000, 9000, 1000000007, 499);
}

TEST(the_shortest_transform_works) {
    int *square = ntt_multiply((int[]){-1, 2}, 2, (int[]){-1, 2}, 2, NTT_PRIME_0);
    CHECK(square[0] == 1 && square[1] == NTT_PRIME_0 - 4 && square[2] == 4);
    free(square);
}

TEST(exact_products_match_the_definition) {
    for (int round = 0; round < 54; round++) {
        long long a[MAX_COUNT], b[MAX_COUNT];
        int a_count = test_random_between(1, MAX_COUNT),
            b_count = test_random_between(1, MAX_COUNT);
        for (int i = 0; i < MAX_COUNT; i++) {
            a[i] = test_random_between(-(1LL << round), 1LL << round);
            b[i] = test_random_between(-(1LL << (54 - round)), 1LL << (54 - round));
        }
        long long *result = convolution_exact(a, a_count, b, b_count);
        for (int k = 0; k < a_count + b_count - 1; k++)
            CHECK(result[k] == term(a, a_count, b, b_count, k));
        free(result);
    }
}

TEST(exact_products_reach_both_ends_and_no_further) {
    long long ends[] = {INT64_MIN, INT64_MAX},
              *result = convolution_exact(ends, 2, (long long[]){1}, 1);
    CHECK(result[0] == INT64_MIN && result[1] == INT64_MAX);
    free(result);
    CHECK_ASSERTS(convolution_exact(ends, 2, (long long[]){-1}, 1));
}

TEST(an_empty_array_gives_null) {
    CHECK(!convolution_mod((int[]){1}, 1, nullptr, 0, 7));
    CHECK(!convolution_exact(nullptr, 0, (long long[]){1}, 1));
}

/* No small input is likely to make every term of a block as large as it can be. */
TEST(a_block_of_the_largest_terms_does_not_overflow) {
    const uint32_t p = NTT_PRIME_0;
    Ntt ntt = {.prime = p, .prime_inverse = (uint32_t)number_inverse_mod_2_64(p)};
    for (int gap = 1; gap < 100; gap++) {
        uint32_t a[NTT_BLOCK], b[NTT_BLOCK];
        for (int i = 0; i < NTT_BLOCK; i++) a[i] = b[i] = 4 * p - 100 * gap;
        ntt_multiply_block_(&ntt, a, b, ntt_factor(1, p));
        CHECK_INT(((uint64_t)a[0] << 32) % p, 100LL * gap * 100 * gap * NTT_BLOCK % p);
    }
}
