/* Views of bytes. A Str owns nothing and need not end in a NUL. */
#pragma once

#include "base/vec.h"

#include <stdarg.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t size;
} Str;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
/* The arguments for "%.*s". */
#define STR_ARG(s) (int)(s).size, (s).data ? (s).data : ""

static inline Str str_from(const char *text) { return (Str){text, strlen(text)}; }
static inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool is_ascii(char c) { return (unsigned char)c < 0x80; }

static inline bool str_equal(Str a, Str b) {
    return a.size == b.size && (!a.size || !memcmp(a.data, b.data, a.size));
}

/* The first `count` bytes and all but those; a count past the end is the end. */
static inline Str str_take(Str s, size_t count) { return (Str){s.data, size_min(s.size, count)}; }

static inline Str str_drop(Str s, size_t count) {
    count = size_min(s.size, count);
    return count ? (Str){s.data + count, s.size - count} : s;
}

/* These three are inline, so that comparing with a literal needs no call. */
static inline bool str_is(Str s, const char *text) { return str_equal(str_from(text), s); }

static inline bool str_starts_with(Str s, const char *prefix) {
    return str_is(str_take(s, strlen(prefix)), prefix);
}

static inline bool str_ends_with(Str s, const char *suffix) {
    size_t size = strlen(suffix);
    return s.size >= size && str_is(str_drop(s, s.size - size), suffix);
}

bool str_is_any_case(Str s, const char *text);
/* `choices` are separated by spaces. */
bool str_is_among(Str s, const char *choices);
bool str_is_among_any_case(Str s, const char *choices);
bool str_contains(Str s, const char *part);

Str str_trim(Str s);
Str str_trim_end(Str s);
Str str_drop_bom(Str s);

/* Splits at the first separator. Without one, returns false and `before` is all of `s`. */
bool str_cut(Str s, const char *separator, Str *before, Str *after);

/* Each of these takes a piece from the front of `rest`, or returns false if there is none. */
bool str_next_line(Str *rest, Str *line); /* ended by LF, CRLF or CR */
bool str_next_word(Str *rest, Str *word);
bool str_next_number(Str *rest, uint64_t *number); /* decimal digits, without overflow */

/* Orders case9 before case10. */
int str_natural_order(const char *a, const char *b);

/* The ending of an English noun that follows the count. */
static inline const char *plural(uint64_t count) { return count == 1 ? "" : "s"; }

/* NUL-terminated copies. */
Strings str_words(Arena *arena, Str s);
char *str_copy(Arena *arena, Str s);
[[gnu::format(printf, 2, 3)]]
char *str_format(Arena *arena, const char *format, ...);
