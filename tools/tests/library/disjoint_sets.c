#include "../../../problems/include/disjoint_sets.h"

#include "tests/harness.h"

TEST(matches_repainting) {
    enum { MAX_COUNT = 60 };
    for (int count = 1; count <= MAX_COUNT; count++) {
        int colour[MAX_COUNT], colours = count;
        for (int item = 0; item < count; item++) colour[item] = item;
        DisjointSets sets = disjoint_sets_new(count);
        for (int step = 0; step < 2 * count; step++) {
            int a = test_random_between(0, count - 1), b = test_random_between(0, count - 1);
            int old = colour[b], size = 0;
            colours -= old != colour[a];
            CHECK_INT(disjoint_sets_join(&sets, a, b), old != colour[a]);
            for (int item = 0; item < count; item++) {
                if (colour[item] == old) colour[item] = colour[a];
                size += colour[item] == colour[a];
                CHECK_INT(disjoint_sets_are_joined(&sets, item, a), colour[item] == colour[a]);
            }
            CHECK_INT(disjoint_sets_size(&sets, b), size);
            CHECK_INT(sets.set_count, colours);
        }
        disjoint_sets_clear(&sets);
        CHECK(sets.set_count == count && disjoint_sets_size(&sets, 0) == 1);
        disjoint_sets_free(&sets);
    }
}
