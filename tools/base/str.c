#include "base/str.h"

#include "base/buffer.h"

#include <stdckdint.h>
#include <strings.h>

static bool equal_any_case(Str a, Str b) {
    return a.size == b.size && (!a.size || !strncasecmp(a.data, b.data, a.size));
}

bool str_is_any_case(Str s, const char *text) { return equal_any_case(s, str_from(text)); }

static bool is_among(Str s, const char *choices, bool (*equal)(Str, Str)) {
    for (const char *word = choices, *end; *word; word = end + (*end == ' ')) {
        if (!(end = strchr(word, ' '))) end = word + strlen(word);
        if (s.size && (size_t)(end - word) == s.size && equal(s, (Str){word, s.size})) return true;
    }
    return false;
}

bool str_is_among(Str s, const char *choices) { return is_among(s, choices, str_equal); }

bool str_is_among_any_case(Str s, const char *choices) {
    return is_among(s, choices, equal_any_case);
}

bool str_contains(Str s, const char *part) {
    Str before, after;
    return str_cut(s, part, &before, &after);
}

Str str_trim(Str s) {
    while (s.size && is_space(s.data[0])) s = str_drop(s, 1);
    return str_trim_end(s);
}

Str str_trim_end(Str s) {
    while (s.size && is_space(s.data[s.size - 1])) s.size--;
    return s;
}

Str str_drop_bom(Str s) { return str_starts_with(s, "\xEF\xBB\xBF") ? str_drop(s, 3) : s; }

bool str_cut(Str s, const char *separator, Str *before, Str *after) {
    size_t size = strlen(separator);
    const char *found = s.size ? memmem(s.data, s.size, separator, size) : nullptr;
    size_t at = found ? (size_t)(found - s.data) : s.size;
    *before = str_take(s, at);
    *after = str_drop(s, at + size);
    return found;
}

bool str_next_line(Str *rest, Str *line) {
    if (!rest->size) return false;
    size_t end = 0;
    while (end < rest->size && rest->data[end] != '\n' && rest->data[end] != '\r') end++;
    *line = str_take(*rest, end);
    *rest = str_drop(*rest, end + (str_starts_with(str_drop(*rest, end), "\r\n") ? 2 : 1));
    return true;
}

bool str_next_word(Str *rest, Str *word) {
    while (rest->size && is_space(rest->data[0])) *rest = str_drop(*rest, 1);
    size_t end = 0;
    while (end < rest->size && !is_space(rest->data[end])) end++;
    *word = str_take(*rest, end);
    *rest = str_drop(*rest, end);
    return end > 0;
}

bool str_next_number(Str *rest, uint64_t *number) {
    size_t end = 0;
    for (*number = 0; end < rest->size && is_digit(rest->data[end]); end++)
        if (ckd_mul(number, *number, 10) || ckd_add(number, *number, rest->data[end] - '0'))
            return false;
    *rest = str_drop(*rest, end);
    return end > 0;
}

int str_natural_order(const char *a, const char *b) {
    const char *x = a, *y = b;
    while (*x && *y) {
        if (is_digit(*x) && is_digit(*y)) {
            x += strspn(x, "0");
            y += strspn(y, "0");
            size_t digits = strspn(x, "0123456789"), other = strspn(y, "0123456789");
            int order = digits == other ? memcmp(x, y, digits) : digits < other ? -1 : 1;
            if (order) return order;
            x += digits;
            y += digits;
        } else if (*x == *y) {
            x++;
            y++;
        } else {
            break;
        }
    }
    return *x == *y ? strcmp(a, b) : (unsigned char)*x - (unsigned char)*y;
}

Strings str_words(Arena *arena, Str s) {
    Strings words = {};
    for (Str word; str_next_word(&s, &word);) VEC_PUSH(arena, words, str_copy(arena, word));
    return words;
}

char *str_copy(Arena *arena, Str s) {
    char *copy = arena_alloc(arena, s.size + 1);
    if (s.size) memcpy(copy, s.data, s.size);
    copy[s.size] = '\0';
    return copy;
}

char *str_format(Arena *arena, const char *format, ...) {
    Buffer text = {.arena = arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    return text.data;
}
