/* Turns a failing generated input into a small, explained and saved case. */
#pragma once

#include "judge/trial.h"
#include "problem/cases.h"

typedef struct {
    Verdict verdict;
    Explanation explanation;
    size_t first_bytes;       /* the size of the input before it was shrunk */
    TestCase saved;           /* its name is NULL if it was not saved */
    bool is_new;              /* else the problem had that input already */
    const char *save_failure; /* or NULL */
} Counterexample;

/* `input` is what `found` generated, and `verdict` is what the solution got on it. */
bool counterexample_keep(Arena *arena, ProblemPrograms *programs, const Case *found, Str input,
                         Verdict verdict, Counterexample *kept, Error *error);
