/* The other solutions in attempts/, each named for the verdict that it must get. */
#pragma once

#include "check/schedule.h"

typedef struct {
    Verdict expected;
    Program program;
} Attempt;

typedef VEC(Attempt) Attempts;

/* Reads them. Without sanitizers, ub- attempts are left out. */
bool attempts_prepare(Arena *arena, const ProblemPrograms *programs, Attempts *attempts,
                      Error *error);
/* Runs each on the user's own cases until one fails, and adds what they got to the result. */
bool attempts_run(Arena *arena, Schedule *schedule, Attempts attempts, Cases cases, Error *error);
void attempts_free(Attempts *attempts);
