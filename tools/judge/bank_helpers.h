/* Adds the bank's programs to a problem, in the roles for which the user has none. */
#pragma once

#include "judge/programs.h"

/* `roles` is a set of 1 << Role. A program that cannot be read is set aside. */
void bank_helpers_add(Arena *arena, ProblemPrograms *programs, unsigned roles);
