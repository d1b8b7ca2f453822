/* Tells from a file's name whether it is an input or an answer, and of which case. */
#pragma once

#include "base/str.h"

typedef struct {
    const char *name; /* of the case; the same for an input and its answer */
    const char *path;
    bool is_input;
    bool may_be_note; /* such as input-format.txt; it is a case only if it has a partner */
} CaseFile;

/* `name` is the file's path below the folder of cases. Returns false for any other file. */
bool case_file_recognize(Arena *arena, const char *path, const char *name, CaseFile *file);
