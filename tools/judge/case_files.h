/* A case's input and answer, opened or made when they are first needed. Whatever is made lies in
   the calling worker's files, so a worker has one CaseFiles open at a time. */
#pragma once

#include "judge/programs.h"
#include "problem/text_file.h"

/* An input, and perhaps its answer. The judge does not care where they come from. */
typedef struct {
    const char *name;
    const char *input;  /* a path; null if the generator makes it */
    const char *answer; /* a path; null if a reference gives it, where there is one */
    const Generator *generator;
    uint32_t seed, size;
    Shape shape;
    bool is_own; /* the user stored it or wrote its recipe, so its reference gets ample time */
    bool is_from_bank;
} Case;

typedef VEC(Case) Cases;

static inline bool case_is_largest(const Case *test) {
    return test->generator &&
           (shape_is_largest(test->shape) || test->generator->kind == GENERATOR_FIXED);
}

static inline bool case_is_drawn_backwards(const Case *test) {
    return test->generator && test->generator->kind == GENERATOR_BACKWARDS;
}

/* Whether a validator was asked for many tests. Its problem may have no tests at all. */
static inline bool case_has_many_tests(const Case *test) {
    return case_is_drawn_backwards(test) && test->shape == SHAPE_MANY_TESTS;
}

/* Why a failure on one of the bank's inputs does not count. */
typedef enum {
    NO_DOUBT,
    DOUBT_ILLEGAL_INPUT,
    DOUBT_NO_VALIDATOR,
    DOUBT_FAULTY_REFERENCE,
    DOUBT_REFERENCES_DISAGREE,
    DOUBT_SLOW_REFERENCE,
    DOUBT_ROUNDING,
    DOUBT_SPACING,
    DOUBT_CHECKER_FAILS,
    DOUBT_INFINITE_ANSWER,
    DOUBT_MANY_TESTS,
    DOUBT_NEAR_TIME_LIMIT,
    DOUBT_COUNT
} Doubt;

typedef struct {
    Arena *arena;
    ProblemPrograms *programs;
    const Case *test;
    bool keep;               /* cache what is made */
    bool quick;              /* run every program through its fork server */
    const Choices *replayed; /* in place of the seed's choices, or null */
    Choices *recorded;       /* where to put the choices made, or null */

    TextFile input, answer; /* use them through the calls below */
    bool is_edited;         /* the input was given by case_set_input */
    bool has_sought_answer;
    Helper *reference; /* that gave the answer, or null */
    bool reference_too_slow;
    /* A call failed through a fault of the bank's. That is no error: the case only does not count.
     */
    bool is_dropped;
    Doubt doubt; /* if the solution had failed on it */
} CaseFiles;

/* A validator may miss a promise of the statement. So a helper may rightly fail on an input that
   only the validator vouches for. */
static inline bool case_may_break_promises(const CaseFiles *files) {
    return files->is_edited || case_is_drawn_backwards(files->test);
}

void case_close(CaseFiles *files);

/* Null on failure. */
TextFile *case_input(CaseFiles *files, Error *error);
/* Makes `text` the input of files that have none yet. */
bool case_set_input(CaseFiles *files, Str text, Error *error);
/* `*answer` is null if there is none: no reference, or only one that is too slow. */
bool case_answer(CaseFiles *files, TextFile **answer, Error *error);

/* Fails if the user's validator or spec rejects the input. */
bool case_validate(CaseFiles *files, Error *error);
/* Runs one of the helpers on the input. `output` is a worker file, or NO_FILE. */
bool case_feed(CaseFiles *files, Helper *helper, const Limits *limits, int output,
               ProcessResult *result, Error *error);

/* Identifies the input, or both files, without making them. */
bool case_key(CaseFiles *files, bool with_answer, Hash *key, Error *error);
/* For messages: its path, or how to make it. */
const char *case_label(const CaseFiles *files);

/* Marks the case as dropped if the helper is from the bank, and returns false. */
static inline bool case_fail_by(CaseFiles *files, const Helper *helper) {
    files->is_dropped = helper->is_from_bank;
    return false;
}
