#include "../../../problems/include/trie.h"

#include "tests/harness.h"

enum { STEPS = 2000, MAX_LENGTH = 5 };

static char words[STEPS][MAX_LENGTH + 1];

TEST(matches_a_list_of_words) {
    Trie trie = trie_new(0xFD, 0xFF); /* as chars, these letters may be negative */
    for (int step = 0, count = 0; step < STEPS; step++) {
        char word[MAX_LENGTH + 1] = {};
        int length = test_random_between(0, MAX_LENGTH), copies = 0, prefixed = 0, place = 0;
        for (int i = 0; i < length; i++) word[i] = (char)test_random_between(0xFD, 0xFF);
        for (int i = 0; i < count; i++) {
            prefixed += !strncmp(words[i], word, length);
            if (!strcmp(words[i], word)) copies++, place = i;
        }
        CHECK_INT(trie_count(&trie, word).words, copies);
        CHECK_INT(trie_count(&trie, word).prefixed, prefixed);
        if (test_random() % 2) {
            int node = trie_add(&trie, word);
            CHECK_INT(trie.nodes.at[node].words, copies + 1);
            memcpy(words[count++], word, sizeof word);
        } else {
            CHECK_INT(trie_remove(&trie, word), copies > 0);
            if (copies) memmove(words[place], words[--count], sizeof word);
        }
    }
    trie_free(&trie);
}
