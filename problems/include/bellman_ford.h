/* Shortest paths from one source when weights may be negative, by the Bellman–Ford algorithm. Each
   round tries every edge. After vertices - 1 rounds all paths are known, so a distance that still
   falls lies behind a negative cycle. O(vertices * edges), and less if a round changes nothing.
   vertices * edges * the largest weight must fit in a long long. */
#ifndef OJPACK_BELLMAN_FORD_H
#define OJPACK_BELLMAN_FORD_H

#include "graph.h"

#include <assert.h>
#include <limits.h>

#define BELLMAN_FORD_NO_PATH LLONG_MAX
#define BELLMAN_FORD_UNBOUNDED LLONG_MIN /* a path there can go round a negative cycle */

/* Sets distance[v] to the least weight of a path from the source to v, or to one of the two values
   above. Returns 0 if the source can reach a negative cycle. */
static inline int bellman_ford(const Graph *graph, int source, long long *distance) {
    assert(graph_has_vertex(graph, source));
    for (int v = 0; v < graph->vertex_count; v++) distance[v] = BELLMAN_FORD_NO_PATH;
    distance[source] = 0;
    int is_bounded = 1;
    for (int round = 1, has_changed = 1; has_changed; round++) {
        has_changed = 0;
        for (int i = 0; i < graph->edge_count; i++) {
            const GraphEdge *edge = &graph->edges[i];
            long long from = distance[edge->from];
            if (from == BELLMAN_FORD_NO_PATH) continue;
            long long through = from == BELLMAN_FORD_UNBOUNDED ? from : from + edge->weight;
            if (through >= distance[edge->to]) continue;
            is_bounded = round < graph->vertex_count;
            distance[edge->to] = is_bounded ? through : BELLMAN_FORD_UNBOUNDED;
            has_changed = 1;
        }
    }
    return is_bounded;
}

#endif
