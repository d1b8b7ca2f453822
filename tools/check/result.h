/* How the check of one solution ended: all that a report needs. */
#pragma once

#include "judge/trial.h"

typedef struct {
    const char *name;
    Verdict verdict; /* VERDICT_NONE if it was not run */
    uint64_t cpu_us, memory_kb;
    bool cached;
} CaseResult;

typedef struct {
    const char *path;
    Verdict expected, got;
    const char *case_name; /* on which it got that, or null */
} AttemptResult;

typedef struct {
    const char *id, *title;
    const char *source, *folder;
    Verdict verdict;
    const char *message;         /* why it could not be judged, or was too large; else null */
    const char *unjudged_reason; /* with VERDICT_ERROR: a short phrase to count by, or null */
    const char *basis;           /* what a pass rests on: "2 cases, 100 random, 6 largest" */
    Strings notes;               /* sentences to show beside the verdict */
    bool is_not_utf8;            /* the text of a solution that did not pass */
    size_t bytes;                /* of the bundle */
    const char *dist;            /* where that now lies, if it was written */
    const char *stale_dist;      /* an older one that could not be removed, or null */
    Diagnostics diagnostics;
    VEC(CaseResult) cases;
    VEC(AttemptResult) attempts;
    CaseResult *first_failure; /* or null */
    Explanation explanation;   /* of that; for a compile error, only its cause */

    Arena arena, explanation_arena;
} ProblemResult;

typedef struct {
    size_t failed, cached;
    uint64_t cpu_us, memory_kb; /* the most of any case */
} CaseTotals;

CaseTotals result_totals(const ProblemResult *result);
[[gnu::format(printf, 2, 3)]]
void result_add_note(ProblemResult *result, const char *format, ...);
void result_free(ProblemResult *result);
