#include "spec/parser.h"

#include "base/spelling.h"
#include "spec/place.h"

#include <ctype.h>

void parser_fail(Parser *parser, const char *at, const char *format, ...) {
    Buffer message = {.arena = parser->arena}, shown = {.arena = parser->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    place_show(&shown, parser->spec->name, parser->spec->text, at, buffer_str(&message).data);
    error_set(parser->error, "%s", buffer_str(&shown).data);
    longjmp(parser->on_error, 1);
}

void parser_skip_blanks(Parser *parser) {
    while (is_space(parser_peek(parser))) parser->at++;
}

bool parser_take(Parser *parser, const char *symbol) {
    const char *start = parser->at;
    parser_skip_blanks(parser);
    bool is_there = str_starts_with((Str){parser->at, (size_t)(parser->end - parser->at)}, symbol);
    parser->at = is_there ? parser->at + strlen(symbol) : start;
    return is_there;
}

void parser_expect(Parser *parser, const char *symbol) {
    parser_skip_blanks(parser);
    if (!parser_take(parser, symbol)) parser_fail(parser, parser->at, "expected '%s'", symbol);
}

static bool starts_name(char c) { return is_ascii(c) && (isalpha(c) || c == '_'); }

Str parser_take_name(Parser *parser) {
    const char *start = parser->at;
    if (starts_name(parser_peek(parser)))
        while (starts_name(parser_peek(parser)) || is_digit(parser_peek(parser))) parser->at++;
    return (Str){start, (size_t)(parser->at - start)};
}

bool parser_take_keyword(Parser *parser, const char *keyword) {
    const char *start = parser->at;
    parser_skip_blanks(parser);
    /* Before "=", the word is a name that the user chose. */
    if (str_is_any_case(parser_take_name(parser), keyword) && !parser_take(parser, "="))
        return true;
    parser->at = start;
    return false;
}

bool parser_take_call(Parser *parser, const char *function) {
    const char *start = parser->at;
    if (str_is_any_case(parser_take_name(parser), function) && parser_peek(parser) == '(')
        return parser_take(parser, "(");
    parser->at = start;
    return false;
}

const char *skip_literal(const char *at, const char *end) {
    if (*at != '"' && *at != '[') return at + 1;
    char closer = *at == '"' ? '"' : ']';
    for (at++; at < end && *at != closer; at++)
        if (*at == '\\' && at + 1 < end) at++;
    return at < end ? at + 1 : end;
}

Str parser_take_quoted(Parser *parser) {
    parser_expect(parser, "\"");
    const char *start = parser->at - 1;
    Buffer text = {.arena = parser->arena};
    for (; parser_peek(parser) != '"'; parser->at++) {
        if (parser_peek(parser) == '\\') parser->at++;
        if (!parser_peek(parser)) parser_fail(parser, start, "this quote is never closed");
        buffer_add_char(&text, *parser->at);
    }
    parser->at++;
    return buffer_str(&text);
}

void parser_descend(Parser *parser) {
    if (++parser->depth > SPEC_MAX_NESTING)
        parser_fail(parser, parser->at, "nested more than %d deep", SPEC_MAX_NESTING);
}

Node *parser_new_node(Parser *parser, NodeKind kind, const char *at) {
    Node *node = ARENA_NEW(parser->arena, Node, 1);
    *node = (Node){kind, .at = at};
    return node;
}

Variable *parser_new_variable(Parser *parser, const char *at) {
    Variables *variables = &parser->spec->variables;
    if (variables->count == SPEC_MAX_VARIABLES)
        parser_fail(parser, at, "a spec may have at most %d items", SPEC_MAX_VARIABLES);
    Variable *variable = ARENA_NEW(parser->arena, Variable, 1);
    *variable = (Variable){variables->count, .at = at, .limits = INTERVAL_INT64,
                           .checkpoint = {++parser->moments, .scope = parser->scope}};
    VEC_PUSH(parser->arena, *variables, variable);
    return variable;
}

Variable *parser_new_range(Parser *parser, const char *at, const Expr *low, const Expr *high) {
    Variable *variable = parser_new_variable(parser, at);
    variable->low = low;
    variable->high = high;
    variable->places = low->places;
    variable->limits = (Interval){interval_clamp(INTERVAL_INT64, low->limits.low),
                                  interval_clamp(INTERVAL_INT64, high->limits.high)};
    if (low->limits.low > high->limits.high)
        parser_fail(parser, at, "this range is empty: it starts above its end");
    const Expr *too_wide = low->limits.high < INT64_MIN   ? low
                           : high->limits.low > INT64_MAX ? high
                                                          : nullptr;
    if (too_wide)
        parser_fail(parser, too_wide->at,
                    "numbers must fit in 64 bits; write a longer one as [1-9][0-9]{0,99}");
    return variable;
}

Loop *parser_open_loop(Parser *parser, const char *at, Length count) {
    Spec *spec = parser->spec;
    if (spec->loops.count == SPEC_MAX_VARIABLES)
        parser_fail(parser, at, "a spec may have at most %d lists and repeats", SPEC_MAX_VARIABLES);
    Loop *loop = ARENA_NEW(parser->arena, Loop, 1);
    *loop = (Loop){spec->loops.count, .first_variable = spec->variables.count,
                   .at = at,          .scope = {parser->scope, loop},
                   .count = count,    .end.scope = parser->scope};
    VEC_PUSH(parser->arena, spec->loops, loop);
    parser->scope = &loop->scope;
    return loop;
}

Node *parser_close_loop(Parser *parser, Loop *loop, Node *body) {
    parser->scope = loop->scope.parent;
    loop->body = body;
    loop->end_id = parser->spec->loops.count;
    loop->end_variable = parser->spec->variables.count;
    loop->end.order = ++parser->moments;
    Node *node = parser_new_node(parser, NODE_LOOP, loop->at);
    node->loop = loop;
    return node;
}

Variable *parser_take_variable(Parser *parser) {
    parser_skip_blanks(parser);
    const char *at = parser->at, *name = str_copy(parser->arena, parser_take_name(parser));
    if (!*name) parser_fail(parser, at, "expected a name");
    if (parser_peek(parser) == '(')
        parser_fail(parser, at, "%s(...) is not known here; to multiply, write *", name);
    Variable *found = nullptr;
    Guess guess = {.typed = name};
    VEC_EACH (each, parser->spec->variables) {
        const char *known = (*each)->name;
        if (known) guess_consider(&guess, known);
        if (!known || strcmp(known, name)) continue;
        if (found && parser->is_in_rule && found->id >= parser->first_ruled)
            parser_fail(parser, at, "two items are named %s; give each its own name", name);
        found = *each;
    }
    if (found) return found;
    if (guess.nearest && (name[1] || str_is_any_case(str_from(name), guess.nearest)))
        parser_fail(parser, at, "nothing is named %s; did you mean %s?", name, guess.nearest);
    parser_fail(parser, at,
                "nothing before this is named %s; name an item with %s=, or put a "
                "text in quotes",
                name, name);
}
