/* The items of a line:
       items   = spaced { "|" spaced }
       spaced  = named { BLANK named }
       named   = [ NAME "=" ] atom { atom }
       atom    = EXPR [ ".." EXPR ] | TEXT | "[" LETTERS "]" [ length ] | "pick(" NAME ")"
               | "(" items ")" [ length ]
       length  = "{" EXPR [ "," EXPR ] [ "by" TEXT ] "}" */
#include "spec/parser.h"

static const Expr *parse_bound(Parser *parser, bool allows_blanks) {
    const Expr *bound = parse_expr(parser, allows_blanks);
    parser_require_number(parser, bound);
    parser_require_in_scope(parser, bound, parser->scope);
    return bound;
}

Length parse_length(Parser *parser) {
    const Expr *low = parse_bound(parser, true), *high = low;
    if (parser_take(parser, "..") || parser_take(parser, ",")) high = parse_bound(parser, true);
    parser_require_integer(parser, low);
    parser_require_integer(parser, high);
    if (high->limits.high < 0) parser_fail(parser, high->at, "a count cannot be negative");
    if (expr_equal(low, high)) return (Length){low, nullptr};
    Variable *variable = parser_new_range(parser, low->at, low, high);
    return (Length){expr_variable(parser->arena, variable), variable};
}

static Node *with_variable(Node *node, Variable *variable) {
    node->variable = variable;
    variable->node = node;
    return node;
}

/* A choice among numbers is a number too. */
static void give_variable(Parser *parser, Node *node) {
    Variable *variable = with_variable(node, parser_new_variable(parser, node->at))->variable;
    variable->is_text = node->kind != NODE_CHOICE;
    Interval limits = {INT64_MAX, INT64_MIN};
    VEC_EACH (child, node->children) {
        const Variable *option = (*child)->variable;
        variable->is_text |= !option || option->is_text || option->places;
        if (option) limits = interval_hull(limits, option->limits);
    }
    if (!variable->is_text) variable->limits = limits;
}

static Node *parse_range(Parser *parser) {
    const char *at = parser->at;
    const Expr *low = parse_bound(parser, false), *high = low;
    if (parser_take(parser, "..")) {
        parser_skip_blanks(parser);
        high = parse_bound(parser, false);
        parser_align_places(parser, &low, &high);
    }
    const char *after = parser->at;
    if (parser_take_name(parser).size)
        parser_fail(parser, after, "expected a blank here; to multiply, write *");
    return with_variable(parser_new_node(parser, NODE_NUMBER, at),
                         parser_new_range(parser, at, low, high));
}

static char take_letter(Parser *parser, const char *opener) {
    if (parser_peek(parser) == '\\') parser->at++;
    char letter = parser_peek(parser);
    if (!letter) parser_fail(parser, opener, "this '[' is never closed");
    if (!is_ascii(letter))
        parser_fail(parser, parser->at,
                    "only ASCII fits in [...]; write (\"가\"|\"나\") for others");
    parser->at++;
    return letter;
}

static Node *parse_word(Parser *parser) {
    Node *word = parser_new_node(parser, NODE_WORD, parser->at++);
    char *letters = ARENA_NEW(parser->arena, char, 128);
    word->letters = ARENA_NEW(parser->arena, bool, 256);
    word->text.data = letters;
    while (parser_peek(parser) != ']') {
        const char *at = parser->at;
        char first = take_letter(parser, word->at), last = first;
        if (parser->end - parser->at > 1 && parser->at[0] == '-' && parser->at[1] != ']') {
            parser->at++;
            last = take_letter(parser, word->at);
        }
        if (last < first) parser_fail(parser, at, "this range is empty; put a plain '-' last");
        for (int letter = (unsigned char)first; letter <= last; letter++) {
            if (!word->letters[letter]) letters[word->text.size++] = (char)letter;
            word->letters[letter] = true;
        }
    }
    parser->at++;
    if (!word->text.size) parser_fail(parser, word->at, "a word needs letters, as in [a-z]");
    word->length.value = expr_number(parser->arena, 1);
    if (parser_take(parser, "{")) {
        word->length = parse_length(parser);
        parser_expect(parser, "}");
    }
    with_variable(word, parser_new_variable(parser, word->at))->variable->is_text = true;
    return word;
}

static Node *parse_pick(Parser *parser, const char *at) {
    Node *pick = parser_new_node(parser, NODE_PICK, at);
    Variable *pool = pick->pool = parser_take_variable(parser);
    if (!pool->node) parser_fail(parser, at, "pick needs the name of an item");
    parser_expect(parser, ")");
    pool->is_picked = true;
    Variable *variable = with_variable(pick, parser_new_variable(parser, at))->variable;
    variable->is_text = pool->is_text;
    variable->places = pool->places;
    variable->limits = pool->limits;
    return pick;
}

/* What follows the ")" that closes the "(" here. */
static const char *after_parentheses(Parser *parser) {
    int depth = 0;
    for (const char *at = parser->at; at < parser->end; at = skip_literal(at, parser->end)) {
        depth += (*at == '(') - (*at == ')');
        if (!depth) return at + 1;
    }
    parser_fail(parser, parser->at, "this '(' is never closed");
}

