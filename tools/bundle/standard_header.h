/* Tells whether a bundle needs an #include of a standard header that one of its headers had. */
#pragma once

#include "bundle/name.h"

/* False only if no name that kept code uses could come from the header, or could change it. This
   holds only among the headers of ISO C, since those never depend on one another. */
bool standard_header_is_needed(const Names *names, Str header);
