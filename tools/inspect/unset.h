/* Finds out whether a program depends on memory that it never set, and on which. */
#pragma once

#include "inspect/sanitized_run.h"

/* `first` is the program's run with `fill`, in at least RUN_REPORTED detail. `*cause` is no cause
   if no other fill changes what the program does. With `names_site`, the cause has the variable or
   the allocation, and its line. */
bool unset_find(const SanitizedSetup *setup, Fill fill, const SanitizedRun *first, bool names_site,
                Cause *cause, Error *error);

/* The same for the locals that only the compiler fills, such as the members of a C++ object. */
bool unset_find_unnamed(const SanitizedSetup *setup, Fill fill, const SanitizedRun *first,
                        Cause *cause, Error *error);
