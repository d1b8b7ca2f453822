/* A source file, or a few lines that the bundler generated, with its tokens and directives. */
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

typedef struct SourceFile {
    const char *path;
    Str text; /* with LF line ends and no BOM */
    Tokens tokens;
    VEC(Directive) directives;
    Name *guard; /* the macro of its include guard, if it has one */
    PragmaOnce *once;
    const char *syntax_error; /* an unclosed comment or unbalanced conditional, if any */
    size_t syntax_error_offset;
    size_t index;      /* in Bundle.files; generated lines have that of their file */
    size_t fixed_line; /* the line that generated lines replace; 0 in a real file */
    int times_open;
    size_t counted_offset, counted_lines; /* where source_line stopped */
} SourceFile;

/* Takes over `bytes`, which are followed by a NUL. `encoding` is as in BundleOptions. */
bool source_from_file(Names *names, const char *path, Str bytes, const char *encoding,
                      Dialect dialect, SourceFile *source, Error *error);
void source_from_text(Names *names, Str text, Dialect dialect, SourceFile *source);

size_t count_newlines(const char *p, const char *end);
/* The line, from 1, of a byte. It counts from the previous call's offset, so near offsets are
   fast. */
size_t source_line(SourceFile *source, size_t offset);

/* The tokens after the directive's keyword. */
static inline const Token *directive_operand(const Directive *directive) {
    return directive->hash + 2 < directive->end ? directive->hash + 2 : directive->end;
}

/* The name that follows the keyword, or NULL. */
Name *directive_name(Names *names, const SourceFile *source, const Directive *directive);

/* For #ifdef X, #if !defined(X) and their like: X, and whether the condition wants it defined.
   NULL for any other condition. */
Name *directive_tested_name(Names *names, const SourceFile *source, const Directive *directive,
                            bool *wants_defined);
