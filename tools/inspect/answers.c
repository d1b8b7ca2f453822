#include "inspect/answers.h"

#include "judge/worker_files.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_BYTES = 16 << 20, LONGEST_DECIMAL = 400 };

/* Reads a word such as -12.50 or 40.000%. `rest` is what follows the point. */
static bool read_decimal(Str word, long double *value, Str *rest) {
    char text[LONGEST_DECIMAL + 1], *end;
    Str whole;
    if (word.size > LONGEST_DECIMAL || !str_cut(word, ".", &whole, rest)) return false;
    memcpy(text, word.data, word.size);
    text[word.size] = '\0';
    *value = strtold(text, &end);
    return end > text + whole.size + 1;
}

/* A double holds about 15 digits, so in a longer number the rounding reaches further left. */
static bool are_neighbours(Str printed, Str wanted) {
    long double a, b, unit = 1;
    Str a_rest, b_rest;
    if (!read_decimal(printed, &a, &a_rest) || !read_decimal(wanted, &b, &b_rest)) return false;
    for (; a_rest.size && b_rest.size && is_digit(a_rest.data[0]) && is_digit(b_rest.data[0]);
         unit /= 10)
        a_rest = str_drop(a_rest, 1), b_rest = str_drop(b_rest, 1);
    return str_equal(a_rest, b_rest) && fabsl(a - b) <= fmaxl(1.5L * unit, 1e-13L * fabsl(b));
}

static bool read_both(CaseFiles *files, Str *output, Str *answer) {
    Error ignored;
    TextFile file = text_file_from(worker_files(&ignored)->output, "the output", true);
    return files->answer.size <= MOST_BYTES && file.size <= MOST_BYTES &&
           text_file_read(files->arena, &file, output, &ignored) &&
           text_file_read(files->arena, &files->answer, answer, &ignored);
}

bool answer_differs_by_rounding(CaseFiles *files) {
    Str output, answer, printed, wanted;
    bool differs = false;
    if (!read_both(files, &output, &answer)) return false;
    while (str_next_word(&answer, &wanted)) {
        if (!str_next_word(&output, &printed)) return false;
        if (str_equal(printed, wanted)) continue;
        if (!are_neighbours(printed, wanted)) return false;
        differs = true;
    }
    return differs && !str_next_word(&output, &printed);
}

/* An infinity may have had a few costs added to it. */
static bool is_infinity(Str word) {
    static const uint64_t INFINITIES[] = {987654321,          1000000000, 0x3F3F3F3F,
                                          2000000000,         INT32_MAX,  1000000000000000000,
                                          0x3F3F3F3F3F3F3F3F, INT64_MAX};
    uint64_t number;
    word = str_drop(word, str_starts_with(word, "-"));
    Str whole, fraction;
    /* No floating-point type holds all the digits of so long a decimal. */
    if (str_is_among(word, "inf nan") ||
        (str_cut(word, ".", &whole, &fraction) && whole.size > LDBL_DIG))
        return true;
    if (!str_next_number(&word, &number)) return false;
    for (size_t i = 0; i < COUNT_OF(INFINITIES); i++)
        if (number - INFINITIES[i] <= INFINITIES[i] / 10000) return true;
    return false;
}

bool answer_holds_infinity(CaseFiles *files) {
    Str output, answer, printed, wanted;
    if (!read_both(files, &output, &answer)) return false;
    while (str_next_word(&answer, &wanted))
        if (!str_next_word(&output, &printed) || !str_equal(printed, wanted))
            return is_infinity(wanted);
    return false;
}
