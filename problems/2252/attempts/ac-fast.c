/* BOJ 2252: Kahn's topological order. A student joins the line once all who must stand ahead
   have joined it, so the line is also the queue. */
#include "../../include/io.h"

enum { MAX_N = 32000, MAX_M = 100000 };

/* Those behind student s are behind[start[s]..start[s + 1] - 1]. Shorts save page faults. */
static short pairs[MAX_M][2], behind[MAX_M], line[MAX_N + 1];
static int start[MAX_N + 2], waits_for[MAX_N + 1];

static void read_pairs(int n, int m) {
    for (int i = 0; i < m; i++) {
        start[pairs[i][0] = io_read_natural()]++;
        waits_for[pairs[i][1] = io_read_natural()]++;
    }
    for (int s = 1; s <= n + 1; s++) start[s] += start[s - 1];
    for (int i = 0; i < m; i++) behind[--start[pairs[i][0]]] = pairs[i][1];
}

static int length;

static void join_if_ready(int s) {
    line[length] = s;
    length += waits_for[s] == 0; /* an `if` would often be mispredicted */
}

int main(void) {
    int n = io_read_int();
    read_pairs(n, io_read_int());
    for (int s = 1; s <= n; s++) join_if_ready(s);
    for (int i = 0; i < n; i++) {
        int s = line[i];
        for (int j = start[s], end = start[s + 1]; j < end; j++) {
            waits_for[behind[j]]--;
            join_if_ready(behind[j]);
        }
        io_write_int(s);
        io_write_char(i + 1 < n ? ' ' : '\n');
    }
}
