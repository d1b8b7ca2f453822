/* Arrays that are too large to link. The linker names only their neighbours. */
#pragma once

#include "program/program.h"

/* Adds the largest array, and its line, to the cause of such a compile error. */
void link_error_name_array(Arena *arena, Program *solution, Cause *cause);
