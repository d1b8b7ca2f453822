/* Results for other programs. Each escapes what a solution or a title may hold. */
#pragma once

#include "base/buffer.h"
#include "check/result.h"

void json_add_report(Buffer *out, const ProblemResult *results, size_t count);
void junit_add_report(Buffer *out, const ProblemResult *results, size_t count);

/* GitHub Actions' workflow commands, which mark the failing lines. */
void github_add_annotations(Buffer *out, const ProblemResult *results, size_t count);
/* A Markdown table for the job's summary. */
void github_add_summary(Buffer *out, const ProblemResult *results, size_t count);
