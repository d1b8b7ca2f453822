/* number.h's tests again, on the code that a judge without 128-bit integers compiles. */
#undef __SIZEOF_INT128__
#include "number.c" // NOLINT(bugprone-suspicious-include)
