/* Text built piece by piece in an arena. Start with `Buffer text = {.arena = arena}`. */
#pragma once

#include "base/str.h"

typedef struct {
    Arena *arena;
    char *data;
    size_t size, capacity;
} Buffer;

/* Returns room for `count` more bytes and a NUL; the caller adds what it used to `size`. */
char *buffer_reserve(Buffer *buffer, size_t count);
void buffer_add(Buffer *buffer, Str bytes);
void buffer_add_char(Buffer *buffer, char c);
[[gnu::format(printf, 2, 3)]]
void buffer_format(Buffer *buffer, const char *format, ...);
[[gnu::format(printf, 2, 0)]]
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments);

/* The text so far, followed by a NUL. Valid until the buffer next grows. */
Str buffer_str(Buffer *buffer);
