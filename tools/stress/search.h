/* Plays rounds on all workers until one fails. It finds the earliest failing round, however many
   workers there are. */
#pragma once

#include "judge/trial.h"

#include <stdatomic.h>

typedef struct {
    uint64_t seed;
    uint64_t runs, time_us; /* it stops at either; zero means no bound */
    uint32_t most_size;
} SearchPlan;

typedef struct {
    atomic_uint_fast64_t rounds;      /* played to a verdict so far */
    atomic_uint_fast64_t unanswered;  /* rounds that no reference answered */
    uint64_t unconfirmed;             /* failures that a plain run did not repeat */
    atomic_uint_fast64_t unsanitized; /* rounds that the sanitized build did not finish */

    Verdict verdict; /* VERDICT_AC if no round failed */
    Case found;      /* the round that failed */
    Str input;
} SearchResult;

bool search_run(Arena *arena, ProblemPrograms *programs, const SearchPlan *plan,
                SearchResult *search, Error *error);
