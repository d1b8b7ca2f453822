/* Writes new files from templates, and never touches one that is there. */
#pragma once

#include "base/error.h"
#include "base/vec.h"

typedef struct {
    const char *name, *value; /* {{name}} in a template becomes the value */
} Blank;

/* What a command did, for telling the user. */
typedef struct {
    Strings made, kept;
} WrittenFiles;

/* `blanks` ends in one without a name, and may be null. Other braces stay as they are. */
bool template_write(Arena *arena, const char *path, Str text, const Blank *blanks,
                    WrittenFiles *written, Error *error);
