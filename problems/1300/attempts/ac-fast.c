/* BOJ 1300: the count of entries up to x grows smoothly with x, so a few interpolations trap the
   answer in a narrow range. Tallying the entries of that range then finds it exactly. */
#include "../../include/io.h"

/* A larger table is worth a wider tally. */
#define NARROW(n) ((n) / 32 + 4)

enum { MAX_N = 100000 };

typedef struct {
    long long x, count;
} Probe;

static int n;

/* The table is symmetric, so a row counts its diagonal entry once and the later ones twice. */
static Probe count_up_to(int x) {
    long long full_rows = x / n, count = full_rows * (2 * n - full_rows);
    for (int row = full_rows + 1; row * row <= x; row++) count += 2 * (x / row - row) + 1;
    return (Probe){x, count};
}

/* The rank-th smallest entry in low + 1..high. */
static int select_entry(int low, int high, long long rank) {
    int copies[NARROW(MAX_N) + 1] = {0};
    for (int row = low / n + 1; row * row <= high; row++)
        for (int column = high / row; column >= row && row * column > low; column--)
            if (column <= n) copies[row * column - low] += column == row ? 1 : 2;
    int offset = 0;
    while (rank > 0) rank -= copies[++offset];
    return low + offset;
}

/* Where the line through two probes reaches the count k, or 0 if it is level. */
static long long interpolate(Probe a, Probe b, long long k) {
    return a.count == b.count ? 0 : b.x + (k - b.count) * (b.x - a.x) / (b.count - a.count);
}

int main(void) {
    n = io_read_int();
    int k = io_read_int();

    /* The answer is in low.x + 1..high.x. */
    Probe low = {0, 0}, high = count_up_to(k), older = low, newer = high;
    while (high.x - low.x > NARROW(n)) {
        long long x = interpolate(older, newer, k);
        /* Aiming a little towards the farther end brings that one in too. */
        x += x - low.x > high.x - x ? -NARROW(n) / 3 : NARROW(n) / 3;
        if (x <= low.x || x >= high.x) x = (low.x + high.x) / 2;
        older = newer;
        newer = count_up_to(x);
        *(newer.count < k ? &low : &high) = newer;
    }
    printf("%d\n", select_entry(low.x, high.x, k - low.count));
}
