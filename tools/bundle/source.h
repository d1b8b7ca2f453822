/* A source file, or a few lines that the bundler generated, with its tokens and directives. */
#pragma once

#include "base/assets.h"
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

typedef struct Directive {
    const Token *hash, *end;
    DirectiveKind kind;
    Str keyword;
    struct Directive *closer; /* if it opens a branch: the directive that ends the branch */
    struct Macro *macro;      /* what a #define defines, once it has been met */
} Directive;

typedef struct {
    uint64_t device, inode;
    const Asset *asset; /* if it is a header inside the program */
} FileIdentity;

typedef struct SourceFile {
    const char *path;
    FileIdentity identity;
    Str text; /* with LF line ends and no BOM */
    Tokens tokens;
    /* The first and the last have no tokens. They open and end the file like one branch. */
    VEC(Directive) directives;
    Name *guard;              /* the macro of its include guard, if it has one */
    Name *once;               /* a macro of ours that is defined once its #pragma once was met */
    bool tests_once;          /* some include needs that macro in the bundle, as a guard */
    const char *syntax_error; /* an unclosed comment or unbalanced conditional, if any */
    size_t syntax_error_line;
    size_t index;      /* in Bundle.files; generated lines have that of their file */
    size_t fixed_line; /* the line that generated lines replace; 0 in a real file */
    size_t counted_offset, counted_lines; /* where source_line stopped */
    bool has_kept_content, was_written;   /* notes for write.c */
} SourceFile;

/* `bytes` are followed by a NUL, and `encoding` is as in BundleOptions. Null on failure. */
SourceFile *source_from_file(Names *names, const char *path, Str bytes, const char *encoding,
                             Dialect dialect, Error *error);
SourceFile *source_from_text(Names *names, Str text, Dialect dialect);

/* The line, from 1, of a byte. It counts from the previous call's offset, so near offsets are
   fast. */
size_t source_line(SourceFile *source, size_t offset);

/* All that follows the directive's keyword. */
Lexemes directive_operand(Names *names, const SourceFile *source, const Directive *directive);

/* For #ifdef X, #if !defined(X) and their like: X, and whether the condition wants it defined.
   Null for any other condition. */
Name *directive_tested_name(const Directive *directive, Lexemes operand, bool *wants_defined);
