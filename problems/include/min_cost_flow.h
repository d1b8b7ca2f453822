/* Minimum-cost flow, by successive shortest paths: flow always takes the cheapest path that has
   room. Costs may be negative, but no cycle's may be. Each path is O(edges * log edges), and
   carries at least one unit. Negative costs add one Bellman–Ford search, O(vertices * edges). The
   total cost, and vertices times the largest cost, must lie within ±2 * 10^18.

   Each vertex has a potential, such that an arc's cost plus the potential at its start minus that
   at its end is never negative. Dijkstra's algorithm can search with those reduced costs. */
#ifndef OJPACK_MIN_COST_FLOW_H
#define OJPACK_MIN_COST_FLOW_H

#include "flow.h"
#include "graph.h"
#include "heap.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

typedef struct {
    long long amount, cost;
} MinCostFlow;

/* The least cost as a function of the amount: straight lines between these corners. */
typedef ARRAY_OF(MinCostFlow) MinCostFlowCurve;

#define MIN_COST_FLOW_FULL LLONG_MAX

typedef struct {
    const FlowNetwork *network;
    FlowResidual residual;
    long long *cost; /* of each exit, or MIN_COST_FLOW_FULL; so a search never reads the edges */
    int *exit_of;    /* each arc's place among the exits */
    long long *potential, *distance;
    int *way_in; /* the last arc of the cheapest path to each vertex */
} MinCostFlowState;

static inline void min_cost_flow_update_cost(MinCostFlowState *state, int arc) {
    long long cost = flow_cost(state->network, arc / 2) * (arc % 2 ? -1 : 1);
    state->cost[state->exit_of[arc]] =
        flow_room(state->residual.edges, arc) ? cost : MIN_COST_FLOW_FULL;
}

/* Lowers the potentials from 0 until no reduced cost is negative. */
static inline void min_cost_flow_find_potentials(MinCostFlowState *state) {
    FlowResidual residual = state->residual;
    for (int round = 0, has_changed = 1; has_changed; round++) {
        assert(round < residual.vertex_count && "no cycle may have a negative cost");
        has_changed = 0;
        for (int v = 0; v < residual.vertex_count; v++)
            for (int e = residual.start[v]; e < residual.start[v + 1]; e++) {
                if (state->cost[e] == MIN_COST_FLOW_FULL) continue;
                long long through = state->potential[v] + state->cost[e];
                long long *potential = &state->potential[residual.exits[e].to];
                if (through >= *potential) continue;
                *potential = through;
                has_changed = 1;
            }
    }
}

/* Finds a cheapest path, and moves the potentials so that its reduced cost is 0. Returns whether
   there is one. Vertices as near as the current one skip the heap, and wait on a stack. */
static inline int min_cost_flow_find_path(MinCostFlowState *state, int source, int sink) {
    const FlowExit *exits = state->residual.exits;
    const long long *cost = state->cost;
    const int *start = state->residual.start, count = state->residual.vertex_count;
    long long *distance = state->distance, *potential = state->potential;
    for (int v = 0; v < count; v++) distance[v] = LLONG_MAX;
    HEAP_OF(GraphVisit) later = {0};
    ARRAY_OF(GraphVisit) now = {0};
    ARRAY_PUSH(now, (GraphVisit){distance[source] = 0, source});
    while (now.count || later.count) {
        GraphVisit visit = now.count ? ARRAY_POP(now) : HEAP_POP(later, graph_is_nearer);
        if (visit.distance >= distance[sink]) break;
        if (visit.distance > distance[visit.vertex]) continue;
        long long base = visit.distance + potential[visit.vertex];
        for (int e = start[visit.vertex], end = start[visit.vertex + 1]; e < end; e++) {
            if (cost[e] == MIN_COST_FLOW_FULL) continue;
            GraphVisit next = {base + cost[e] - potential[exits[e].to], exits[e].to};
            if (next.distance >= distance[next.vertex]) continue;
            distance[next.vertex] = next.distance;
            state->way_in[next.vertex] = exits[e].arc;
            if (next.distance == visit.distance)
                ARRAY_PUSH(now, next);
            else if (next.distance <= distance[sink])
                HEAP_PUSH(later, graph_is_nearer, next);
        }
    }
    HEAP_FREE(later);
    ARRAY_FREE(now);
    if (distance[sink] == LLONG_MAX) return 0;
    for (int v = 0; v < count; v++) potential[v] += ORDER_MIN(distance[v], distance[sink]);
    return 1;
}

