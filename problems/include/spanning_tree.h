/* A minimum spanning tree, by Kruskal's algorithm: take the edges from the lightest on, and skip
   those that would close a cycle. An edge's direction is ignored, so adding it one way is enough.
   The cost is that of a radix sort of the edges, then O(edges * α(vertices)). */
#ifndef OJPACK_SPANNING_TREE_H
#define OJPACK_SPANNING_TREE_H

#include "disjoint_sets.h"
#include "graph.h"
#include "sort.h"

#include <stdlib.h>

/* In a graph that is not connected, it is a forest with a tree for each component. */
typedef struct {
    long long weight;
    int is_connected, edge_count;
    int *edges; /* indexes into the graph's edges, lightest first */
} SpanningTree;

typedef struct {
    long long weight;
    int index;
} SpanningTreeCandidate;

static inline long long spanning_tree_key(SpanningTreeCandidate edge) { return edge.weight; }

static inline SpanningTree spanning_tree_new(const Graph *graph) {
    int count = graph->edge_count;
    SpanningTreeCandidate *sorted = malloc((count + 1) * sizeof *sorted);
    for (int i = 0; i < count; i++) sorted[i] = (SpanningTreeCandidate){graph->edges[i].weight, i};
    SORT_BY_KEY(sorted, count, spanning_tree_key);

    SpanningTree tree = {.edges = malloc(graph->vertex_count * sizeof(int))};
    DisjointSets parts = disjoint_sets_new(graph->vertex_count);
    for (int i = 0; i < count && parts.set_count > 1; i++) {
        if (i + 16 < count) __builtin_prefetch(&graph->edges[sorted[i + 16].index]);
        const GraphEdge *edge = &graph->edges[sorted[i].index];
        if (!disjoint_sets_join(&parts, edge->from, edge->to)) continue;
        tree.weight += edge->weight;
        tree.edges[tree.edge_count++] = sorted[i].index;
    }
    tree.is_connected = parts.set_count <= 1;
    disjoint_sets_free(&parts);
    free(sorted);
    return tree;
}

static inline void spanning_tree_free(SpanningTree *tree) { free(tree->edges); }

#endif
