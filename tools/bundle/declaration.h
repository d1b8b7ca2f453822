/* Reads file-scope declarations just far enough to tell what they declare. */
#pragma once

#include "bundle/name.h"

typedef struct {
    VEC(Name *) names; /* of functions, variables, typedefs and enumerators */
    VEC(Name *) tags;
    bool must_stay; /* it may have an effect even if nothing mentions those */
} Declared;

typedef enum {
    DECLARATION_WHOLE,
    DECLARATION_UNFINISHED,
    DECLARATION_AWAITS_BODY, /* an old-style function: its semicolons do not end it */
    DECLARATION_STRAY_BRACE, /* it starts with {, so the text before it was misread */
} DeclarationEnd;

/* The lexemes are expanded, and may hold several declarations. Adds to `declared`. */
DeclarationEnd declaration_read(Arena *arena, Lexemes lexemes, Declared *declared);
/* Whether the words after `#pragma` are about the next statement or declaration. */
bool pragma_is_attached(Str text);
