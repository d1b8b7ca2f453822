/* The least weight of a path between every two vertices, by the Floyd–Warshall algorithm: each
   vertex in turn becomes a place that paths may pass through. O(vertices^3). Weights may be
   negative, and a path's weight must lie within ±10^18. */
#ifndef OJPACK_FLOYD_WARSHALL_H
#define OJPACK_FLOYD_WARSHALL_H

#include "graph.h"

#include <assert.h>
#include <stdlib.h>

#define FLOYD_WARSHALL_NO_PATH 4000000000000000000LL

/* Lets the paths of one row pass through the vertex whose row is `onward`. */
static inline void floyd_warshall_relax(long long *row, long long to_via, const long long *onward,
                                        int count) {
    if (to_via > FLOYD_WARSHALL_NO_PATH / 2) return;
    for (int to = 0; to < count; to++) row[to] = ORDER_MIN(row[to], to_via + onward[to]);
}

/* Returns a table in which [from][to] is a weight or FLOYD_WARSHALL_NO_PATH, or returns NULL if the
   graph has a negative cycle. One call of free() releases the table. */
static inline long long **floyd_warshall(const Graph *graph) {
    int count = graph->vertex_count;
    void *memory = malloc((count + 1) * sizeof(long long) * count);
    long long **table = memory; /* the pointers to the rows take the place of one more row */
    for (int from = 0; from < count; from++) {
        table[from] = (long long *)memory + (size_t)(from + 1) * count;
        for (int to = 0; to < count; to++)
            table[from][to] = from == to ? 0 : FLOYD_WARSHALL_NO_PATH;
    }
    for (int i = 0; i < graph->edge_count; i++) {
        GraphEdge edge = graph->edges[i];
        assert(llabs(edge.weight) <= FLOYD_WARSHALL_NO_PATH / 4);
        table[edge.from][edge.to] = ORDER_MIN(table[edge.from][edge.to], edge.weight);
    }
    for (int via = 0; via < count; via++) {
        if (table[via][via] < 0) {
            free(table);
            return NULL;
        }
        for (int from = 0; from < count; from++)
            floyd_warshall_relax(table[from], table[from][via], table[via], count);
    }
    /* Negative edges may have lowered some of the entries that stand for no path. */
    for (int from = 0; from < count; from++)
        for (int to = 0; to < count; to++)
            if (table[from][to] > FLOYD_WARSHALL_NO_PATH / 2)
                table[from][to] = FLOYD_WARSHALL_NO_PATH;
    return table;
}

#endif
