/* Random texts for the string headers' tests. */
#pragma once

#include "tests/harness.h"

/* Few letters and long repeats, which is where string algorithms go wrong. The letters include
   bytes above 127. The text ends with '\0'. */
static inline void random_text(char *text, int length) {
    int letters = test_random_between(1, 4), period = test_random_between(1, 12);
    int noise = test_random_between(0, 2) * test_random_between(0, 50);
    for (int i = 0; i < length; i++) {
        if (i >= period && test_random_between(1, 100) > noise)
            text[i] = text[i - period];
        else
            text[i] = "a\377b\1"[test_random_between(0, letters - 1)];
    }
    text[length] = '\0';
}

static inline int common_prefix(const char *a, const char *b) {
    int length = 0;
    while (a[length] && a[length] == b[length]) length++;
    return length;
}
