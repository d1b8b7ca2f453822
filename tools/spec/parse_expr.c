/* Expressions, by precedence climbing. */
#include "spec/parser.h"

static const struct {
    char symbol;
    Op op;
    int precedence;
} OPERATORS[] = {{'+', OP_ADD, 1},    {'-', OP_SUBTRACT, 1}, {'*', OP_MULTIPLY, 2},
                 {'/', OP_DIVIDE, 2}, {'%', OP_MODULO, 2},   {'^', OP_POWER, 3}};

enum { POWER_PRECEDENCE = 3 };

static const Expr *parse_above(Parser *parser, int precedence, bool allows_blanks);

void parser_require_number(Parser *parser, const Expr *expr) {
    if (expr->is_text) parser_fail(parser, expr->at, "expected a number, but this is a text");
}

void parser_require_integer(Parser *parser, const Expr *expr) {
    parser_require_number(parser, expr);
    if (expr->places) parser_fail(parser, expr->at, "expected an integer, but this is a decimal");
}

void parser_require_in_scope(Parser *parser, const Expr *expr, const Scope *scope) {
    if (expr->kind == EXPR_OPERATION) {
        parser_require_in_scope(parser, expr->left, scope);
        parser_require_in_scope(parser, expr->right, scope);
    } else if (expr->kind == EXPR_SUM) {
        if (!scope_is_within(scope, expr->loop->end.scope) ||
            scope_is_within(scope, &expr->loop->scope))
            parser_fail(parser, expr->at, "this sum is not known here");
    } else if (expr->variable && !scope_is_within(scope, expr->variable->checkpoint.scope)) {
        parser_fail(parser, expr->at,
                    "this name has no single value here: it belongs to a list, a repeat or an "
                    "alternative that has ended");
    }
}

/* The same value with `extra` more decimal places. */
static Expr *with_more_places(Parser *parser, const Expr *expr, int extra) {
    Arena *arena = parser->arena;
    Expr *factor =
        expr_operation(arena, OP_POWER, expr_number(arena, 10), expr_number(arena, extra));
    Expr *scaled = expr_operation(arena, OP_MULTIPLY, expr, factor);
    scaled->places = expr->places + extra;
    return scaled;
}

void parser_align_places(Parser *parser, const Expr **a, const Expr **b) {
    int difference = (*a)->places - (*b)->places;
    if (difference < 0) *a = with_more_places(parser, *a, -difference);
    if (difference > 0) *b = with_more_places(parser, *b, difference);
}

static Expr *combine(Parser *parser, Op op, const Expr *left, const Expr *right) {
    bool takes_decimals = op != OP_DIVIDE && op != OP_MODULO && op != OP_POWER;
    (takes_decimals ? parser_require_number : parser_require_integer)(parser, left);
    (takes_decimals ? parser_require_number : parser_require_integer)(parser, right);
    if (op != OP_MULTIPLY) parser_align_places(parser, &left, &right);
    if ((op == OP_DIVIDE || op == OP_MODULO) && !right->limits.low && !right->limits.high)
        parser_fail(parser, right->at, "this divides by 0");
    Expr *expr = expr_operation(parser->arena, op, left, right);
    expr->places = left->places + (op == OP_MULTIPLY ? right->places : 0);
    if (expr->terms > SPEC_MAX_TERMS || expr->places > SPEC_MAX_PLACES)
        parser_fail(parser, left->at,
                    "an expression may have at most %d terms and %d decimal places", SPEC_MAX_TERMS,
                    SPEC_MAX_PLACES);
    return expr;
}

/* Appends the digits that come next to `value`, and returns how many there were. */
static int take_digits(Parser *parser, Wide *value) {
    const char *start = parser->at;
    for (; is_digit(parser_peek(parser)); parser->at++)
        *value = wide_min(*value * 10 + (*parser->at - '0'), WIDE_LIMIT);
    return (int)(parser->at - start);
}

/* Takes one of the marks, if a digit follows it. */
static bool take_before_digit(Parser *parser, const char *marks) {
    bool is_there =
        parser->end - parser->at > 1 && strchr(marks, *parser->at) && is_digit(parser->at[1]);
    parser->at += is_there;
    return is_there;
}

static Expr *parse_number(Parser *parser) {
    const char *at = parser->at;
    Wide value = 0, exponent = 0;
    take_digits(parser, &value);
    int places = take_before_digit(parser, ".") ? take_digits(parser, &value) : 0;
    if (take_before_digit(parser, "eE")) take_digits(parser, &exponent);
    for (; exponent && places; exponent--) places--;
    if (places > SPEC_MAX_PLACES)
        parser_fail(parser, at, "a decimal may have at most %d places", SPEC_MAX_PLACES);
    Expr *number =
        with_more_places(parser, expr_number(parser->arena, value), (int)wide_min(exponent, 99));
    number->places = places;
    return number;
}

/* The variable in the expression that is read last, or null. */
static const Variable *last_variable(const Expr *expr) {
    if (expr->kind != EXPR_OPERATION) return expr->variable;
    const Variable *a = last_variable(expr->left), *b = last_variable(expr->right);
    return !a || (b && b->id > a->id) ? b : a;
}

