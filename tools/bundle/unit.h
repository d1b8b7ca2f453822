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
    PIECE_REMOVED,   /* a directive that has no place in a bundle */
    PIECE_ENTER,     /* these two have no tokens, and surround the pieces of each file */
    PIECE_LEAVE,
    PIECE_PART, /* see part.h */
} PieceKind;

typedef struct SourcePiece {
    struct SourcePiece *next;
    struct SourcePiece *branch; /* the #if or #else that decides whether it is compiled, if any */
    struct SourcePiece *needs;  /* another piece that must be kept with it, if any */
    SourceFile *source;
    const Token *first, *end;
    struct DirectiveInfo *info; /* for directives only */
    MacroVersion version;
    uint8_t kind;
    bool is_solution; /* false in a header */
    bool is_kept;
} SourcePiece;

typedef struct DirectiveInfo {
    const Directive *directive;
    Name *name; /* of a PIECE_MACRO */

    const char *replacement;    /* to write in place of the tokens */
    const char *foreign_header; /* the #include's name, if it is a ForeignHeader */
    Truth condition;            /* of a PIECE_IF or PIECE_ELSE; NO once an earlier one was YES */
} DirectiveInfo;

/* The macro that the piece defines, or NULL. */
static inline const Macro *piece_macro(const SourcePiece *piece) {
    return piece->info && piece->info->directive ? piece->info->directive->macro : NULL;
}

typedef struct {
    Arena *arena;
    Names names;
    Macros macros;
    Expander expander;
    VEC(SourceFile *) files; /* the solution first */
    SourcePiece *pieces;
    bool has_unknown_code; /* some text that we cannot read may use any name */
} TranslationUnit;
