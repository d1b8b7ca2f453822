#include "../../../problems/include/sparse_table.h"

#include "tests/harness.h"

typedef struct {
    int value, index;
} Entry;

/* A tie keeps the left one, so a wrong order shows. */
static Entry lower(Entry a, Entry b) { return b.value < a.value ? b : a; }

TEST(every_range_matches_a_loop) {
    enum { MAX_COUNT = 300 };
    for (int count = 1; count <= MAX_COUNT; count += count < 66 ? 1 : 31) {
        Entry entries[MAX_COUNT];
        for (int i = 0; i < count; i++) entries[i] = (Entry){test_random_between(0, count), i};
        SPARSE_TABLE_OF(Entry) table;
        SPARSE_TABLE_BUILD(table, lower, entries, count);
        for (int start = 0; start < count; start++) {
            Entry lowest = entries[start];
            for (int end = start + 1; end <= count; end++) {
                lowest = lower(lowest, entries[end - 1]);
                CHECK_INT(SPARSE_TABLE_RANGE(table, lower, start, end).index, lowest.index);
            }
        }
        SPARSE_TABLE_FREE(table);
    }
}
