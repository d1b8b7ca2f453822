/* The whole report of a check, for a person: rows, then details, then totals. A check of many
   solutions is cut down to what needs attention. */
#pragma once

#include "check/result.h"
#include "report/style.h"

/* With `verbose`, nothing is left out, and each case gets a row too. */
void overview_add(Buffer *out, const Style *style, const ProblemResult *results, size_t count,
                  bool verbose);
