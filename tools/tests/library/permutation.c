#include "../../../problems/include/permutation.h"

#include "tests/harness.h"

enum { MAX_COUNT = 6, BASE = 4 };

/* The product of a prime for each digit is the same just for arrangements of the same digits. */
static int signature(int number, int count) {
    return count ? (int[]){2, 3, 5, 7}[number % BASE] * signature(number / BASE, count - 1) : 1;
}

static int as_number(const char *digits, int count) {
    return count ? as_number(digits, count - 1) * BASE + digits[count - 1] : 0;
}

TEST(gives_the_next_number_with_the_same_digits) {
    for (int round = 0; round < 500; round++) {
        int count = round % (MAX_COUNT + 1), end = 1 << 2 * count;
        char digits[MAX_COUNT] = {};
        for (int i = 0; i < count; i++) digits[i] = test_random() % BASE;
        int number = as_number(digits, count), next = (number + 1) % end;
        while (signature(next, count) != signature(number, count)) next = (next + 1) % end;
        CHECK_INT(PERMUTATION_NEXT(digits, count, ORDER_LESS), next > number);
        CHECK_INT(as_number(digits, count), next);
    }
}
