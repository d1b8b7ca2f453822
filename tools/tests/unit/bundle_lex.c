#include "base/buffer.h"
#include "bundle/condition.h"
#include "tests/harness.h"

static Arena arena;

/* Each token as a letter for its kind, in upper case inside a directive, and its spelling. */
static const char *listed_as(const char *source, Dialect dialect) {
    Str text = str_from(source);
    Tokens tokens = lex(&arena, text, dialect);
    Buffer list = {.arena = &arena};
    for (const Token *token = tokens.at; token->kind != TOKEN_END; token++) {
        const char *letters = token->flags & TOKEN_IN_DIRECTIVE ? "NDSCHYQ" : "ndschyq";
        buffer_format(&list, "%s%c:%.*s", list.size ? " " : "", letters[token->kind],
                      STR_ARG(token_spelling(&arena, text, token)));
    }
    return buffer_str(&list).data;
}

static const char *listed(const char *source) { return listed_as(source, (Dialect){}); }

TEST(symbols_are_as_long_as_they_can_be) {
    CHECK_TEXT(listed("a+++b<<=c..d...->"), "n:a y:++ y:+ n:b y:<<= n:c y:. y:. n:d y:... y:->");
}

TEST(numbers_take_exponent_signs) {
    CHECK_TEXT(listed("1e+3+0xE+1 .5f 1..2"), "d:1e+3 y:+ d:0xE+1 d:.5f d:1..2");
}

TEST(literals_keep_their_prefixes_and_escapes) {
    CHECK_TEXT(listed("L'\\'' u8\"a\\\\\" x\"/*\""), "c:L'\\'' s:u8\"a\\\\\" n:x s:\"/*\"");
}

TEST(an_open_quote_ends_with_its_line) { CHECK_TEXT(listed("don't /*\nx"), "n:don q:'t /* n:x"); }

TEST(splices_join_anything) {
    CHECK_TEXT(listed("a\\\nb +\\ \n+ /\\\n* *\\\n/ // \\\nhidden\nc"), "n:ab y:++ n:c");
}

TEST(a_directive_runs_through_comments_to_its_newline) {
    CHECK_TEXT(listed("/**/ # x /*\n*/ y\nz # w"), "Y:# N:x N:y n:z y:# n:w");
}

TEST(header_names_have_no_comments_or_escapes) {
    CHECK_TEXT(listed("#include <a//b>\n#if __has_include(\"c\\\")"),
               "Y:# N:include H:<a//b> Y:# N:if N:__has_include Y:( H:\"c\\\" Y:)");
}

TEST(digraphs_are_what_they_stand_for) {
    Tokens tokens = lex(&arena, STR("<% %> <: :> %:%: %:"), (Dialect){});
    const int symbols[] = {'{', '}', '[', ']', SYMBOL_PASTE, '#'};
    CHECK_INT(tokens.count, COUNT_OF(symbols));
    for (size_t i = 0; i < COUNT_OF(symbols); i++) CHECK_INT(tokens.at[i].symbol, symbols[i]);
}

TEST(dialects_differ_in_raw_strings_and_separators) {
    CHECK_TEXT(listed("R\"x(a)\"\n)x\" 1'2'"), "s:R\"x(a)\"\n)x\" d:1 c:'2'");
    CHECK_TEXT(listed_as("R\"(a)\" 1'2", (Dialect){.strict = true, .digit_separators = true}),
               "n:R s:\"(a)\" d:1'2");
}

static Truth truth_of(const char *source) {
    Names names = names_new(&arena, nullptr);
    Tokens tokens = lex(&arena, str_from(source), (Dialect){});
    Lexemes lexemes = {};
    lexemes_add_tokens(&names, &lexemes, str_from(source), tokens.at, tokens.at + tokens.count);
    Truth truth;
    CHECK(condition_evaluate(lexemes, &truth));
    return truth;
}

TEST(conditions_have_the_arithmetic_of_the_preprocessor) {
    CHECK_INT(truth_of("2 + 3 * 4 == 14 && 7 / -2 == -3 && -7 % 2 == -1 && 1 - 2 - 3 == -4"), YES);
    CHECK_INT(truth_of("(1 << 40) > 0 && -8 >> 1 == -4 && (5 & 3 | 8 ^ 1) == 9 && ~0 == -1"), YES);
    CHECK_INT(truth_of("010 == 8 && 0x1F == 31 && 'A' == 65 && 1ULL"), YES);
    CHECK_INT(truth_of("1u < 2 && (0 ? 1 : 2) == 2 && !0 && +1 >= 1 && 1 <= 1 && 1 != 2"), YES);
}

TEST(conditions_that_wrap_around_are_left_to_the_compiler) {
    const char *open[] = {"-1 < 0u",     "(1 ? -1 : 0u) < 0", "0u - 1 > 0",
                          "1 << 63 > 0", "~0u > 0",           "0xFFFFFFFFFFFFFFFF == -1"};
    for (size_t i = 0; i < COUNT_OF(open); i++) CHECK_INT(truth_of(open[i]), MAYBE);
}

TEST(conditions_are_decided_only_where_the_unknown_cannot_matter) {
    CHECK_INT(truth_of("x && 0"), NO);
    CHECK_INT(truth_of("f(1, 2) || 1"), YES);
    const char *open[] = {"x - x", "1 / 0", "'\\377' < 0", "0 0"};
    for (size_t i = 0; i < COUNT_OF(open); i++) CHECK_INT(truth_of(open[i]), MAYBE);
}
