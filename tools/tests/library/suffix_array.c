#include "../../../problems/include/suffix_array.h"

#include "texts.h"

#include <string.h>

enum { MAX_LENGTH = 1000 };

static void check_suffixes(SuffixArray suffixes, const char *text) {
    int lcp[MAX_LENGTH] = {}, length = (int)strlen(text);
    CHECK_INT(suffixes.count, length);
    suffix_array_lcp(&suffixes, lcp);
    for (int r = 0; r < length; r++) CHECK(0 <= suffixes.start[r] && suffixes.start[r] < length);
    for (int r = 0; r + 1 < length; r++) {
        const char *a = text + suffixes.start[r], *b = text + suffixes.start[r + 1];
        CHECK(strcmp(a, b) < 0);
        CHECK_INT(lcp[r], common_prefix(a, b));
    }
    suffix_array_free(&suffixes);
}

static void check_text(const char *text) {
    check_suffixes(suffix_array_of_text(text, (int)strlen(text)), text);
}

TEST(every_short_text_of_two_letters) {
    for (int bits = 1; bits < 1 << 12; bits++) {
        char text[13] = "";
        for (int i = 0; bits >> i > 1; i++) text[i] = (char)('a' + (bits >> i & 1));
        check_text(text);
    }
}

TEST(random_texts_and_ints) {
    for (int round = 0; round < 1500; round++) {
        char text[MAX_LENGTH + 1];
        int length = round % 400, values[MAX_LENGTH] = {};
        random_text(text, length);
        check_text(text);
        for (int i = 0; i < length; i++) {
            int letter = (unsigned char)text[i];
            values[i] = round % 2 ? letter : (letter - 128) * (1 << 24);
        }
        check_suffixes(suffix_array_of_ints(values, length), text);
    }
}

TEST(texts_that_recurse_deeply) {
    char ruler[MAX_LENGTH + 1] = "", fibonacci[MAX_LENGTH + 1] = "";
    for (int i = 0; i < MAX_LENGTH; i++) {
        ruler[i] = (char)('a' + __builtin_ctz(i + 1));
        fibonacci[i] = (char)('a' + (int)((i + 1) * 0.618034) - (int)(i * 0.618034));
    }
    check_text(ruler);
    check_text(fibonacci);
}
