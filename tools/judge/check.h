/* The check of one problem, from its folder to its file in dist/. */
#pragma once

#include "judge/result.h"
#include "problem/problem.h"

#include <stdatomic.h>

typedef struct {
    const char *tests; /* a folder to use in place of testdata/, recipes and attempts; or NULL */
    ProblemOptions problem;
    bool no_sanitize, fail_fast;
    atomic_size_t cases_found, cases_done; /* count up, for a progress line */
} CheckOptions;

/* A problem that cannot be judged gets VERDICT_ERROR. If it passed, `pasted` (which may be NULL)
   gets the text that was judged, in the result's arena. */
void check_problem(const Location *location, CheckOptions *options, ProblemResult *result,
                   Str *pasted);
