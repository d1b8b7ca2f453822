#include "../../../problems/include/groups.h"

#include "tests/harness.h"

TEST(lists_each_label_in_rising_order) {
    enum { MAX_COUNT = 60, LABELS = 9 };
    for (int count = 0; count <= MAX_COUNT; count++) {
        int labels[MAX_COUNT] = {};
        for (int i = 0; i < count; i++) labels[i] = test_random() % LABELS;
        Groups groups = groups_new(labels, count, LABELS);
        for (int label = 0; label < LABELS; label++) {
            int expected[MAX_COUNT], size = 0, seen = 0;
            for (int i = 0; i < count; i++)
                if (labels[i] == label) expected[size++] = i;
            CHECK_INT(groups_size(&groups, label), size);
            GROUPS_EACH (item, &groups, label) CHECK(seen < size && item == expected[seen++]);
            CHECK_INT(seen, size);
        }
        groups_free(&groups);
    }
}
