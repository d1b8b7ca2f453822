#include "spec/place.h"

#include "base/encoding.h"

enum { SHOWN_BEFORE = 50, SHOWN_AFTER = 30 };

static bool is_line_end(char c) { return c == '\n' || c == '\r'; }
static bool continues_character(char c) { return (c & 0xC0) == 0x80; }

/* Control characters are replaced, so that the text cannot command the terminal. */
static void add_printable(Buffer *out, Str part) {
    bool is_utf8 = text_is_utf8(part);
    for (size_t i = 0; i < part.size; i++) {
        unsigned char c = (unsigned char)part.data[i];
        bool is_c1_control = is_utf8 && c == 0xC2 && (unsigned char)part.data[i + 1] < 0xA0;
        bool is_printable = c >= ' ' && c != 0x7F && (c < 0x80 || is_utf8) && !is_c1_control;
        buffer_add_char(out, is_printable ? (char)c : c == '\t' ? ' ' : '?');
        i += is_c1_control;
    }
}

void place_show(Buffer *out, const char *name, Str text, const char *at, const char *message) {
    const char *start = text.data, *end = text.data + text.size;
    size_t line = 1, column = 1;
    for (const char *c = text.data; c < at; c++) {
        column += !continues_character(*c);
        if (!is_line_end(*c)) continue;
        line += !(*c == '\n' && c > text.data && c[-1] == '\r');
        start = c + 1;
        column = 1;
    }
    buffer_format(out, "%s:%zu:%zu: %s", name, line, column, message);

    const char *from = at - start > SHOWN_BEFORE ? at - SHOWN_BEFORE : start, *to = at;
    while (from < at && continues_character(*from)) from++;
    while (to < end && !is_line_end(*to) && (to - at < SHOWN_AFTER || continues_character(*to)))
        to++;
    if (from == to) return;
    int width = from > start ? 3 : 0;
    /* Most characters of three bytes or more, such as Hangul, are two columns wide. */
    for (const char *c = from; c < at; c++)
        width += !continues_character(*c) + ((unsigned char)*c >= 0xE3);
    buffer_format(out, "\n    %s", from > start ? "..." : "");
    add_printable(out, (Str){from, (size_t)(to - from)});
    buffer_format(out, "%s\n    %*s^", to < end && !is_line_end(*to) ? "..." : "", width, "");
}
