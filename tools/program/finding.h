/* Reads a report from ASan, UBSan or ojpack's own runtime: what happened, and where. */
#pragma once

#include "program/cause.h"

enum { FINDING_MAX_LINES = 32 };

typedef struct {
    Cause cause;                     /* without its places */
    size_t lines[FINDING_MAX_LINES]; /* of the compiled file: the fault's, then its callers' */
    size_t line_count;
    bool is_stack_overflow, is_allocation_too_large;
} Finding;

/* Reads the last report in a program's standard error; false if there is none. */
bool finding_parse(Arena *arena, Str errors, Finding *finding);
/* The cause, with its places in the user's own files. */
Cause finding_cause(Arena *arena, const Bundle *bundle, const Finding *finding);

/* Whether a report starts with this line. */
bool finding_starts_at(Str line);
/* Whether it is one of the lines that ASan prints before a report. */
bool finding_is_banner(Str line);
