/* Why a job could not be done. Functions take an Error last and return false after filling it;
   only the command layer prints one. */
#pragma once

#include "base/str.h"

typedef struct {
    char message[2048]; /* may span lines; no final newline */
} Error;

[[gnu::format(printf, 2, 3)]]
void error_set(Error *error, const char *format, ...);
[[gnu::format(printf, 2, 3)]]
void error_set_errno(Error *error, const char *format, ...);

/* For `return FAIL(error, ...)`. The arguments may quote error->message itself. */
#define FAIL(...) (error_set(__VA_ARGS__), false)
/* The same, followed by a colon and the words for errno, which it leaves as it was. */
#define FAIL_ERRNO(...) (error_set_errno(__VA_ARGS__), false)
