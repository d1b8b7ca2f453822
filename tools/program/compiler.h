/* One cached run of a compiler, in an empty folder. */
#pragma once

#include "base/assets.h"
#include "program/toolchain.h"

/* What a source is called when it is compiled, and so in messages. */
#define COMPILED_NAME "Main.c"

/* All that decides what the compiler makes. */
typedef struct Compilation {
    Toolchain *toolchain;
    Language language;
    Str source;
    Strings flags;
    /* These follow `flags`, and a precompiled header is built without them. */
    Strings extra_flags;
    VEC(Asset) headers; /* files that the source can include by their names */
    /* Each is compiled once in a process, and linked in. One without flags gets this job's. */
    VEC(struct Compilation) objects;
    Str precompiled;        /* the source's first #include lines, if they are slow ones */
    unsigned older_version; /* of the judge's GCC, if newer_syntax.h is to watch for it; else 0 */
    bool is_header;         /* the source is to be precompiled */
} Compilation;

typedef struct {
    const char *output; /* a scratch file for the caller to remove; null for a rejected source */
    Str messages;
} Compiled;

/* A rejected source is a result. A full disk, or a compiler that cannot build anything with these
   flags, is an error. */
bool compiler_run(Arena *arena, const Compilation *job, Compiled *result, Error *error);
Hash compilation_key(const Compilation *job);

/* Each of these works on a copy of a Compilation without changing the original. */
void compilation_add_flags(Arena *arena, Strings *flags, const char *words);
void compilation_drop_flags(Arena *arena, Strings *flags, const char *words);
void compilation_add_header(Arena *arena, Compilation *job, const char *name, Str text);
void compilation_add_object(Arena *arena, Compilation *job, Compilation object);
/* Adds the assets whose names start with `prefix` as headers, named by the rest. */
void compilation_add_assets(Arena *arena, Compilation *job, const char *prefix);
/* Links in C files of assets/runtime/, whose names are separated by spaces. The program's calls of
   the functions in `wrapped` go to their wrappers there. */
void compilation_add_runtime(Arena *arena, Compilation *job, const char *files,
                             const char *wrapped);
