/* The lexer alternates between skipping a gap and taking the longest token that follows it. Each
   skip_ function gets a pointer to the start of something and returns a pointer past its end.

   A splice is a backslash and a newline, which the compiler deletes before anything else. We leave
   splices in the text, so that a bundle shows it as written, and look past them at each step. */
#include "bundle/lex.h"

#include "base/buffer.h"
#include "base/vec.h"

typedef struct {
    Str text;
    const char *end;
    Dialect dialect;
    bool ends_in_comment;
} SourceLexer;

static bool is_blank(char c) { return is_space(c) && c != '\n'; }

/* Bytes past ASCII count as letters. */
bool lex_is_name_char(char c) {
    static const bool IS_NAME_CHAR[256] = {['a' ... 'z'] = true, ['A' ... 'Z'] = true,
                                           ['0' ... '9'] = true, ['_'] = true,
                                           ['$'] = true,         [128 ... 255] = true};
    return IS_NAME_CHAR[(unsigned char)c];
}

/* Compilers let blanks stand between the backslash and the newline. */
const char *lex_skip_splices(const char *p) {
    while (*p == '\\') {
        const char *after = p + 1;
        while (is_blank(*after)) after++;
        if (*after != '\n') break;
        p = after + 1;
    }
    return p;
}

static const char *skip_line_comment(const char *p, const char *end) {
    for (const char *newline; (newline = memchr(p, '\n', end - p)); p = newline + 1) {
        const char *last = newline;
        while (last > p && is_blank(last[-1])) last--;
        if (last == p || last[-1] != '\\') return newline;
    }
    return end;
}

static const char *skip_block_comment(const char *p, const char *end) {
    while ((p = memchr(p, '*', end - p)))
        if (*(p = lex_skip_splices(p + 1)) == '/') return p + 1;
    return nullptr;
}

const char *lex_skip_comment(const char *p, const char *end) {
    if (*p != '/') return p;
    const char *second = lex_skip_splices(p + 1);
    if (*second == '/') return skip_line_comment(second + 1, end);
    return *second == '*' ? skip_block_comment(second + 1, end) : p;
}

static bool starts_universal_name(const char *p) {
    return p[0] == '\\' && (p[1] == 'u' || p[1] == 'U');
}

static inline const char *skip_name(const char *p) {
    for (;;) {
        while (lex_is_name_char(*p)) p++;
        if (*p != '\\') return p;
        const char *next = lex_skip_splices(p);
        if (!lex_is_name_char(*next) && !starts_universal_name(next)) return p;
        p = next + 1;
    }
}

static const char *skip_number(const SourceLexer *lexer, const char *p) {
    for (;;) {
        const char *next = lex_skip_splices(p + 1);
        bool is_exponent_sign =
            (*next == '+' || *next == '-') && ((*p | ' ') == 'e' || (*p | ' ') == 'p');
        bool is_separator =
            *next == '\'' && lexer->dialect.digit_separators && lex_is_name_char(next[1]);
        if (!lex_is_name_char(*next) && *next != '.' && !is_exponent_sign && !is_separator)
            return p + 1;
        p = next;
    }
}

/* `p` is at the opening quote. Returns the closing one, or else the end of the line. */
static const char *find_closer(const SourceLexer *lexer, const char *p, char closer,
                               bool has_escapes) {
    for (bool escaped = false;; escaped = !escaped && has_escapes && *p == '\\') {
        p = lex_skip_splices(p + 1);
        if (p == lexer->end || *p == '\n' || (*p == closer && !escaped)) return p;
    }
}

static const char *skip_quoted(const SourceLexer *lexer, const char *p, Token *token) {
    const char *closer = find_closer(lexer, p, *p, true);
    token->kind = *closer != *p ? TOKEN_OPEN_QUOTE : *p == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
    return closer + (*closer == *p);
}

