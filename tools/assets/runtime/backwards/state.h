/* What the search and its passes share. A pass is one run of the validator, in a child process. */
#pragma once

#include "../shapes.h"
#include "backwards.h"

#include <setjmp.h>

enum {
    MAX_SITES = 96,
    MAX_CHECKS = 128,
    MAX_DRAWS = 12 << 20, /* a pass that needs more than this, or than MAX_BYTES, has run away */
    MAX_BYTES = 48 << 20,
    MAX_TEXT = 256,
    FULL_SIZE = 100,
    SMALL_TESTS = 20, /* in an input whose tests are drawn apart */
};

/* How a site picks its values. A letter counts as its place in the pattern's alphabet. */
typedef enum {
    AS_SHAPED,
    UNIFORM,
    NEAR_HIGHEST,
    ABOVE_PREVIOUS, /* above the value before it */
    BELOW_PREVIOUS,
    ABOVE_SECOND_PREVIOUS, /* as x2 is in x1 y1 x2 y2 */
    EDGE, /* two reads in a row: a spanning tree, and then the other edges of a simple graph */
    ORDERED_EDGE,
    DISTINCT_IN_LINE,
    DISTINCT,
    RISING_IN_LINE,
    RISING,
    FALLING,
    SYMMETRIC, /* a matrix with its lowest value on the diagonal */
    PARENT,    /* each vertex after the first names an earlier one */
    ROOT_THEN_PARENT,
    /* The strategies from here on give dull inputs, so the search tries them last. */
    FRAMED, /* a grid with its lowest value all around the edge */
    NOT_LOWEST,
    MOSTLY_LOWEST,
    NEAR_ZERO,
    LOWEST,
    HIGHEST,
    STRATEGY_COUNT,
    FIRST_DULL_STRATEGY = FRAMED
} Strategy;

/* What the search may change about a site. A zeroed Rule follows the shape. */
typedef struct {
    Strategy strategy;
    bool has_cap;
    int64_t cap;   /* on the size of a number, or on the length of a text */
    uint64_t once; /* bit i: the value low + i appears exactly once */
    /* If either number is not 0, a text's length is factor * (that site's value) + extra. */
    int length_site, length_factor, length_extra;
    char pattern[MAX_TEXT]; /* if not empty, stands in for the validator's pattern */
    char letters[MAX_TEXT]; /* if not empty, the only letters that a set may give */
} Rule;

typedef enum { ROLE_VALUE, ROLE_COUNT, ROLE_TEST_COUNT } SiteRole;

/* A line of the validator that reads. Sites are numbered in the order of their first use. */
typedef struct {
    int line;
    SiteRole role;
    bool is_text, allows_any_letter, has_no_longest, has_test_count_name;
    bool is_list;      /* read more than once in a test */
    int64_t low, high; /* at its latest read; for a text, of the length */
    int64_t latest;
} Site;

/* A line of the validator that states a condition. */
typedef struct {
    int line;
    char condition[MAX_TEXT];
} Check;

/* How an input that has no count of tests ends. */
typedef struct {
    bool is_used;
    int64_t number;
    const char *text;
} Sentinel;

/* All that decides the input of a pass, apart from the redraws. */
typedef struct {
    uint64_t seed;
    int size;
    Shape shape;
    int64_t count_limit; /* if not 0, keeps every count small while the search learns */
    int lengthened_site; /* if not 0, one more than a site whose text is as long as its cap */
    Sentinel sentinel;
    bool draws_tests_apart; /* each of SMALL_TESTS tests has a seed of its own */
    uint8_t test_redraws[SMALL_TESTS];
    const int64_t *script; /* if not NULL, the number that each draw gives */
    bool is_survey;        /* every number is small, and comes from survey_value */
    Rule rules[MAX_SITES];
} Plan;

/* Check 0 stands for a pass that crashed, hung or ran away. */
enum { CHECK_UNFINISHED = 0, NO_CHECK = -1 };

typedef struct {
    bool finished, ran_away;
    uint64_t draws, bytes;
    uint64_t range_sum; /* grows when the ranges of the reads grow */
    uint64_t failure_count;
    int first_failed; /* a check, or NO_CHECK */
    uint32_t runs[MAX_CHECKS], failures[MAX_CHECKS];
    int test;                      /* the latest, if they are drawn apart */
    uint32_t failed_tests;         /* bit i: test i */
    uint64_t last_read[MAX_SITES]; /* before the first failure, as a count of draws; 0: never */
} Outcome;

/* Lets a pass end as soon as the search knows enough. Zeroes mean that it runs to its end. */
typedef struct {
    int check;         /* ends when this check fails... */
    uint64_t failures; /* ...this many times */
    bool after_one_run;
} EarlyEnd;

typedef struct {
    int site_count, check_count;
    Site sites[MAX_SITES];
    Check checks[MAX_CHECKS];
    bool names_test_cases, reads_to_end;
    Outcome outcome;
    uint32_t blamed_count, blamed[MAX_DRAWS]; /* the draws that came just before failures */
    uint8_t redraws[MAX_DRAWS];               /* how often each draw has been made again */
    char text[MAX_BYTES];
} Shared;

extern Shared *shared;
extern Plan plan;

/* pass.c */
extern jmp_buf validator_entry;
bool pass_prepare(void);
Outcome pass_run(EarlyEnd early_end);
/* The budget counts work, not time, so that a seed gives the same input on a busy machine. */
bool pass_has_budget(void);
void pass_set_budget(int64_t work);
/* The rest are for the child. pass_begin_draw returns the seed of the draw's random numbers. */
uint64_t pass_begin_draw(int site);
void pass_begin_test(void);
uint64_t pass_test_seed(void);
char *pass_reserve(size_t size);
__attribute__((noreturn)) void pass_abandon(void);

/* Where a value lies among those of its site. */
typedef struct {
    uint64_t index, count; /* in the test; the count is a guess */
    uint64_t row, column, height, width;
    int64_t previous[2]; /* the last two numbers of any site, the latest first */
} Place;

/* strategy.c */
uint64_t random_mix(uint64_t a, uint64_t b);
uint64_t random_next(uint64_t *state);
int64_t random_between(uint64_t *state, int64_t low, int64_t high);
int64_t strategy_value(int site, const Place *place, int64_t low, int64_t high, uint64_t *random);

/* draw.c, for pattern.c */
typedef struct {
    int site;
    uint64_t random;
    Place place;
} Draw;
int64_t draw_choice(Draw *draw, int64_t count);
int64_t draw_length(Draw *draw, int64_t low, int64_t high, int64_t other_letters);

/* pattern.c */
enum { NO_LONGEST = 1 << 21 };
void pattern_draw(Draw *draw, const char *pattern, bool is_token);

/* start.c */
int64_t tape_choose(int64_t value, int64_t low, int64_t high);

/* survey.c */
bool survey_sites(void);
int64_t survey_value(int site, int64_t low, int64_t high);

/* moves.c. Each tries changes to the plan, keeps the best, and returns whether there was one. */
bool moves_try_strategies(Outcome *current, bool dull);
bool moves_try_texts(Outcome *current);
bool moves_try_caps(Outcome *current, bool of_counts);
void moves_lengthen_texts(void);

/* tests.c */
void tests_add_small_ones(void);
bool tests_list_every_value(void);

/* search.c */
bool search_input(void);

static inline int64_t clamp(int64_t value, int64_t low, int64_t high) {
    return value < low ? low : value > high ? high : value;
}

static inline bool outcome_is_legal(const Outcome *outcome) {
    return outcome->finished && !outcome->failure_count;
}
