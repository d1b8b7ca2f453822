/* BOJ 1005: a building is finished its own build time after the last one that it needs.
   A depth-first search works that out once for each. */
#include "../../include/io.h"

enum { MAX_N = 1000, WORDS = MAX_N / 64 + 1, BATCH = 4096, UNKNOWN = -1 };

/* Sets of bits: they fit in the cache, and repeated rules cost nothing. */
static uint64_t needs[MAX_N + 1][WORDS];
static int cost[MAX_N + 1], finish[MAX_N + 1], batch[BATCH];

static void read_rules(int rules) {
    for (int left = 2 * rules; left > 0; left -= BATCH) {
        int count = left < BATCH ? left : BATCH;
        io_read_below_10000(batch, count);
        for (int i = 0; i < count; i += 2) {
            unsigned first = batch[i], then = batch[i + 1];
            needs[then][first / 64] |= 1ULL << first % 64;
        }
    }
}

static int finish_time(int building) {
    int start = 0;
    for (size_t word = 0; word < WORDS; word++)
        for (uint64_t bits = needs[building][word]; bits; bits &= bits - 1) {
            size_t other = 64 * word + (unsigned)__builtin_ctzll(bits);
            int ready = finish[other] == UNKNOWN ? finish_time(other) : finish[other];
            if (ready > start) start = ready;
        }
    return finish[building] = start + cost[building];
}

int main(void) {
    for (int games = io_read_int(); games > 0; games--) {
        int n = io_read_int(), rules = io_read_int();
        memset(needs + 1, 0, n * sizeof *needs);
        memset(finish + 1, UNKNOWN, n * sizeof *finish);
        for (int i = 1; i <= n; i++) cost[i] = io_read_int();
        read_rules(rules);
        printf("%d\n", finish_time(io_read_int()));
    }
}
