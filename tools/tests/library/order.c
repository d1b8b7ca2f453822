#include "../../../problems/include/order.h"

#include "tests/harness.h"

TEST(finds_every_boundary_in_every_length) {
    for (int count = 0; count < 200; count++)
        for (int boundary = 0; boundary <= count; boundary++)
            CHECK_INT(ORDER_FIRST_FALSE(i, count, (CHECK(0 <= i && i < count), i < boundary)),
                      boundary);
}

TEST(searches_the_whole_range_of_int) {
    for (int round = 0; round < 1000; round++) {
        int boundary = test_random_between(0, INT32_MAX);
        CHECK_INT(ORDER_FIRST_FALSE(i, INT32_MAX, ORDER_LESS(i, boundary)), boundary);
    }
}

TEST(min_max_and_swap_evaluate_each_argument_once) {
    int values[] = {5, -3, 8}, i = 0, j = 2;
    CHECK_INT(ORDER_MIN(values[i++], values[j--]), 5);
    CHECK_INT(ORDER_MAX(values[i--], 1LL << 40), 1LL << 40);
    ORDER_SWAP(values[i++], values[j++]);
    CHECK(i == 1 && j == 2 && values[0] == -3 && values[1] == 5);
}
