/* A source with its headers inlined, as a list of pieces. Inlining makes it, shaking marks the
   pieces to keep, and writing prints those. */
#pragma once

#include "bundle/bundle.h"
#include "bundle/expand.h"

typedef enum {
    PIECE_CODE,
    PIECE_SKIPPED, /* the inside of a branch that no compiler takes */
    PIECE_IF,
    PIECE_ELSE, /* or #elif */
    PIECE_ENDIF,
    PIECE_MACRO, /* #define or #undef */
    PIECE_PRAGMA,
    PIECE_DIRECTIVE, /* any other that stays */
    PIECE_GONE,      /* a directive that has no place in a bundle */
    PIECE_ENTER,     /* these two have no tokens, and stand around the pieces of each file */
    PIECE_LEAVE,
    PIECE_PART, /* see part.h */
} PieceKind;

typedef struct Piece {
    struct Piece *next;
    struct Piece *branch; /* the #if or #else that decides whether it is compiled, if any */
    struct Piece *needs;  /* another piece that it cannot stand without, if any */
    Source *source;
    const Token *first, *end;
    struct Detail *detail; /* for directives only */
    Moment moment;
    uint8_t kind;
    bool is_solution; /* as against a header */
    bool is_kept;
} Piece;

typedef struct Detail {
    const Directive *directive;
    Name *name; /* of a PIECE_MACRO */

    const char *replacement;    /* to write in place of the tokens */
    const char *foreign_header; /* the name in an #include, if it is as in Bundle.foreign_headers */
    Truth condition;            /* of a PIECE_IF or PIECE_ELSE; NO once an earlier one was YES */
} Detail;

/* What it defines, or NULL. */
static inline const Macro *piece_macro(const Piece *piece) {
    return piece->detail && piece->detail->directive ? piece->detail->directive->macro : NULL;
}

typedef struct {
    Arena *arena;
    Names names;
    Macros macros;
    Expander expander;
    VEC(Source *) files; /* the solution first */
    Piece *pieces;
    bool is_opaque; /* it has text that we cannot see or follow, which may use anything */
} Unit;
