#include "../../../problems/include/ordered_set.h"

#include "tests/harness.h"

enum { KEYS = 1500, NONE = -1 };

static char model[KEYS];

static int scan(int key, int step) {
    while (0 <= key && key < KEYS && !model[key]) key += step;
    return 0 <= key && key < KEYS ? key : NONE;
}

static int value_of(const int *item) { return item ? *item : NONE; }

TEST(matches_a_table_while_it_fills_and_empties) {
    enum { PHASES = 6, STEPS = 15000 };
    const int add_percent[PHASES] = {50, 95, 5, 0, 100, 30};
    ORDERED_SET_OF(int) set = {};
    int count = 0;
    for (int step = 0; step < PHASES * STEPS; step++) {
        int key = test_random_between(0, KEYS - 1);
        CHECK_INT(value_of(ORDERED_SET_FIND(set, ORDER_LESS, key)), model[key] ? key : NONE);
        CHECK_INT(value_of(ORDERED_SET_AT_LEAST(set, ORDER_LESS, key)), scan(key, 1));
        CHECK_INT(value_of(ORDERED_SET_ABOVE(set, ORDER_LESS, key)), scan(key + 1, 1));
        CHECK_INT(value_of(ORDERED_SET_AT_MOST(set, ORDER_LESS, key)), scan(key, -1));
        CHECK_INT(value_of(ORDERED_SET_BELOW(set, ORDER_LESS, key)), scan(key - 1, -1));
        CHECK_INT(value_of(ORDERED_SET_FIRST(set)), scan(0, 1));
        CHECK_INT(value_of(ORDERED_SET_LAST(set)), scan(KEYS - 1, -1));

        int adds = test_random_between(0, 99) < add_percent[step / STEPS];
        if (adds)
            CHECK_INT(ORDERED_SET_ADD(set, ORDER_LESS, key), !model[key]);
        else
            CHECK_INT(ORDERED_SET_REMOVE(set, ORDER_LESS, key), model[key]);
        count += adds - model[key];
        model[key] = adds;
        CHECK_INT(set.count, count);
    }

    int expected = scan(0, 1);
    ORDERED_SET_EACH (item, set, ORDER_LESS) {
        CHECK_INT(*item, expected);
        expected = scan(expected + 1, 1);
    }
    CHECK_INT(expected, NONE);
    ORDERED_SET_FREE(set);
    CHECK(!set.count && !ORDERED_SET_FIRST(set));
}

typedef struct {
    const char *name;
    int score;
} Player;

static int by_name(Player a, Player b) { return strcmp(a.name, b.name) < 0; }

TEST(serves_as_a_map) {
    ORDERED_SET_OF(Player) players = {};
    CHECK(ORDERED_SET_ADD(players, by_name, (Player){"min", 1}));
    CHECK(ORDERED_SET_ADD(players, by_name, (Player){"jae", 2}));
    CHECK(!ORDERED_SET_ADD(players, by_name, (Player){"min", 3}));
    ORDERED_SET_FIND(players, by_name, (Player){"min", 0})->score += 10;
    CHECK_INT(ORDERED_SET_LAST(players)->score, 11);
    CHECK(ORDERED_SET_REMOVE(players, by_name, *ORDERED_SET_FIRST(players)));
    CHECK_TEXT(ORDERED_SET_FIRST(players)->name, "min");
    ORDERED_SET_FREE(players);
}
