#include "../../../problems/include/array.h"

#include "tests/harness.h"

TEST(matches_a_fixed_array) {
    enum { STEPS = 20000, MAX_RESIZE = 300 };
    static int model[STEPS + MAX_RESIZE];
    int count = 0;
    ARRAY_OF(int) array = {};
    for (int step = 0; step < STEPS; step++) {
        int action = test_random_between(0, 99);
        if (action == 0) {
            int new_count = test_random_between(0, MAX_RESIZE);
            while (count < new_count) model[count++] = 0;
            count = new_count;
            ARRAY_RESIZE(array, new_count);
        } else if (action < 40 && count) {
            CHECK_INT(ARRAY_LAST(array), model[count - 1]);
            CHECK_INT(ARRAY_POP(array), model[--count]);
        } else {
            ARRAY_PUSH(array, model[count++] = step);
        }
        CHECK_INT(array.count, count);
        CHECK(!count || !memcmp(array.at, model, count * sizeof *model));
    }
    ARRAY_FREE(array);
    CHECK(!array.at && !array.count);
}

TEST(pushes_its_own_item_while_growing) {
    ARRAY_OF(int) array = {};
    ARRAY_PUSH(array, 7);
    for (int i = 0; i < 1000; i++) ARRAY_PUSH(array, array.at[i]);
    CHECK_INT(array.at[1000], 7);
    ARRAY_FREE(array);
}

TEST(evaluates_each_argument_once) {
    typedef struct {
        int x, y;
    } Point;
    ARRAY_OF(Point) arrays[2] = {};
    int which = 0, x = 5;
    /* NOLINTBEGIN(bugprone-macro-repeated-side-effects): the repeats are inside typeof */
    ARRAY_PUSH(arrays[which++], (Point){x++, 9});
    CHECK(which == 1 && x == 6);
    CHECK_INT(ARRAY_POP(arrays[--which]).x, 5);
    /* NOLINTEND(bugprone-macro-repeated-side-effects) */
    CHECK_INT(which, 0);
    ARRAY_FREE(arrays[0]);
}
