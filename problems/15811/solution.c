/* BOJ 15811: a letter weighs the sum of its place values, negated in the third word, and the
   weighted digits must add up to 0. The heaviest letters get their digits first. The light ones
   can change the sum very little, so most branches end at once. */
#include "../include/io.h"
#include "../include/sort.h"

enum { MAX_LENGTH = 18, ALPHABET = 26, DIGITS = 10 };

static long long weights[ALPHABET];
static long long reach[DIGITS + 1]; /* the most that the letters from i on can change the sum */
static int is_used[ALPHABET], is_taken[DIGITS];

static void add_word(int sign) {
    char word[MAX_LENGTH + 1];
    long long place = sign;
    for (int i = io_read_word(word) - 1; i >= 0; i--, place *= 10) {
        weights[word[i] - 'A'] += place;
        is_used[word[i] - 'A'] = 1;
    }
}

static int is_heavier(long long a, long long b) { return llabs(a) > llabs(b); }

static int can_balance(int letter, long long sum) {
    if (llabs(sum) > reach[letter]) return 0;
    if (reach[letter] == 0) return 1;
    for (int digit = 0; digit < DIGITS; digit++) {
        if (is_taken[digit]) continue;
        is_taken[digit] = 1;
        if (can_balance(letter + 1, sum + digit * weights[letter])) return 1;
        is_taken[digit] = 0;
    }
    return 0;
}

int main(void) {
    add_word(1);
    add_word(1);
    add_word(-1);
    int letter_count = 0;
    for (int letter = 0; letter < ALPHABET; letter++) letter_count += is_used[letter];

    SORT_BY(weights, ALPHABET, is_heavier);
    for (int i = DIGITS - 1; i >= 0; i--) reach[i] = reach[i + 1] + 9 * llabs(weights[i]);
    puts(letter_count <= DIGITS && can_balance(0, 0) ? "YES" : "NO");
}
