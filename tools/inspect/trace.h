/* The events that an inspected program wrote, with their addresses turned into lines.
   assets/runtime/trace.h describes the file. */
#pragma once

#include "program/finding.h"

typedef struct {
    const char *kind;
    const char *values[2];           /* "" where there is none */
    size_t lines[FINDING_MAX_LINES]; /* of the bundle, from the innermost call outwards */
    size_t line_count;
    const char *callee; /* the library function that lines[0] was calling, or null */
} Event;

typedef VEC(Event) Trace;

static inline bool event_is(const Event *event, const char *kind) {
    return !strcmp(event->kind, kind);
}

/* Asks addr2line about `executable`. Events keep no lines if that fails. */
Trace trace_read(Arena *arena, const char *executable, Str text);

/* The first or the last event of that kind that has a line, or null. */
const Event *trace_first(const Trace *trace, const char *kind);
const Event *trace_last(const Trace *trace, const char *kind);

/* The cause, placed where the event happened. */
Cause trace_place(Arena *arena, const Bundle *bundle, const Event *event, Cause cause);

/* A symbol as a person would write it: `strlen` for __strlen_avx2, and `std::vector::insert`
   without its template arguments. */
const char *trace_plain_name(Arena *arena, Str symbol);
