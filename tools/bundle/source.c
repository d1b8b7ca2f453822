/* A file is converted to UTF-8 if that was asked for, loses its BOM, and gets LF line ends. Then it
   is lexed, and its directives are listed. That list shows whether the conditionals are balanced,
   and whether an include guard wraps the file. */
#include "bundle/source.h"

#include "base/encoding.h"
#include "base/path.h"

static const struct {
    const char *keyword;
    DirectiveKind kind;
} DIRECTIVES[] = {
    {"define", DIRECTIVE_DEFINE},
    {"include", DIRECTIVE_INCLUDE},
    {"endif", DIRECTIVE_ENDIF},
    {"ifndef", DIRECTIVE_IF},
    {"ifdef", DIRECTIVE_IF},
    {"if", DIRECTIVE_IF},
    {"else", DIRECTIVE_ELSE},
    {"undef", DIRECTIVE_UNDEF},
    {"pragma", DIRECTIVE_PRAGMA},
    {"elif", DIRECTIVE_ELIF},
    {"elifdef", DIRECTIVE_ELIF},
    {"elifndef", DIRECTIVE_ELIF},
    {"include_next", DIRECTIVE_INCLUDE},
};

/* The character that a trigraph at `p` stands for, or NUL. We replace trigraphs early so that no
   later step needs to know them. The two for | and ~ do not affect bundling, so they stay. */
static char trigraph_at(const char *p) {
    static const char LAST[] = "=/'()<>", MEANING[] = "#\\^[]{}";
    const char *found = p[0] == '?' && p[1] == '?' && p[2] ? strchr(LAST, p[2]) : NULL;
    return found ? MEANING[found - LAST] : '\0';
}

static Str clean(Str text, Dialect dialect) {
    bool has_trigraphs = dialect.trigraphs && str_contains(text, "??");
    if (!has_trigraphs && !memchr(text.data, '\r', text.size)) return text;
    char *out = (char *)text.data;
    for (const char *p = text.data; p < text.data + text.size; p++) {
        if (*p == '\r') {
            p += p[1] == '\n';
            *out++ = '\n';
        } else if (has_trigraphs && trigraph_at(p)) {
            *out++ = trigraph_at(p);
            p += 2;
        } else {
            *out++ = *p;
        }
    }
    *out = '\0';
    return (Str){text.data, out - text.data};
}

static Directive read_directive(Arena *arena, const SourceFile *source, const Token *hash) {
    Directive directive = {hash, hash + 1, DIRECTIVE_OTHER, STR(""), NULL};
    while (!(directive.end->flags & TOKEN_STARTS_LINE)) directive.end++;
    if (directive.end == hash + 1) return directive;
    directive.keyword = token_spelling(arena, source->text, hash + 1);
    for (size_t i = 0; i < COUNT_OF(DIRECTIVES) && directive.kind == DIRECTIVE_OTHER; i++)
        if (str_is(directive.keyword, DIRECTIVES[i].keyword)) directive.kind = DIRECTIVES[i].kind;
    return directive;
}

static void note_syntax_error(SourceFile *source, const char *syntax_error, size_t offset) {
    if (source->syntax_error) return;
    source->syntax_error = syntax_error;
    source->syntax_error_offset = offset;
}

/* Records a syntax error if the conditionals are not balanced. Returns the directive that ends the
   first branch of the first conditional, if there is one. */
static const Directive *check_conditionals(SourceFile *source) {
    const Directive *outermost = NULL, *first_branch_end = NULL;
    size_t depth = 0;
    VEC_EACH (directive, source->directives) {
        if (directive->kind > DIRECTIVE_ENDIF) continue;
        if (directive->kind == DIRECTIVE_IF) {
            if (!depth++) outermost = directive;
        } else if (!depth) {
            note_syntax_error(source, "this directive has no #if", directive->hash->start);
        } else {
            if (depth == 1 && !first_branch_end) first_branch_end = directive;
            depth -= directive->kind == DIRECTIVE_ENDIF;
        }
    }
    if (depth) note_syntax_error(source, "this conditional has no #endif", outermost->hash->start);
    return first_branch_end;
}

