#include "../../../problems/include/rolling_hash.h"

#include "texts.h"

TEST(equal_parts_and_only_those_hash_alike) {
    enum { MAX_LENGTH = 80 };
    for (int round = 0; round < 1000; round++) {
        char text[MAX_LENGTH + 1];
        int length = round % MAX_LENGTH, skipped = length / 3;
        random_text(text, length);
        RollingHash whole = rolling_hash_new(text, length),
                    tail = rolling_hash_new(text + skipped, length - skipped);
        for (int trial = 0; trial < 20; trial++) {
            int i = test_random_between(0, length), j = test_random_between(0, tail.length);
            int same = common_prefix(text + i, text + skipped + j);
            CHECK_INT(rolling_hash_common_prefix(&whole, i, &tail, j), same);
            for (int size = 0; i + size <= length && j + size <= tail.length; size++)
                CHECK_INT(rolling_hash_range(&whole, i, i + size) ==
                              rolling_hash_range(&tail, j, j + size),
                          size <= same);
        }
        rolling_hash_free(&whole);
        rolling_hash_free(&tail);
    }
}

TEST(texts_that_break_weak_hashes_differ) {
    char text[4096] = {}; /* Thue and Morse's word, whose halves collide modulo 2^64 */
    for (int i = 0; i < 4096; i++) text[i] = (char)__builtin_parity(i);
    RollingHash hashes = rolling_hash_new(text, 4096);
    CHECK(rolling_hash_range(&hashes, 0, 2048) != rolling_hash_range(&hashes, 2048, 4096));
    CHECK(rolling_hash_range(&hashes, 0, 2) != rolling_hash_range(&hashes, 1, 2)); /* a leading 0 */
    rolling_hash_free(&hashes);
}
