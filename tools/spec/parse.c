/* The lines of a spec, and the blocks that indenting makes of them. */
#include "base/encoding.h"
#include "spec/parser.h"

enum { TAB_WIDTH = 4 };

/* A line that is not blank, without its comment. */
typedef struct {
    const char *start, *end;
    size_t indent;
    bool follows_semicolon;
} SpecLine;

typedef struct {
    VEC(SpecLine) all;
    size_t next;
} SpecLines;

static void split_line(Parser *parser, Str text, bool is_one_line, SpecLines *lines) {
    const char *at = text.data, *end = text.data + text.size;
    SpecLine line = {};
    for (; at < end && is_space(*at); at++)
        line.indent += *at == '\t' ? TAB_WIDTH - line.indent % TAB_WIDTH : 1;
    while (at < end && *at != '#') {
        const char *start = at;
        while (at < end && *at != '#' && *at != ';') at = skip_literal(at, end);
        Str kept = str_trim((Str){start, (size_t)(at - start)});
        line.start = kept.data;
        line.end = kept.data + kept.size;
        if (kept.size) VEC_PUSH(parser->arena, lines->all, line);
        line.follows_semicolon |= kept.size > 0;
        if (at == end || *at == '#') break;
        if (!is_one_line) parser_fail(parser, at, "';' is only for --input; start a new line");
        at++;
    }
}

static const SpecLine *next_line(const SpecLines *lines) {
    return lines->next < lines->all.count ? &lines->all.at[lines->next] : nullptr;
}

static Node *parse_statement(Parser *parser, SpecLines *lines, size_t indent);

static void add_statement(Parser *parser, SpecLines *lines, size_t indent, Node *block) {
    if (block->children.count) {
        const Loop *last = block->children.at[block->children.count - 1]->loop;
        if (last && last->count.variable && !last->until.data)
            parser_fail(parser, parser->at,
                        "nothing can follow a repeat that runs to the end of "
                        "the file; give that repeat a count, or `until`");
    }
    Node *statement = parse_statement(parser, lines, indent);
    VEC_PUSH(parser->arena, block->children, statement);
}

static void add_next_line(Parser *parser, SpecLines *lines, Node *block) {
    const SpecLine *line = &lines->all.at[lines->next++];
    parser->at = line->start;
    parser->end = line->end;
    add_statement(parser, lines, line->indent, block);
}

/* Adds the lines that are indented like the next one, up to one that is indented less. */
static void add_indented_lines(Parser *parser, SpecLines *lines, Node *block) {
    size_t indent = next_line(lines)->indent;
    for (const SpecLine *line; (line = next_line(lines)) && line->indent >= indent;) {
        if (line->indent > indent)
            parser_fail(parser, line->start, "this line is not indented like the one above it");
        add_next_line(parser, lines, block);
    }
}

/* After ';' there is no indenting, so `tests` and a bare `repeat N:` take all that follows. */
static Node *parse_body(Parser *parser, SpecLines *lines, size_t indent, const Loop *loop) {
    Node *block = parser_new_node(parser, NODE_BLOCK, parser->at);
    bool is_inline = parser_peek(parser) != '\0';
    if (is_inline) add_statement(parser, lines, indent, block);
    const SpecLine *line = next_line(lines);
    if (!is_inline && line && line->indent > indent) add_indented_lines(parser, lines, block);
    while ((!is_inline || loop->is_tests) && (line = next_line(lines)) && line->follows_semicolon)
        add_next_line(parser, lines, block);
    if (!block->children.count)
        parser_fail(parser, block->at, "expected what to repeat, here or indented below");
    return block->children.count == 1 ? block->children.at[0] : block;
}

