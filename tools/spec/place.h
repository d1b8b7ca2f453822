/* Points at a place in a spec or in an input, as a compiler does. */
#pragma once

#include "base/buffer.h"

/* Adds "NAME:LINE:COLUMN: MESSAGE", then the line of `text` that holds `at`, and a caret. */
void place_show(Buffer *out, const char *name, Str text, const char *at, const char *message);
