/* A flow network on the vertices 0..n-1, for max_flow.h and min_cost_flow.h. Adding an edge is
   O(1), amortised. Between two runs you may add edges, and change an edge's capacity or flow. */
#ifndef OJPACK_FLOW_H
#define OJPACK_FLOW_H

#include "array.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#define FLOW_UNLIMITED LLONG_MAX

typedef struct {
    int from, to;
    long long capacity, flow;
} FlowEdge;

typedef struct {
    int vertex_count;
    ARRAY_OF(FlowEdge) edges;
    ARRAY_OF(long long) costs; /* kept apart, so that a network without costs is smaller */
} FlowNetwork;

static inline FlowNetwork flow_new(int vertex_count) {
    assert(vertex_count > 0);
    return (FlowNetwork){.vertex_count = vertex_count};
}

static inline void flow_free(FlowNetwork *network) {
    ARRAY_FREE(network->edges);
    ARRAY_FREE(network->costs);
}

static inline int flow_has_vertex(const FlowNetwork *network, int vertex) {
    return 0 <= vertex && vertex < network->vertex_count;
}

/* Returns the edge's index in network->edges. */
static inline int flow_add_edge(FlowNetwork *network, int from, int to, long long capacity) {
    assert(flow_has_vertex(network, from) && flow_has_vertex(network, to) && capacity >= 0);
    ARRAY_PUSH(network->edges, (FlowEdge){from, to, capacity, 0});
    return network->edges.count - 1;
}

/* The cost is for each unit of flow. */
static inline int flow_add_edge_with_cost(FlowNetwork *network, int from, int to,
                                          long long capacity, long long cost) {
    int edge = flow_add_edge(network, from, to, capacity);
    ARRAY_RESIZE(network->costs, edge + 1);
    network->costs.at[edge] = cost;
    return edge;
}

static inline long long flow_cost(const FlowNetwork *network, int edge) {
    assert(0 <= edge && edge < network->edges.count);
    return edge < network->costs.count ? network->costs.at[edge] : 0;
}

/* Edge i gives two arcs. Arc 2i goes forwards, and has room for the capacity that is left. Arc
   2i + 1 goes backwards, and takes flow back. So arc ^ 1 is an arc's reverse. */
static inline long long flow_room(const FlowEdge *edges, unsigned arc) {
    FlowEdge edge = edges[arc / 2];
    long long rooms[] = {edge.capacity - edge.flow, edge.flow}; /* an array needs no branch */
    return rooms[arc % 2];
}

static inline void flow_push(FlowEdge *edges, unsigned arc, long long amount) {
    edges[arc / 2].flow += arc % 2 ? -amount : amount;
}

/* An arc, in the list of the vertex that it leaves. */
typedef struct {
    int to, arc;
} FlowExit;

/* The residual graph. The arcs that leave v are exits[start[v]..start[v + 1] - 1]. */
typedef struct {
    int vertex_count, *start;
    FlowExit *exits;
    FlowEdge *edges; /* the network's own */
} FlowResidual;

static inline FlowResidual flow_residual_new(const FlowNetwork *network) {
    int vertex_count = network->vertex_count, edge_count = network->edges.count;
    FlowEdge *edges = network->edges.at;
    int *start = calloc(vertex_count + 1, sizeof *start);
    FlowExit *exits = malloc((2 * edge_count + 1) * sizeof *exits);
    for (int i = 0; i < edge_count; i++) {
        assert(0 <= edges[i].flow && edges[i].flow <= edges[i].capacity);
        start[edges[i].from]++;
        start[edges[i].to]++;
    }
    for (int v = 0; v < vertex_count; v++) start[v + 1] += start[v];
    for (int i = edge_count - 1; i >= 0; i--) {
        int from = edges[i].from, to = edges[i].to;
        exits[--start[from]] = (FlowExit){to, 2 * i};
        exits[--start[to]] = (FlowExit){from, 2 * i + 1};
    }
    return (FlowResidual){vertex_count, start, exits, edges};
}

static inline void flow_residual_free(FlowResidual *residual) {
    free(residual->start);
    free(residual->exits);
}

#endif
