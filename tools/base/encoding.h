/* Text encodings. iconv does the work; nothing here guesses which encoding a text has. */
#pragma once

#include "base/error.h"

/* Plain ASCII is valid UTF-8 too. */
bool text_is_utf8(Str text);

/* Whether a file that begins with these bytes is UTF-16: it has that BOM, or one of every two
   bytes is a NUL. */
bool text_is_utf16(Str start);

/* Converts from `encoding`, which is a name that iconv knows, such as "CP949". The result is
   followed by a NUL. An error names `path`, and the line of the first byte that does not fit. */
bool text_to_utf8(Arena *arena, Str text, const char *encoding, const char *path, Str *converted,
                  Error *error);
/* Text that is copied from a web page, or typed in a Korean layout, has spaces that are not ASCII.
   Returns a copy with plain ones, followed by a NUL. */
Str text_with_plain_spaces(Arena *arena, Str text);
