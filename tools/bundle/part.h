/* The functions that a macro defines, as in DEFINE_VEC(int). Each is a "part" of the macro. A part
   that no use of the macro needs is cut from the macro's definition. */
#pragma once

#include "bundle/unit.h"

typedef struct MacroPart {
    SourcePiece piece; /* first, so that shake.c can treat the part as a piece */
    const Macro *macro;
    VEC(Lexemes) expansions; /* to be read if it is kept */
    VEC(Name *) names;       /* the names that those expansions declare */
    struct MacroPart *next;  /* of the same macro */
} MacroPart;

/* The list of a macro's parts. NULL if it has none, or unless a header defines it exactly once. */
MacroPart *parts_of(TranslationUnit *unit, const Name *name);

/* Moves the part's lexemes out of the expander's current expansion, to be read only if the part is
   kept. Returns false unless each use of the macro gave plain declarations. */
bool part_defer(TranslationUnit *unit, MacroPart *part);
