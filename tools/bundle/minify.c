/* The text is lexed and its tokens are written again, with a space only where two tokens would
   otherwise join, and a newline only around directives.

   A program can see the spaces between tokens in one way: in a string made with #. Any macro may
   pass its arguments or its body to a macro that uses #. So if the text has such a macro at all,
   single spaces stay in macro bodies and in the arguments of macros. */
#include "bundle/minify.h"

#include "base/buffer.h"
#include "bundle/gap.h"
#include "bundle/name.h"

typedef struct {
    Str text;
    Names macros; /* the name of every macro in the text */
    bool has_stringifier, keeps_all_spaces, keeps_lines;
    int argument_depth; /* of brackets, inside the arguments of a macro */
    bool may_open_arguments;
    const Token *directive; /* the # of the directive being written, or null */
    Buffer *out;
} Minifier;

static bool token_is(const Minifier *m, const Token *token, const char *list) {
    return token->kind == TOKEN_NAME &&
           str_is_among(token_spelling(m->macros.arena, m->text, token), list);
}

static bool opens_definition(const Minifier *m, const Token *hash) {
    return hash[1].flags & TOKEN_IN_DIRECTIVE && token_is(m, hash + 1, "define");
}

static bool is_system_stringifier(const Minifier *m, const Token *token) {
    return token_is(m, token, "assert __STRING");
}

static void survey(Minifier *m, Tokens tokens) {
    int brackets = 0;
    bool has_open_macro = false, in_definition = false;
    for (const Token *token = tokens.at; token < tokens.at + tokens.count; token++) {
        if (token->flags & TOKEN_STARTS_LINE) {
            has_open_macro |= brackets != 0;
            brackets = 0;
            in_definition = token->symbol == '#' && opens_definition(m, token);
            if (in_definition) names_of_token(&m->macros, m->text, token + 2);
        } else if (in_definition) {
            m->has_stringifier |= token->symbol == '#';
            brackets += (token->symbol == '(') - (token->symbol == ')');
        }
        m->has_stringifier |= is_system_stringifier(m, token);
        /* Macros use __LINE__ to make unique names, so lines must not be joined. */
        m->keeps_lines |= token_is(m, token, "__LINE__");
    }
    m->keeps_all_spaces |= m->has_stringifier && has_open_macro;
}

static bool would_join(const Minifier *m, const Token *left, const Token *right) {
    char last = m->text.data[left->end - 1], next = m->text.data[right->start];
    bool starts_word = lex_is_name_char(next) || next == '\\';
    if (left->kind == TOKEN_NAME) return starts_word || next == '"' || next == '\'';
    if (left->kind == TOKEN_NUMBER)
        return starts_word || next == '.' || next == '\'' ||
               ((next == '+' || next == '-') && strchr("eEpP", last));
    if (left->kind != TOKEN_SYMBOL) return false;
    return last == '\\' || (last == '.' && is_digit(next)) || lex_symbols_join(last, next);
}

/* Whether the space before `token` must stay. The token before it is in the same directive, or both
   are code. */
static bool needs_space(const Minifier *m, const Token *token) {
    const Token *hash = m->directive;
    if (m->keeps_all_spaces || would_join(m, token - 1, token)) return true;
    if (!hash) return m->argument_depth > 0;
    if (token == hash + 1 || token->kind == TOKEN_HEADER) return false;
    if (opens_definition(m, hash)) return token == hash + 3 || m->has_stringifier;
    return !token_is(m, hash + 1, "if elif") || m->has_stringifier;
}

static void track_arguments(Minifier *m, const Token *token) {
    if (m->argument_depth || (m->may_open_arguments && token->symbol == '(')) {
        m->argument_depth += (token->symbol == '(') - (token->symbol == ')');
        return;
    }
    m->may_open_arguments =
        token->kind == TOKEN_NAME &&
        (is_system_stringifier(m, token) ||
         names_find(&m->macros, token_spelling(m->macros.arena, m->text, token)));
}

static void end_line(Buffer *out) {
    if (out->size && out->data[out->size - 1] != '\n') buffer_add_char(out, '\n');
}

static void write_licences(Minifier *m, const Token *token, bool is_first) {
    size_t start = is_first ? 0 : token[-1].end;
    Str between = {m->text.data + start, token->start - start};
    bool is_inside_directive =
        token->flags & TOKEN_IN_DIRECTIVE && !(token->flags & TOKEN_STARTS_LINE);
    if (between.size < 4 || is_inside_directive || !memchr(between.data, '/', between.size)) return;
    TokenGap gap = gap_read(between, !is_first);
    Str comments[] = {gap.trailing, gap.detached, gap.leading};
    for (size_t i = 0; i < COUNT_OF(comments); i++) {
        if (!gap_holds_licence(comments[i])) continue;
        Str notice = str_trim(comments[i]);
        end_line(m->out);
        buffer_add(m->out, notice);
        buffer_add(m->out, str_ends_with(notice, "\\") ? STR("\n\n") : STR("\n"));
    }
}

static void write_separator(Minifier *m, const Token *token) {
    bool breaks_line = token->flags & TOKEN_STARTS_LINE &&
                       (m->keeps_lines || (token->flags | token[-1].flags) & TOKEN_IN_DIRECTIVE ||
                        token[-1].kind == TOKEN_OPEN_QUOTE);
    if (breaks_line) {
        if (token[-1].symbol == '\\') buffer_add(m->out, STR("/**/"));
        end_line(m->out);
    } else if (token->flags & TOKEN_AFTER_SPACE && m->out->data[m->out->size - 1] != '\n' &&
               needs_space(m, token)) {
        buffer_add_char(m->out, ' ');
    }
}

Str minify(Arena *arena, Str text, Dialect dialect, bool has_unseen_macros) {
    Arena scratch = {};
    Buffer out = {.arena = arena};
    Minifier m = {text, names_new(&scratch, nullptr), .keeps_all_spaces = has_unseen_macros,
                  .out = &out};
    Tokens tokens = lex(&scratch, text, dialect);
    /* C++ has tokens and directives that our lexer does not know, such as "a"_x and `import`.
       Keeping one space or line break wherever there was any is right for all of them. */
    m.keeps_all_spaces |= dialect.is_cxx;
    m.keeps_lines = dialect.is_cxx;
    survey(&m, tokens);
    for (size_t i = 0; i <= tokens.count; i++) {
        const Token *token = &tokens.at[i];
        if (token->flags & TOKEN_STARTS_LINE)
            m.directive = token->flags & TOKEN_IN_DIRECTIVE ? token : nullptr;
        write_licences(&m, token, !i);
        if (i && i < tokens.count) write_separator(&m, token);
        buffer_add(&out, token_spelling(&scratch, text, token));
        if (m.has_stringifier && !m.directive) track_arguments(&m, token);
    }
    if (tokens.ends_in_comment) buffer_add(&out, STR(" /*")); /* so that it fails to compile */
    end_line(&out);
    arena_free(&scratch);
    return buffer_str(&out);
}
