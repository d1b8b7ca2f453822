/* Why a solution failed. Every sentence that says so is a row of one table, in English and Korean.
 */
#pragma once

#include "bundle/bundle.h"

/* The comment after a kind lists the strings that cause_make takes for it. */
typedef enum {
    CAUSE_NONE,

    /* Found by the sanitized build. */
    CAUSE_OTHER_FINDING, /* the sanitizer's words */
    CAUSE_BAD_INDEX,     /* the sanitizer's words */
    CAUSE_DIVISION_BY_ZERO,
    CAUSE_OVERFLOW,         /* the sanitizer's words */
    CAUSE_BAD_SHIFT,        /* the sanitizer's words */
    CAUSE_NULL_POINTER,     /* the sanitizer's words */
    CAUSE_NO_RETURN,        /* the sanitizer's words */
    CAUSE_BAD_ARRAY_LENGTH, /* the sanitizer's words */
    CAUSE_BAD_READ,         /* "4 bytes", "4"; one of the next eight follows it */
    CAUSE_BAD_WRITE,        /* the same */
    CAUSE_OUTSIDE_BLOCK,
    CAUSE_OUTSIDE_GLOBAL, /* " `name`" or "" */
    CAUSE_OUTSIDE_LOCAL,  /* " `name`" or "" */
    CAUSE_OUTSIDE_VLA,
    CAUSE_PAST_COUNT,
    CAUSE_AFTER_FREE,
    CAUSE_AFTER_RETURN, /* " `name`" or "" */
    CAUSE_AFTER_SCOPE,  /* " `name`" or "" */
    CAUSE_DOUBLE_FREE,
    CAUSE_BAD_FREE,
    CAUSE_OVERLAP, /* function */
    CAUSE_STACK_OVERFLOW,
    CAUSE_WILD_ADDRESS,
    CAUSE_ARITHMETIC_TRAP,
    CAUSE_ABORT,
    CAUSE_FAILED_ASSERT, /* the condition */
    CAUSE_BROKEN_RULE,   /* the sentence in assert(!"sentence") */
    CAUSE_ALLOCATION_TOO_LARGE,
    CAUSE_PAST_SIZE,
    CAUSE_EMPTY_CONTAINER,
    CAUSE_LIBRARY_CHECK,    /* the condition */
    CAUSE_UNCAUGHT,         /* the exception's type */
    CAUSE_STRING_OVERRUN,   /* function, bytes of room */
    CAUSE_NUMBER_TOO_LARGE, /* " 4294967296" or "", conversion */
    CAUSE_LOCAL_FILE,       /* function, path */
    CAUSE_VOID_MAIN,
    CAUSE_BAD_COMPARATOR,
    /* From here to CAUSE_MISSING_RETURN, the result depends on a value that was never set. */
    CAUSE_UNSET_VARIABLE, /* name */
    CAUSE_UNSET_BLOCK,    /* the allocating function */
    CAUSE_UNSET_UNNAMED,
    CAUSE_UNSET_USE,      /* the place where it was declared or allocated */
    CAUSE_MISSING_RETURN, /* function */
    CAUSE_REPORT_LOST,

    /* Time and memory. */
    CAUSE_SLOW_LINE,        /* percent; the next may follow it */
    CAUSE_IN_CALL,          /* function */
    CAUSE_MANY_FLUSHES,     /* count, seconds */
    CAUSE_TIME_GROWS,       /* factor, name; the next follows it */
    CAUSE_TIME_AT_LIMIT,    /* seconds, name, value */
    CAUSE_TIME_EXPLODES,    /* name */
    CAUSE_READS_PAST_END,   /* function */
    CAUSE_ALLOCATING_LINE,  /* size */
    CAUSE_DEEP_RECURSION,   /* size */
    CAUSE_LARGE_FRAME,      /* size */
    CAUSE_LARGE_ARRAYS,     /* total size, a list such as "`table` 382 MB" */
    CAUSE_STACK_NOT_RAISED, /* wanted size, allowed size */

    /* Runtime errors. */
    CAUSE_MAIN_RETURNED, /* status */
    CAUSE_EXIT_CALLED,   /* status */
    CAUSE_CRASH,

    /* Wrong answers. */
    CAUSE_CUT_SHORT,    /* value, what became of it */
    CAUSE_ROUNDED_DOWN, /* value, what became of it */
    CAUSE_INEXACT_POW,  /* base, exponent */
    CAUSE_CHAR_READS_BLANK,
    CAUSE_CHARS_READ_BLANKS,
    CAUSE_STDIN_FLUSHED, /* function */
    CAUSE_OPTIMISATION,
    CAUSE_NUL_IN_OUTPUT, /* line of the output */
    CAUSE_NOT_UTF8,
    CAUSE_NEEDS_TOLERANCE, /* tolerance */
    CAUSE_OUTPUT_WRAPPED,  /* the number printed, the right one */
    CAUSE_OUTPUT_ROUNDED,  /* the number printed, the right one */

    /* Compile errors. */
    CAUSE_COMPILER_ERROR, /* the compiler's words */
    CAUSE_LINKER_ERROR,   /* the linker's words */
    CAUSE_UNDEFINED_NAME, /* name */
    CAUSE_NO_MAIN,
    CAUSE_VISUAL_STUDIO,  /* name, what to write instead */
    CAUSE_WINDOWS_HEADER, /* header */
    CAUSE_ARRAYS_DO_NOT_LINK,
    CAUSE_LARGEST_ARRAY,  /* name, size; it follows the one before */
    CAUSE_FOREIGN_HEADER, /* header, judge */
    CAUSE_EMBEDDED_FILE,

    CAUSE_COUNT,
} CauseKind;

/* A zeroed Cause is no cause. */
typedef struct {
    CauseKind kind;
    const char *what, *korean;
    const char *reason; /* BOJ's name for the runtime error, or null */
    SourcePlace place;  /* its path is null if no line is known */
    SourcePlace caller; /* the line of the solution that led there, if that is another */
    bool is_guess;      /* it was seen, but nothing shows that it made the case fail */
} Cause;

/* Fills in the row of `kind`. The caller adds the places. */
Cause cause_make(Arena *arena, CauseKind kind, ...);

/* `first`, followed by the words of `second`, whose kind and reason it takes. */
Cause cause_join(Arena *arena, Cause first, Cause second);
