#include "../../../problems/include/sort.h"

#include "tests/harness.h"

#include <limits.h>

enum { MAX_COUNT = 600 };

typedef struct {
    int key, id;
} Record;

static int has_lower_key(Record a, Record b) { return a.key < b.key; }

static void insertion_sort(Record *records, int count) {
    for (int i = 1; i < count; i++)
        for (int j = i; j > 0 && has_lower_key(records[j], records[j - 1]); j--) {
            Record moved = records[j];
            records[j] = records[j - 1];
            records[j - 1] = moved;
        }
}

TEST(matches_insertion_sort_at_every_length) {
    for (int count = 0; count <= MAX_COUNT; count++)
        for (int slope = -1; slope <= 1; slope++) {
            Record records[MAX_COUNT], model[MAX_COUNT];
            int spread = 1 << test_random_between(0, 12);
            for (int i = 0; i < count; i++)
                records[i] = model[i] = (Record){slope * i + test_random() % spread, i};
            SORT_BY(records, count, has_lower_key);
            insertion_sort(model, count);
            CHECK(!memcmp(records, model, count * sizeof *model));
        }
}

TEST(sorts_a_large_array_downwards) {
    enum { COUNT = 300007 };
    static int values[COUNT];
    for (int i = 0; i < COUNT; i++) values[i] = i * 7919LL % COUNT;
    SORT_BY(values, COUNT, ORDER_GREATER);
    for (int i = 0; i < COUNT; i++) CHECK_INT(values[i], COUNT - 1 - i);
}

TEST(bounds_match_counting) {
    for (int count = 0; count < 100; count++) {
        int values[100];
        for (int i = 0; i < count; i++) values[i] = test_random_between(0, 30);
        SORT_BY(values, count, ORDER_LESS);
        for (int key = -1; key <= 31; key++) {
            int below = 0, equal = 0;
            for (int i = 0; i < count; i++) below += values[i] < key, equal += values[i] == key;
            CHECK_INT(SORT_LOWER_BOUND(values, count, ORDER_LESS, key), below);
            CHECK_INT(SORT_UPPER_BOUND(values, count, ORDER_LESS, key), below + equal);
        }
        CHECK_INT(SORT_LOWER_BOUND(values, count, ORDER_LESS, 1LL << 32), count);
    }
}

static int key_of(Record record) { return record.key; }

TEST(the_radix_sort_and_selection_match_the_merge_sort) {
    enum { LARGE = 5000 };
    static Record records[LARGE], sorted[LARGE], selected[LARGE];
    for (int count = 1; count <= LARGE; count += count < 100 ? 1 : 490) {
        int spread = (1LL << count % 32) - 1, index = test_random() % count;
        for (int i = 0; i < count; i++)
            records[i] = sorted[i] = selected[i] =
                (Record){test_random_between(~spread, spread), i};
        SORT_BY(sorted, count, has_lower_key);
        SORT_BY_KEY(records, count, key_of);
        CHECK(!memcmp(records, sorted, count * sizeof *sorted));
        SORT_SELECT(selected, count, has_lower_key, index);
        int key = sorted[index].key;
        CHECK_INT(selected[index].key, key);
        for (int i = 0; i < count; i++)
            CHECK(i < index ? selected[i].key <= key : selected[i].key >= key);
    }
}

TEST(sorts_integers_at_the_ends_of_their_types) {
    long long wide[] = {LLONG_MAX, 0, LLONG_MIN, -1};
    unsigned long long natural[] = {ULLONG_MAX, 1ULL << 63, 0};
    SORT_INTEGERS(wide, 4);
    SORT_INTEGERS(natural, 3);
    CHECK(wide[0] == LLONG_MIN && wide[1] == -1 && wide[2] == 0 && wide[3] == LLONG_MAX);
    CHECK(natural[0] == 0 && natural[1] == 1ULL << 63 && natural[2] == ULLONG_MAX);
}

TEST(compression_matches_unique_and_a_search) {
    for (int count = 0; count < 100; count++) {
        long long values[100] = {}, unique[100], compressed[100];
        int ranks[100];
        for (int i = 0; i < count; i++)
            values[i] = unique[i] = compressed[i] = test_random_between(-20, 20) * (1LL << 40);
        SORT_BY(unique, count, ORDER_LESS);
        int distinct = SORT_UNIQUE(unique, count, ORDER_LESS);
        CHECK_INT(SORT_COMPRESS(compressed, count, ranks), distinct);
        for (int i = 1; i < distinct; i++) CHECK(unique[i - 1] < unique[i]);
        for (int i = 0; i < count; i++)
            CHECK(unique[ranks[i]] == values[i] && compressed[ranks[i]] == values[i]);
    }
}

TEST(sorts_rows_of_chars) {
    char words[][51] = {"pear", "fig", "pear", "apple", "figs"};
    SORT_SELECT(words, 5, ORDER_TEXT_GREATER, 2);
    CHECK_TEXT(words[2], "figs");
    SORT_BY(words, 5, ORDER_TEXT_LESS);
    CHECK_INT(SORT_UNIQUE(words, 5, ORDER_TEXT_LESS), 4);
    CHECK_TEXT(words[0], "apple");
    CHECK_INT(SORT_LOWER_BOUND(words, 4, ORDER_TEXT_LESS, "figs"), 2);
}
