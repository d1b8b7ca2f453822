/* jobs JOB ours|plain: runs a job on the header library, or in the plain way that a solution would
   use without it, and prints a checksum of the result. */
#include "../../../problems/include/big_int.h"
#include "../../../problems/include/convolution.h"
#include "../../../problems/include/matrix.h"
#include "../../../problems/include/prime.h"
#include "../../../problems/include/suffix_array.h"
#include "../library/keys.h"

#include <stdio.h>

enum { PRIME = 998244353, TERMS = 1 << 18, LETTERS = 500000, SIDE = 300, LIMBS = 5000 };

/* The textbook transform: reverse the index bits, then combine blocks of doubling size. */
static void plain_transform(int *values, int size, long long generator) {
    for (int i = 1, j = 0; i < size; i++) {
        for (int bit = size / 2; !((j ^= bit) & bit);) bit /= 2;
        int moved = values[i];
        if (i < j) values[i] = values[j], values[j] = moved;
    }
    static int roots[TERMS] = {1};
    for (int half = 1; half < size; half *= 2) {
        long long step = number_power_mod(generator, PRIME / 2 / half, PRIME);
        for (int i = 1; i < half; i++) roots[i] = roots[i - 1] * step % PRIME;
        for (int *low = values; low < values + size; low += 2 * half)
            for (int i = 0; i < half; i++) {
                unsigned x = low[i], y = (uint64_t)low[half + i] * roots[i] % PRIME;
                low[i] = ntt_trim(x + y, PRIME);
                low[half + i] = ntt_trim(x + PRIME - y, PRIME);
            }
    }
}

static void run_convolution(int ours) {
    static int a[2 * TERMS], b[2 * TERMS];
    for (int i = 0; i < TERMS; i++) a[i] = keys[i] % PRIME, b[i] = keys[TERMS + i] % PRIME;
    int *product = ours ? convolution_mod(a, TERMS, b, TERMS, PRIME) : a;
    if (!ours) {
        plain_transform(a, 2 * TERMS, 3);
        plain_transform(b, 2 * TERMS, 3);
        long long scale = number_inverse_mod(2 * TERMS, PRIME);
        for (int i = 0; i < 2 * TERMS; i++) a[i] = 1LL * a[i] * b[i] % PRIME * scale % PRIME;
        plain_transform(a, 2 * TERMS, number_inverse_mod(3, PRIME));
    }
    for (int i = 0; i < 2 * TERMS - 1; i++) note(product[i]);
    if (ours) free(product);
}

static char text[LETTERS + 1];

static int compare_suffixes(const void *a, const void *b) {
    return strcmp(text + *(const int *)a, text + *(const int *)b);
}

static void run_suffix_array(int ours) {
    static int plain[LETTERS];
    for (int i = 0; i < LETTERS; i++) text[i] = (char)('a' + keys[i] % 26), plain[i] = i;
    SuffixArray suffixes = suffix_array_of_text(text, ours ? LETTERS : 0);
    if (!ours) qsort(plain, LETTERS, sizeof *plain, compare_suffixes);
    for (int i = 0; i < LETTERS; i++) note(ours ? suffixes.start[i] : plain[i]);
    suffix_array_free(&suffixes);
}

static void run_matrix(int ours) {
    Matrix a = {keys, SIDE, SIDE};
    Matrix square = ours ? matrix_multiply(a, a, PRIME) : matrix_new(SIDE, SIDE);
    for (int i = 0; !ours && i < SIDE; i++)
        for (int k = 0; k < SIDE; k++)
            for (int j = 0, *row = square.entries + i * SIDE; j < SIDE; j++)
                row[j] = (row[j] + (uint64_t)keys[i * SIDE + k] * keys[k * SIDE + j]) % PRIME;
    for (int i = 0; i < SIDE * SIDE; i++) note(square.entries[i]);
    matrix_free(&square);
}

static void run_factorize(int ours) {
    for (int i = 0; i < 1000; i++) {
        unsigned long long n = keys[i] * 1000ULL + i + 1, factors[PRIME_MAX_FACTORS];
        int count = ours ? PRIME_FACTORIZE(n, factors) : 0;
        for (uint64_t divisor = 2; !ours && n > 1; divisor++) {
            if (divisor * divisor > n) divisor = n;
            for (; n % divisor == 0; n /= divisor) factors[count++] = divisor;
        }
        while (count) note((long long)factors[--count]);
    }
}

static void run_big_int(int ours) {
    static int limbs[LIMBS], square[2 * LIMBS];
    for (int i = 0; i < LIMBS; i++) limbs[i] = keys[i] % (BIG_INT_BASE - 1) + 1;
    BigInt x = {.count = LIMBS, .large = limbs}, product = {0};
    if (ours) big_int_multiply(&product, x, x);
    for (int i = 0; !ours && i < LIMBS; i++) {
        uint64_t carry = 0;
        for (int j = 0; j < LIMBS; j++, carry /= BIG_INT_BASE) {
            carry += square[i + j] + (uint64_t)limbs[i] * limbs[j];
            square[i + j] = carry % BIG_INT_BASE;
        }
        square[i + LIMBS] = (int)carry;
    }
    for (int i = 0; i < 2 * LIMBS; i++) note(i < product.count ? product.large[i] : square[i]);
    big_int_free(&product);
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    make_keys("random");
    int ours = !strcmp(argv[2], "ours");
    if (!strcmp(argv[1], "convolution")) run_convolution(ours);
    if (!strcmp(argv[1], "suffix_array")) run_suffix_array(ours);
    if (!strcmp(argv[1], "matrix")) run_matrix(ours);
    if (!strcmp(argv[1], "factorize")) run_factorize(ours);
    if (!strcmp(argv[1], "big_int")) run_big_int(ours);
    printf("%llu\n", (unsigned long long)checksum);
    return !checksum;
}
