/* Maximum flow and minimum cut, by the push-relabel algorithm: O(vertices^3) at worst, and far less
   on usual networks. The flow's value must fit in a long long.

   The source starts with all the flow that might be sent, as its excess. A vertex's height is a
   lower bound on its distance to the sink. Vertices with excess take turns: each pushes it to
   neighbours one step lower, and rises when there are none. From time to time a breadth-first
   search makes all the heights exact. What cannot reach the sink returns to the source in the same
   way. */
#ifndef OJPACK_MAX_FLOW_H
#define OJPACK_MAX_FLOW_H

#include "flow.h"
#include "order.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    FlowResidual residual;
    int target;
    long long *excess;
    int *height;               /* the number of vertices where there is no way to the target */
    int *current;              /* each vertex's first arc that may still lead lower */
    int *queue, front, queued; /* a ring of the vertices that wait for a turn */
} MaxFlowState;

static inline void max_flow_enqueue(MaxFlowState *state, int vertex) {
    int place = state->front + state->queued++, count = state->residual.vertex_count;
    state->queue[place < count ? place : place - count] = vertex;
}

/* Makes the heights exact, and queues the vertices that have excess, highest first. */
static inline void max_flow_measure(MaxFlowState *state) {
    const FlowArc *arcs = state->residual.arcs;
    const int *start = state->residual.start;
    int count = state->residual.vertex_count, *height = state->height;
    int *reached = state->current, reached_count = 0;
    for (int v = 0; v < count; v++) height[v] = count;
    height[reached[reached_count++] = state->target] = 0;
    for (int i = 0; i < reached_count && reached_count < count; i++)
        for (int v = reached[i], arc = start[v], end = start[v + 1]; arc < end; arc++) {
            int to = arcs[arc].to;
            if (height[to] < count || !arcs[arcs[arc].reverse].room) continue;
            height[to] = height[v] + 1;
            reached[reached_count++] = to;
        }
    state->front = state->queued = 0;
    for (int i = reached_count - 1; i > 0; i--)
        if (state->excess[reached[i]]) max_flow_enqueue(state, reached[i]);
    memcpy(state->current, start, count * sizeof *start);
}

/* Pushes away all of a vertex's excess, unless it has no way left. Returns the work of rising. */
static inline long long max_flow_discharge(MaxFlowState *state, int v) {
    FlowArc *arcs = state->residual.arcs;
    int first = state->residual.start[v], end = state->residual.start[v + 1];
    int count = state->residual.vertex_count, *height = state->height;
    long long work = 0, *excess = state->excess;
    while (height[v] < count) {
        for (int arc = state->current[v], lower = height[v] - 1; arc < end; arc++) {
            int to = arcs[arc].to;
            if (!arcs[arc].room || height[to] != lower) continue;
            long long amount = ORDER_MIN(excess[v], arcs[arc].room);
            flow_push(arcs, arc, amount);
            if (!excess[to] && to != state->target) max_flow_enqueue(state, to);
            excess[to] += amount;
            if ((excess[v] -= amount) > 0) continue;
            state->current[v] = arc;
            return work;
        }
        int lowest = count - 1;
        for (int arc = first; arc < end; arc++)
            lowest = ORDER_MIN(lowest, arcs[arc].room ? height[arcs[arc].to] : count);
        height[v] = lowest + 1;
        state->current[v] = first;
        work += end - first + 8;
    }
    return work;
}

/* Moves all the excess that can reach the target there. */
static inline void max_flow_drain(MaxFlowState *state, int target) {
    int count = state->residual.vertex_count;
    state->target = target;
    do {
        max_flow_measure(state);
        /* Measure again once rising has cost about as much as a search does. */
        for (long long budget = count + state->residual.start[count] / 2;
             state->queued && budget > 0;) {
            int v = state->queue[state->front];
            state->front = state->front + 1 < count ? state->front + 1 : 0;
            state->queued--;
            budget -= max_flow_discharge(state, v);
        }
    } while (state->queued);
}

/* Sends as much as it can, up to the limit, on top of the flow that the edges have already.
   Returns how much it sent. */
static inline long long max_flow_up_to(FlowNetwork *network, int source, int sink,
                                       long long limit) {
    assert(flow_has_vertex(network, source) && flow_has_vertex(network, sink) && source != sink);
    assert(limit >= 0);
    int count = network->vertex_count, *arrays = malloc(3 * sizeof *arrays * count);
    MaxFlowState state = {.residual = flow_residual_new(network),
                          .excess = calloc(count, sizeof(long long)),
                          .height = arrays,
                          .current = arrays + count,
                          .queue = arrays + 2 * count};
    state.excess[source] = limit;
    max_flow_drain(&state, sink);
    long long sent = state.excess[sink];
    state.excess[sink] = 0;
    if (state.excess[source] < limit - sent) max_flow_drain(&state, source);
    flow_residual_save(&state.residual, network);
    flow_residual_free(&state.residual);
    free(state.excess);
    free(arrays);
    return sent;
}

static inline long long max_flow(FlowNetwork *network, int source, int sink) {
    return max_flow_up_to(network, source, sink, FLOW_UNLIMITED);
}

/* After max_flow, sets is_source_side[v] to whether the source can still send flow to v. The edges
   from those vertices to the others are a minimum cut. O(vertices + edges). */
static inline void max_flow_cut(const FlowNetwork *network, int source, int *is_source_side) {
    assert(flow_has_vertex(network, source));
    FlowResidual residual = flow_residual_new(network);
    int *queue = malloc(network->vertex_count * sizeof *queue), count = 0;
    memset(is_source_side, 0, network->vertex_count * sizeof *is_source_side);
    is_source_side[queue[count++] = source] = 1;
    for (int i = 0; i < count; i++)
        for (int arc = residual.start[queue[i]]; arc < residual.start[queue[i] + 1]; arc++) {
            int to = residual.arcs[arc].to;
            if (residual.arcs[arc].room && !is_source_side[to])
                is_source_side[queue[count++] = to] = 1;
        }
    free(queue);
    flow_residual_free(&residual);
}

#endif