static Expr *new_sum(Parser *parser, const Expr *term, Loop *loop) {
    parser_require_in_scope(parser, term, &loop->scope);
    Expr *sum = ARENA_NEW(parser->arena, Expr, 1);
    *sum = (Expr){EXPR_SUM,
                  .at = term->at,
                  .places = term->places,
                  .terms = term->terms + 1,
                  .limits = interval_apply(OP_MULTIPLY, term->limits, loop->count.value->limits),
                  .left = term,
                  .loop = loop,
                  .id = parser->spec->sum_count++};
    VEC_PUSH(parser->arena, loop->sums, sum);
    return sum;
}

/* A sum runs over the list or repeat of its names. In the first line of an outer repeat, it
   runs over that repeat too. */
static Expr *parse_sum(Parser *parser) {
    const Expr *term = parse_expr(parser, true);
    parser_require_number(parser, term);
    const Variable *last = last_variable(term);
    if (!last || variable_loop(last) == parser->spec->root)
        parser_fail(parser, term->at, "sum needs a name from a list or a repeat");
    Expr *sum = new_sum(parser, term, variable_loop(last));
    while (parser->ruled_loop && sum->loop->id > parser->ruled_loop->id)
        sum = new_sum(parser, sum, scope_loop(sum->loop->end.scope));
    return sum;
}

static Expr *copy_of(Parser *parser, const Expr *expr) {
    Expr *copy = ARENA_NEW(parser->arena, Expr, 1);
    *copy = *expr;
    return copy;
}

static Expr *parse_word_length(Parser *parser) {
    const char *at = parser->at;
    const Node *word = parser_take_variable(parser)->node;
    if (!word || word->kind != NODE_WORD)
        parser_fail(parser, at, "len needs the name of a word, such as S=[a-z]{1,50}");
    return copy_of(parser, word->length.value);
}

static Expr *parse_extreme(Parser *parser, Op op) {
    const Expr *result = parse_expr(parser, true);
    parser_expect(parser, ",");
    do result = combine(parser, op, result, parse_expr(parser, true));
    while (parser_take(parser, ","));
    return copy_of(parser, result);
}

/* A call, or an expression in parentheses. Null if neither starts here. */
static Expr *parse_parenthesized(Parser *parser) {
    Expr *expr = parser_take_call(parser, "min")   ? parse_extreme(parser, OP_MIN)
                 : parser_take_call(parser, "max") ? parse_extreme(parser, OP_MAX)
                 : parser_take_call(parser, "sum") ? parse_sum(parser)
                 : parser_take_call(parser, "len") ? parse_word_length(parser)
                 : parser_take(parser, "(")        ? copy_of(parser, parse_expr(parser, true))
                                                   : nullptr;
    if (expr) parser_expect(parser, ")");
    return expr;
}

static const Expr *parse_operand(Parser *parser, bool allows_blanks) {
    if (allows_blanks) parser_skip_blanks(parser);
    const char *at = parser->at;
    char first = parser_peek(parser);
    Expr *expr = nullptr;
    if (is_digit(first)) {
        expr = parse_number(parser);
    } else if (first == '"') {
        expr = expr_number(parser->arena, text_value(parser_take_quoted(parser)));
        expr->is_text = true;
    } else if (first == '-') {
        parser->at++;
        const Expr *negated = parse_above(parser, POWER_PRECEDENCE - 1, allows_blanks);
        expr = combine(parser, OP_SUBTRACT, expr_number(parser->arena, 0), negated);
    } else if (is_space(first)) {
        parser_fail(parser, at,
                    "a bound may have blanks only inside parentheses, as in 1..(N - 1)");
    } else if (!(expr = parse_parenthesized(parser))) {
        if (!parser_take_name(parser).size) parser_fail(parser, at, "expected a number or a name");
        parser->at = at;
        expr = expr_variable(parser->arena, parser_take_variable(parser));
    }
    expr->at = at;
    return expr;
}

/* An expression whose operators all bind tighter than `precedence`. */
static const Expr *parse_above(Parser *parser, int precedence, bool allows_blanks) {
    parser_descend(parser);
    const Expr *left = parse_operand(parser, allows_blanks);
    for (;;) {
        if (allows_blanks) parser_skip_blanks(parser);
        size_t i = 0;
        while (i < COUNT_OF(OPERATORS) && OPERATORS[i].symbol != parser_peek(parser)) i++;
        if (i == COUNT_OF(OPERATORS) || OPERATORS[i].precedence <= precedence) break;
        parser->at++;
        /* 2^3^2 groups from the right. */
        int tighter = OPERATORS[i].precedence - (OPERATORS[i].op == OP_POWER);
        left = combine(parser, OPERATORS[i].op, left, parse_above(parser, tighter, allows_blanks));
    }
    parser_ascend(parser);
    return left;
}

const Expr *parse_expr(Parser *parser, bool allows_blanks) {
    return parse_above(parser, 0, allows_blanks);
}
