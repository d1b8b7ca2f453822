/* The headers, templates and judge profiles that tools/embed.py puts inside the program. */
#pragma once

#include "base/str.h"

typedef struct {
    const char *name; /* a path below tools/assets/, or include/ and one below problems/include/ */
    Str text;         /* followed by a NUL */
} Asset;

extern const Asset ASSETS[];
extern const size_t ASSET_COUNT;
/* A hash of all of ojpack's sources. Cache keys include it, so versions share no results. */
extern const char BUILD_ID[];

/* Null if there is none of that name. */
const Asset *asset_find(const char *name);
