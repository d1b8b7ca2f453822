/* The second looks that run the sanitized build. */
#pragma once

#include "inspect/second_look.h"

/* Turns AC into UB if a sanitizer finds a fault, or if the program depends on unset memory. If the
   search cannot finish, the outcome says so in `unsearched`. */
SecondLook sanitized_search;
/* Names the line of such a fault. */
SecondLook sanitized_explain;

/* The same search for a helper that has run well on the case, in `cpu_us`. */
bool sanitized_search_helper(Helper *helper, CaseFiles *files, uint64_t cpu_us, Cause *cause,
                             Error *error);
