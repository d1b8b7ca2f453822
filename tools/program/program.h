/* A source file on its way to being run. It is read and bundled at once, and each variant of it is
   built when it is first needed. */
#pragma once

#include "problem/settings.h"
#include "program/compiler.h"
#include "program/diagnostics.h"

#include <pthread.h>

typedef struct Program Program;

/* One way to build a program. Variants are constants, and are told apart by their addresses. */
typedef struct Variant {
    /* Changes the judge's compilation, whose source is the readable bundle. May be null. */
    void (*adapt)(Arena *arena, const Program *program, Compilation *job);
    bool has_server;                /* `adapt` links in the fork server */
    const struct Variant *fallback; /* is built in its place if the compiler rejects it; or null */
} Variant;

/* The pasted text with the judge's flags, and the same with a fork server inside. */
extern const Variant VARIANT_JUDGE, VARIANT_SERVER;

typedef struct Build {
    const Variant *variant; /* the one that was asked for */
    const Variant *used;    /* that one, or a fallback */
    Strings command;        /* runs the program; empty if the compiler rejected it */
    Str messages;           /* the compiler's */
    uint64_t loaded_bytes;  /* the address space that it takes before it starts */
    struct Server *servers; /* one for each worker, or null */

    pthread_mutex_t lock;
    Arena arena;
    const char *made; /* the compiler's output, which is removed with the program */
    bool tried;
    const char *failure;
    struct Build *next;
} Build;

struct Program {
    const char *source; /* null: there is no such program */
    Language language;  /* LANGUAGE_NONE: the file can be run as it is */
    Bundle bundle;      /* readable, so that its lines can be traced; empty unless it is compiled */
    Str pasted;         /* the bundle, minified if the settings ask for that */
    Compilation job;    /* of `pasted`, as the judge would do it */
    const Settings *settings;
    bool is_submission;
    Hash key; /* changes with anything that changes how it behaves */

    pthread_mutex_t lock;
    Build *builds;
};

typedef struct {
    const Settings *settings; /* must outlive the program */
    bool is_submission;       /* it is built as the judge's platform would, and may be minified */
    bool is_bank_program;     /* it may be in Rust or C# */
    const Program *grader;    /* is linked in; or null */
    const char *flags;        /* in place of the judge's; or null */
    /* If not null, the source is not bundled, and these headers are there for it to include. The
       list ends with one that has no name. One of them is testlib.h, which is precompiled. */
    const Asset *testlib;
} ProgramOptions;

bool program_prepare(Arena *arena, Program *program, const char *source,
                     const ProgramOptions *options, Error *error);

static inline bool program_is_compiled(const Program *program) {
    return program->language == LANGUAGE_C || program->language == LANGUAGE_CXX;
}

/* Builds the variant unless that has been tried; any thread may ask. A rejected source is no error.
   A program that is not compiled has the same build for every variant. Null on failure. */
const Build *program_build(Program *program, const Variant *variant, Error *error);
/* The same, but a rejected source is an error. */
const Build *program_require(Arena *arena, Program *program, const Variant *variant, Error *error);

/* Points a compiler's messages at the program's own files. */
Str program_translate(Arena *arena, const Program *program, Str messages);

void program_free(Program *program);