static Node *parse_repeat(Parser *parser, SpecLines *lines, size_t indent, const char *at,
                          bool is_tests) {
    parser_descend(parser);
    Loop *loop = parser_open_loop(parser, at, parse_length(parser));
    loop->is_tests = is_tests;
    if (parser_take_keyword(parser, "as")) {
        parser_skip_blanks(parser);
        Str name = parser_take_name(parser);
        if (!name.size) parser_fail(parser, parser->at, "expected a name");
        const Expr *one = expr_number(parser->arena, 1);
        const Expr *last = expr_operation(parser->arena, OP_MAX, loop->count.value, one);
        loop->index = parser_new_range(parser, name.data, one, last);
        loop->index->name = str_copy(parser->arena, name);
    }
    if (parser_take_keyword(parser, "until")) loop->until = parser_take_quoted(parser);
    /* These rules use names from the body, so they are read after it. */
    const char *rules = parser_take_keyword(parser, "where") ? parser->at : nullptr;
    while (rules && parser_peek(parser) && *parser->at != ':')
        parser->at = skip_literal(parser->at, parser->end);
    const char *rules_end = parser->at;
    parser_expect(parser, ":");
    parser_skip_blanks(parser);
    Node *node = parser_close_loop(parser, loop, parse_body(parser, lines, indent, loop));
    if (rules) {
        parser->at = rules;
        parser->end = rules_end;
        parse_rules(parser, loop->first_variable, loop);
    }
    if (loop->count.variable && !loop->until.data && parser->scope->parent)
        parser_fail(parser, at, "a repeat inside another needs a count, or `until`");
    parser_ascend(parser);
    return node;
}

static Node *parse_statement(Parser *parser, SpecLines *lines, size_t indent) {
    const char *at = parser->at;
    if (parser_take_keyword(parser, "repeat"))
        return parse_repeat(parser, lines, indent, at, false);
    if (parser_take_keyword(parser, "tests")) return parse_repeat(parser, lines, indent, at, true);
    size_t first_variable = parser->spec->variables.count;
    Node *line = parser_new_node(parser, NODE_LINE, at), *items = parse_items(parser);
    VEC_PUSH(parser->arena, line->children, items);
    if (parser_take_keyword(parser, "where")) parse_rules(parser, first_variable, nullptr);
    if (parser_peek(parser)) parser_fail(parser, parser->at, "this ')' closes nothing");
    return line;
}

static void parse_spec(Parser *parser, bool is_one_line) {
    Spec *spec = parser->spec;
    const char *nul = memchr(spec->text.data, '\0', spec->text.size);
    if (nul) parser_fail(parser, nul, "a spec must be text, but this is a NUL byte");
    SpecLines lines = {};
    for (Str rest = spec->text, line; str_next_line(&rest, &line);)
        split_line(parser, line, is_one_line, &lines);
    if (!next_line(&lines))
        parser_fail(parser, spec->text.data, "the spec is empty; describe a line, as in N=1..100");

    Length once = {expr_number(parser->arena, 1), nullptr};
    spec->root = parser_open_loop(parser, spec->text.data, once);
    Node *block = parser_new_node(parser, NODE_BLOCK, spec->text.data);
    add_indented_lines(parser, &lines, block);
    if (next_line(&lines))
        parser_fail(parser, next_line(&lines)->start, "this line is indented less than the first");
    parser_close_loop(parser, spec->root, block);
    plan_rules(parser);
    plan_roles(spec);
}

static bool try_parse(Parser *parser, bool is_one_line) {
    if (setjmp(parser->on_error)) return false;
    parse_spec(parser, is_one_line);
    return true;
}

bool spec_parse(Arena *arena, const char *name, Str text, bool is_one_line, const Spec **spec,
                Error *error) {
    if (text.size > SPEC_MAX_TEXT)
        return FAIL(error, "%s: a spec may have at most %d bytes", name, SPEC_MAX_TEXT);
    if (text_is_utf16(text)) return FAIL(error, "%s: this is UTF-16; save it as UTF-8", name);
    Spec *whole = ARENA_NEW(arena, Spec, 1), *required = ARENA_NEW(arena, Spec, 1);
    Str plain = text_with_plain_spaces(arena, str_drop_bom(text));
    *whole = *required = (Spec){.name = str_copy(arena, str_from(name)), .text = plain};
    Parser parser = {arena, whole, .error = error};
    if (!try_parse(&parser, is_one_line)) return false;
    whole->required = parser.has_preferences ? required : whole;
    *spec = whole;
    return !parser.has_preferences ||
           try_parse(&(Parser){arena, required, .skips_preferences = true, .error = error},
                     is_one_line);
}
