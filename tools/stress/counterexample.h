/* Turns a failing generated input into a small, explained and saved case. */
#pragma once

#include "judge/trial.h"
#include "problem/cases.h"

typedef struct {
    Verdict verdict;
    Explanation explanation;
    size_t first_bytes; /* the size of the input before it was shrunk */
    /* Its name is null if it was not saved. For a recipe, `input` is the path of problem.ini. */
    TestCase saved;
    bool is_new;              /* false if the problem had that input already */
    const char *gen_options;  /* if it was not saved: how `ojpack gen` makes it again, or null */
    const char *save_failure; /* or null */
} Counterexample;

/* `input` is what `found` generated, and `verdict` is what the solution got on it. A small input
   with an answer is saved as files, and any other as a recipe. */
bool counterexample_keep(Arena *arena, ProblemPrograms *programs, const Case *found, Str input,
                         Verdict verdict, Counterexample *kept, Error *error);
