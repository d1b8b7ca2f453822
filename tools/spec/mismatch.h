/* Where an input does not fit its spec, and the words for that. */
#pragma once

#include "spec/walk.h"

typedef enum {
    MISMATCH_ITEM,     /* the input lacks what `node` describes */
    MISMATCH_COUNT,    /* a list or a repeat stops too early */
    MISMATCH_RULE,     /* `rule` is broken */
    MISMATCH_LINE_END, /* the line goes on */
    MISMATCH_FILE_END, /* the input goes on */
    MISMATCH_UNTIL,    /* the closing line of a repeat is missing */
    MISMATCH_EFFORT    /* there are too many ways to read the input */
} MismatchKind;

typedef struct {
    MismatchKind kind;
    const char *at; /* in the input */
    const char *spec_at;
    const Node *node;
    const Rule *rule;
    int64_t low, high; /* the range or the length that was expected */
} Mismatch;

void mismatch_explain(const Spec *spec, const char *input_name, Str input, const Mismatch *mismatch,
                      Error *error);
