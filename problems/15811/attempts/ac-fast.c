/* BOJ 15811: a letter weighs the sum of its place values, negated in the third word, and the
   weighted digits must add up to 0. Giving digits to the heaviest letters first leaves the others
   so little to make up that most branches end at once. */
#include "../../include/io.h"

enum { MAX_LENGTH = 18, ALPHABET = 26, DIGITS = 10 };

static int letter_count;
static long long weights[ALPHABET];
/* Bounds on what the letters from i on can add. None passes 2 * 10^18. */
static long long least[DIGITS + 1], most[DIGITS + 1];

static void read_word(int sign) {
    static char letters[ALPHABET + 1];
    char word[MAX_LENGTH + 1];
    long long place = sign;
    for (int i = io_read_word(word) - 1; i >= 0; i--, place *= 10) {
        if (!strchr(letters, word[i])) letters[letter_count++] = word[i];
        weights[strchr(letters, word[i]) - letters] += place;
    }
}

static int heaviest_first(const void *a, const void *b) {
    long long left = llabs(*(const long long *)a), right = llabs(*(const long long *)b);
    return (left < right) - (left > right);
}

static int can_add_up_to(long long goal, int letter, unsigned free_digits) {
    if (letter == letter_count) return goal == 0;
    for (unsigned digits = free_digits; digits; digits &= digits - 1) {
        int digit = __builtin_ctz(digits);
        long long rest = goal - digit * weights[letter];
        if (rest < least[letter + 1] || rest > most[letter + 1]) continue;
        if (can_add_up_to(rest, letter + 1, free_digits ^ 1u << digit)) return 1;
    }
    return 0;
}

static int is_solvable(void) {
    if (letter_count > DIGITS) return 0;
    qsort(weights, letter_count, sizeof *weights, heaviest_first);
    for (int i = letter_count - 1; i >= 0; i--) {
        least[i] = least[i + 1] + (weights[i] < 0 ? 9 * weights[i] : 0);
        most[i] = most[i + 1] + (weights[i] > 0 ? 9 * weights[i] : 0);
    }
    return can_add_up_to(0, 0, (1u << DIGITS) - 1);
}

int main(void) {
    read_word(1);
    read_word(1);
    read_word(-1);
    puts(is_solvable() ? "YES" : "NO");
}
