/* Rewrites what a compiler or a failed assert says about a bundle to name the user's own files. */
#pragma once

#include "program/cause.h"

typedef struct {
    SourcePlace place;
    bool is_error; /* else a warning */
    const char *message;
} Diagnostic;

typedef struct {
    Str text;            /* all of it, with each place rewritten */
    size_t error_offset; /* where the first error's line starts in `text`, or 0 */
    VEC(Diagnostic) list;
    Cause cause; /* of the first error, if there is one */
} Diagnostics;

Diagnostics diagnostics_translate(Arena *arena, const Bundle *bundle, Str messages);

/* A program's standard error as it was written, except for the place in a failed assert. */
Str diagnostics_of_run(Arena *arena, const Bundle *bundle, Str errors);

/* The original of a bundle's line, with its path as messages spell it. */
SourcePlace diagnostics_place(Arena *arena, const Bundle *bundle, size_t line);
/* Where `name` first stands in the code. The path is null if it is not there. */
SourcePlace diagnostics_place_of_name(Arena *arena, const Bundle *bundle, const char *name);

/* Takes `Main.c:LINE`, with any folder before it, from the front of `rest` or further on. */
bool diagnostics_next_line_number(Str *rest, size_t *line);
