/* Numbers as an input spells them. */
#pragma once

#include "base/buffer.h"

/* Writing a number may touch this many bytes. */
enum { NUMBER_ROOM = 48 };

/* "0000", "0001" and so on to "9999", with nothing between them. */
extern const char FOUR_DIGITS[];

/* Writes a value below 10^4, with zeros in front only if `keeps_zeros`. */
static inline char *digits_put(char *out, uint64_t value, bool keeps_zeros) {
    size_t zeros = keeps_zeros ? 0 : (value < 1000) + (value < 100) + (value < 10);
    memcpy(out, FOUR_DIGITS + 4 * value + zeros, 4);
    return out + 4 - zeros;
}

/* Returns the end of what it wrote. */
static inline char *integer_put(char *out, int64_t value) {
    enum { GROUP = 10000 };
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value, front = rest / GROUP;
    *out = '-';
    out += value < 0;
    if (!front) return digits_put(out, rest, false);
    out = front < GROUP ? digits_put(out, front, false) : integer_put(out, (int64_t)front);
    return digits_put(out, rest % GROUP, true);
}

/* Adds value / 10^places, with exactly that many decimal places. */
void number_write(Buffer *out, int64_t value, int places);

/* Takes a number with at most `places` decimal places from the front of `rest`, and gives it
   times 10^places. Returns false for none, for a leading 0 or +, and past 64 bits. */
bool number_read(Str *rest, int places, int64_t *value);
