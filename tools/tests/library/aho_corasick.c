#include "../../../problems/include/aho_corasick.h"

#include "asserts.h"
#include "texts.h"

enum { MAX_PATTERNS = 8, MAX_PATTERN = 6, LENGTH = 60 };

TEST(matches_are_those_found_by_trial) {
    AhoCorasick automaton = {};
    for (int round = 0; round < 2000; round++) {
        char patterns[MAX_PATTERNS][MAX_PATTERN + 1], text[LENGTH + 1];
        int count = round % MAX_PATTERNS, counts[MAX_PATTERNS] = {};
        for (int i = 0; i < count; i++) {
            random_text(patterns[i], test_random_between(1, MAX_PATTERN));
            CHECK_INT(aho_corasick_add(&automaton, patterns[i]), i);
        }
        aho_corasick_build(&automaton);
        random_text(text, LENGTH);
        aho_corasick_count(&automaton, text, LENGTH, counts);
        for (int end = 1, state = 0; end <= LENGTH; end++) {
            state = aho_corasick_step(&automaton, state, text[end - 1]);
            int matches = 0, longest = 0, longest_state = 0;
            for (int i = 0; i < count; i++) {
                int size = (int)strlen(patterns[i]);
                if (size > end || memcmp(text + end - size, patterns[i], size)) continue;
                matches++, counts[i]--;
                if (size > longest) longest = size, longest_state = automaton.ends[i];
            }
            CHECK_INT(automaton.states[state].match_count, matches);
            CHECK_INT(automaton.states[state].match, longest_state);
        }
        for (int i = 0; i < count; i++) CHECK_INT(counts[i], 0);
        aho_corasick_free(&automaton);
    }
}

TEST(building_must_come_between_adding_and_searching) {
    AhoCorasick automaton = {};
    aho_corasick_add(&automaton, "a");
    CHECK_ASSERTS(aho_corasick_step(&automaton, 0, 'a'));
    aho_corasick_build(&automaton);
    CHECK_ASSERTS(aho_corasick_add(&automaton, "b"));
    aho_corasick_free(&automaton);
}
