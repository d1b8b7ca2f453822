/* Reads a problem's id from the names of a solution's file and folders. */
#pragma once

#include "base/error.h"

/* `root` is the root of `source`. `in_repository` is false if that is only the file's folder. */
const char *problem_id_of(Arena *arena, const char *source, const char *root, bool in_repository);
/* The same, but null if no name on the way holds a problem number. */
const char *problem_number_of(Arena *arena, const char *source, const char *root,
                              bool in_repository);

/* An id becomes a path below problems/ and dist/, so it must not lead out of them. */
bool problem_id_is_safe(const char *id);
