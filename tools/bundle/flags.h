/* What the judge's compiler flags mean for the preprocessor. */
#pragma once

#include "bundle/lex.h"

typedef struct {
    Dialect dialect;
    Str definitions; /* #define and #undef lines */
} PreprocessorFlags;

PreprocessorFlags flags_read(Arena *arena, bool is_cxx, Strings compiler_flags);
