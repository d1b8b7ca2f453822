/* Finds a smaller legal input on which the solution still fails. With gen.h it edits the
   generator's choices. Without, it tries other seeds and sizes, and then edits the text as far as
   validator.c allows. */
#pragma once

#include "judge/case_files.h"

/* `input` is what `found` generated. Returns the smallest input found, at worst that one. */
Str reduce_failure(Arena *arena, ProblemPrograms *programs, const Case *found, Str input);
