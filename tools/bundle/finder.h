/* Finds and reads local headers, each file once however it is spelled. */
#pragma once

#include "bundle/unit.h"

typedef struct {
    Str name;
    bool is_quoted;
    bool is_next; /* #include_next */
} HeaderName;

/* A file as it was reached. Through a link, one Source can have several of these. */
typedef struct {
    Source *source; /* NULL if there is no such file */
    const char *path;
    size_t next_dir;  /* where #include_next goes on among the -I folders */
    bool is_embedded; /* a library header inside the program */
} Found;

typedef struct {
    Source *embedded; /* NULL until it is included */
    PragmaOnce once;
} LibraryHeader;

typedef struct {
    Unit *unit;
    const BundleOptions *options;
    Names keys;             /* paths and file identities */
    LibraryHeader *library; /* one for each of ASSETS */
} Finder;

Finder finder_new(Unit *unit, const BundleOptions *options);
bool finder_read_solution(Finder *finder, const char *path, Found *found, Error *error);
/* Not finding it is no failure; not being able to read it is. */
bool finder_search(Finder *finder, const Found *from, HeaderName header, Found *found,
                   Error *error);
/* For a header that the search did not find: whether the compiler will not find it either. This
   looks at the machine, so it may decide an error but never the text of a bundle. */
bool finder_is_missing(const Finder *finder, HeaderName header);

/* Reads "a.h" or <a.h> from expanded words. */
bool header_name_read(Arena *arena, Words words, HeaderName *header);
