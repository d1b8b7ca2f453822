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
    long long capacity, flow, cost; /* the cost is for each unit of flow */
} FlowEdge;

typedef struct {
    int vertex_count;
    ARRAY_OF(FlowEdge) edges;
} FlowNetwork;

static inline FlowNetwork flow_new(int vertex_count) {
    assert(vertex_count > 0);
    return (FlowNetwork){.vertex_count = vertex_count};
}

static inline void flow_free(FlowNetwork *network) { ARRAY_FREE(network->edges); }

static inline int flow_has_vertex(const FlowNetwork *network, int vertex) {
    return 0 <= vertex && vertex < network->vertex_count;
}

/* Returns the edge's index in network->edges. */
static inline int flow_add_edge_with_cost(FlowNetwork *network, int from, int to,
                                          long long capacity, long long cost) {
    assert(flow_has_vertex(network, from) && flow_has_vertex(network, to) && capacity >= 0);
    ARRAY_PUSH(network->edges, (FlowEdge){from, to, capacity, 0, cost});
    return network->edges.count - 1;
}

static inline int flow_add_edge(FlowNetwork *network, int from, int to, long long capacity) {
    return flow_add_edge_with_cost(network, from, to, capacity, 0);
}

/* Each edge gives two arcs: one forwards with the capacity that is left, and one backwards that
   takes flow back. */
typedef struct {
    int to, reverse;
    long long room;
} FlowArc;

/* The residual graph. The arcs that leave v are arcs[start[v]..start[v + 1] - 1]. */
typedef struct {
    int vertex_count, *start;
    FlowArc *arcs;
    int *backward_arc; /* of each edge */
} FlowResidual;

static inline FlowResidual flow_residual_new(const FlowNetwork *network) {
    int vertex_count = network->vertex_count, edge_count = network->edges.count;
    int *start = calloc(vertex_count + 1, sizeof *start);
    int *backward_arc = malloc((edge_count + 1) * sizeof *backward_arc);
    FlowArc *arcs = malloc((2 * edge_count + 1) * sizeof *arcs);
    for (int i = 0; i < edge_count; i++) {
        start[network->edges.at[i].from]++;
        start[network->edges.at[i].to]++;
    }
    for (int v = 0; v < vertex_count; v++) start[v + 1] += start[v];
    for (int i = edge_count - 1; i >= 0; i--) {
        FlowEdge edge = network->edges.at[i];
        assert(0 <= edge.flow && edge.flow <= edge.capacity);
        int forward = --start[edge.from], backward = backward_arc[i] = --start[edge.to];
        arcs[forward] = (FlowArc){edge.to, backward, edge.capacity - edge.flow};
        arcs[backward] = (FlowArc){edge.from, forward, edge.flow};
    }
    return (FlowResidual){vertex_count, start, arcs, backward_arc};
}

static inline void flow_push(FlowArc *arcs, int arc, long long amount) {
    arcs[arc].room -= amount;
    arcs[arcs[arc].reverse].room += amount;
}

static inline void flow_residual_free(FlowResidual *residual) {
    free(residual->start);
    free(residual->arcs);
    free(residual->backward_arc);
}

/* Copies the flows back to the network's edges. */
static inline void flow_residual_save(const FlowResidual *residual, FlowNetwork *network) {
    for (int i = 0; i < network->edges.count; i++)
        network->edges.at[i].flow = residual->arcs[residual->backward_arc[i]].room;
}

#endif
