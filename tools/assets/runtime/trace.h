/* How a program that ojpack inspects says what it did. Each event is one line of the file that
   $OJPACK_TRACE names:

       KIND ADDRESS ADDRESS ...|VALUE<tab>VALUE

   The addresses are the call stack, from the innermost call outwards. In a signal handler, a `!`
   stands before the address at which the program was interrupted. Events are written at once,
   since the program may be killed at any time. inspect/trace.c reads them. */
#pragma once

#include "report.h"

#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unwind.h>

enum { TRACE_MAX_FRAMES = 48 };

static FILE *trace_file;
/* Set while an event is written. A signal or an allocation in that time is not traced. */
static volatile sig_atomic_t trace_is_busy;

static _Unwind_Reason_Code trace_frame(struct _Unwind_Context *frame, void *count) {
    int was_interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &was_interrupted);
    if (was_interrupted) fputs(" !", trace_file);
    /* A return address lies just after its call, and so perhaps on the next line. */
    if (address) fprintf(trace_file, " %jx", (uintmax_t)address - !was_interrupted);
    return ++*(int *)count < TRACE_MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

__attribute__((format(printf, 2, 3))) static void trace(const char *kind, const char *format, ...) {
    if (!trace_file || trace_is_busy) return;
    trace_is_busy = 1;
    int frames = 0;
    va_list values;
    va_start(values, format);
    fputs(kind, trace_file);
    _Unwind_Backtrace(trace_frame, &frames);
    fputc('|', trace_file);
    vfprintf(trace_file, format, values);
    fputc('\n', trace_file);
    fflush(trace_file);
    va_end(values);
    trace_is_busy = 0;
}

static inline void trace_start(void) {
    const char *path = getenv("OJPACK_TRACE");
    trace_file = path ? fopen(path, "w") : NULL;
}

/* Defines the wrappers of scanf under each name that glibc gives it. `scan` takes the
   format, the arguments and the address of the call. */
#define TRACE_WRAP_SCANF(name, scan) \
    int traced_##name(const char *format, ...) WRAPPER(name); \
    int traced_##name(const char *format, ...) { \
        va_list arguments; \
        va_start(arguments, format); \
        int count = scan(format, arguments, (uintptr_t)__builtin_return_address(0)); \
        va_end(arguments); \
        return count; \
    }
#define TRACE_WRAP_EVERY_SCANF(scan) \
    TRACE_WRAP_SCANF(scanf, scan) \
    TRACE_WRAP_SCANF(__isoc99_scanf, scan) \
    TRACE_WRAP_SCANF(__isoc23_scanf, scan)
