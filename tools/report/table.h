/* The table of results for a person: a line for each problem, and the totals. */
#pragma once

#include "check/result.h"
#include "report/style.h"

/* The widths of its first columns. Start from zero, and fit it to every row. */
typedef struct {
    size_t verdict, id, title;
} Layout;

void table_fit(Layout *layout, const Style *style, Verdict verdict, const char *id,
               const char *title);
/* Verdict, id and title, without ending the line. */
void table_start_row(Buffer *out, const Style *style, const Layout *layout, Verdict verdict,
                     const char *id, const char *title);
void table_add_row(Buffer *out, const Style *style, const Layout *layout,
                   const ProblemResult *result);
/* A line for each case, with its own time and memory. */
void table_add_cases(Buffer *out, const Style *style, const ProblemResult *result);
void table_add_totals(Buffer *out, const Style *style, const ProblemResult *results, size_t count);
