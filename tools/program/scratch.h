/* This process's folder of temporary files, made on first use and removed at exit. One that a
   killed ojpack left behind is removed by the next. */
#pragma once

#include "base/error.h"

/* Prefers a place below `folder`, so that files can be linked between the two. May be null. */
void scratch_place_in(const char *folder);

/* A new, unused name in it; null on failure. */
const char *scratch_name(Arena *arena, Error *error);
/* A new, empty folder in it; null on failure. */
const char *scratch_folder(Arena *arena, Error *error);
