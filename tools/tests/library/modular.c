#include "../../../problems/include/modular.h"

#include "asserts.h"

static long long wrap(__int128 value, long long modulus) {
    return (long long)((value % modulus + modulus) % modulus);
}

static long long random_operand(long long modulus) {
    long long kinds[] = {(long long)test_random(), test_random_between(0, modulus - 1),
                         modulus + test_random_between(-2, 1), INT64_MIN};
    return kinds[test_random() % 4];
}

TEST(operations_match_128_bits) {
    for (int round = 0; round < 30000; round++) {
        long long modulus = round % 5 ? test_random_between(1, INT32_MAX >> round % 31) : INT32_MAX;
        Modular mod = modular_new(modulus);
        long long a = random_operand(modulus), b = random_operand(modulus), power = 1 % modulus;
        CHECK_INT(modular_reduce_unsigned(mod, a), wrap((uint64_t)a, modulus));
        CHECK_INT(modular_add(mod, a, b), wrap((__int128)a + b, modulus));
        CHECK_INT(modular_subtract(mod, a, b), wrap((__int128)a - b, modulus));
        CHECK_INT(modular_multiply(mod, a, b), wrap((__int128)a * b, modulus));
        for (int i = 0; i < round % 20; i++) power = wrap((__int128)power * a, modulus);
        CHECK_INT(modular_power(mod, a, round % 20), power);
        if (number_gcd(b, modulus) == 1)
            CHECK_INT(modular_multiply(mod, modular_divide(mod, a, b), b), wrap(a, modulus));
    }
}

TEST(a_constant_modulus_works_alike) {
    static const Modular mod = MODULAR_OF(1000000007);
    CHECK(mod.reciprocal == modular_new(1000000007).reciprocal);
    CHECK_INT(modular_power(mod, 2, 1000000005), 500000004);
}

TEST(misuse_is_caught) {
    CHECK_ASSERTS(modular_new(1LL << 31));
    CHECK_ASSERTS(modular_divide(modular_new(10), 1, 4));
}
