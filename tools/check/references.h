/* Tests the bank's references on the stored cases, before their answers are trusted. */
#pragma once

#include "judge/case_files.h"

/* Sets references aside until one passes. The user's own reference is not tested. */
bool references_test(Arena *arena, ProblemPrograms *programs, Cases stored, Error *error);
