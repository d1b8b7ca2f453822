/* The files in dist/. The first solution of a problem to pass gets dist/ID.c, and a hidden note
   records that. Any other solution of that problem gets dist/ID-HASH.c, from its own path. */
#pragma once

#include "problem/layout.h"

/* Changes each `dist` whose plain name belongs to another solution. Writes nothing. */
void dist_assign(Arena *arena, Locations locations);
/* Writes the file to paste, unless it holds this text already. */
bool dist_write(Arena *arena, const Location *location, Str text, Error *error);
