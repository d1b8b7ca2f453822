/* BOJ 16637: a prefix ends with a digit or with a bracketed pair. A negative factor turns the
   smallest value into the largest, so each prefix keeps both. */
#include "../../include/io.h"

#include <limits.h>

enum { MAX_LENGTH = 19 };

typedef struct {
    long long least, most;
} Range;

static long long apply(long long left, char sign, long long right) {
    return sign == '+' ? left + right : sign == '-' ? left - right : left * right;
}

static void include_value(Range *range, long long value) {
    if (value < range->least) range->least = value;
    if (value > range->most) range->most = value;
}

static void extend(Range *range, Range before, char sign, long long operand) {
    include_value(range, apply(before.least, sign, operand));
    include_value(range, apply(before.most, sign, operand));
}

int main(void) {
    char formula[MAX_LENGTH + 1];
    int length = io_read_int();
    io_read_word(formula);

    Range ending_at[MAX_LENGTH];
    ending_at[0] = (Range){formula[0] - '0', formula[0] - '0'};
    for (int i = 2; i < length; i += 2) {
        ending_at[i] = (Range){LLONG_MAX, LLONG_MIN};
        extend(&ending_at[i], ending_at[i - 2], formula[i - 1], formula[i] - '0');
        if (i < 4) continue; /* brackets around the first pair change nothing */
        long long pair = apply(formula[i - 2] - '0', formula[i - 1], formula[i] - '0');
        extend(&ending_at[i], ending_at[i - 4], formula[i - 3], pair);
    }
    printf("%lld\n", ending_at[length - 1].most);
}
