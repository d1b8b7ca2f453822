/* The messages and exit statuses of ojpack and ojpack-import. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "scaffold/template.h"

typedef enum { STATUS_PASSED, STATUS_FAILED, STATUS_ERROR } Status;

/* Prints the message and returns STATUS_ERROR. */
Status cli_fail(const Error *error);
/* Prints a line on standard output, or on standard error after "ojpack: ". Control characters in
   the arguments stay text. */
[[gnu::format(printf, 1, 2)]]
void cli_say(const char *format, ...);
[[gnu::format(printf, 1, 2)]]
void cli_note(const char *format, ...);
/* Prints a report that is already safe to show. */
void cli_print(const Buffer *report);
/* Names the files that a command made, and those that it left as they were. */
void cli_say_written(Arena *arena, const WrittenFiles *written);
