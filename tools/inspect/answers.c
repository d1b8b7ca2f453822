#include "inspect/answers.h"

#include "judge/worker_files.h"

enum { MOST_BYTES = 16 << 20, MOST_DIGITS = 18 };

/* -12.50 is -1250 units, with 2 places. */
typedef struct {
    int64_t units;
    size_t places;
} Decimal;

static bool read_decimal(Str word, Decimal *decimal) {
    bool is_negative = str_starts_with(word, "-");
    Str whole, fraction;
    uint64_t units, rest;
    if (word.size > MOST_DIGITS || !str_cut(str_drop(word, is_negative), ".", &whole, &fraction))
        return false;
    decimal->places = fraction.size;
    if (!str_next_number(&whole, &units) || !str_next_number(&fraction, &rest)) return false;
    for (size_t i = 0; i < decimal->places; i++) units *= 10;
    decimal->units = (is_negative ? -1 : 1) * (int64_t)(units + rest);
    return !whole.size && !fraction.size;
}

static bool are_neighbours(Str printed, Str wanted) {
    Decimal a, b;
    /* A sign such as % may follow the digits. */
    while (printed.size && wanted.size && !is_digit(wanted.data[wanted.size - 1]) &&
           printed.data[printed.size - 1] == wanted.data[wanted.size - 1])
        printed.size--, wanted.size--;
    return read_decimal(printed, &a) && read_decimal(wanted, &b) && a.places == b.places &&
           a.units - b.units <= 1 && b.units - a.units <= 1;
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
