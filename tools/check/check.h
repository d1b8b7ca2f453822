/* The check of one solution, from its file to its file in dist/. */
#pragma once

#include "check/result.h"
#include "problem/problem.h"

#include <stdatomic.h>

typedef struct {
    const char *tests; /* a folder whose cases take the place of all others; or null */
    ProblemOptions problem;
    bool no_sanitize, fail_fast;
    bool accept_unjudged; /* with no cases, a solution that compiles is still handed back */
    atomic_size_t cases_found, cases_done; /* count up, for a progress line */
} CheckOptions;

/* A solution that cannot be judged gets VERDICT_ERROR. If it may be pasted, `pasted` (which may be
   null) gets the text that was judged, in the result's arena. */
void check_problem(const Location *location, CheckOptions *options, ProblemResult *result,
                   Str *pasted);

/* Notes a failure that another command found: removes the file in dist/, and tells `list`.
   `case_name` may be null. */
void check_note_failure(const Problem *problem, Verdict verdict, const char *case_name);

/* The hash by which LastCheck knows the solution as it is now. */
bool check_solution_hash(const Problem *problem, Hash *hash);
