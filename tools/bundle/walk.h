/* The state of the walk through a source and its headers, and the helpers that inline.c, branch.c
   and include.c share. */
#pragma once

#include "bundle/finder.h"

/* One inclusion of a file, or of generated lines that replace one of its directives. */
typedef struct Inclusion {
    FoundFile file;
    const struct Inclusion *parent;
    Directive *directive; /* the one being read */
    int depth;            /* 0 in the solution */
    size_t outer_conditionals;
} Inclusion;

typedef struct {
    SourcePiece *opener, *latest; /* its #if, and the directive of its present branch */
    SourcePiece *outer_branch;
    Truth outer_judge;
    Truth all_failed, all_failed_for_judge; /* whether every condition so far is false */
    bool is_undecided;
    MacroCheckpoint checkpoint;
    Name *tested; /* the name, if the #if only tests whether it is defined */
    bool wants_defined;
} OpenConditional;

typedef struct {
    TranslationUnit *unit;
    Finder finder;
    Error *error;
    SourcePiece **tail, *branch;
    VEC(OpenConditional) conditionals;
    size_t bytes, tokens, directives; /* totals so far; see bounds.h */
    Lexemes lexemes;                  /* of the directive being read */
    Expander inner_expander;          /* for use while the unit's own expander is busy */
} Walker;

/* Makes a file of `text`, to be walked in place of the current directive. */
FoundFile walk_generate(Walker *walker, const Inclusion *inclusion, Str text);
SourcePiece *walk_add_piece(Walker *walker, const Inclusion *inclusion, PieceKind kind,
                            const Token *first, const Token *end);
/* Adds the inclusion's directive to the unit. */
SourcePiece *walk_add_directive(Walker *walker, const Inclusion *inclusion, PieceKind kind);
/* Sets walker->lexemes to what follows its keyword. */
void walk_read_operand(Walker *walker, const Inclusion *inclusion);
/* Fills the error, with the place of the directive and the includes that led there. */
bool walk_fail(Walker *walker, const Inclusion *inclusion, const char *format, ...)
    PRINTF_LIKE(3, 4);
