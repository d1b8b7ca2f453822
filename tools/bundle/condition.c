/* A recursive descent parser that computes as it reads, in 64 bits like the preprocessor. Binary
   operators are parsed by precedence climbing. An unknown operand makes the result unknown, except
   where it cannot matter, as in `x && 0`. */
#include "bundle/condition.h"

#include "bundle/bounds.h"

typedef struct {
    uint64_t bits;
    bool is_known, is_unsigned;
} ConditionValue;

typedef struct {
    const Lexeme *next, *end;
    int depth;
    bool is_malformed, is_too_deep;
} ConditionParser;

static const ConditionValue UNKNOWN = {0};

static ConditionValue parse_ternary(ConditionParser *parser);

static ConditionValue boolean(bool value) { return (ConditionValue){value, true, false}; }
static Truth truth_of(ConditionValue value) {
    return !value.is_known ? MAYBE : value.bits ? YES : NO;
}
static ConditionValue value_of(Truth truth) {
    return truth == MAYBE ? UNKNOWN : boolean(truth == YES);
}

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

static unsigned digit_value(char c) {
    if (is_digit(c)) return c - '0';
    return (c | ' ') >= 'a' && (c | ' ') <= 'f' ? (c | ' ') - 'a' + 10 : 16;
}

static ConditionValue read_number(Str text) {
    unsigned base = text.data[0] == '0' ? 8 : 10;
    if (base == 8 && text.size > 2 && strchr("xXbB", text.data[1])) {
        base = (text.data[1] | ' ') == 'x' ? 16 : 2;
        text = str_drop(text, 2);
    }
    ConditionValue value = {.is_known = true};
    size_t i = 0;
    for (; i < text.size && digit_value(text.data[i]) < base; i++)
        if (__builtin_mul_overflow(value.bits, base, &value.bits) ||
            __builtin_add_overflow(value.bits, digit_value(text.data[i]), &value.bits))
            return UNKNOWN;
    for (; i < text.size; i++) {
        if (!strchr("uUlL", text.data[i])) return UNKNOWN;
        value.is_unsigned |= (text.data[i] | ' ') == 'u';
    }
    value.is_unsigned |= value.bits > INT64_MAX;
    return value;
}

static ConditionValue parse_operand(ConditionParser *parser) {
    if (parser->next == parser->end) return malformed(parser);
    const Lexeme *lexeme = parser->next++;
    if (lexeme->kind == TOKEN_NUMBER) return read_number(lexeme_text(lexeme));
    if (lexeme->kind == TOKEN_CHARACTER)
        return lexeme->size == 3 && lexeme->data[1] >= ' ' && lexeme->data[1] <= '~'
                   ? (ConditionValue){lexeme->data[1], true, false}
                   : UNKNOWN;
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

static ConditionValue parse_unary(ConditionParser *parser) {
    if (accept(parser, '(')) {
        ConditionValue value = parse_nested(parser, parse_ternary);
        return accept(parser, ')') ? value : malformed(parser);
    }
    int symbol = next_symbol(parser);
    if (symbol != '!' && symbol != '~' && symbol != '-' && symbol != '+')
        return parse_operand(parser);
    parser->next++;
    ConditionValue value = parse_nested(parser, parse_unary);
    if (symbol == '!') return value_of(truth_not(truth_of(value)));
    value.bits = symbol == '~' ? ~value.bits : symbol == '-' ? -value.bits : value.bits;
    return value;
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

static ConditionValue shift(bool is_left, ConditionValue value, uint64_t count) {
    if (count >= 64) return UNKNOWN;
    if (is_left)
        value.bits <<= count;
    else
        value.bits =
            value.is_unsigned ? value.bits >> count : (uint64_t)((int64_t)value.bits >> count);
    return value;
}

static ConditionValue divide(bool wants_remainder, uint64_t a, uint64_t b, bool is_unsigned) {
    if (!b || (!is_unsigned && b == UINT64_MAX && a == (uint64_t)INT64_MIN)) return UNKNOWN;
    if (is_unsigned) return (ConditionValue){wants_remainder ? a % b : a / b, true, true};
    return (ConditionValue){wants_remainder ? (int64_t)a % (int64_t)b : (int64_t)a / (int64_t)b,
                            true, false};
}

static ConditionValue apply(int symbol, ConditionValue left, ConditionValue right) {
    if (symbol == SYMBOL('&', '&')) return value_of(truth_and(truth_of(left), truth_of(right)));
    if (symbol == SYMBOL('|', '|'))
        return value_of(
            truth_not(truth_and(truth_not(truth_of(left)), truth_not(truth_of(right)))));
    if (!left.is_known || !right.is_known) return UNKNOWN;
    uint64_t a = left.bits, b = right.bits;
    bool is_unsigned = left.is_unsigned || right.is_unsigned;
    bool is_less = is_unsigned ? a < b : (int64_t)a < (int64_t)b;
    switch (symbol) {
    case SYMBOL('=', '='): return boolean(a == b);
    case SYMBOL('!', '='): return boolean(a != b);
    case '<': return boolean(is_less);
    case '>': return boolean(!is_less && a != b);
    case SYMBOL('<', '='): return boolean(is_less || a == b);
    case SYMBOL('>', '='): return boolean(!is_less);
    case SYMBOL('<', '<'): return shift(true, left, b);
    case SYMBOL('>', '>'): return shift(false, left, b);
    case '|': return (ConditionValue){a | b, true, is_unsigned};
    case '^': return (ConditionValue){a ^ b, true, is_unsigned};
    case '&': return (ConditionValue){a & b, true, is_unsigned};
    case '+': return (ConditionValue){a + b, true, is_unsigned};
    case '-': return (ConditionValue){a - b, true, is_unsigned};
    case '*': return (ConditionValue){a * b, true, is_unsigned};
    default: return divide(symbol == '%', a, b, is_unsigned);
    }
}

static ConditionValue parse_binary(ConditionParser *parser, int lowest) {
    ConditionValue value = parse_unary(parser);
    for (int level; (level = precedence(next_symbol(parser))) >= lowest;) {
        int symbol = parser->next++->symbol;
        value = apply(symbol, value, parse_binary(parser, level + 1));
    }
    return value;
}

static ConditionValue parse_ternary(ConditionParser *parser) {
    ConditionValue condition = parse_binary(parser, 1);
    if (!accept(parser, '?')) return condition;
    ConditionValue yes = parse_nested(parser, parse_ternary);
    ConditionValue no =
        accept(parser, ':') ? parse_nested(parser, parse_ternary) : malformed(parser);
    /* Both arms must be known, because the one that is not taken can make the result unsigned. */
    if (!condition.is_known || !yes.is_known || !no.is_known) return UNKNOWN;
    return (ConditionValue){condition.bits ? yes.bits : no.bits, true,
                            yes.is_unsigned || no.is_unsigned};
}

bool condition_evaluate(Lexemes lexemes, Truth *truth) {
    *truth = MAYBE;
    if (!lexemes.count) return true;
    ConditionParser parser = {.next = lexemes.at, .end = lexemes.at + lexemes.count};
    ConditionValue value = parse_ternary(&parser);
    if (!parser.is_malformed && parser.next == parser.end) *truth = truth_of(value);
    return !parser.is_too_deep;
}
