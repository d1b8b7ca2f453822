#include "../../../problems/include/kmp.h"

#include "texts.h"

#include <string.h>

enum { MAX_LENGTH = 60 };

TEST(borders_match_trial) {
    for (int round = 0; round < 2000; round++) {
        char text[MAX_LENGTH + 1];
        int length = round % MAX_LENGTH, borders[MAX_LENGTH];
        random_text(text, length);
        KMP_BORDERS(text, length, borders);
        for (int i = 0; i < length; i++) {
            int border = i;
            while (memcmp(text, text + i + 1 - border, border)) border--;
            CHECK_INT(borders[i], border);
        }
    }
}

TEST(matches_are_those_found_by_trial) {
    for (int round = 0; round < 5000; round++) {
        char pattern[MAX_LENGTH + 1];
        int size = 1 + round % 7, length = round % (MAX_LENGTH - size), starts[MAX_LENGTH] = {},
            seen = 0;
        random_text(pattern, size + length);
        const char *text = pattern + size;
        int found = KMP_FIND_ALL(text, length, pattern, size, starts);
        for (int i = 0; i < length; i++)
            if (common_prefix(text + i, pattern) >= size) CHECK_INT(starts[seen++], i);
        CHECK_INT(found, seen);
    }
}

TEST(any_items_will_do) {
    long long items[] = {1LL << 40, 0, 1LL << 40, 0, 1LL << 41, 0};
    CHECK_INT(KMP_FIND_ALL(items, 6, items, 2, nullptr), 2);
}
