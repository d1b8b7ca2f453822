/* The compilers on this machine, and one cached run of one. */
#pragma once

#include "base/error.h"
#include "base/hash.h"
#include "base/vec.h"
#include "problem/language.h"

/* What a source is called when it is compiled, and so in messages. */
#define COMPILED_NAME "Main.c"

typedef struct {
    Strings command; /* $CC or $CXX in words; the first is a path */
    Hash identity;   /* changes with the command and its version */
} Compiler;

/* Looks for it once. NULL if there is none that works. */
const Compiler *compiler_get(Language language, Error *error);

typedef struct {
    const Compiler *compiler;
    Str source;
    Strings flags;
    const char *object; /* one of ojpack's own to link in, or NULL */
} Compilation;

typedef struct {
    const char *output; /* a scratch file that is the caller's to remove; NULL if it was rejected */
    Str messages;
} Compiled;

/* Compiles the source alone in an empty folder. A rejected source is a result; a compiler that
   cannot build anything with these flags, or a full disk, is an error. */
bool compiler_run(Arena *arena, const Compilation *job, Compiled *result, Error *error);
Hash compilation_key(const Compilation *job);
