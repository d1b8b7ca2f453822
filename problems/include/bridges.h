/* The bridges and cut vertices of an undirected graph: the edges and vertices whose removal would
   split a component. Add each edge both ways. Parallel edges and loops are allowed.
   O(vertices + edges), with no recursion.

   A depth-first search finds each vertex's `low`: the least depth that one edge from its subtree
   reaches, apart from the edge to its parent. If that is its own depth, the edge to its parent is a
   bridge. If it is not less than its parent's depth, the parent cuts the subtree off. */
#ifndef OJPACK_BRIDGES_H
#define OJPACK_BRIDGES_H

#include "graph.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int count;           /* of bridges */
    int component_count; /* of the parts that are left without the bridges */
    int *component;      /* an edge is a bridge just when this differs at its two ends */
    char *is_cut_vertex;
} Bridges;

/* A vertex on the path of the search. `parent` becomes -1 once the edge back to it is skipped. */
typedef struct {
    int vertex, parent, low, edge;
} BridgesFrame;

typedef struct {
    GraphRows rows;
    int *depth; /* -1 for a new vertex */
    int *stack; /* the vertices that have no component yet */
    BridgesFrame *path;
} BridgesSearch;

static inline void bridges_search(Bridges *bridges, BridgesSearch search, int root) {
    int depth = 0, height = 0, root_children = 0;
    search.path[0] = (BridgesFrame){root, -1, 0, search.rows.start[root]};
    search.depth[search.stack[height++] = root] = 0;
    while (depth >= 0) {
        BridgesFrame *frame = &search.path[depth];
        if (frame->edge < search.rows.start[frame->vertex + 1]) {
            int to = search.rows.to[frame->edge++];
            if (to == frame->parent) {
                frame->parent = -1;
            } else if (search.depth[to] >= 0) {
                frame->low = ORDER_MIN(frame->low, search.depth[to]);
            } else {
                search.depth[search.stack[height++] = to] = ++depth;
                frame[1] = (BridgesFrame){to, frame->vertex, depth, search.rows.start[to]};
            }
            continue;
        }
        assert(frame->parent == -1 && "each edge must be added both ways");
        if (frame->low == depth) {
            do bridges->component[search.stack[--height]] = bridges->component_count;
            while (search.stack[height] != frame->vertex);
            bridges->component_count++;
            bridges->count += depth > 0;
        }
        if (depth-- == 0) break;
        frame[-1].low = ORDER_MIN(frame[-1].low, frame->low);
        /* The root has nothing above it, so it needs two children to cut anything off. */
        if (depth == 0 ? ++root_children > 1 : frame->low >= depth)
            bridges->is_cut_vertex[frame[-1].vertex] = 1;
    }
}

static inline Bridges bridges_new(const Graph *graph) {
    int count = graph->vertex_count;
    size_t size = count * sizeof(int);
    Bridges bridges = {0, 0, malloc(size), calloc(count, 1)};
    BridgesSearch search = {graph_rows(graph, 0), memset(malloc(size), -1, size), malloc(size),
                            malloc(count * sizeof(BridgesFrame))};
    for (int root = 0; root < count; root++)
        if (search.depth[root] < 0) bridges_search(&bridges, search, root);
    free(search.depth);
    free(search.stack);
    free(search.path);
    return bridges;
}

static inline void bridges_free(Bridges *bridges) {
    free(bridges->component);
    free(bridges->is_cut_vertex);
}

#endif
