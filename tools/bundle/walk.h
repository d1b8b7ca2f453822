/* What the three parts of inlining share: inline.c walks files, branch.c follows conditionals and
   include.c follows includes. */
#pragma once

#include "bundle/finder.h"

/* One inclusion of a file, or of lines made up to stand for one of its directives. */
typedef struct Visit {
    Found file;
    const struct Visit *parent;
    Directive *directive; /* the one being read */
    int depth;            /* 0 in the solution */
    size_t outer_conditionals;
} Visit;

typedef struct {
    Piece *opener, *latest; /* its #if, and the directive of its present branch */
    Piece *outer_branch;
    Truth outer_judge;
    Truth all_failed, all_failed_for_judge; /* of the conditions so far */
    bool is_forked;
    Fork fork;
    Name *tested; /* by the #if, when that says no more than whether a name is defined */
    bool wants_defined;
} Conditional;

typedef struct {
    Unit *unit;
    Finder finder;
    Error *error;
    Piece **tail, *branch;
    VEC(Conditional) conditionals;
    size_t bytes, tokens, directives; /* so far, against the limits */
    Words words;                      /* of the directive being read */
    Expander inner_expander;          /* for use while the unit's own is at work */
} Walker;

/* Makes a file of `text`, to be walked in place of the current directive. */
Found walk_generate(Walker *walker, const Visit *visit, Str text);
Piece *walk_add_piece(Walker *walker, const Visit *visit, PieceKind kind, const Token *first,
                      const Token *end);
/* Adds the visit's directive to the unit. */
Piece *walk_add_directive(Walker *walker, const Visit *visit, PieceKind kind);
/* Sets walker->words to what follows its keyword. */
void walk_read_operand(Walker *walker, const Visit *visit);
/* Fills the error, with the place of the directive and the includes that led there. */
bool walk_fail(Walker *walker, const Visit *visit, const char *format, ...) PRINTF_LIKE(3, 4);
