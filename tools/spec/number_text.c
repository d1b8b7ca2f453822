#include "spec/number_text.h"

void number_write(Buffer *out, int64_t value, int places) {
    char *start = buffer_reserve(out, NUMBER_ROOM);
    if (!places) {
        out->size += (size_t)(integer_put(start, value) - start);
        return;
    }
    uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value, unit = 1;
    for (int i = 0; i < places; i++) unit *= 10;
    if (value < 0) *start++ = '-';
    char *point = integer_put(start, (int64_t)(magnitude / unit));
    /* The leading 1 keeps the zeros after it, and then gives its place to the point. */
    char *end = integer_put(point, (int64_t)(unit + magnitude % unit));
    *point = '.';
    out->size = (size_t)(end - out->data);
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
