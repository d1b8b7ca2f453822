/* BOJ 16637: a prefix ends with a digit or with a bracketed pair. A negative factor turns the
   smallest value into the largest, so each prefix keeps both. */
#include "../include/io.h"
#include "../include/order.h"

enum { MAX_DIGITS = 10 };

typedef struct {
    long long least, most;
} Range;

static long long apply(long long left, int sign, long long right) {
    return sign == '+' ? left + right : sign == '-' ? left - right : left * right;
}

static Range extend(Range prefix, int sign, long long operand) {
    long long a = apply(prefix.least, sign, operand), b = apply(prefix.most, sign, operand);
    return (Range){ORDER_MIN(a, b), ORDER_MAX(a, b)};
}

static Range either(Range a, Range b) {
    return (Range){ORDER_MIN(a.least, b.least), ORDER_MAX(a.most, b.most)};
}

int main(void) {
    int count = io_read_int() / 2 + 1, sign[MAX_DIGITS], digit[MAX_DIGITS];
    Range prefix[MAX_DIGITS + 1] = {{0, 0}}; /* prefix[i] is 0 + the first i digits */
    for (int i = 0; i < count; i++) {
        sign[i] = i == 0 ? '+' : io_read_char();
        digit[i] = io_read_char() - '0';
        prefix[i + 1] = extend(prefix[i], sign[i], digit[i]);
        if (i == 0) continue;
        long long pair = apply(digit[i - 1], sign[i], digit[i]);
        prefix[i + 1] = either(prefix[i + 1], extend(prefix[i - 1], sign[i - 1], pair));
    }
    printf("%lld\n", prefix[count].most);
}
