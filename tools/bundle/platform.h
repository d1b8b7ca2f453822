/* What the compiler and the standard libraries know by name. The answers come from lists, not from
   this machine, so that a bundle is the same everywhere. */
#pragma once

#include "bundle/name.h"

/* The keywords and the library's names. The questions below take names from a table that
   names_new made with these. */
const Names *platform_names();

/* Whether it is a header of ISO C. */
bool platform_is_c_header(Str header);
/* Wider: whether it is a header of C, POSIX or the compilers. Among those, only <assert.h> has an
   effect when it is included a second time. */
bool platform_has_header(Str header);
/* Wider still: whether it comes with GCC, glibc or Linux, and so with any judge that has those. */
bool platform_provides_header(Str header, bool is_cxx);

/* Whether the compiler or the library might call, test or define this name even if the program
   never mentions it. */
bool platform_knows_name(const Name *name);

/* Whether the compiler or a system header might define it as a macro without parameters. */
bool platform_may_define(const Name *name);
