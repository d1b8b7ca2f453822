#include "../../../problems/include/fenwick.h"

#include "tests/harness.h"

enum { MAX_COUNT = 70, STEPS = 300 };

TEST(sums_match_a_loop) {
    for (int count = 1; count <= MAX_COUNT; count++) {
        long long model[MAX_COUNT] = {};
        FENWICK_OF(long long) tree;
        FENWICK_INIT(tree, count);
        for (int step = 0; step < STEPS; step++) {
            int index = test_random_between(0, count - 1);
            long long amount = test_random_between(-(1LL << 40), 1LL << 40), sum = 0;
            FENWICK_ADD(tree, index, amount);
            model[index] += amount;
            int start = test_random_between(0, count), end = test_random_between(start, count);
            for (int i = start; i < end; i++) sum += model[i];
            CHECK_INT(FENWICK_SUM(tree, start, end), sum);
        }
        FENWICK_FREE(tree);
    }
}

TEST(search_finds_the_owner_of_each_unit) {
    for (int count = 0; count <= MAX_COUNT; count++) {
        int owner[3 * MAX_COUNT], total = 0;
        FENWICK_OF(int) tree;
        FENWICK_INIT(tree, count);
        for (int index = 0; index < count; index++)
            for (int units = test_random_between(0, 3); units > 0; units--) {
                FENWICK_ADD(tree, index, 1);
                owner[total++] = index;
            }
        for (int unit = 0; unit < total; unit++)
            CHECK_INT(FENWICK_SEARCH(tree, unit + 1), owner[unit]);
        CHECK_INT(FENWICK_SEARCH(tree, total + 1), count);
        FENWICK_FREE(tree);
    }
}

TEST(a_large_built_tree_matches_running_sums) {
    enum { COUNT = 5000 };
    static int values[COUNT];
    for (int i = 0; i < COUNT; i++) values[i] = test_random_between(1, 1 << 30);
    FENWICK_OF(long long) tree;
    FENWICK_BUILD(tree, values, COUNT);
    long long sum = 0;
    for (int i = 0; i < COUNT; i++) {
        FENWICK_ADD(tree, i, 1);
        sum += values[i] + 1;
        CHECK_INT(FENWICK_SUM(tree, 0, i + 1), sum);
        CHECK_INT(FENWICK_SEARCH(tree, sum), i);
    }
    FENWICK_FREE(tree);
}
