/* The second looks that study what a solution printed. */
#pragma once

#include "inspect/second_look.h"

/* Gives no cause, but shows the start of an output that did not end. */
SecondLook output_show_endless;
/* A NUL, or text in the source's own encoding. */
SecondLook output_blame_bytes;
/* Numbers that a tolerance would accept. */
SecondLook output_suggest_tolerance;
/* A number that is the right one cut to 32 bits, or rounded to a double. */
SecondLook output_blame_number;
