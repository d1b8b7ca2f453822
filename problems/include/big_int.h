/* Signed integers of up to 300 million digits. For n digits, adding, comparing, reading and writing
   take O(n), and multiplying and dividing O(n log n).

   A zeroed BigInt is 0. An operation takes the place for its result first, and releases the value
   that was there; that place may also be an operand. Copy with big_int_copy, not with `=`. */
#ifndef OJPACK_BIG_INT_H
#define OJPACK_BIG_INT_H

#include "ntt.h"

#include <string.h>

enum { BIG_INT_BASE = 1000000000, BIG_INT_SMALL = 6, BIG_INT_SHORT = 96 };

/* A limb is one digit in base 10^9. The lowest comes first, and the highest is not 0. */
typedef struct {
    int count, negative;
    int *large; /* the limbs, or NULL if they are in `small` */
    int small[BIG_INT_SMALL];
} BigInt;

static inline int *big_int_limbs_(BigInt *x) { return x->large ? x->large : x->small; }

/* Room for `count` limbs, all 0. */
static inline BigInt big_int_zeros_(int count, int negative) {
    return (BigInt){
        count, negative, count > BIG_INT_SMALL ? calloc(count, sizeof(int)) : NULL, {0}};
}

/* Moves a new value to its place, without its leading zeros. */
static inline void big_int_store_(BigInt *place, BigInt value) {
    const int *limbs = big_int_limbs_(&value);
    while (value.count && !limbs[value.count - 1]) value.count--;
    if (!value.count) value.negative = 0;
    free(place->large);
    *place = value;
}

/* Leaves it 0. */
static inline void big_int_free(BigInt *x) { big_int_store_(x, big_int_zeros_(0, 0)); }

/* The result holds no memory, so it needs no big_int_free. */
static inline BigInt big_int_of(long long value) {
    BigInt x = big_int_zeros_(0, value < 0);
    for (uint64_t rest = number_magnitude(value); rest; rest /= BIG_INT_BASE)
        x.small[x.count++] = (int)(rest % BIG_INT_BASE);
    return x;
}

/* x * BIG_INT_BASE^places, rounded toward 0. */
static inline void big_int_shift_(BigInt *result, BigInt x, int places) {
    int dropped = places < 0 ? -places : 0, kept = x.count > dropped ? x.count - dropped : 0;
    BigInt shifted = big_int_zeros_(kept + places + dropped, x.negative);
    if (kept)
        memcpy(big_int_limbs_(&shifted) + places + dropped, big_int_limbs_(&x) + dropped,
               kept * sizeof(int));
    big_int_store_(result, shifted);
}

static inline void big_int_copy(BigInt *result, BigInt x) { big_int_shift_(result, x, 0); }

/* The text is decimal digits, perhaps after a sign. */
static inline void big_int_parse(BigInt *result, const char *text) {
    int negative = *text == '-';
    if (negative || *text == '+') text++;
    int length = (int)strlen(text);
    assert(length > 0);
    BigInt x = big_int_zeros_((length + 8) / 9, negative);
    int *limbs = big_int_limbs_(&x);
    for (int i = x.count - 1, at = 0; i >= 0; i--) {
        int limb = 0;
        for (; at < length - 9 * i; at++) {
            assert('0' <= text[at] && text[at] <= '9');
            limb = limb * 10 + (text[at] - '0');
        }
        limbs[i] = limb;
    }
    big_int_store_(result, x);
}

/* The number in decimal. The last eight texts are kept, so that one printf can take several. */
static inline const char *big_int_text(BigInt x) {
    static char *kept[8];
    static unsigned calls;
    char **buffer = &kept[calls++ % 8];
    free(*buffer);
    *buffer = malloc(9 * x.count + 2);
    char *first = *buffer + 9 * x.count + 1;
    *first = '\0';
    const int *limbs = big_int_limbs_(&x);
    for (int i = 0; i < x.count - 1; i++)
        for (unsigned rest = limbs[i], digits = 0; digits < 9; digits++, rest /= 10)
            *--first = (char)('0' + rest % 10);
    unsigned top = x.count ? limbs[x.count - 1] : 0;
    do *--first = (char)('0' + top % 10);
    while (top /= 10);
    if (x.negative) *--first = '-';
    return first;
}

static inline int big_int_compare_magnitudes_(BigInt *a, BigInt *b) {
    if (a->count != b->count) return a->count < b->count ? -1 : 1;
    const int *left = big_int_limbs_(a), *right = big_int_limbs_(b);
    for (int i = a->count - 1; i >= 0; i--)
        if (left[i] != right[i]) return left[i] < right[i] ? -1 : 1;
    return 0;
}

