#include "spec/number_text.h"

enum { LONGEST = 24 };

void number_write(Buffer *out, int64_t value, int places) {
    static const char PAIRS[] =
        "00010203040506070809101112131415161718192021222324252627282930313233"
        "34353637383940414243444546474849505152535455565758596061626364656667"
        "6869707172737475767778798081828384858687888990919293949596979899";
    /* The digits end in the middle of the array, so that a copy of fixed size can take them. */
    char digits[2 * LONGEST] = {0}, *end = digits + LONGEST, *start = end;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    if (places) {
        for (int i = 0; i < places; i++, rest /= 10) *--start = (char)('0' + rest % 10);
        *--start = '.';
    }
    for (; rest >= 100; rest /= 100) memcpy(start -= 2, PAIRS + rest % 100 * 2, 2);
    memcpy(start - 2, PAIRS + rest * 2, 2);
    start -= 1 + (rest >= 10);
    start[-1] = '-';
    start -= value < 0;
    if (out->size + LONGEST >= out->capacity) buffer_reserve(out, LONGEST);
    memcpy(out->data + out->size, start, LONGEST);
    out->size += (size_t)(end - start);
}

bool number_read(Str *rest, int places, int64_t *value) {
    bool is_negative = rest->size && rest->data[0] == '-';
    Str text = str_drop(*rest, is_negative);
    uint64_t magnitude;
    if (text.size > 1 && text.data[0] == '0' && is_digit(text.data[1])) return false;
    if (!str_next_number(&text, &magnitude)) return false;
    bool has_point = places && text.size > 1 && text.data[0] == '.' && is_digit(text.data[1]);
    text = str_drop(text, has_point);
    __int128_t scaled = magnitude;
    for (int i = 0; i < places; i++) {
        bool has_digit = has_point && text.size && is_digit(text.data[0]);
        scaled = scaled * 10 + (has_digit ? text.data[0] - '0' : 0);
        text = str_drop(text, has_digit);
    }
    if (is_negative) scaled = -scaled;
    if (scaled < INT64_MIN || scaled > INT64_MAX) return false;
    *value = (int64_t)scaled;
    *rest = text;
    return true;
}
