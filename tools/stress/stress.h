/* A stress run of one problem: build, search, shrink, and save what was found as a case. */
#pragma once

#include "stress/counterexample.h"
#include "stress/search.h"

typedef struct {
    SearchResult search;
    atomic_bool shrinking; /* for a progress line */
    uint64_t search_us;

    Verdict verdict;
    Diagnostics diagnostics; /* of a compile error */
    Counterexample counterexample;
} StressResult;

bool stress_problem(Arena *arena, const Problem *problem, const SearchPlan *plan, bool sanitize,
                    StressResult *result, Error *error);