/* -1, 0 or 1, as a is below, equal to or above b. */
static inline int big_int_compare(BigInt a, BigInt b) {
    int sign = a.negative ? -1 : 1;
    return a.negative != b.negative ? sign : sign * big_int_compare_magnitudes_(&a, &b);
}

/* The smaller magnitude is added to the larger one, or taken from it if the signs differ. */
static inline void big_int_add(BigInt *result, BigInt a, BigInt b) {
    BigInt *larger = big_int_compare_magnitudes_(&a, &b) < 0 ? &b : &a;
    BigInt *smaller = larger == &a ? &b : &a;
    BigInt sum = big_int_zeros_(larger->count + 1, larger->negative);
    const int *x = big_int_limbs_(larger), *y = big_int_limbs_(smaller);
    int *limbs = big_int_limbs_(&sum), sign = a.negative == b.negative ? 1 : -1, carry = 0;
    for (int i = 0; i < larger->count; i++) {
        int limb = x[i] + (i < smaller->count ? sign * y[i] : 0) + carry;
        carry = (limb >= BIG_INT_BASE) - (limb < 0);
        limbs[i] = limb - carry * BIG_INT_BASE;
    }
    limbs[larger->count] = carry;
    big_int_store_(result, sum);
}

static inline void big_int_subtract(BigInt *result, BigInt a, BigInt b) {
    b.negative = !b.negative;
    big_int_add(result, a, b);
}

/* Long multiplication, a column at a time. A sum that nears 2^64 hands its carry on early. */
static inline void big_int_multiply_short_(int *product, const int *a, int a_count, const int *b,
                                           int b_count) {
    const uint64_t early_carry = 16ULL * BIG_INT_BASE, limit = early_carry * BIG_INT_BASE;
    uint64_t carry = 0;
    for (int k = 0; k < a_count + b_count; k++) {
        uint64_t sum = carry;
        carry = 0;
        for (int i = k < b_count ? 0 : k - b_count + 1; i <= k && i < a_count; i++) {
            sum += (uint64_t)a[i] * b[k - i];
            if (sum >= limit) sum -= limit, carry += early_carry;
        }
        product[k] = (int)(sum % BIG_INT_BASE);
        carry += sum / BIG_INT_BASE;
    }
}

/* The columns' sums are a convolution, found under three primes. */
static inline void big_int_multiply_long_(int *product, const int *a, int a_count, const int *b,
                                          int b_count) {
    int *first = ntt_multiply(a, a_count, b, b_count, NTT_PRIME_0);
    int *second = ntt_multiply(a, a_count, b, b_count, NTT_PRIME_1);
    int *third = ntt_multiply(a, a_count, b, b_count, NTT_PRIME_2);
    uint64_t carry = 0;
    for (int k = 0; k < a_count + b_count - 1; k++) {
        NttWide column = ntt_combine(first[k], second[k], third[k]);
        uint64_t sum = carry + column.low + column.high * (NTT_WIDE_UNIT % BIG_INT_BASE);
        product[k] = (int)(sum % BIG_INT_BASE);
        carry = sum / BIG_INT_BASE + column.high * (NTT_WIDE_UNIT / BIG_INT_BASE);
    }
    product[a_count + b_count - 1] = (int)carry;
    free(first);
    free(second);
    free(third);
}

static inline void big_int_multiply(BigInt *result, BigInt a, BigInt b) {
    BigInt product = big_int_zeros_(a.count + b.count, a.negative != b.negative);
    int *limbs = big_int_limbs_(&product), *x = big_int_limbs_(&a), *y = big_int_limbs_(&b);
    if (a.count <= BIG_INT_SHORT || b.count <= BIG_INT_SHORT)
        big_int_multiply_short_(limbs, x, a.count, y, b.count);
    else
        big_int_multiply_long_(limbs, x, a.count, y, b.count);
    big_int_store_(result, product);
}

/* The limbs as a number whose units are limbs[top], to the precision of a double. */
static inline double big_int_leading_(const int *limbs, int top) {
    return limbs[top] + (top > 0 ? limbs[top - 1] * 1e-9 : 0) +
           (top > 1 ? limbs[top - 2] * 1e-18 : 0);
}

/* Subtracts factor * b from the count + 1 limbs of `rest`. Only the top one may end up negative. */
static inline void big_int_take_multiple_(int *rest, const int *b, int count, long long factor) {
    /* The bias keeps each limb positive, so that dividing it rounds down. */
    const long long bias = 2LL * BIG_INT_BASE;
    long long carry = 0;
    for (int i = 0; i < count; i++) {
        uint64_t limb = rest[i] - factor * b[i] + bias * BIG_INT_BASE + carry;
        rest[i] = (int)(limb % BIG_INT_BASE);
        carry = (long long)(limb / BIG_INT_BASE) - bias;
    }
    rest[count] += (int)carry;
}

