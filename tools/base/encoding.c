#include "base/encoding.h"

#include <iconv.h>

/* The line, from 1, of the byte at `offset`. */
static size_t line_at(Str text, size_t offset) {
    size_t count = 0;
    for (Str rest = str_take(text, offset + 1), line; str_next_line(&rest, &line);) count++;
    return count;
}

bool text_to_utf8(Arena *arena, Str text, const char *encoding, const char *path, Str *converted,
                  Error *error) {
    enum { LONGEST_CHARACTER = 4 };
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr) */
        return FAIL(error, "%s: unknown encoding \"%s\"; `iconv -l` lists the names", path,
                    encoding);
    size_t left = text.size, room = LONGEST_CHARACTER * text.size;
    char *from = (char *)text.data, *start = arena_alloc(arena, room + 1), *to = start;
    bool ok = iconv(converter, &from, &left, &to, &room) != (size_t)-1;
    iconv_close(converter);
    *to = '\0';
    *converted = (Str){start, to - start};
    return ok || FAIL(error, "%s:%zu: this line is not valid %s", path,
                      line_at(text, size_min(text.size - left, text.size - 1)), encoding);
}

bool text_is_utf8(Str text) {
    Arena scratch = {};
    Error ignored;
    bool is_valid = text_to_utf8(&scratch, text, "UTF-8", "", &text, &ignored);
    arena_free(&scratch);
    return is_valid;
}

bool text_is_utf16(Str start) {
    const char *p = start.data;
    return str_starts_with(start, "\xFF\xFE") || str_starts_with(start, "\xFE\xFF") ||
           (start.size >= 4 && !p[0] == !p[2] && !p[1] == !p[3] && !p[0] != !p[1]);
}

Str text_with_plain_spaces(Arena *arena, Str text) {
    char *plain = arena_alloc(arena, text.size + 1);
    size_t size = 0;
    while (text.size) {
        size_t wide = is_ascii(text.data[0])            ? 0
                      : str_starts_with(text, "\u00A0") ? 2
                      : str_starts_with(text, "\u3000") ? 3
                                                        : 0;
        plain[size++] = wide ? ' ' : text.data[0];
        text = str_drop(text, wide ? wide : 1);
    }
    plain[size] = '\0';
    return (Str){plain, size};
}
