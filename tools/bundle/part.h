/* The functions that a macro defines, as in DEFINE_VEC(int). Each is a "part" of the macro. A part
   that no use of the macro needs is cut from the macro's definition. */
#pragma once

#include "bundle/unit.h"

typedef struct MacroPart {
    SourcePiece piece;       /* first, so that shake.c can treat the part as a piece */
    VEC(Lexemes) expansions; /* to be read if it is kept */
    struct MacroPart *next;  /* of the same macro */
} MacroPart;

/* Finds the parts of the macro. In its body, a LEXEME_PART is put
   before and after each of them, so they can be found in any expansion. */
void parts_mark(Macros *macros, Macro *macro);
