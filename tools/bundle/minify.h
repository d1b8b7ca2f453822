/* Drops comments and needless white space, but not licence notices. No token changes, nor any text
   that a macro turns into a string. */
#pragma once

#include "bundle/lex.h"

/* `has_unseen_macros` tells that the text includes a header whose macros we do not know. */
Str minify(Arena *arena, Str text, Dialect dialect, bool has_unseen_macros);
