/* Checks the rules that need all of a graph's edges. Each is one breadth-first search. */
#include "spec/walk.h"

typedef enum { FORWARD = 1, BACKWARD = 2 } Directions;

/* Whether the search visits every vertex. With `is_topological`, a vertex is visited once all the
   edges into it were followed. Otherwise it starts at vertex 0, and any one edge is enough. */
static bool visits_all(size_t vertex_count, const Edge *edges, size_t edge_count,
                       unsigned directions, bool is_topological) {
    Arena arena = {};
    /* Edge i is arc 2i+1 forward and arc 2i+2 backward, and 0 ends a vertex's list of arcs. */
    uint32_t *first = ARENA_NEW(&arena, uint32_t, vertex_count);
    uint32_t *next = ARENA_NEW(&arena, uint32_t, 2 * edge_count + 1);
    int32_t *waiting = ARENA_NEW(&arena, int32_t, vertex_count);
    int32_t *queue = ARENA_NEW(&arena, int32_t, vertex_count);
    for (uint32_t arc = 1; arc <= 2 * edge_count; arc++) {
        Edge edge = edges[(arc - 1) / 2];
        if (!(directions & (arc % 2 ? FORWARD : BACKWARD))) continue;
        int32_t tail = arc % 2 ? edge.from : edge.to;
        next[arc] = first[tail];
        first[tail] = arc;
        waiting[edge.to]++;
    }
    size_t visited = 0;
    for (size_t vertex = 0; vertex < vertex_count; vertex++) {
        if (!is_topological) waiting[vertex] = vertex > 0;
        if (!waiting[vertex]) queue[visited++] = (int32_t)vertex;
    }
    for (size_t i = 0; i < visited; i++)
        for (uint32_t arc = first[queue[i]]; arc; arc = next[arc]) {
            int32_t head = arc % 2 ? edges[arc / 2].to : edges[arc / 2 - 1].from;
            if (--waiting[head] == 0) queue[visited++] = head;
        }
    arena_free(&arena);
    return visited == vertex_count;
}

bool graph_rule_holds(RuleKind kind, int64_t vertex_count, const Edge *edges, size_t edge_count) {
    size_t n = vertex_count > 0 ? (size_t)vertex_count : 0;
    if (kind == RULE_DAG) return visits_all(n, edges, edge_count, FORWARD, true);
    if (kind == RULE_STRONG)
        return visits_all(n, edges, edge_count, FORWARD, false) &&
               visits_all(n, edges, edge_count, BACKWARD, false);
    return (kind != RULE_TREE || edge_count + 1 == n) &&
           visits_all(n, edges, edge_count, FORWARD | BACKWARD, false);
}
