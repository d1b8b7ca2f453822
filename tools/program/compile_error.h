/* The cause of a compile error, from what the compiler or the linker said. */
#pragma once

#include "program/cause.h"

/* False if `message`, which is one line, is not an error. `line` is the last line of the bundle
   that the compiler has named, or 0. */
bool compile_error_cause(Arena *arena, const Bundle *bundle, Str message, size_t line,
                         Cause *cause);

/* Whether it is the linker's way to say that the arrays are too large. */
bool compile_error_is_overflow(Str message);
