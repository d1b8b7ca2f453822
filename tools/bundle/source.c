/* A file is converted to UTF-8 if that was asked for, loses its BOM, and gets LF line ends. Then it
   is lexed, and its directives are listed. Each branch of a conditional is linked to its end,
   which also shows whether an include guard wraps the file. */
#include "bundle/source.h"

#include "base/buffer.h"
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
    const char *found = p[0] == '?' && p[1] == '?' && p[2] ? strchr(LAST, p[2]) : nullptr;
    return found ? MEANING[found - LAST] : '\0';
}

static Str clean(Arena *arena, Str text, Dialect dialect) {
    if (!dialect.trigraphs && !memchr(text.data, '\r', text.size)) return text;
    Buffer cleaned = {.arena = arena};
    for (const char *p = text.data; p < text.data + text.size; p++) {
        if (*p == '\r') {
            buffer_add_char(&cleaned, '\n');
            p += p[1] == '\n';
        } else if (dialect.trigraphs && trigraph_at(p)) {
            buffer_add_char(&cleaned, trigraph_at(p));
            p += 2;
        } else {
            buffer_add_char(&cleaned, *p);
        }
    }
    return buffer_str(&cleaned);
}

static Directive read_directive(Arena *arena, Str text, const Token *hash) {
    Directive directive = {hash, hash + 1, .kind = DIRECTIVE_OTHER};
    while (!(directive.end->flags & TOKEN_STARTS_LINE)) directive.end++;
    if (directive.end == hash + 1) return directive;
    directive.keyword = token_spelling(arena, text, hash + 1);
    for (size_t i = 0; i < COUNT_OF(DIRECTIVES) && directive.kind == DIRECTIVE_OTHER; i++)
        if (str_is(directive.keyword, DIRECTIVES[i].keyword)) directive.kind = DIRECTIVES[i].kind;
    return directive;
}

static void list_directives(Arena *arena, SourceFile *source) {
    const Token *first = source->tokens.at, *end = first + source->tokens.count;
    VEC_PUSH(arena, source->directives, (Directive){first, first, .kind = DIRECTIVE_OTHER});
    for (const Token *token = first; token < end; token++)
        if (token->flags & TOKEN_IN_DIRECTIVE && token->flags & TOKEN_STARTS_LINE)
            VEC_PUSH(arena, source->directives, read_directive(arena, source->text, token));
    VEC_PUSH(arena, source->directives, (Directive){end, end, .kind = DIRECTIVE_OTHER});
    source->directives.at[0].closer = &source->directives.at[source->directives.count - 1];
}

static void note_syntax_error(SourceFile *source, const char *syntax_error, size_t offset) {
    if (source->syntax_error) return;
    source->syntax_error = syntax_error;
    source->syntax_error_line = source_line(source, offset);
}

static void link_branches(Arena *arena, SourceFile *source) {
    VEC(Directive *) open = {};
    VEC_EACH (directive, source->directives) {
        if (directive->kind > DIRECTIVE_ENDIF) continue;
        if (directive->kind != DIRECTIVE_IF && open.count)
            open.at[--open.count]->closer = directive;
        else if (directive->kind != DIRECTIVE_IF)
            note_syntax_error(source, "this directive has no #if", directive->hash->start);
        if (directive->kind != DIRECTIVE_ENDIF) VEC_PUSH(arena, open, directive);
    }
    if (open.count)
        note_syntax_error(source, "this conditional has no #endif", open.at[0]->hash->start);
}

static Name *find_guard(Names *names, const SourceFile *source) {
    const Directive *test = source->directives.at + 1, *definition = test + 1;
    if (!test->closer || test->closer->kind != DIRECTIVE_ENDIF || test->hash != source->tokens.at ||
        test->closer->end->kind != TOKEN_END || definition->kind != DIRECTIVE_DEFINE)
        return nullptr;
    bool wants_defined;
    Name *guard =
        directive_tested_name(test, directive_operand(names, source, test), &wants_defined);
    Lexemes defined = directive_operand(names, source, definition);
    bool is_flag =
        defined.count == 1 || (defined.count == 2 && str_is(lexeme_text(&defined.at[1]), "1"));
    return is_flag && !wants_defined && guard == defined.at[0].name ? guard : nullptr;
}

SourceFile *source_from_text(Names *names, Str text, Dialect dialect) {
    SourceFile *source = ARENA_NEW(names->arena, SourceFile, 1);
    source->text = text;
    source->tokens = lex(names->arena, text, dialect);
    if (source->tokens.ends_in_comment)
        note_syntax_error(source, "the file ends inside a comment", text.size - 1);
    list_directives(names->arena, source);
    link_branches(names->arena, source);
    source->guard = find_guard(names, source);
    return source;
}

SourceFile *source_from_file(Names *names, const char *path, Str bytes, const char *encoding,
                             Dialect dialect, Error *error) {
    Arena *arena = names->arena;
    if (text_is_utf16(bytes)) {
        error_set(error, "%s: is UTF-16, which compilers cannot read; save it as UTF-8", path);
        return nullptr;
    }
    /* Repositories mix encodings, so a file that is UTF-8 already stays as it is. */
    Str text = str_drop_bom(bytes);
    bool needs_conversion = encoding && text.size == bytes.size && !text_is_utf8(text);
    if (needs_conversion &&
        !text_to_utf8(arena, bytes, encoding, path_shown(arena, path), &text, error))
        return nullptr;
    SourceFile *source = source_from_text(names, clean(arena, text, dialect), dialect);
    source->path = path;
    return source;
}

size_t source_line(SourceFile *source, size_t offset) {
    const char *p = source->text.data + size_min(offset, source->counted_offset);
    const char *end = source->text.data + size_max(offset, source->counted_offset);
    for (; (p = memchr(p, '\n', end - p)); p++)
        source->counted_lines += offset > source->counted_offset ? 1 : -1;
    source->counted_offset = offset;
    return source->fixed_line ? source->fixed_line : source->counted_lines + 1;
}

Lexemes directive_operand(Names *names, const SourceFile *source, const Directive *directive) {
    size_t count = directive->keyword.size ? directive->end - directive->hash - 2 : 0;
    Lexemes operand = {arena_alloc(names->arena, count * sizeof(Lexeme)), 0, count};
    lexemes_add_tokens(names, &operand, source->text, directive->end - count, directive->end);
    return operand;
}

Name *directive_tested_name(const Directive *directive, Lexemes operand, bool *wants_defined) {
    *wants_defined = !str_ends_with(directive->keyword, "ndef");
    if (!operand.count) return nullptr;
    if (str_ends_with(directive->keyword, "def")) return operand.at[0].name;
    *wants_defined = operand.at[0].symbol != '!';
    const Lexeme *test = operand.at + !*wants_defined;
    size_t count = operand.count - !*wants_defined;
    bool has_brackets = count == 4 && test[1].symbol == '(' && test[3].symbol == ')';
    if ((count != 2 && !has_brackets) || !lexeme_is(test, "defined")) return nullptr;
    return test[1 + has_brackets].name;
}