/* Passes R"tag(...)tag", which C++ and GNU C have. Returns null if `quote` opens no raw string. */
static const char *skip_raw_string(const SourceLexer *lexer, const char *quote) {
    enum { LONGEST_TAG = 16 };
    char closer[LONGEST_TAG + 2] = ")";
    size_t size = 1;
    for (; quote[size] != '('; size++) {
        if (size > LONGEST_TAG || strchr(" )\\\t\n\"", quote[size])) return nullptr;
        closer[size] = quote[size];
    }
    closer[size++] = '"';
    const char *found = memmem(quote + size, lexer->end - (quote + size), closer, size);
    return found ? found + size : lexer->end;
}

/* A quote directly follows the name at `start`. If the name is a prefix such as u8 or R, this
   passes the literal too. */
static const char *skip_prefixed(const SourceLexer *lexer, const char *start, const char *quote,
                                 Token *token) {
    bool is_raw = quote[-1] == 'R';
    Str prefix = {start, quote - start - is_raw};
    if (prefix.size && !str_is(prefix, "L") && !str_is(prefix, "u") && !str_is(prefix, "U") &&
        !str_is(prefix, "u8"))
        return quote;
    if (!is_raw) return skip_quoted(lexer, quote, token);
    const char *end =
        *quote == '"' && !lexer->dialect.strict ? skip_raw_string(lexer, quote) : nullptr;
    if (end) token->kind = TOKEN_STRING;
    return end ? end : quote;
}

/* The symbol that two characters make together, or 0. */
static inline int symbol_pair(char first, char second) {
    switch (second) {
    case '=': return first && strchr("=!<>+-*/%&|^", first) ? SYMBOL(first, '=') : 0;
    case '>':
        if (first == '-' || first == '>') return SYMBOL(first, '>');
        return first == '%' ? '}' : first == ':' ? ']' : 0;
    case ':': return first == '<' ? '[' : first == '%' ? '#' : first == ':' ? SYMBOL(':', ':') : 0;
    case '%': return first == '<' ? '{' : 0;
    case '+':
    case '-':
    case '&':
    case '|':
    case '<':
    case '#': return first == second ? SYMBOL(first, second) : 0;
    default: return 0;
    }
}

bool lex_symbols_join(char last, char next) {
    return symbol_pair(last, next) || (last == '/' && (next == '/' || next == '*')) ||
           (last == next && (last == '.' || last == '?')) || (last == ':' && next == '%');
}

static const char *skip_symbol(const char *p, Token *token) {
    const char *second = lex_skip_splices(p + 1);
    int pair = *p == '.' && *second == '.' ? SYMBOL_ELLIPSIS : symbol_pair(*p, *second);
    token->symbol = (unsigned char)*p;
    if (!pair) return p + 1;
    const char *third = lex_skip_splices(second + 1);
    if (pair == SYMBOL_ELLIPSIS && *third != '.') return p + 1;
    token->symbol = pair;
    if (pair == SYMBOL_ELLIPSIS) return third + 1;
    if ((pair == SYMBOL('<', '<') || pair == SYMBOL('>', '>')) && *third == '=') {
        token->symbol = SYMBOL_SHIFT_ASSIGN;
        return third + 1;
    }
    if (pair == '#' && *third == '%' && *lex_skip_splices(third + 1) == ':') {
        token->symbol = SYMBOL_PASTE;
        return lex_skip_splices(third + 1) + 1;
    }
    return second + 1;
}

static bool spells(const SourceLexer *lexer, const Token *token, const char *word) {
    const char *p = lexer->text.data + token->start, *end = lexer->text.data + token->end;
    while (p < end && *word && *(p = lex_skip_splices(p)) == *word) p++, word++;
    return p == end && !*word;
}

/* Whether a header's name may stand here. `token` is in a directive, so at least the # is before
   it. */
static bool expects_header(const SourceLexer *lexer, const Token *token) {
    if (token[-1].flags & TOKEN_STARTS_LINE) return false;
    if (token[-1].symbol == '(')
        return spells(lexer, token - 2, "__has_include") ||
               spells(lexer, token - 2, "__has_include_next");
    return token[-2].flags & TOKEN_STARTS_LINE &&
           (spells(lexer, token - 1, "include") || spells(lexer, token - 1, "include_next"));
}

