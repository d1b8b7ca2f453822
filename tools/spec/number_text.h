/* Numbers as an input spells them. */
#pragma once

#include "base/buffer.h"

/* Adds value / 10^places, with exactly that many decimal places. */
void number_write(Buffer *out, int64_t value, int places);

/* Takes a number with at most `places` decimal places from the front of `rest`, and gives it
   times 10^places. Returns false for none, for a leading 0 or +, and past 64 bits. */
bool number_read(Str *rest, int places, int64_t *value);
