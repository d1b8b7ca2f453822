/* A file, or a few lines that the bundler made up, cleaned and lexed. */
#pragma once

#include "base/error.h"
#include "bundle/name.h"

typedef enum {
    DIRECTIVE_IF, /* and #ifdef, #ifndef */
    DIRECTIVE_ELIF,
    DIRECTIVE_ELSE,
    DIRECTIVE_ENDIF,
    DIRECTIVE_DEFINE,
    DIRECTIVE_UNDEF,
    DIRECTIVE_INCLUDE,
    DIRECTIVE_PRAGMA,
    DIRECTIVE_OTHER,
} DirectiveKind;

typedef struct {
    const Token *hash, *end;
    DirectiveKind kind;
    Str keyword;
    struct Macro *macro; /* what a #define defines, once it has been met */

} Directive;

/* A #pragma once. Identical copies of a library header share one. */
typedef struct {
    Name *flag;     /* a macro of the bundler's that is defined once the pragma has been met */
    bool is_tested; /* some include needs the flag in the bundle, as a guard */
} PragmaOnce;

typedef struct Source {
    const char *path;
    Str text; /* with LF line ends and no BOM */
    Tokens tokens;
    VEC(Directive) directives;
    Name *guard; /* if one #ifndef, which defines it at once, wraps the whole file */
    PragmaOnce *once;
    const char *fault; /* what is left open or closes nothing, if anything */
    size_t fault_offset;
    size_t index;      /* in Bundle.files; made-up lines take that of the file they stand in */
    size_t fixed_line; /* the line that made-up lines stand for; 0 in a file */
    int times_open;
    size_t counted_offset, counted_lines;
} Source;

/* Takes over `bytes`, which are followed by a NUL. `encoding` is as in BundleOptions. */
bool source_from_file(Names *names, const char *path, Str bytes, const char *encoding,
                      Dialect dialect, Source *source, Error *error);
void source_from_text(Names *names, Str text, Dialect dialect, Source *source);

size_t count_newlines(const char *p, const char *end);
/* From 1. Fast when the offsets asked for lie close together. */
size_t source_line(Source *source, size_t offset);

/* The tokens after the directive's keyword. */
static inline const Token *directive_operand(const Directive *directive) {
    return directive->hash + 2 < directive->end ? directive->hash + 2 : directive->end;
}

/* The name that follows the keyword, or NULL. */
Name *directive_name(Names *names, const Source *source, const Directive *directive);

/* For #ifdef X, #if !defined(X) and their like: X, and whether the condition wants it defined.
   NULL for any other condition. */
Name *directive_tested_name(Names *names, const Source *source, const Directive *directive,
                            bool *wants_defined);
