/* Small random graphs for the tests of the graph headers, and their lightest walks. */
#pragma once

#include "../../../problems/include/graph.h"

#include "tests/harness.h"

enum { MAX_VERTICES = 10, ROUNDS = 1000, FAR = 1000000 };

/* Loops and parallel edges are allowed. */
static inline Graph random_graph(int least_weight, int most_weight) {
    int count = test_random_between(1, MAX_VERTICES);
    Graph graph = graph_new(count);
    for (int edges = test_random_between(0, 3 * count); edges > 0; edges--) {
        int from = test_random_between(0, count - 1), to = test_random_between(0, count - 1);
        graph_add_edge(&graph, from, to, test_random_between(least_weight, most_weight));
    }
    return graph;
}

/* The lightest walk of at least one edge, or FAR. A negative cycle shows on the diagonal. */
typedef struct {
    long long weight[MAX_VERTICES][MAX_VERTICES];
} Walks;

static inline Walks lightest_walks(const Graph *graph) {
    Walks walks = {};
    int count = graph->vertex_count;
    for (int from = 0; from < count; from++) {
        long long *row = walks.weight[from];
        for (int to = 0; to < count; to++) row[to] = FAR;
        for (int length = 1; length <= count; length++)
            for (int i = 0; i < graph->edge_count; i++) {
                GraphEdge edge = graph->edges[i];
                if (edge.from == from) row[edge.to] = ORDER_MIN(row[edge.to], edge.weight);
                if (row[edge.from] == FAR) continue;
                row[edge.to] = ORDER_MIN(row[edge.to], row[edge.from] + edge.weight);
            }
    }
    return walks;
}

static inline int reaches(const Walks *walks, int from, int to) {
    return from == to || walks->weight[from][to] < FAR;
}

/* The lightest path's weight where no cycle is negative, or `no_path`. */
static inline long long lightest_path(const Walks *walks, int from, int to, long long no_path) {
    return from == to ? 0 : reaches(walks, from, to) ? walks->weight[from][to] : no_path;
}
