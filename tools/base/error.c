#include "base/error.h"

#include <errno.h>
#include <stdio.h>

[[gnu::format(printf, 2, 0)]]
static void format_message(Error *error, const char *format, va_list arguments) {
    Error fresh;
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    *error = fresh;
}

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    format_message(error, format, arguments);
    va_end(arguments);
}

void error_set_errno(Error *error, const char *format, ...) {
    int cause = errno;
    va_list arguments;
    va_start(arguments, format);
    format_message(error, format, arguments);
    va_end(arguments);
    error_set(error, "%s: %s", error->message, strerror(cause));
    errno = cause;
}
