/* BOJ 1300: the answer is the least x with at least k entries up to it, and is at most k. A binary
   search finds it. The table is symmetric, so a count needs only the rows up to √x. */
#include "../include/io.h"
#include "../include/order.h"

/* A row counts its diagonal entry once, and the entries to the right of that twice. */
static long long count_up_to(int x, int n) {
    long long count = 0;
    for (int row = 1; row <= n && row * row <= x; row++) {
        int last_column = ORDER_MIN(x / row, n);
        count += 1 + 2 * (last_column - row);
    }
    return count;
}

int main(void) {
    int n = io_read_int(), k = io_read_int();
    printf("%d\n", ORDER_FIRST_FALSE(x, k, count_up_to(x, n) < k));
}
