/* Numbers as an input spells them. */
#pragma once

#include "base/buffer.h"

#include <endian.h>

/* Writing a number may touch this many bytes. */
enum { NUMBER_ROOM = 48 };

/* The eight digits of a value below 10^8, one to a byte, the first in the lowest. The value is
   split into halves, quarters and digits, and each multiplication divides all the parts at once. */
static inline uint64_t eight_digits(uint64_t value) {
    uint64_t halves = value / 10000 | value % 10000 << 32;
    uint64_t hundreds = (halves * 10486 >> 20) & 0x0000007F0000007F;
    uint64_t quarters = hundreds | (halves - 100 * hundreds) << 16;
    uint64_t tens = (quarters * 103 >> 10) & 0x000F000F000F000F;
    return tens | (quarters - 10 * tens) << 8;
}

static inline char *digits_put(char *out, uint64_t value, bool keeps_zeros) {
    uint64_t digits = eight_digits(value);
    int zeros = keeps_zeros ? 0 : __builtin_ctzll(digits | (uint64_t)1 << 56) / 8;
    digits = htole64((digits | 0x3030303030303030) >> 8 * zeros);
    memcpy(out, &digits, sizeof digits);
    return out + 8 - zeros;
}

/* Returns the end of what it wrote. */
static inline char *integer_put(char *out, int64_t value) {
    const uint64_t group = 100000000;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    *out = '-';
    out += value < 0;
    if (rest >= group * group) out = digits_put(out, rest / group / group, false);
    if (rest >= group) out = digits_put(out, rest / group % group, rest >= group * group);
    return digits_put(out, rest % group, rest >= group);
}

/* Adds value / 10^places, with exactly that many decimal places. */
void number_write(Buffer *out, int64_t value, int places);

/* Takes a number with at most `places` decimal places from the front of `rest`, and gives it
   times 10^places. Returns false for none, for a leading 0 or +, and past 64 bits. */
bool number_read(Str *rest, int places, int64_t *value);
