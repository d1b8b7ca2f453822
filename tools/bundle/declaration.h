/* Reads file-scope declarations just far enough to tell what they declare. It knows no typedef
   names, so it takes a narrow grammar, and whatever falls outside it must stay. */
#pragma once

#include "bundle/name.h"

typedef struct {
    VEC(Name *) names; /* of functions, variables, typedefs and enumerators */
    VEC(Name *) tags;
    bool must_stay; /* it may matter even if none of those is ever mentioned */
} Declared;

typedef enum {
    DECLARATION_WHOLE,
    DECLARATION_UNFINISHED,
    DECLARATION_AWAITS_BODY, /* an old-style function, whose semicolons end nothing */
    DECLARATION_ASTRAY,      /* starts with a brace, so what came before it was misread */
} DeclarationEnd;

/* Whether a pragma with this text, such as "omp declare simd", is about the code that follows it.
 */
bool pragma_is_attached(Str text);

/* The words are expanded, and may hold several declarations. Adds to `declared`. */
DeclarationEnd declaration_read(Arena *arena, Words words, Declared *declared);
