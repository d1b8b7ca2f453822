/* Finds and reads local headers. */
#pragma once

#include "bundle/unit.h"

typedef struct {
    Str name;
    bool is_quoted;
    bool is_next; /* #include_next */
} HeaderName;

/* A file and the path that led to it. Through links, one SourceFile can have several paths. */
typedef struct {
    SourceFile *source; /* null if there is no such file */
    const char *path;
    size_t next_dir;  /* where #include_next goes on among the -I folders */
    bool is_embedded; /* a library header inside the program */
} FoundFile;

bool finder_read_solution(TranslationUnit *unit, const char *path, FoundFile *found, Error *error);
/* A header that does not exist is no error: `found->source` is then null. One that cannot be read
   is an error. */
bool finder_search(TranslationUnit *unit, const FoundFile *from, HeaderName header,
                   FoundFile *found, Error *error);
/* For a header that the search did not find: whether the compiler will not find it either. This
   looks at the machine, so it may decide an error but never the text of a bundle. */
bool finder_is_missing(const TranslationUnit *unit, HeaderName header);

/* Reads "a.h" or <a.h> from expanded lexemes. */
bool header_name_read(Arena *arena, Lexemes lexemes, HeaderName *header);
