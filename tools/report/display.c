#include "report/display.h"

#include <locale.h>
#include <wchar.h>

void display_start() { setlocale(LC_CTYPE, "C.UTF-8"); }

static size_t decode(Str text, wchar_t *c) {
    *c = (unsigned char)text.data[0];
    if (is_ascii(text.data[0])) return 1;
    size_t size = mbrtowc(c, text.data, text.size, &(mbstate_t){});
    return size <= text.size && *c <= 0x10FFFF ? size : 0;
}

size_t display_character_size(Str text) { return decode(text, &(wchar_t){}); }

/* These characters are invisible, but can hide a difference or reorder the line. */
static bool is_invisible(wchar_t c) {
    return !c || c == 0xFEFF || (c >= 0x200B && c <= 0x200F) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2060 && c <= 0x2069);
}

/* Takes one character, or one invalid byte, from the text. Returns its width in columns. */
static size_t add_character(Buffer *out, Str *rest) {
    wchar_t c;
    size_t size = decode(*rest, &c), before = out->size;
    /* GitHub Actions obeys `##[command]` anywhere in a line of a log. */
    bool plain = size && !is_invisible(c) && !(c == '#' && str_starts_with(*rest, "##["));
    int columns = plain ? wcwidth(c) : -1;
    if (columns >= 0)
        buffer_add(out, str_take(*rest, size));
    else if (size && (c == '\t' || c == '\r' || c == '\n'))
        buffer_format(out, "\\%c", c == '\t' ? 't' : c == '\r' ? 'r' : 'n');
    else if (size > 1)
        buffer_format(out, "\\u%04X", (unsigned)c);
    else
        buffer_format(out, "\\x%02X", (unsigned char)rest->data[0]);
    *rest = str_drop(*rest, size ? size : 1);
    return columns >= 0 ? (size_t)columns : out->size - before;
}

size_t display_add(Buffer *out, Str text, size_t most_columns) {
    size_t columns = 0, cut_size = out->size, cut_columns = 0;
    while (text.size) {
        columns += add_character(out, &text);
        if (columns < most_columns) cut_size = out->size, cut_columns = columns;
        if (columns <= most_columns) continue;
        out->size = cut_size;
        buffer_add(out, STR("…"));
        return cut_columns + 1;
    }
    return columns;
}

void display_add_padded(Buffer *out, Str text, size_t columns) {
    size_t filled = display_add(out, text, columns);
    buffer_format(out, "%*s", (int)(columns - filled), "");
}

void display_add_lines(Buffer *out, Str text) {
    for (Str line; text.size; buffer_add_char(out, '\n')) {
        str_cut(text, "\n", &line, &text);
        display_add(out, line, SIZE_MAX);
    }
}

size_t display_columns(Str text) {
    Arena arena = {};
    size_t columns = display_add(&(Buffer){.arena = &arena}, text, SIZE_MAX);
    arena_free(&arena);
    return columns;
}
