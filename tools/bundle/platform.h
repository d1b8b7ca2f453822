/* What the compiler and the C library know by name. These are lists, not a look at this machine,
   so that a bundle is the same everywhere. */
#pragma once

#include "base/str.h"

/* Whether `word` is in a list that has a space on each side of every entry. */
bool is_listed(const char *list, Str word);

/* Of C, POSIX or the compilers. Only <assert.h> among them does anything a second time. */
bool platform_has_header(Str header);

/* Of the C++ library, with the extras of GCC's. */
bool platform_has_cxx_header(Str header);

/* Whether the compiler or the library might call, test or define something of this name without
   the program ever spelling it. */
bool platform_knows_name(Str name);

/* Looser: whether a system header might have made it a macro. */
bool platform_may_define(Str name);
