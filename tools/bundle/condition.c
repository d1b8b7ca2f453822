/* A recursive descent parser that computes as it reads. Binary operators are parsed by precedence
   climbing. An unknown operand makes the result unknown, except where it cannot matter, as in
   `x && 0`.

   All values are signed. Where that could differ from the preprocessor's arithmetic, we leave the
   condition to the compiler: on overflow, and if it has both unsigned and negative numbers. */
#include "bundle/condition.h"

#include "bundle/bounds.h"

#include <stdlib.h>

/* Wide enough for the product of two 64-bit numbers. A value outside 64 bits is unknown. */
typedef __int128 ConditionValue;
static const ConditionValue UNKNOWN = (ConditionValue)1 << 64;

typedef struct {
    const Lexeme *next, *end;
    int depth;
    bool is_malformed, is_too_deep, has_unsigned, has_negative;
} ConditionParser;

static ConditionValue parse_ternary(ConditionParser *parser);

static bool is_known(ConditionValue value) { return value >= INT64_MIN && value <= INT64_MAX; }
static Truth truth_of(ConditionValue value) { return !is_known(value) ? MAYBE : value ? YES : NO; }

static ConditionValue malformed(ConditionParser *parser) {
    parser->is_malformed = true;
    parser->next = parser->end;
    return UNKNOWN;
}

static int next_symbol(const ConditionParser *parser) {
    return parser->next < parser->end ? parser->next->symbol : 0;
}

static bool accept(ConditionParser *parser, int symbol) {
    if (next_symbol(parser) != symbol) return false;
    parser->next++;
    return true;
}

static ConditionValue read_number(ConditionParser *parser, const Lexeme *number) {
    char *suffix;
    ConditionValue value = strtoull(number->data, &suffix, 0);
    for (; suffix < number->data + number->size; suffix++) {
        if (!strchr("uUlL", *suffix)) return UNKNOWN;
        parser->has_unsigned |= *suffix == 'u' || *suffix == 'U';
    }
    return value;
}

static ConditionValue parse_operand(ConditionParser *parser) {
    if (parser->next == parser->end) return malformed(parser);
    const Lexeme *lexeme = parser->next++;
    if (lexeme->kind == TOKEN_NUMBER) return read_number(parser, lexeme);
    if (lexeme->kind == TOKEN_CHARACTER)
        return lexeme->size == 3 && is_ascii(lexeme->data[1]) ? lexeme->data[1] : UNKNOWN;
    if (!lexeme->name) return malformed(parser);
    if (next_symbol(parser) == '(')
        parser->next = lexemes_skip_brackets(parser->next, parser->end);
    else if (lexeme_is(lexeme, "defined") && parser->next < parser->end)
        parser->next++;
    return parser->next ? UNKNOWN : malformed(parser);
}

static ConditionValue parse_nested(ConditionParser *parser,
                                   ConditionValue (*parse)(ConditionParser *)) {
    parser->is_too_deep |= parser->depth == MAX_NESTING;
    if (parser->is_too_deep) return malformed(parser);
    parser->depth++;
    ConditionValue value = parse(parser);
    parser->depth--;
    return value;
}

static ConditionValue apply(int symbol, ConditionValue a, ConditionValue b) {
    if (symbol == SYMBOL('&', '&') && (truth_of(a) == NO || truth_of(b) == NO)) return 0;
    if (symbol == SYMBOL('|', '|') && (truth_of(a) == YES || truth_of(b) == YES)) return 1;
    if (!is_known(a) || !is_known(b)) return UNKNOWN;
    switch (symbol) {
    case SYMBOL('&', '&'): return a && b;
    case SYMBOL('|', '|'): return a || b;
    case SYMBOL('=', '='): return a == b;
    case SYMBOL('!', '='): return a != b;
    case SYMBOL('<', '='): return a <= b;
    case SYMBOL('>', '='): return a >= b;
    case SYMBOL('<', '<'): return a >= 0 && b >= 0 && b < 64 ? a << b : UNKNOWN;
    case SYMBOL('>', '>'): return b >= 0 && b < 64 ? a >> b : UNKNOWN;
    case '<': return a < b;
    case '>': return a > b;
    case '|': return a | b;
    case '^': return a ^ b;
    case '&': return a & b;
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    case '/': return b ? a / b : UNKNOWN;
    default: return b ? a % b : UNKNOWN;
    }
}

static ConditionValue parse_unary(ConditionParser *parser) {
    if (accept(parser, '!')) return apply(SYMBOL('=', '='), 0, parse_nested(parser, parse_unary));
    if (accept(parser, '~')) return apply('^', -1, parse_nested(parser, parse_unary));
    if (accept(parser, '-')) return apply('-', 0, parse_nested(parser, parse_unary));
    if (accept(parser, '+')) return parse_nested(parser, parse_unary);
    if (!accept(parser, '(')) return parse_operand(parser);
    ConditionValue value = parse_nested(parser, parse_ternary);
    return accept(parser, ')') ? value : malformed(parser);
}

/* A higher level binds tighter. Returns 0 if the symbol is not a binary operator. */
static int precedence(int symbol) {
    static const int LEVELS[][4] = {
        {SYMBOL('|', '|')},
        {SYMBOL('&', '&')},
        {'|'},
        {'^'},
        {'&'},
        {SYMBOL('=', '='), SYMBOL('!', '=')},
        {'<', '>', SYMBOL('<', '='), SYMBOL('>', '=')},
        {SYMBOL('<', '<'), SYMBOL('>', '>')},
        {'+', '-'},
        {'*', '/', '%'},
    };
    for (size_t level = 0; level < COUNT_OF(LEVELS); level++)
        for (size_t i = 0; i < COUNT_OF(*LEVELS) && LEVELS[level][i]; i++)
            if (LEVELS[level][i] == symbol) return level + 1;
    return 0;
}

static ConditionValue parse_binary(ConditionParser *parser, int lowest) {
    for (ConditionValue value = parse_unary(parser);;) {
        parser->has_negative |= value < 0;
        int level = precedence(next_symbol(parser));
        if (level < lowest) return value;
        int symbol = parser->next++->symbol;
        value = apply(symbol, value, parse_binary(parser, level + 1));
    }
}

static ConditionValue parse_ternary(ConditionParser *parser) {
    ConditionValue condition = parse_binary(parser, 1);
    if (!accept(parser, '?')) return condition;
    ConditionValue yes = parse_nested(parser, parse_ternary);
    ConditionValue no =
        accept(parser, ':') ? parse_nested(parser, parse_ternary) : malformed(parser);
    /* Both arms must be known, because the one that is not taken can make the result unsigned. */
    if (!is_known(condition) || !is_known(yes) || !is_known(no)) return UNKNOWN;
    return condition ? yes : no;
}

bool condition_evaluate(Lexemes lexemes, Truth *truth) {
    *truth = MAYBE;
    if (!lexemes.count) return true;
    ConditionParser parser = {.next = lexemes.at, .end = lexemes.at + lexemes.count};
    ConditionValue value = parse_ternary(&parser);
    bool is_whole = !parser.is_malformed && parser.next == parser.end;
    if (is_whole && !(parser.has_unsigned && parser.has_negative)) *truth = truth_of(value);
    return !parser.is_too_deep;
}