static Name *find_guard(Names *names, const SourceFile *source, const Directive *closer) {
    const Directive *opener = source->directives.at;
    if (!closer || closer->kind != DIRECTIVE_ENDIF || closer->end->kind != TOKEN_END) return NULL;
    if (opener->hash != source->tokens.at || opener->kind != DIRECTIVE_IF) return NULL;
    const Directive *definition = opener + 1;
    if (definition->kind != DIRECTIVE_DEFINE) return NULL;
    bool wants_defined;
    Name *guard = directive_tested_name(names, source, opener, &wants_defined);
    if (!guard || wants_defined || guard != directive_name(names, source, definition)) return NULL;
    const Token *value = directive_operand(definition) + 1;
    bool is_flag = value == definition->end ||
                   (value + 1 == definition->end && str_is(token_text(source->text, value), "1"));
    return is_flag ? guard : NULL;
}

void source_from_text(Names *names, Str text, Dialect dialect, SourceFile *source) {
    *source = (SourceFile){.text = text, .tokens = lex(names->arena, text, dialect)};
    source->once = ARENA_NEW(names->arena, PragmaOnce, 1);
    const Token *end = source->tokens.at + source->tokens.count;
    for (const Token *token = source->tokens.at; token < end; token++) {
        if (!(token->flags & TOKEN_IN_DIRECTIVE)) continue;
        Directive directive = read_directive(names->arena, source, token);
        VEC_PUSH(names->arena, source->directives, directive);
        token = directive.end - 1;
    }
    if (source->tokens.ends_in_comment)
        note_syntax_error(source, "the file ends inside a comment", text.size - 1);
    source->guard = find_guard(names, source, check_conditionals(source));
}

bool source_from_file(Names *names, const char *path, Str bytes, const char *encoding,
                      Dialect dialect, SourceFile *source, Error *error) {
    Arena *arena = names->arena;
    if (text_is_utf16(bytes))
        return FAIL(error, "%s: is UTF-16, which compilers cannot read; save it as UTF-8", path);
    /* Repositories mix encodings, so a file that is UTF-8 already stays as it is. */
    Str text = str_drop_bom(bytes);
    bool needs_conversion = encoding && text.size == bytes.size && !text_is_utf8(text);
    if (needs_conversion &&
        !text_to_utf8(arena, bytes, encoding, path_shown(arena, path), &text, error))
        return false;
    source_from_text(names, clean(text, dialect), dialect, source);
    source->path = path;
    return true;
}

size_t count_newlines(const char *p, const char *end) {
    size_t count = 0;
    for (; (p = memchr(p, '\n', end - p)); p++) count++;
    return count;
}

size_t source_line(SourceFile *source, size_t offset) {
    if (source->fixed_line) return source->fixed_line;
    const char *counted = source->text.data + source->counted_offset;
    const char *wanted = source->text.data + offset;
    if (wanted >= counted)
        source->counted_lines += count_newlines(counted, wanted);
    else
        source->counted_lines -= count_newlines(wanted, counted);
    source->counted_offset = offset;
    return source->counted_lines + 1;
}

Name *directive_name(Names *names, const SourceFile *source, const Directive *directive) {
    const Token *operand = directive_operand(directive);
    return operand < directive->end ? names_of_token(names, source->text, operand) : NULL;
}

Name *directive_tested_name(Names *names, const SourceFile *source, const Directive *directive,
                            bool *wants_defined) {
    if (str_ends_with(directive->keyword, "def")) {
        *wants_defined = !str_ends_with(directive->keyword, "ndef");
        return directive_name(names, source, directive);
    }
    const Token *token = directive_operand(directive);
    *wants_defined = token->symbol != '!';
    token += !*wants_defined;
    ptrdiff_t count = directive->end - token;
    bool has_brackets = count == 4 && token[1].symbol == '(' && token[3].symbol == ')';
    if ((count != 2 && !has_brackets) || !str_is(token_text(source->text, token), "defined"))
        return NULL;
    return names_of_token(names, source->text, token + 1 + has_brackets);
}