static Node *parse_group(Parser *parser) {
    parser_descend(parser);
    parser_expect(parser, "(");
    Node *items = parse_items(parser);
    parser_expect(parser, ")");
    parser_ascend(parser);
    return items;
}

/* A "(" starts a bound, a group or a list, and what follows its ")" tells which. A list's length
   is read before its items, because it is drawn before them. */
static Node *parse_parentheses(Parser *parser) {
    const char *at = parser->at;
    parser->at = after_parentheses(parser);
    bool is_bound = parser_peek(parser) && strchr(".+-*/%^", parser_peek(parser));
    if (!parser_take(parser, "{")) {
        parser->at = at;
        return is_bound ? parse_range(parser) : parse_group(parser);
    }
    Loop *list = parser_open_loop(parser, at, parse_length(parser));
    list->is_list = true;
    list->separator = parser_take_keyword(parser, "by") ? parser_take_quoted(parser) : STR(" ");
    parser_expect(parser, "}");
    const char *after = parser->at;
    parser->at = at;
    Node *body = parse_group(parser);
    parser->at = after;
    /* The variable comes now, so that it lies inside the list if the list gets a name. */
    if (!body->variable && body->kind != NODE_LOOP) give_variable(parser, body);
    return parser_close_loop(parser, list, body);
}

static Node *parse_atom(Parser *parser) {
    const char *at = parser->at;
    switch (parser_peek(parser)) {
    case '[': return parse_word(parser);
    case '(': return parse_parentheses(parser);
    case '{': parser_fail(parser, at, "put what repeats in parentheses, as in (1..9){N}");
    case '"': {
        Node *text = parser_new_node(parser, NODE_TEXT, at);
        text->text = parser_take_quoted(parser);
        return text;
    }
    default: return parser_take_call(parser, "pick") ? parse_pick(parser, at) : parse_range(parser);
    }
}

static bool is_at_item(const Parser *parser) {
    char next = parser_peek(parser);
    return next && !is_space(next) && next != '|' && next != ')';
}

/* One child stands for itself. */
static Node *simplified(Node *node) {
    return node->children.count == 1 ? node->children.at[0] : node;
}

/* The name of a list stands for each of its values. */
static void give_name(Parser *parser, Node *node, Str name) {
    while (node->kind == NODE_LOOP) node = node->loop->body;
    if (!node->variable) give_variable(parser, node);
    if (node->variable->name) parser_fail(parser, name.data, "this item has two names");
    node->variable->name = str_copy(parser->arena, name);
}

static Node *parse_named(Parser *parser) {
    const char *at = parser->at;
    Str name = parser_take_name(parser);
    if (!name.size || !parser_take(parser, "=")) {
        name.size = 0;
        parser->at = at;
    }
    parser_skip_blanks(parser);
    Node *joined = parser_new_node(parser, NODE_JOINED, parser->at);
    do {
        Node *atom = parse_atom(parser);
        VEC_PUSH(parser->arena, joined->children, atom);
    } while (is_at_item(parser));
    Node *node = simplified(joined);
    if (name.size) give_name(parser, node, name);
    return node;
}

static bool is_at_where(Parser *parser) {
    const char *at = parser->at;
    bool is_there = parser_take_keyword(parser, "where");
    parser->at = at;
    return is_there;
}

static Node *parse_spaced(Parser *parser) {
    parser_skip_blanks(parser);
    Node *spaced = parser_new_node(parser, NODE_SPACED, parser->at);
    for (; is_at_item(parser) && !is_at_where(parser); parser_skip_blanks(parser)) {
        Node *item = parse_named(parser);
        VEC_PUSH(parser->arena, spaced->children, item);
    }
    if (!spaced->children.count) parser_fail(parser, parser->at, "expected an item, such as 1..N");
    return simplified(spaced);
}

static bool has_alternatives(const Parser *parser) {
    int depth = 0;
    for (const char *at = parser->at; at < parser->end && depth >= 0;
         at = skip_literal(at, parser->end)) {
        depth += (*at == '(') - (*at == ')');
        if (!depth && *at == '|') return true;
    }
    return false;
}

Node *parse_items(Parser *parser) {
    if (!has_alternatives(parser)) return parse_spaced(parser);
    parser_skip_blanks(parser);
    Node *choice = parser_new_node(parser, NODE_CHOICE, parser->at);
    choice->first_variable = parser->spec->variables.count;
    const Scope *outer = parser->scope;
    do {
        Scope *scope = ARENA_NEW(parser->arena, Scope, 1);
        scope->parent = outer;
        parser->scope = scope;
        Node *alternative = parse_spaced(parser);
        VEC_PUSH(parser->arena, choice->children, alternative);
    } while (parser_take(parser, "|"));
    parser->scope = outer;
    choice->end_variable = parser->spec->variables.count;
    return choice;
}
