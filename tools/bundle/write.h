/* Prints the kept pieces of a unit. The solution's text is copied as it is; header code comes with
   its own comments, and no trace of what was dropped around it. */
#pragma once

#include "bundle/unit.h"

/* Fills all of the bundle but its `details`. */
Bundle write_unit(Arena *arena, TranslationUnit *unit, bool keeps_all);
