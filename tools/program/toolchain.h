/* The compilers and the interpreter on this machine. Each is looked for once. */
#pragma once

#include "base/error.h"
#include "base/hash.h"
#include "problem/language.h"
#include "system/process.h"

#include <stdatomic.h>

typedef struct {
    Strings command; /* the first word is a path */
    Hash identity;   /* changes with the command, its files and its version */
    bool is_clang;
    unsigned version;                    /* the major version of a compiler */
    const char *fast_linker;             /* a flag, or null */
    atomic_bool has_no_static_libraries; /* learnt from the first link that needs them */
} Toolchain;

/* `named` is the compiler that the settings ask for, or null. Returns null if there is none that
   works. Any thread may call it. */
Toolchain *toolchain_get(Language language, const char *named, Error *error);

extern const Limits TOOLCHAIN_LIMITS;

/* Runs it in `folder`. `messages` gets the start of what it printed. */
bool toolchain_run(Arena *arena, const Toolchain *toolchain, Strings arguments, const char *folder,
                   ProcessResult *result, Str *messages, Error *error);
