#include "base/spelling.h"

#include "base/vec.h"

#include <string.h>

enum { LONGEST_WORD = 40 };

/* Levenshtein distance, a row at a time. */
static size_t edit_distance(const char *a, const char *b) {
    size_t row[LONGEST_WORD + 1], rows = strnlen(a, LONGEST_WORD), size = strnlen(b, LONGEST_WORD);
    for (size_t j = 0; j <= size; j++) row[j] = j;
    for (size_t i = 0; i < rows; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 0; j < size; j++) {
            size_t replaced = diagonal + (a[i] != b[j]);
            diagonal = row[j + 1];
            row[j + 1] = size_min(replaced, size_min(row[j], diagonal) + 1);
        }
    }
    return row[size];
}

void guess_consider(Guess *guess, const char *known) {
    /* A word that contains a known one, as `time_limit` contains `time`, counts as close to it. */
    bool is_inside = strlen(known) > 2 && strstr(guess->typed, known);
    size_t distance = is_inside ? 1 : edit_distance(guess->typed, known);
    if (guess->nearest && distance >= guess->distance) return;
    guess->nearest = known;
    guess->distance = distance;
}
