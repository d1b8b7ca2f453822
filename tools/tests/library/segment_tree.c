#include "../../../problems/include/segment_tree.h"

#include "tests/harness.h"

/* x -> scale * x + shift. These do not commute, so a wrong order shows. */
typedef struct {
    unsigned scale, shift;
} Line;

static Line then(Line first, Line second) {
    return (Line){first.scale * second.scale, first.shift * second.scale + second.shift};
}

TEST(ranges_match_a_loop) {
    enum { MAX_COUNT = 70, STEPS = 300 };
    const Line identity = {1, 0};
    for (int count = 1; count <= MAX_COUNT; count++) {
        Line model[MAX_COUNT];
        for (int i = 0; i < count; i++) model[i] = identity;
        SEGMENT_TREE_OF(Line) tree;
        SEGMENT_TREE_INIT(tree, count, identity);
        for (int step = 0; step < STEPS; step++) {
            int index = test_random_between(0, count - 1);
            model[index].scale = test_random() | 1;
            model[index].shift = test_random();
            SEGMENT_TREE_SET(tree, then, index, model[index]);

            int start = test_random_between(0, count), end = test_random_between(start, count);
            Line expected = identity, actual = SEGMENT_TREE_RANGE(tree, then, start, end);
            for (int i = start; i < end; i++) expected = then(expected, model[i]);
            CHECK(actual.scale == expected.scale && actual.shift == expected.shift);
        }
        SEGMENT_TREE_FREE(tree);
    }
}

static int add(int a, int b) { return a + b; }

TEST(a_built_tree_extends_ranges_as_a_loop_does) {
    enum { MAX_COUNT = 40 };
    for (int count = 1; count <= MAX_COUNT; count++) {
        int values[MAX_COUNT];
        for (int i = 0; i < count; i++) values[i] = test_random_between(0, 3);
        SEGMENT_TREE_OF(int) tree;
        SEGMENT_TREE_BUILD(tree, add, values, count, 0);
        for (int i = 0; i < count; i++) CHECK_INT(SEGMENT_TREE_GET(tree, i), values[i]);
        for (int from = 0; from <= count; from++)
            for (int limit = 0; limit <= 2 * count; limit++) {
                int start = from, end = from;
                for (int left = limit; end < count && values[end] <= left;) left -= values[end++];
                for (int left = limit; start && values[start - 1] <= left;) left -= values[--start];
                CHECK_INT(SEGMENT_TREE_EXTEND_RIGHT(tree, add, from, sum, sum <= limit), end);
                CHECK_INT(SEGMENT_TREE_EXTEND_LEFT(tree, add, from, sum, sum <= limit), start);
            }
        SEGMENT_TREE_FREE(tree);
    }
}
