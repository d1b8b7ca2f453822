/* Tree shaking: decides which pieces of the headers a bundle needs. */
#pragma once

#include "bundle/unit.h"

/* Sets `is_kept` on those pieces. Returns false if nothing can be proven unused; the caller must
   then keep every piece. */
bool shake(TranslationUnit *unit);
