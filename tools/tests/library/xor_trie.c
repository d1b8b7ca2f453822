#include "../../../problems/include/xor_trie.h"

#include "tests/harness.h"

TEST(matches_a_list_of_numbers) {
    enum { STEPS = 300 };
    const unsigned long long masks[] = {1, 0x8000000100000003, 0xFF, -1};
    XorTrie trie = {};
    for (int round = 0; round < 20; round++) {
        unsigned long long numbers[STEPS];
        for (int step = 0, count = 0; step < STEPS; step++) {
            unsigned long long number = test_random() & masks[round % 4], least = -1, most = 0;
            int place = -1;
            for (int i = 0; i < count; i++) {
                if ((numbers[i] ^ number) < least) least = numbers[i] ^ number;
                if ((numbers[i] ^ number) > most) most = numbers[i] ^ number;
                if (numbers[i] == number) place = i;
            }
            CHECK_INT(xor_trie_contains(&trie, number), place >= 0);
            CHECK(!count || xor_trie_min(&trie, number) == least);
            CHECK(!count || xor_trie_max(&trie, number) == most);
            if (test_random() % 5 < 2) {
                xor_trie_add(&trie, numbers[count++] = number);
            } else {
                CHECK_INT(xor_trie_remove(&trie, number), place >= 0);
                if (place >= 0) numbers[place] = numbers[--count];
            }
            CHECK_INT(trie.count, count);
        }
        xor_trie_free(&trie);
    }
}
