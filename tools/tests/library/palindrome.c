#include "../../../problems/include/palindrome.h"

#include "texts.h"

TEST(every_part_matches_trial) {
    enum { MAX_LENGTH = 40 };
    for (int round = 0; round < 2000; round++) {
        char text[MAX_LENGTH + 1];
        int length = round % MAX_LENGTH, lengths[2 * MAX_LENGTH], longest[2 * MAX_LENGTH] = {};
        random_text(text, length);
        PALINDROME_LENGTHS(text, length, lengths);
        for (int size = 0; size <= length; size++)
            for (int start = 0, end = size; end <= length; start++, end++) {
                int same = 0;
                while (same < size && text[start + same] == text[end - 1 - same]) same++;
                CHECK_INT(palindrome_test(lengths, start, end), same == size);
                if (size && same == size) longest[start + end - 1] = size;
            }
        for (int centre = 0; centre < 2 * length - 1; centre++)
            CHECK_INT(lengths[centre], longest[centre]);
    }
}
