/* Saves a generated case as a line of problem.ini that makes its input again. */
#pragma once

#include "judge/case_files.h"
#include "problem/cases.h"

/* Whether a recipe would use the case's generator in a later check. */
bool recipe_can_make(const Case *test);

/* If the problem has this recipe already, `saved` is that one and `is_new` is false. */
bool recipe_save(Arena *arena, const ProblemPrograms *programs, const Case *test, TestCase *saved,
                 bool *is_new, Error *error);
