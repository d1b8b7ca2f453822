/* The state of the walk through a source and its headers, and the functions that inline.c, branch.c
   and include.c share. Each of them works on the current directive. */
#pragma once

#include "bundle/finder.h"

/* One inclusion of a file, or of generated lines that replace one of its directives. */
typedef struct Inclusion {
    FoundFile file;
    const struct Inclusion *parent;
    Directive *directive; /* the current one */
    int depth;            /* 0 in the solution */
} Inclusion;

typedef struct {
    TranslationUnit *unit;
    Error *error;
    Inclusion here;
    SourcePiece **tail, *branch;
    size_t open_conditionals;
    size_t bytes, tokens, directives; /* totals so far; see bounds.h */
} Walker;

/* In walk.c. */
SourcePiece *walk_add_piece(Walker *walker, PieceKind kind, const Token *first, const Token *end);
SourcePiece *walk_add_directive(Walker *walker, PieceKind kind);
Lexemes walk_read_operand(Walker *walker);
size_t walk_line(const Inclusion *inclusion);
/* Fills the error, with the place of the directive and the includes that led there. */
[[gnu::format(printf, 2, 3)]]
bool walk_fail(Walker *walker, const char *format, ...);

/* In inline.c. Walks the branch that the directive opens, up to the directive that ends it. */
bool walk_branch(Walker *walker);
/* These walk a file, or lines of our own, in place of the directive. */
bool walk_file(Walker *walker, FoundFile file);
bool walk_generated(Walker *walker, Str text);

/* In branch.c. Walks from an #if to its #endif. */
bool walk_conditional(Walker *walker);

/* In include.c. */
bool walk_include(Walker *walker);
/* The macro that a bundle defines beside each definition of `name`, to tell which one holds. */
const char *include_selector(Arena *arena, const Name *name);
