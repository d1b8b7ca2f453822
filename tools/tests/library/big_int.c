#include "../../../problems/include/big_int.h"

#include "asserts.h"

enum { MAX_DIGITS = 6000 };

static void check_equals(BigInt x, __int128 expected) {
    char text[42] = "", *first = text + 41;
    __int128 rest = expected < 0 ? -expected : expected;
    do *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (expected < 0) *--first = '-';
    CHECK_TEXT(big_int_text(x), first);
}

/* Runs of nines and zeros make long carries, and quotients that are hard to guess. */
static void random_number(BigInt *x, int digits) {
    static char text[MAX_DIGITS + 2];
    int kind = test_random() % 3, run = test_random_between(1, 2LL * digits);
    text[0] = test_random() % 2 ? '-' : '+';
    for (int i = 1; i <= digits; i++) {
        if (test_random() % run == 0) kind = test_random() % 3;
        text[i] = (char)('0' + (kind == 2 ? (int)(test_random() % 10) : 9 * kind));
    }
    if (text[1] == '0') text[1] = '1';
    text[digits + 1] = '\0';
    big_int_parse(x, text);
    CHECK_TEXT(big_int_text(*x), text + (text[0] == '+'));
}

/* The model for long numbers: their remainders, worked out from their digits. */
static long long fingerprint(BigInt x) {
    const long long prime = 100000000000000003;
    long long rest = 0;
    for (const char *digit = big_int_text(x) + x.negative; *digit; digit++)
        rest = (rest * 10 + (*digit - '0')) % prime;
    return number_mod(x.negative ? -rest : rest, prime);
}

TEST(small_numbers_match_128_bits) {
    BigInt result = {}, rest = {};
    for (int round = 0; round < 20000; round++) {
        long long a = round % 100 ? (long long)test_random() >> round % 64 : INT64_MIN;
        long long b = (long long)test_random() >> round / 64 % 64;
        CHECK_INT(big_int_compare(big_int_of(a), big_int_of(b)), (a > b) - (a < b));
        big_int_add(&result, big_int_of(a), big_int_of(b));
        check_equals(result, (__int128)a + b);
        big_int_subtract(&result, big_int_of(a), big_int_of(b));
        check_equals(result, (__int128)a - b);
        big_int_multiply(&result, big_int_of(a), big_int_of(b));
        check_equals(result, (__int128)a * b);
        if (!b) continue;
        big_int_divide(&result, &rest, big_int_of(a), big_int_of(b));
        check_equals(result, (__int128)a / b);
        check_equals(rest, (__int128)a % b);
    }
}

TEST(long_products_keep_their_remainders_and_divide_back) {
    BigInt a = {}, b = {}, rest = {}, x = {}, y = {};
    for (int round = 0; round < 600; round++) {
        int limit = round % 6 ? 200 : MAX_DIGITS;
        random_number(&a, test_random_between(1, limit));
        random_number(&b, test_random_between(1, limit));
        big_int_multiply(&x, a, b);
        CHECK_INT(fingerprint(x),
                  number_multiply_mod(fingerprint(a), fingerprint(b), 100000000000000003));
        /* The remainder is 0, the largest one, or one between. */
        big_int_add(&rest, b, big_int_of(b.negative ? 1 : -1));
        big_int_divide(&rest, nullptr, rest, big_int_of(test_random_between(1, 2)));
        big_int_multiply(&rest, rest, big_int_of(test_random() % 3 ? (a.negative ? -1 : 1) : 0));
        big_int_add(&x, x, rest);
        big_int_copy(&y, b);
        big_int_divide(&x, &y, x, y);
        CHECK_INT(big_int_compare(x, a), 0);
        CHECK_INT(big_int_compare(y, rest), 0);
    }
    big_int_free(&a), big_int_free(&b), big_int_free(&rest), big_int_free(&x), big_int_free(&y);
}

TEST(zero_has_one_form) {
    BigInt x = {};
    check_equals(x, 0);
    big_int_parse(&x, "-000000000000000000000");
    check_equals(x, 0);
    CHECK_INT(big_int_compare(x, big_int_of(0)), 0);
}

TEST(misuse_is_caught) {
    BigInt x = {};
    CHECK_ASSERTS(big_int_parse(&x, "12a"));
    CHECK_ASSERTS(big_int_parse(&x, "-"));
    CHECK_ASSERTS(big_int_divide(&x, nullptr, big_int_of(1), x));
}

TEST(several_texts_can_be_used_at_once) {
    const char *texts[8];
    for (int i = 0; i < 8; i++) texts[i] = big_int_text(big_int_of(i));
    for (int i = 0; i < 8; i++) CHECK_INT(atoi(texts[i]), i);
}
