#include "judge/compare.h"

#include "base/buffer.h"
#include "base/file.h"
#include "system/os.h"
#include "tests/harness.h"

#include <unistd.h>

static Arena arena;

static TextFile file_with(const char *text, bool verbatim) {
    int fd = os_memory_file(&(Error){});
    CHECK(file_write_all(fd, str_from(text)));
    return text_file_from(fd, "text", verbatim);
}

static const char *judge(CompareRules rules, const char *output, const char *answer) {
    TextFile got = file_with(output, true), wanted = file_with(answer, false);
    Comparison comparison;
    CHECK(compare_output(&got, &wanted, &rules, &comparison, &(Error){}));
    close(got.fd);
    close(wanted.fd);
    return verdict_code(comparison.verdict);
}

static const CompareRules BOJ = {.spacing = SPACING_EXACT};

TEST(blanks_at_the_ends_of_lines_and_of_the_output_are_optional) {
    CHECK_TEXT(judge(BOJ, "1 2 \n3", "1 2\n3\n"), "AC");
    CHECK_TEXT(judge(BOJ, "1\r\n\n\n", "1 \t"), "AC");
    CHECK_TEXT(judge(BOJ, "\n", ""), "AC");
}

TEST(other_white_space_is_a_presentation_error) {
    CHECK_TEXT(judge(BOJ, " 1", "1"), "PE");
    CHECK_TEXT(judge(BOJ, "\n1", "1"), "PE");
    CHECK_TEXT(judge(BOJ, "1\n\n2", "1\n2"), "PE");
    CHECK_TEXT(judge(BOJ, "1\t2", "1 2"), "PE");
    CHECK_TEXT(judge(BOJ, "1\n2", "1 2"), "PE");
}

TEST(other_tokens_are_wrong_whatever_the_spacing) {
    CHECK_TEXT(judge(BOJ, " 1 3", "1 2"), "WA");
    CHECK_TEXT(judge(BOJ, "1 2", "12"), "WA");
    CHECK_TEXT(judge(BOJ, "1", "1 1"), "WA");
    CHECK_TEXT(judge(BOJ, "", "0"), "WA");
    CHECK_TEXT(judge(BOJ, "yes", "YES"), "WA");
    CHECK_TEXT(judge(BOJ, "2.0", "2"), "WA");
    CHECK_TEXT(judge(BOJ,
                     "\xEF\xBB\xBF"
                     "1",
                     "1"),
               "WA");
}

TEST(other_judges_are_looser) {
    CompareRules lines = {.spacing = SPACING_LINES}, tokens = {SPACING_TOKENS, .ignore_case = true};
    CHECK_TEXT(judge(lines, "\n 1  2\n\n3", "1 2\n3"), "AC");
    CHECK_TEXT(judge(lines, "1\n2", "1 2"), "WA");
    CHECK_TEXT(judge(tokens, "yes\n2", "YES 2"), "AC");
}

TEST(tolerance) {
    static const char *const rows[][3] = {
        {"2", "2.0", "AC"},          {"2.0", "2", "AC"},         {"2e0", "2", "AC"},
        {"0.000001", "0", "AC"},     {"0.0000011", "0", "WA"},   {"-0.0", "0", "AC"},
        {"1000000.9", "1e6", "AC"},  {"1000001.1", "1e6", "WA"}, {"10000001", "10000000", "WA"},
        {"02", "2", "WA"},           {"nan", "0.0", "WA"},       {"inf", "1e308", "WA"},
        {"1.0", "inf", "WA"},        {"1.0", "1e99999", "WA"},   {"0x1p0", "1.0", "WA"},
        {"1.0x", "1.0", "WA"},       {".", "0.0", "WA"},         {"1e", "1.0", "WA"},
        {"#1: .5", "#1: 0.5", "AC"}, {"1.0  2", "1.00 2", "PE"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        CHECK_TEXT(str_format(&arena, "%s %s", rows[i][0],
                              judge((CompareRules){.tolerance = 1e-6}, rows[i][0], rows[i][1])),
                   str_format(&arena, "%s %s", rows[i][0], rows[i][2]));
}

/* The naive model: each line trimmed at its end, or all tokens joined by one space. */
static Str canonical(const char *text, bool only_tokens) {
    Buffer out = {.arena = &arena};
    for (Str rest = str_from(text), piece;
         only_tokens ? str_next_word(&rest, &piece) : str_next_line(&rest, &piece);) {
        while (piece.size && is_space(piece.data[piece.size - 1])) piece.size--;
        buffer_add(&out, piece);
        buffer_add_char(&out, '\n');
    }
    while (out.size && is_space(out.data[out.size - 1])) out.size--;
    return buffer_str(&out);
}

TEST(agrees_with_a_naive_model_across_the_readers_window) {
    static const char alphabet[] = "ab \n\t";
    for (int round = 0; round < 3000; round++) {
        size_t size =
            round % 20 ? test_random_between(1, 8) : READER_BYTES + test_random_between(-8, 8);
        char *answer = arena_zeroed(&arena, size + 1, 1),
             *output = arena_zeroed(&arena, size + 2, 1);
        for (size_t i = 0; i < size; i++) output[i] = answer[i] = alphabet[test_random() % 5];
        size_t at = size - test_random_between(1, (long long)size_min(size, 12));
        if (round % 3) memmove(output + at + 1, output + at, size - at);
        output[at] = alphabet[test_random() % 5];
        const char *expected = str_equal(canonical(output, false), canonical(answer, false)) ? "AC"
                               : str_equal(canonical(output, true), canonical(answer, true)) ? "PE"
                                                                                             : "WA";
        CHECK_TEXT(judge(BOJ, output, answer), expected);
        arena_free(&arena);
    }
}

TEST(a_crlf_that_straddles_two_reads_is_one_line_end) {
    for (int size = READER_BYTES - 4; size < READER_BYTES + 2; size++)
        CHECK_TEXT(judge(BOJ, str_format(&arena, "%0*d\n2", size, 1),
                         str_format(&arena, "%0*d\r\n2", size, 1)),
                   "AC");
}
