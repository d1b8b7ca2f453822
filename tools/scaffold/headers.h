/* A repository's own copy of the library, in problems/include/. */
#pragma once

#include "scaffold/template.h"

typedef struct {
    Strings added, updated, edited; /* the edited ones are left as they are */
} HeaderChanges;

/* Writes the headers that the repository lacks, and replaces none. */
bool headers_add_missing(Arena *arena, const char *root, WrittenFiles *written, Error *error);
/* Also replaces each header that is still as some version of ojpack wrote it. */
bool headers_update(Arena *arena, const char *root, HeaderChanges *changes, Error *error);
