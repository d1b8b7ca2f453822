/* Drops comments and needless white space, but not licence notices. No token changes, nor any text
   that a macro turns into a string. */
#pragma once

#include "bundle/write.h"

/* Appends to `out`, and moves the origins to their new offsets. `has_unseen_macros` tells that the
   text includes a header whose macros we do not know. */
void minify(Arena *scratch, Str text, Dialect dialect, bool has_unseen_macros, Buffer *out,
            TextOrigins *origins);
