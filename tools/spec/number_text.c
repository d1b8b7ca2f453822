#include "spec/number_text.h"

/* ONE_MORE("12") is "120" "121" ... "129". The other two macros add two and three digits. */
/* clang-format off */
#define ONE_MORE(s) s "0" s "1" s "2" s "3" s "4" s "5" s "6" s "7" s "8" s "9"
#define TWO_MORE(s) ONE_MORE(s "0") ONE_MORE(s "1") ONE_MORE(s "2") ONE_MORE(s "3") \
    ONE_MORE(s "4") ONE_MORE(s "5") ONE_MORE(s "6") ONE_MORE(s "7") ONE_MORE(s "8") ONE_MORE(s "9")
#define THREE_MORE(s) TWO_MORE(s "0") TWO_MORE(s "1") TWO_MORE(s "2") TWO_MORE(s "3") \
    TWO_MORE(s "4") TWO_MORE(s "5") TWO_MORE(s "6") TWO_MORE(s "7") TWO_MORE(s "8") TWO_MORE(s "9")
const char FOUR_DIGITS[] = THREE_MORE("0") THREE_MORE("1") THREE_MORE("2") THREE_MORE("3")
    THREE_MORE("4") THREE_MORE("5") THREE_MORE("6") THREE_MORE("7") THREE_MORE("8") THREE_MORE("9");
/* clang-format on */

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
    /* Writing 1005 for .005 keeps the fraction's zeros. The point then overwrites the 1. */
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
