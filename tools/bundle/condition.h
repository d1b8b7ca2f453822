/* The arithmetic of #if, for expressions in which some values are not known. */
#pragma once

#include "bundle/macro.h"

/* The lexemes are already expanded, so any name among them has an unknown value. A malformed
   condition is MAYBE, and the compiler will report it. Returns false if it nests past
   MAX_NESTING. */
bool condition_evaluate(Lexemes lexemes, Truth *truth);
