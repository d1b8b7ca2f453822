/* Judge profiles: judges/NAME.ini in the repository, or else the built-in one of that name. */
#pragma once

#include "problem/settings.h"

/* Applies the profile that `chooser` names in its `judge` key, or BOJ's if it names none.
   `root` is the repository's folder, or null. */
bool profile_apply(Arena *arena, Settings *settings, const char *root, const Ini *chooser,
                   Error *error);
/* The settings of one profile alone, by name. */
bool profile_load(Arena *arena, Settings *settings, const char *root, const char *name,
                  Error *error);
