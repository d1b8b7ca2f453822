/* Chooses the cases that a check runs. */
#pragma once

#include "judge/case_files.h"

typedef struct {
    /* The user's cases and recipes, and the bank's samples. A failure among these is reported
       before any generator is built. */
    Cases first;
    /* The bank's fixed inputs, then small random inputs, then the largest ones. */
    Cases generated;
} Plan;

/* `tests` is a folder whose cases take the place of all others, or null. */
bool plan_make(Arena *arena, const ProblemPrograms *programs, const char *tests, Plan *plan,
               Error *error);

/* Finds a case by the name that a check shows. If there is none, the error suggests one. */
bool plan_find_case(Arena *arena, const ProblemPrograms *programs, const char *name, Case *found,
                    Error *error);
