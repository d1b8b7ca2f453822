/* The second look that samples a solution while it runs. */
#pragma once

#include "inspect/second_look.h"

/* Names the line that took the time or the memory, or at which the program crashed. */
SecondLook profile_explain;
