#include "../../../problems/include/hash_map.h"

#include "tests/harness.h"

#include <stdio.h>

TEST(matches_a_table_of_all_keys) {
    enum { MAX_KEYS = 2048, STEPS = 20000, SHIFT = 40 };
    HASH_MAP_OF(long long, int) map = {};
    for (int keys = 1; keys <= MAX_KEYS; keys *= 2) {
        int model[MAX_KEYS] = {}, count = 0;
        hash_map_seed = test_random();
        for (int step = 0; step < STEPS; step++) {
            long long n = test_random_between(0, keys - 1), key = n << SHIFT;
            const int *found = HASH_MAP_FIND(map, key);
            CHECK_INT(found ? *found : -1, model[n] ? model[n] : -1);
            count -= model[n] > 0;
            if (test_random() % 3) {
                CHECK_INT(++HASH_MAP_AT(map, key), ++model[n]);
                count++;
            } else {
                CHECK_INT(HASH_MAP_REMOVE(map, key), model[n] > 0);
                model[n] = 0;
            }
            CHECK_INT(map.count, count);
        }
        HASH_MAP_EACH (entry, map) {
            CHECK_INT(entry->value, model[entry->key >> SHIFT]);
            model[entry->key >> SHIFT] = 0;
            count--;
        }
        CHECK_INT(count, 0);
        HASH_MAP_FREE(map);
    }
}

TEST(takes_words_as_keys) {
    typedef struct {
        char text[21];
    } Word;
    HASH_MAP_OF(Word, int) numbers = {};
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < 1000; i++) {
            Word word = {};
            snprintf(word.text, sizeof word.text, "%020d", i);
            if (pass == 0) HASH_MAP_AT(numbers, word) = i;
            CHECK_INT(HASH_MAP_AT(numbers, word), i);
        }
    CHECK_INT(numbers.count, 1000);
    CHECK(!HASH_MAP_FIND(numbers, (Word){"absent"}));
    HASH_MAP_FREE(numbers);
}

TEST(an_empty_map_has_nothing) {
    HASH_MAP_OF(int, int) map = {};
    CHECK(!HASH_MAP_FIND(map, 0) && !HASH_MAP_REMOVE(map, 0));
    HASH_MAP_EACH (entry, map) CHECK(!entry);
}

TEST(string_keys_are_copied_and_compared_as_text) {
    enum { KEYS = 500 };
    int model[KEYS] = {};
    HASH_MAP_OF(char *, int) counts = {};
    char buffer[64];
    for (int step = 0; step < 10000; step++) {
        int n = test_random() % KEYS;
        snprintf(buffer, sizeof buffer, "%0*d", n % 30, n);
        if (step % 4) {
            CHECK_INT(++HASH_MAP_AT(counts, buffer), ++model[n]);
        } else {
            CHECK_INT(HASH_MAP_REMOVE(counts, buffer), model[n] > 0);
            model[n] = 0;
        }
    }
    HASH_MAP_EACH (entry, counts) CHECK_INT(entry->value, model[atoi(entry->key)]);
    CHECK(!HASH_MAP_FIND(counts, ""));
    HASH_MAP_CLEAR(counts);
    CHECK(!counts.count && !HASH_MAP_FIND(counts, buffer));
}

static HASH_MAP_OF(int, long long) memo;

static long long fibonacci(int n) {
    const long long *known = HASH_MAP_FIND(memo, n);
    if (known) return *known;
    long long *value = &HASH_MAP_AT(memo, n); /* taken before the recursion makes the map grow */
    return *value = n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

TEST(values_stay_in_place_while_the_map_grows) {
    CHECK_INT(fibonacci(90), 2880067194370816120);
    CHECK_INT(HASH_MAP_AT(memo, 90), 2880067194370816120);
    HASH_MAP_FREE(memo);
}
