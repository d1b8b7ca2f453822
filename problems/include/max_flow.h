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
    int *current;              /* each vertex's first exit that may still lead lower */
    int *queue, front, queued; /* a ring of the vertices that wait for a turn */
} MaxFlowState;

static inline void max_flow_enqueue(MaxFlowState *state, int vertex) {
    int place = state->front + state->queued++, count = state->residual.vertex_count;
    state->queue[place < count ? place : place - count] = vertex;
}

/* Makes the heights exact, and queues the vertices that have excess, highest first. */
static inline void max_flow_measure(MaxFlowState *state) {
    const FlowExit *exits = state->residual.exits;
    const int *start = state->residual.start;
    int count = state->residual.vertex_count, *height = state->height;
    int *reached = state->current, reached_count = 0;
    for (int v = 0; v < count; v++) height[v] = count;
    height[reached[reached_count++] = state->target] = 0;
    for (int i = 0; i < reached_count && reached_count < count; i++) {
        if (i + 8 < reached_count) __builtin_prefetch(&exits[start[reached[i + 8]]]);
        for (int v = reached[i], e = start[v], end = start[v + 1]; e < end; e++) {
            int to = exits[e].to;
            if (height[to] < count || !flow_room(state->residual.edges, exits[e].arc ^ 1)) continue;
            height[to] = height[v] + 1;
            reached[reached_count++] = to;
        }
    }
    state->front = state->queued = 0;
    for (int i = reached_count - 1; i > 0; i--)
        if (state->excess[reached[i]]) max_flow_enqueue(state, reached[i]);
    memcpy(state->current, start, count * sizeof *start);
}

/* Lifts a vertex to one above its lowest neighbour that has room. Returns the work that it took.
   Heights are compared first, here and below, since an arc's room is seldom in the cache. */
static inline int max_flow_rise(MaxFlowState *state, int v) {
    FlowResidual residual = state->residual;
    int first = residual.start[v], end = residual.start[v + 1], lowest = residual.vertex_count - 1;
    for (int e = first; e < end; e++) {
        int height = state->height[residual.exits[e].to];
        if (height >= lowest || !flow_room(residual.edges, residual.exits[e].arc)) continue;
        lowest = height;
        state->current[v] = e;
    }
    state->height[v] = lowest + 1;
    return end - first + 8;
}

/* Pushes away all of a vertex's excess, unless it has no way left. Returns the work of rising. */
static inline long long max_flow_discharge(MaxFlowState *state, int v) {
    FlowResidual residual = state->residual;
    int end = residual.start[v + 1], *height = state->height;
    long long work = 0, *excess = state->excess;
    for (; height[v] < residual.vertex_count; work += max_flow_rise(state, v))
        for (int e = state->current[v], lower = height[v] - 1; e < end; e++) {
            int to = residual.exits[e].to, arc = residual.exits[e].arc;
            if (height[to] != lower || !flow_room(residual.edges, arc)) continue;
            long long amount = ORDER_MIN(excess[v], flow_room(residual.edges, arc));
            flow_push(residual.edges, arc, amount);
            if (!excess[to] && to != state->target) max_flow_enqueue(state, to);
            excess[to] += amount;
            if ((excess[v] -= amount) > 0) continue;
            state->current[v] = e;
            return work;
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
        long long budget = 2LL * count + state->residual.start[count];
        while (state->queued && budget > 0) {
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
        for (int e = residual.start[queue[i]]; e < residual.start[queue[i] + 1]; e++) {
            int to = residual.exits[e].to;
            if (!is_source_side[to] && flow_room(residual.edges, residual.exits[e].arc))
                is_source_side[queue[count++] = to] = 1;
        }
    free(queue);
    flow_residual_free(&residual);
}

#endif
