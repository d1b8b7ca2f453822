/* A gap is read line by line. Comments on the first line belong to the token before it. Comments
   directly above the token after it belong to that token. Comments with a blank line below them
   belong to neither. */
#include "bundle/gap.h"

#include "bundle/lex.h"

#include <ctype.h>

/* Returns the line's newline, or `end`. Sets `comment_size` to the distance to the end of the
   line's last comment, if it has one. */
static const char *scan_line(const char *p, const char *end, size_t *comment_size) {
    const char *start = p;
    while (p < end && *p != '\n') {
        const char *next = *p == '\\' ? lex_skip_splices(p) : p;
        if (*p == '/') {
            next = lex_skip_comment(p, end);
            if (!next) next = end;
            *comment_size = next - start;
        }
        p = next > p ? next : p + 1;
    }
    return p;
}

TokenGap gap_read(Str text, bool follows_token) {
    const char *p = text.data, *end = p + text.size;
    TokenGap gap = {.breaks_line = true};
    if (follows_token) {
        gap.trailing.data = p;
        p = scan_line(p, end, &gap.trailing.size);
        gap.breaks_line = p < end;
        p += gap.breaks_line;
    }
    gap.rest = (Str){p, end - p};
    Str block = {p, 0}; /* the lines of comment since the last blank one */
    for (;;) {
        size_t comment_size = 0;
        const char *newline = scan_line(p, end, &comment_size);
        if (comment_size) block.size = p + comment_size - block.data;
        if (newline == end) break;
        p = newline + 1;
        if (comment_size) continue;
        gap.has_blank_line = true;
        if (!gap.detached.size) gap.detached.data = block.data;
        if (block.size) gap.detached.size = block.data + block.size - gap.detached.data;
        block = (Str){p, 0};
    }
    gap.leading_has_comment = block.size;
    gap.leading = (Str){block.data, end - block.data};
    return gap;
}

bool gap_holds_licence(Str comments) {
    static const char *const SIGNS[] = {"copyright", "license", "licence", "public domain",
                                        "(c) 19",    "(c) 20",  "\xC2\xA9" /* © */};
    Arena scratch = {};
    char *lower = str_copy(&scratch, comments);
    for (size_t i = 0; i < comments.size; i++) lower[i] = tolower((unsigned char)lower[i]);
    bool holds = false;
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) holds |= strstr(lower, SIGNS[i]) != nullptr;
    arena_free(&scratch);
    return holds;
}