/* Long division of the magnitudes. Each limb of the quotient is guessed from the leading limbs,
   leaning upward so that the guess is right or one too large. */
static inline void big_int_divide_short_(BigInt *quotient, BigInt *remainder, BigInt a, BigInt b) {
    BigInt whole = big_int_zeros_(a.count < b.count ? 0 : a.count - b.count + 1, 0);
    BigInt rest = big_int_zeros_(a.count + 1, 0);
    const int *divisor = big_int_limbs_(&b);
    memcpy(big_int_limbs_(&rest), big_int_limbs_(&a), a.count * sizeof(int));
    double scale = BIG_INT_BASE / big_int_leading_(divisor, b.count - 1);
    for (int i = whole.count - 1; i >= 0; i--) {
        int *window = big_int_limbs_(&rest) + i;
        int guess = (int)(big_int_leading_(window, b.count) * scale + 1e-4);
        big_int_take_multiple_(window, divisor, b.count, guess);
        if (window[b.count] < 0) big_int_take_multiple_(window, divisor, b.count, -1), guess--;
        big_int_limbs_(&whole)[i] = guess;
    }
    big_int_store_(quotient, whole);
    big_int_store_(remainder, rest);
}

/* BIG_INT_BASE^(b.count + places) / b, to within 2. Newton's step x + x * (1 - b * x) doubles the
   correct places. Limbs too low to affect the result are dropped before each product. */
static inline void big_int_reciprocal_(BigInt *x, BigInt b, int places) {
    BigInt top = big_int_of(0), one = top, error = top;
    big_int_shift_(&top, b, b.count > places + 3 ? places + 3 - b.count : 0);
    if (places <= BIG_INT_SHORT / 2) {
        big_int_shift_(&one, big_int_of(1), top.count + places);
        big_int_divide_short_(x, &error, one, top);
    } else {
        int known = places / 2 + 2;
        big_int_reciprocal_(x, top, known);
        big_int_shift_(&one, big_int_of(1), top.count + known);
        big_int_multiply(&error, top, *x);
        big_int_subtract(&error, one, error);
        big_int_shift_(&error, error, places + 2 - known - top.count);
        big_int_multiply(&error, error, *x);
        big_int_shift_(&error, error, -known - 2);
        big_int_shift_(x, *x, places - known);
        big_int_add(x, *x, error);
    }
    big_int_free(&top);
    big_int_free(&one);
    big_int_free(&error);
}

/* Multiplies a >= 0 by the reciprocal of b > 0, then corrects the quotient's last unit. */
static inline void big_int_divide_long_(BigInt *quotient, BigInt *remainder, BigInt a, BigInt b) {
    int places = a.count - b.count + 1;
    big_int_reciprocal_(quotient, b, places);
    big_int_shift_(remainder, a, 2 - b.count);
    big_int_multiply(quotient, *quotient, *remainder);
    big_int_shift_(quotient, *quotient, -places - 2);
    big_int_multiply(remainder, *quotient, b);
    big_int_subtract(remainder, a, *remainder);
    while (remainder->negative) {
        big_int_subtract(quotient, *quotient, big_int_of(1));
        big_int_add(remainder, *remainder, b);
    }
    while (big_int_compare(*remainder, b) >= 0) {
        big_int_add(quotient, *quotient, big_int_of(1));
        big_int_subtract(remainder, *remainder, b);
    }
}

/* As C's / and %: the quotient rounds toward 0, and the remainder has a's sign. Either place may
   be NULL. */
static inline void big_int_divide(BigInt *quotient, BigInt *remainder, BigInt a, BigInt b) {
    assert(b.count > 0 && "division by zero");
    BigInt whole = big_int_of(0), rest = whole;
    int a_negative = a.negative, b_negative = b.negative;
    a.negative = b.negative = 0;
    if (b.count <= BIG_INT_SHORT || a.count - b.count <= BIG_INT_SHORT / 8)
        big_int_divide_short_(&whole, &rest, a, b);
    else
        big_int_divide_long_(&whole, &rest, a, b);
    whole.negative = a_negative != b_negative;
    rest.negative = a_negative;
    quotient ? big_int_store_(quotient, whole) : big_int_free(&whole);
    remainder ? big_int_store_(remainder, rest) : big_int_free(&rest);
}

#endif