static const char *skip_token(const SourceLexer *lexer, const char *p, Token *token) {
    if ((lex_is_name_char(*p) && !is_digit(*p)) || starts_universal_name(p)) {
        token->kind = TOKEN_NAME;
        const char *end = skip_name(p + 1);
        return *end == '"' || *end == '\'' ? skip_prefixed(lexer, p, end, token) : end;
    }
    if ((*p == '<' || *p == '"') && token->flags & TOKEN_IN_DIRECTIVE &&
        expects_header(lexer, token)) {
        const char *closer = find_closer(lexer, p, *p == '<' ? '>' : '"', false);
        token->kind = *closer && *closer != '\n' ? TOKEN_HEADER : TOKEN_OPEN_QUOTE;
        return closer + (token->kind == TOKEN_HEADER);
    }
    if (*p == '"' || *p == '\'') return skip_quoted(lexer, p, token);
    if (is_digit(*p) || (*p == '.' && is_digit(*lex_skip_splices(p + 1)))) {
        token->kind = TOKEN_NUMBER;
        return skip_number(lexer, p);
    }
    return skip_symbol(p, token);
}

/* Passes white space, comments and splices, and updates `flags` for the token after them. */
static const char *skip_gap(SourceLexer *lexer, const char *p, int *flags) {
    while ((p = lex_skip_splices(p)) < lexer->end) {
        const char *next = is_space(*p) || !*p ? p + 1 : lex_skip_comment(p, lexer->end);
        lexer->ends_in_comment = !next;
        if (!next) return lexer->end;
        if (next == p) break;
        if (*p == '\n') *flags = TOKEN_STARTS_LINE;
        *flags |= TOKEN_AFTER_SPACE;
        for (p = next; *p == ' ';) p++;
    }
    return p;
}

/* A newline in a token belongs to a splice, unless the token is a raw string. */
static bool has_splice(Str text, const Token *token) {
    Str written = token_text(text, token), prefix, rest;
    bool is_raw = str_cut(written, "\"", &prefix, &rest) && str_ends_with(prefix, "R");
    return str_contains(written, "\n") && !(is_raw && token->kind == TOKEN_STRING);
}

Tokens lex(Arena *arena, Str text, Dialect dialect) {
    SourceLexer lexer = {text, text.data + text.size, dialect, false};
    VEC(Token) tokens = {.capacity = text.size / 3 + 1}; /* enough for most code */
    tokens.at = arena_alloc(arena, tokens.capacity * sizeof *tokens.at);
    int flags = TOKEN_AFTER_SPACE | TOKEN_STARTS_LINE;
    const char *backslash = text.data; /* tokens before it need no search for a splice */
    for (const char *p = text.data; (p = skip_gap(&lexer, p, &flags)) < lexer.end;) {
        VEC_PUSH(arena, tokens,
                 (Token){.start = p - text.data, .kind = TOKEN_SYMBOL, .flags = flags});
        Token *token = &tokens.at[tokens.count - 1];
        p = skip_token(&lexer, p, token);
        token->end = p - text.data;
        if (backslash < p) {
            if (has_splice(text, token)) token->flags |= TOKEN_SPLICED;
            backslash = p + strcspn(p, "\\");
        }
        if (token->symbol == '#' && flags & TOKEN_STARTS_LINE) token->flags |= TOKEN_IN_DIRECTIVE;
        flags = token->flags & TOKEN_IN_DIRECTIVE;
    }
    VEC_PUSH(arena, tokens, (Token){text.size, text.size, 0, TOKEN_END, TOKEN_STARTS_LINE});
    return (Tokens){tokens.at, tokens.count - 1, lexer.ends_in_comment};
}

Str token_spelling(Arena *arena, Str text, const Token *token) {
    Str written = token_text(text, token);
    if (!(token->flags & TOKEN_SPLICED)) return written;
    Buffer spelling = {.arena = arena};
    const char *end = written.data + written.size;
    for (const char *p = written.data; (p = lex_skip_splices(p)) < end; p++)
        buffer_add_char(&spelling, *p);
    return buffer_str(&spelling);
}
