/* Splits C or C++ text into preprocessing tokens. Comments and white space are the gaps between
   them. */
#pragma once

#include "base/str.h"

typedef enum {
    TOKEN_NAME, /* keywords too */
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_CHARACTER,
    TOKEN_HEADER, /* "a.h" or <a.h>, after #include or __has_include( */
    TOKEN_SYMBOL,
    TOKEN_OPEN_QUOTE, /* a quote that never closes, with the rest of its line */
    TOKEN_END,
} TokenKind;

enum {
    TOKEN_STARTS_LINE = 1,
    TOKEN_AFTER_SPACE = 2,  /* or after a comment or a line break */
    TOKEN_IN_DIRECTIVE = 4, /* from the # to the end of its line */
    TOKEN_SPLICED = 8,      /* has a backslash-newline inside, and is no raw string */
};

/* A symbol of one character is that character, and a digraph is what it stands for. */
#define SYMBOL(first, second) ((first) << 8 | (second))
enum { SYMBOL_PASTE = SYMBOL('#', '#'), SYMBOL_ELLIPSIS = SYMBOL('.', '.'), SYMBOL_SHIFT_ASSIGN };

/* 1 for an opening bracket of any kind, -1 for a closing one, else 0. */
static inline int symbol_nesting(int symbol) {
    static const signed char NESTING[256] = {['('] = 1,  ['['] = 1,  ['{'] = 1,
                                             [')'] = -1, [']'] = -1, ['}'] = -1};
    return NESTING[symbol & 0xFF]; /* symbols of two characters never end in a bracket */
}

typedef struct {
    uint32_t start, end; /* byte offsets */
    uint16_t symbol;     /* 0 unless a TOKEN_SYMBOL */
    uint8_t kind, flags;
} Token;

typedef struct {
    Token *at; /* at[count] is a TOKEN_END, which starts a line */
    size_t count;
    bool ends_in_comment; /* one that never closes */
} Tokens;

/* Where the standards differ. All false is gnu11. */
typedef struct {
    bool strict;           /* -std=c11 and its like: no raw strings */
    bool trigraphs;        /* the caller replaces them before lexing */
    bool digit_separators; /* C23 and C++: 1'000 */
    bool is_cxx;
} Dialect;

/* The text is under 4 GB, has LF line ends and is followed by a NUL. */
Tokens lex(Arena *arena, Str text, Dialect dialect);

static inline Str token_text(Str text, const Token *token) {
    return (Str){text.data + token->start, token->end - token->start};
}

/* The text without its backslash-newlines. */
Str token_spelling(Arena *arena, Str text, const Token *token);

/* For walking a gap: each returns the end of what starts at `p`, or `p` if that is not there. A
   line comment ends before its newline, and a comment that never closes gives null. */
const char *lex_skip_splices(const char *p);
const char *lex_skip_comment(const char *p, const char *end);

bool lex_is_name_char(char c);
/* Whether a symbol that ends in `last` could grow, or open a comment, if `next` touched it. */
bool lex_symbols_join(char last, char next);
