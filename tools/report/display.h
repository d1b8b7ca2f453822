/* Makes any bytes safe to show: what is not printable UTF-8 is spelled as an escape, so that no
   program's output can move the cursor or pass for something else. */
#pragma once

#include "base/buffer.h"

/* Call once, before any thread starts. */
void display_start();

/* Adds the text as one line and returns the columns that it fills. Past `most_columns` it is cut
   with an ellipsis. */
size_t display_add(Buffer *out, Str text, size_t most_columns);
/* The same, padded with spaces to exactly that many columns. */
void display_add_padded(Buffer *out, Str text, size_t columns);
/* Adds each line, and ends it. */
void display_add_lines(Buffer *out, Str text);
/* Korean letters fill two columns each. */
size_t display_columns(Str text);
/* The bytes of the UTF-8 character that the text starts with, or 0 if it starts with none. */
size_t display_character_size(Str text);
