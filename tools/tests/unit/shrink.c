#include "stress/shrink.h"

#include "stress/words.h"
#include "tests/harness.h"

static Arena arena;

/* A count and that many values, which fails if a value of 100 or more comes before a 7. */
static TryResult try_list(void *, Items *candidate, const Items *) {
    if (!candidate->count || candidate->at[0].value != candidate->count - 1) return TRY_ILLEGAL;
    bool seen_large = false;
    for (size_t i = 1; i < candidate->count; i++) {
        if (seen_large && candidate->at[i].value == 7) return TRY_FAILS;
        seen_large |= candidate->at[i].value >= 100;
    }
    return TRY_PASSES;
}

TEST(lists_of_any_length_shrink_to_the_smallest_failure) {
    for (size_t count = 2; count < 3000; count += count / 2) {
        Items items = {ARENA_NEW(&arena, Item, count + 1), count + 1};
        for (size_t i = 1; i <= count; i++) items.at[i].value = test_random_between(8, 99);
        size_t large = test_random_between(1, (long long)count - 1);
        items.at[0].value = count;
        items.at[large].value = 123456789;
        items.at[test_random_between((long long)large + 1, (long long)count)].value = 7;
        shrink(&items, try_list, nullptr);
        CHECK_INT(items.count, 3);
        CHECK(items.at[1].value == 100 && items.at[2].value == 7);
    }
}

/* Fails on any 2,000 items, and counts its calls. */
static TryResult try_length(void *tries, Items *candidate, const Items *) {
    ++*(int *)tries;
    return candidate->count == 2000 ? TRY_FAILS : TRY_PASSES;
}

TEST(a_long_input_that_cannot_be_shorter_is_soon_left_alone) {
    Items items = {ARENA_NEW(&arena, Item, 2000), 2000};
    for (size_t i = 0; i < items.count; i++) items.at[i].value = test_random_between(1, 999);
    int tries = 0;
    shrink(&items, try_length, &tries);
    CHECK_INT(items.count, 2000);
    CHECK(tries < 500);
}

TEST(words_join_back_into_their_text) {
    Words words = words_split(&arena, STR("3 -5\nab 007 1.5\n"));
    CHECK_TEXT(words_join(&arena, &words, words.items).data, "3 -5\nab 007 1.5\n");
    words.items.at[1].value = 0;
    words.items.count = 3;
    CHECK_TEXT(words_join(&arena, &words, words.items).data, "3 0\na\n");
}
