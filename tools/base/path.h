/* File names as text. Only path_real and path_shown look at the file system. */
#pragma once

#include "base/str.h"

/* If `name` is absolute, the result is `name`. */
const char *path_join(Arena *arena, const char *folder, const char *name);
/* "." for a bare name, and "/" for "/". */
const char *path_parent(Arena *arena, const char *path);
const char *path_name(const char *path);
/* The last dot of the name and what follows it, or "". */
const char *path_extension(const char *path);
/* The name without its extension. */
Str path_stem(const char *path);
/* What follows `folder` in `path`: "" for the folder itself, null if it lies elsewhere. */
const char *path_inside(const char *folder, const char *path);

/* Absolute and free of links, or null with errno set. */
const char *path_real(Arena *arena, const char *path);
/* The path for messages. It is relative to the current folder if that needs at most three "..". */
const char *path_shown(Arena *arena, const char *path);
