/* Strongly connected components, by Tarjan's algorithm. O(vertices + edges), with no recursion.

   A depth-first search puts each vertex on a stack. A vertex's `low` is the lowest place on that
   stack that it is known to reach. If that is still its own place when its edges are done, it and
   all the vertices above it form a component. */
#ifndef OJPACK_SCC_H
#define OJPACK_SCC_H

#include "graph.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A vertex on the path of the search. */
typedef struct {
    int place, low, edge, end;
} SccFrame;

/* Sets component[v], and returns the number of components. They are numbered from 0 in topological
   order: no edge leads to a lower number. */
static inline int scc_find(const Graph *graph, int *component) {
    GraphRows rows = graph_rows(graph, 0);
    int vertex_count = graph->vertex_count, count = 0, height = 0;
    int *stack = malloc(vertex_count * sizeof *stack);
    SccFrame *path = malloc(vertex_count * sizeof *path);
    /* -1 for a new vertex, then its place on the stack, then INT_MAX - its component. */
    int *state = memset(component, -1, vertex_count * sizeof *component);

    for (int root = 0; root < vertex_count; root++) {
        if (state[root] >= 0) continue;
        path[0] = (SccFrame){height, height, rows.start[root], rows.start[root + 1]};
        stack[state[root] = height++] = root;
        for (int depth = 0; depth >= 0;) {
            SccFrame *frame = &path[depth];
            int low = frame->low, edge = frame->edge;
            for (; edge < frame->end && state[rows.to[edge]] >= 0; edge++)
                low = ORDER_MIN(low, state[rows.to[edge]]);
            if (edge < frame->end) {
                int to = rows.to[edge];
                frame->low = low;
                frame->edge = edge + 1;
                path[++depth] = (SccFrame){height, height, rows.start[to], rows.start[to + 1]};
                stack[state[to] = height++] = to;
                continue;
            }
            if (low == frame->place) {
                while (height > low) state[stack[--height]] = INT_MAX - count;
                count++;
            }
            if (--depth >= 0) path[depth].low = ORDER_MIN(path[depth].low, low);
        }
    }
    /* A component is finished after all those that it reaches, so reverse the numbers. */
    for (int v = 0; v < vertex_count; v++) component[v] = count - 1 - (INT_MAX - state[v]);
    free(stack);
    free(path);
    return count;
}

#endif