/* The vertex before v on the path that was found. */
static inline int min_cost_flow_before(const MinCostFlowState *state, int v) {
    return state->residual.exits[state->exit_of[state->way_in[v] ^ 1]].to;
}

/* Fills the path that was found, up to the limit, and returns the amount. */
static inline long long min_cost_flow_augment(MinCostFlowState *state, int source, int sink,
                                              long long limit) {
    for (int v = sink; v != source; v = min_cost_flow_before(state, v))
        limit = ORDER_MIN(limit, flow_room(state->residual.edges, state->way_in[v]));
    for (int v = sink; v != source; v = min_cost_flow_before(state, v)) {
        flow_push(state->residual.edges, state->way_in[v], limit);
        min_cost_flow_update_cost(state, state->way_in[v]);
        min_cost_flow_update_cost(state, state->way_in[v] ^ 1);
    }
    return limit;
}

static inline MinCostFlowState min_cost_flow_state_new(const FlowNetwork *network) {
    int count = network->vertex_count, arc_count = 2 * network->edges.count;
    MinCostFlowState state = {.network = network,
                              .residual = flow_residual_new(network),
                              .cost = malloc((arc_count + 1) * sizeof(long long)),
                              .exit_of = malloc((arc_count + 1) * sizeof(int)),
                              .potential = calloc(count, sizeof(long long)),
                              .distance = malloc(count * sizeof(long long)),
                              .way_in = malloc(count * sizeof(int))};
    for (int e = 0; e < arc_count; e++) {
        state.exit_of[state.residual.exits[e].arc] = e;
        min_cost_flow_update_cost(&state, state.residual.exits[e].arc);
    }
    min_cost_flow_find_potentials(&state);
    return state;
}

static inline void min_cost_flow_state_free(MinCostFlowState *state) {
    flow_residual_free(&state->residual);
    free(state->cost);
    free(state->exit_of);
    free(state->potential);
    free(state->distance);
    free(state->way_in);
}

/* Sends as much as it can, up to the limit, on top of the flow that the edges have already. The
   curve starts at {0, 0}, and ends with all that was sent. Release it with ARRAY_FREE. */
static inline MinCostFlowCurve min_cost_flow_curve(FlowNetwork *network, int source, int sink,
                                                   long long limit) {
    assert(flow_has_vertex(network, source) && flow_has_vertex(network, sink) && source != sink);
    assert(limit >= 0);
    MinCostFlowState state = min_cost_flow_state_new(network);
    MinCostFlow sent = {0, 0};
    MinCostFlowCurve curve = {0};
    long long slope = LLONG_MIN;
    while (sent.amount < limit && min_cost_flow_find_path(&state, source, sink)) {
        long long path_cost = state.potential[sink] - state.potential[source];
        if (path_cost != slope) ARRAY_PUSH(curve, sent);
        slope = path_cost;
        long long amount = min_cost_flow_augment(&state, source, sink, limit - sent.amount);
        sent = (MinCostFlow){sent.amount + amount, sent.cost + amount * path_cost};
    }
    ARRAY_PUSH(curve, sent);
    min_cost_flow_state_free(&state);
    return curve;
}

static inline MinCostFlow min_cost_flow_up_to(FlowNetwork *network, int source, int sink,
                                              long long limit) {
    MinCostFlowCurve curve = min_cost_flow_curve(network, source, sink, limit);
    MinCostFlow sent = ARRAY_LAST(curve);
    ARRAY_FREE(curve);
    return sent;
}

/* The cheapest of the maximum flows. */
static inline MinCostFlow min_cost_flow(FlowNetwork *network, int source, int sink) {
    return min_cost_flow_up_to(network, source, sink, FLOW_UNLIMITED);
}

#endif
