/* Joins a C or C++ source and its local headers into one file that behaves as they do. Unused
   header code is dropped from C only. Safe to call from several threads, each with its own
   arena. */
#pragma once

#include "base/error.h"
#include "base/vec.h"

typedef struct {
    Strings include_dirs;   /* -I: also searched for <angle> includes */
    Strings compiler_flags; /* the judge's; -D, -U and -std tell which branches it compiles */
    const char *encoding;   /* of the sources that are not UTF-8; null leaves bytes as they are */
    bool keep_unused;
    bool stays_inside; /* treat a header with an absolute path or ".." as missing */
} BundleOptions;

typedef struct {
    const char *path; /* as it was opened; "ojpack/heap.h" for a header inside the program */
    size_t bytes;     /* how much of the bundle came from it */
} BundleFile;

/* An #include that is left in the bundle, that the judge surely reaches, and that names no header
   of C, C++, POSIX, glibc, Linux or the compiler. */
typedef struct {
    const char *name;
    size_t line; /* of the bundle, from 1 */
} ForeignHeader;

typedef struct {
    const char *path;
    size_t line; /* from 1 */
} SourcePlace;

typedef struct {
    Str text;
    VEC(BundleFile) files; /* all that were read, each once; the source is the first */
    VEC(ForeignHeader) foreign_headers;
    VEC(SourcePlace) lines; /* see bundle_locate */
    struct BundleDetails *details;
} Bundle;

/* Whether the name ends in .cpp, .cc, .cxx or .c++, in any letter case. */
bool bundle_is_cxx(const char *path);

bool bundle_make(Arena *arena, const char *path, const BundleOptions *options, Bundle *bundle,
                 Error *error);

/* The bundle's text without comments and needless white space. */
Str bundle_minified(Arena *arena, const Bundle *bundle);

/* Where a line of the bundle came from. */
SourcePlace bundle_locate(const Bundle *bundle, size_t line);
