/* A source with its headers inlined, as a list of pieces. Inlining makes it, shaking marks the
   pieces to keep, and writing prints those. */
#pragma once

#include "bundle/bundle.h"
#include "bundle/expand.h"

typedef enum : uint8_t {
    PIECE_CODE,
    PIECE_SKIPPED, /* the inside of a branch that no compiler takes */
    PIECE_IF,
    PIECE_ELSE, /* or #elif */
    PIECE_ENDIF,
    PIECE_MACRO, /* #define or #undef */
    PIECE_PRAGMA,
    PIECE_INCLUDE,   /* of a system header that a header asks for; see standard_header.h */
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
    MacroVersion version;
    PieceKind kind;
    Truth condition;  /* of an #if or #else; NO once an earlier one was YES */
    bool is_solution; /* false in a header */
    bool is_kept;

    const Directive *directive; /* null if it is none */
    Name *name;                 /* of a PIECE_MACRO or PIECE_INCLUDE */
    const char *replacement;    /* to write in place of the tokens */
    const char *foreign_header; /* the #include's name, if it is a ForeignHeader */
} SourcePiece;

/* The macro that the piece defines, or null. */
static inline Macro *piece_macro(const SourcePiece *piece) {
    return piece->directive ? piece->directive->macro : nullptr;
}

typedef struct {
    Arena *arena;
    const BundleOptions *options;
    Names names, paths;
    Macros macros;
    Expander expander;
    VEC(SourceFile *) files; /* the solution first */
    SourcePiece *pieces;
    bool has_unknown_code; /* some text that we cannot read may use any name */
    bool has_other_header; /* an #include stays that names no header of ISO C */
} TranslationUnit;
