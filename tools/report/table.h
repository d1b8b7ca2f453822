/* The table of results for a person: a row for each solution. */
#pragma once

#include "check/result.h"
#include "report/style.h"

/* The widths of its columns. Start from zero, and fit it to every row. */
typedef struct {
    size_t verdict, id, title, basis, dist;
} Layout;

void table_fit(Layout *layout, const Style *style, Verdict verdict, const char *id,
               const char *title);
void table_fit_result(Arena *arena, Layout *layout, const Style *style,
                      const ProblemResult *result);
/* Verdict, id and title, without ending the line. */
void table_start_row(Buffer *out, const Style *style, const Layout *layout, Verdict verdict,
                     const char *id, const char *title);
/* `names_source` ends the row with the solution's file, for a problem that has several. */
void table_add_row(Buffer *out, const Style *style, const Layout *layout,
                   const ProblemResult *result, bool names_source);
void table_add_source(Buffer *out, const Style *style, const char *source);
/* A line for each case, with its own time and memory. */
void table_add_cases(Buffer *out, const Style *style, const ProblemResult *result);
