/* Aho and Corasick's automaton finds many patterns in one pass over a text. Each state is a prefix
   of a pattern; state 0 is the empty one. A step takes O(1). Building takes O(total length *
   different letters in the patterns), and 4 bytes for each. A zeroed automaton has no patterns. */
#ifndef OJPACK_AHO_CORASICK_H
#define OJPACK_AHO_CORASICK_H

#include "array.h"

typedef struct {
    int parent;      /* the state without its last letter */
    int link;        /* the longest shorter suffix that is a state */
    int match;       /* the longest suffix that is a pattern, perhaps the state itself; else 0 */
    int match_count; /* how many patterns are suffixes, repeated ones included */
} AhoCorasickState;

typedef struct {
    ARRAY_OF(char) patterns; /* one after another, each with its '\0' */
    int pattern_count, state_count, width;
    unsigned char columns[256]; /* each letter's column in `moves`; 0 if it is in no pattern */
    int *moves;                 /* a row of `width` next states for each state */
    int *ends;                  /* each pattern's state */
    int *order;                 /* the states from shortest to longest */
    AhoCorasickState *states;
} AhoCorasick;

/* Returns the pattern's index, counting from 0. */
static inline int aho_corasick_add(AhoCorasick *automaton, const char *pattern) {
    assert(*pattern && !automaton->moves && "add patterns that are not empty, before building");
    do ARRAY_PUSH(automaton->patterns, *pattern);
    while (*pattern++);
    return automaton->pattern_count++;
}

static inline int *aho_corasick_row_(const AhoCorasick *automaton, int state) {
    return automaton->moves + (size_t)state * automaton->width;
}

/* States are numbered in the order in which the patterns first reach them. */
static inline void aho_corasick_make_trie_(AhoCorasick *automaton) {
    const unsigned char *letter = (const unsigned char *)automaton->patterns.at;
    automaton->state_count = 1;
    for (int i = 0; i < automaton->pattern_count; i++, letter++) {
        int state = 0;
        for (; *letter; letter++) {
            int *child = aho_corasick_row_(automaton, state) + automaton->columns[*letter];
            if (!*child) {
                *child = automaton->state_count++;
                automaton->states[*child].parent = state;
            }
            state = *child;
        }
        automaton->ends[i] = automaton->states[state].match = state;
        automaton->states[state].match_count++;
    }
}

/* A breadth-first search. Where a state has no child, it moves as its link does, and the link is
   shorter, so its row is already complete. */
static inline void aho_corasick_make_links_(AhoCorasick *automaton) {
    AhoCorasickState *states = automaton->states;
    for (int done = 0, queued = 1; done < queued; done++) {
        int state = automaton->order[done], link = states[state].link;
        int *row = aho_corasick_row_(automaton, state),
            *link_row = aho_corasick_row_(automaton, link);
        if (!states[state].match) states[state].match = states[link].match;
        states[state].match_count += states[link].match_count;
        for (int column = 1, width = automaton->width; column < width; column++) {
            int child = row[column], fallback = state ? link_row[column] : 0;
            if (child) {
                states[child].link = fallback;
                automaton->order[queued++] = child;
            } else {
                row[column] = fallback;
            }
        }
    }
}

/* Call it once, after the last pattern is added. */
static inline void aho_corasick_build(AhoCorasick *automaton) {
    assert(!automaton->moves);
    automaton->width = 1;
    for (int i = 0; i < automaton->patterns.count; i++) {
        unsigned char letter = automaton->patterns.at[i];
        if (letter && !automaton->columns[letter]) automaton->columns[letter] = automaton->width++;
    }
    size_t most_states = automaton->patterns.count - automaton->pattern_count + 1;
    automaton->moves = calloc(most_states * automaton->width, sizeof(int));
    automaton->ends = calloc(automaton->pattern_count + 1, sizeof(int));
    automaton->order = calloc(most_states, sizeof(int));
    automaton->states = calloc(most_states, sizeof(AhoCorasickState));
    aho_corasick_make_trie_(automaton);
    aho_corasick_make_links_(automaton);
}

/* The state after one more letter of a text: the text's longest suffix that is a state. */
static inline int aho_corasick_step(const AhoCorasick *automaton, int state, char letter) {
    assert(automaton->moves && 0 <= state && state < automaton->state_count);
    return aho_corasick_row_(automaton, state)[automaton->columns[(unsigned char)letter]];
}

/* Sets counts[i] to how often pattern i occurs in the text, overlaps included. A visit to a state
   is also a visit to its link. O(length + states). */
static inline void aho_corasick_count(const AhoCorasick *automaton, const char *text, int length,
                                      int *counts) {
    assert(automaton->moves && length >= 0);
    int *visits = calloc(automaton->state_count, sizeof *visits);
    for (int i = 0, state = 0; i < length; i++) {
        state = aho_corasick_step(automaton, state, text[i]);
        visits[state]++;
    }
    for (int i = automaton->state_count - 1; i > 0; i--) {
        int state = automaton->order[i];
        visits[automaton->states[state].link] += visits[state];
    }
    for (int i = 0; i < automaton->pattern_count; i++) counts[i] = visits[automaton->ends[i]];
    free(visits);
}

/* Leaves it with no patterns. */
static inline void aho_corasick_free(AhoCorasick *automaton) {
    ARRAY_FREE(automaton->patterns);
    free(automaton->moves);
    free(automaton->ends);
    free(automaton->order);
    free(automaton->states);
    memset(automaton, 0, sizeof *automaton);
}

#endif
