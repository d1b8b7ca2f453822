/* Asks a checker or an interactor for its ruling, and tests that a checker can be trusted. */
#pragma once

#include "judge/case_files.h"
#include "judge/verdict.h"

typedef struct {
    Verdict verdict; /* AC, WA or PE */
    Str remark;      /* what it said about a rejection */
} Ruling;

/* Judges the worker's output file. The case must have an answer. */
bool checker_ask(CaseFiles *files, Ruling *ruling, Error *error);

/* The ruling in the way that a checker or an interactor ended. Fails if it crashed or hung. */
bool checker_read_ending(CaseFiles *files, Helper *helper, const ProcessResult *ending,
                         Ruling *ruling, Error *error);

/* Gives the checker rubbish as the output of a few cases. One that accepts it every time would pass
   any solution, so that is its fault. */
bool checker_test(Arena *arena, ProblemPrograms *programs, Cases cases, Error *error);
