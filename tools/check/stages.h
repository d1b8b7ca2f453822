/* The stages of a check, in order: compile, the stored cases, the generated cases, the attempts.
   Each stage runs only if all before it passed. */
#pragma once

#include "check/attempts.h"
#include "check/plan.h"

/* Sets the result's verdict. With no cases it only compiles, and AC means no more than that. */
bool stages_run(Arena *arena, Schedule *schedule, const Plan *plan, Attempts attempts,
                bool fail_fast, Error *error);
