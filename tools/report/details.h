/* All that a person needs to fix a failure, cut to a screenful. No line starts with text from a
   program or a file, so none of that can pass for a command to a CI system. */
#pragma once

#include "check/result.h"
#include "report/style.h"

/* Adds nothing for a pass without warnings. */
void details_add(Buffer *out, const Style *style, const ProblemResult *result);
void details_add_explanation(Buffer *out, const Style *style, Verdict verdict,
                             const Explanation *explanation);
void details_add_cause(Buffer *out, const Style *style, const Cause *cause);
void details_add_diagnostics(Buffer *out, const Style *style, const Diagnostics *diagnostics);

/* The cause of a result's failure. It is empty if none is known. */
const Cause *details_cause_of(const ProblemResult *result);
/* "cause" or "likely cause", and the sentence without its place, in the reader's language. */
const char *details_cause_label(const Style *style, const Cause *cause);
const char *details_cause_text(Arena *arena, const Style *style, const Cause *cause);
