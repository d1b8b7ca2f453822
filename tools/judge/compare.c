#include "judge/compare.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_NUMBER = 4096, BLOCK = 256 };

static size_t available(const Reader *reader) { return reader->end - reader->next; }

static bool ends_token(int c) { return c == READER_END || is_space((char)c); }

/* The fast path: passes over what both have byte for byte, up to the end of a token. */
static void skip_shared_tokens(Reader *output, Reader *answer) {
    const char *a = output->next, *b = answer->next;
    size_t most = size_min(available(output), available(answer)), shared = 0;
    while (shared + BLOCK <= most && !memcmp(a + shared, b + shared, BLOCK)) shared += BLOCK;
    while (shared < most && a[shared] == b[shared]) shared++;
    while (shared && !is_space(a[shared - 1])) shared--;
    while (shared && is_space(a[shared - 1])) shared--;
    output->next += shared;
    answer->next += shared;
}

/* The white space between two tokens, less what stands at the ends of lines. */
typedef struct {
    uint64_t newlines, indent_size, indent_hash;
    uint64_t start;
} Gap;

static Gap read_gap(Reader *reader) {
    Gap gap = {.start = reader_offset(reader)};
    for (int c; (c = reader_peek(reader)) != READER_END && is_space((char)c); reader->next++) {
        gap.indent_size++;
        gap.indent_hash = (gap.indent_hash + c) * 0x9E3779B97F4A7C15;
        if (c == '\n') gap = (Gap){.newlines = gap.newlines + 1, .start = gap.start};
    }
    return gap;
}

static bool same_gap(Gap a, Gap b) {
    return a.newlines == b.newlines && a.indent_size == b.indent_size &&
           a.indent_hash == b.indent_hash;
}

typedef enum { NO_NUMBER, WHOLE_NUMBER, REAL_NUMBER } NumberKind;

static bool skip_digits(const char **text) {
    const char *start = *text;
    while (is_digit(**text)) ++*text;
    return *text > start;
}

/* Stricter than strtod, which also takes nan, inf and hexadecimal. */
static NumberKind number_kind(const char *text, size_t size) {
    const char *c = text + (*text == '-' || *text == '+');
    bool has_digits = skip_digits(&c);
    const char *whole_end = c;
    if (*c == '.') c++, has_digits |= skip_digits(&c);
    if (*c == 'e' || *c == 'E') {
        c += 1 + (c[1] == '-' || c[1] == '+');
        if (!skip_digits(&c)) return NO_NUMBER;
    }
    return !has_digits || c != text + size ? NO_NUMBER
           : c == whole_end                ? WHOLE_NUMBER
                                           : REAL_NUMBER;
}

typedef struct {
    NumberKind kind;
    long double value;
    size_t size;
} Number;

static Number peek_number(Reader *reader) {
    char text[LONGEST_NUMBER + 1];
    while (available(reader) < LONGEST_NUMBER && reader_refill(reader)) continue;
    size_t size = 0, most = size_min(available(reader), LONGEST_NUMBER);
    for (; size < most && !is_space(reader->next[size]); size++) text[size] = reader->next[size];
    text[size] = '\0';
    NumberKind kind = size < LONGEST_NUMBER ? number_kind(text, size) : NO_NUMBER;
    return (Number){kind, kind ? strtold(text, nullptr) : 0, size};
}

static bool skip_close_numbers(Reader *output, Reader *answer, double tolerance) {
    Number got = peek_number(output), wanted = peek_number(answer);
    if (!got.kind || !wanted.kind || (got.kind == WHOLE_NUMBER && wanted.kind == WHOLE_NUMBER) ||
        !isfinite(got.value) || !isfinite(wanted.value))
        return false;
    /* The margin lets a difference of exactly the tolerance pass, whichever way it was rounded. */
    long double allowed = tolerance * (1 + 1e-9L) * fmaxl(1, fabsl(wanted.value));
    if (fabsl(got.value - wanted.value) > allowed) return false;
    output->next += got.size;
    answer->next += wanted.size;
    return true;
}

static int lower(int c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

static bool skip_same_token(Reader *output, Reader *answer, const CompareRules *rules) {
    if (rules->tolerance && skip_close_numbers(output, answer, rules->tolerance)) return true;
    for (;; output->next++, answer->next++) {
        int a = reader_peek(output), b = reader_peek(answer);
        if (ends_token(a) || ends_token(b)) return ends_token(a) && ends_token(b);
        if (a != b && !(rules->ignore_case && lower(a) == lower(b))) return false;
    }
}

/* Where two gaps part: after the line ends that they share. */
static Comparison at_gaps(Verdict verdict, const Reader *output, const Reader *answer, Gap a,
                          Gap b) {
    if (a.newlines == b.newlines)
        return (Comparison){verdict, reader_offset(output), reader_offset(answer)};
    bool both = a.newlines && b.newlines;
    return (Comparison){verdict, a.start + both, b.start + both};
}

static Comparison compare_readers(Reader *output, Reader *answer, const CompareRules *rules) {
    Comparison spacing = {.verdict = VERDICT_AC};
    for (;;) {
        skip_shared_tokens(output, answer);
        Gap a = read_gap(output), b = read_gap(answer);
        if (reader_peek(output) == READER_END && reader_peek(answer) == READER_END) return spacing;
        if (reader_peek(output) == READER_END || reader_peek(answer) == READER_END)
            return (Comparison){VERDICT_WA, reader_offset(output), reader_offset(answer)};
        if (rules->spacing == SPACING_LINES && a.start && !a.newlines != !b.newlines)
            return at_gaps(VERDICT_WA, output, answer, a, b);
        if (rules->spacing == SPACING_EXACT && spacing.verdict == VERDICT_AC && !same_gap(a, b))
            spacing = at_gaps(VERDICT_PE, output, answer, a, b);
        if (!skip_same_token(output, answer, rules))
            return (Comparison){VERDICT_WA, reader_offset(output), reader_offset(answer)};
    }
}

bool compare_output(TextFile *output, TextFile *answer, const CompareRules *rules,
                    Comparison *comparison, Error *error) {
    Reader got, wanted;
    reader_start(&got, output);
    reader_start(&wanted, answer);
    reader_refill(&got);
    reader_refill(&wanted);
    *comparison = compare_readers(&got, &wanted, rules);
    return reader_finish(&got, error) && reader_finish(&wanted, error);
}
