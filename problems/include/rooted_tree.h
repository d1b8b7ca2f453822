/* Lowest common ancestors, ancestors and paths in a tree, by heavy-light decomposition. Building is
   O(n), with no recursion, and a query is O(log n).

   Each vertex continues its chain into the child with the largest subtree. Any other child has at
   most half of its parent's subtree, so a path to the root meets O(log n) chains. The vertices get
   positions 0..n-1 in which every chain and every subtree is a range. */
#ifndef OJPACK_ROOTED_TREE_H
#define OJPACK_ROOTED_TREE_H

#include "graph.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    int parent, depth;  /* -1 and 0 at the root */
    int position, size; /* its subtree has the positions position..position + size - 1 */
    int top;            /* the position where its chain starts */
    int above;          /* the parent of the vertex at `top` */
} RootedTreeVertex;

typedef struct {
    int count;
    RootedTreeVertex *at;
    int *order; /* the vertex at each position, so parents come before their children */
} RootedTree;

/* Sets each parent and size, and lists the vertices, children first. It removes leaves one by one.
   Each vertex keeps the XOR of its neighbours, which is its parent once it is a leaf. */
static inline void rooted_tree_peel(RootedTreeVertex *at, const Graph *graph, int root,
                                    int *peeled) {
    int count = graph->vertex_count, is_doubled = graph->edge_count != count - 1, done = 0;
    assert(!is_doubled || graph->edge_count == 2 * (count - 1));
    int *degree = calloc(count, sizeof *degree);
    for (int i = 0; i < graph->edge_count; i++) {
        GraphEdge edge = graph->edges[i];
        if (is_doubled && edge.from > edge.to) continue;
        at[edge.from].parent ^= edge.to;
        at[edge.to].parent ^= edge.from;
        degree[edge.from]++;
        degree[edge.to]++;
    }
    for (int v = 0; v < count; v++)
        if (degree[v] == 1 && v != root) peeled[done++] = v;
    for (int i = 0; i < done; i++) {
        int v = peeled[i], parent = at[v].parent;
        assert(degree[v] == 1 && "the graph must be a tree");
        at[parent].parent ^= v;
        at[parent].size += ++at[v].size;
        if (--degree[parent] == 1 && parent != root) peeled[done++] = parent;
    }
    assert(done == count - 1 && "the graph must be a tree");
    free(degree);
}

/* The graph has each edge once, in either direction, or each edge both ways. */
static inline RootedTree rooted_tree_new(const Graph *graph, int root) {
    assert(graph_has_vertex(graph, root));
    int count = graph->vertex_count, *peeled = malloc(count * sizeof *peeled);
    RootedTreeVertex *at = calloc(count, sizeof *at);
    rooted_tree_peel(at, graph, root, peeled);

    int *heaviest = calloc(count, sizeof *heaviest); /* the size of the largest child's subtree */
    for (int v = 0; v < count; v++)
        if (v != root) heaviest[at[v].parent] = ORDER_MAX(heaviest[at[v].parent], at[v].size);

    /* The heavy child follows its parent. The others fill the parent's range from its end. */
    int *free_end = malloc(count * sizeof *free_end);
    at[root] = (RootedTreeVertex){.parent = -1, .size = count, .above = -1};
    free_end[root] = count;
    for (int i = count - 2; i >= 0; i--) {
        RootedTreeVertex *child = &at[peeled[i]], parent = at[child->parent];
        int is_heavy = child->size == heaviest[child->parent];
        if (is_heavy) heaviest[child->parent] = 0;
        child->depth = parent.depth + 1;
        child->position = is_heavy ? parent.position + 1 : (free_end[child->parent] -= child->size);
        child->top = is_heavy ? parent.top : child->position;
        child->above = is_heavy ? parent.above : child->parent;
        free_end[peeled[i]] = child->position + child->size;
    }
    int *order = peeled;
    for (int v = 0; v < count; v++) order[at[v].position] = v;
    free(heaviest);
    free(free_end);
    return (RootedTree){count, at, order};
}

static inline void rooted_tree_free(RootedTree *tree) {
    free(tree->at);
    free(tree->order);
}

/* The lowest common ancestor. The chain that starts later cannot hold it, so that side climbs. */
static inline int rooted_tree_lca(const RootedTree *tree, int a, int b) {
    assert(0 <= a && a < tree->count && 0 <= b && b < tree->count);
    const RootedTreeVertex *at = tree->at;
    while (at[a].top != at[b].top) {
        if (at[a].top > at[b].top)
            a = at[a].above;
        else
            b = at[b].above;
    }
    return at[a].position < at[b].position ? a : b;
}

/* The number of edges between two vertices. */
static inline int rooted_tree_distance(const RootedTree *tree, int a, int b) {
    int meeting = rooted_tree_lca(tree, a, b);
    return tree->at[a].depth + tree->at[b].depth - 2 * tree->at[meeting].depth;
}

/* The vertex that is `steps` edges nearer to the root, or -1 if there is none. */
static inline int rooted_tree_ancestor(const RootedTree *tree, int vertex, int steps) {
    assert(0 <= vertex && vertex < tree->count && steps >= 0);
    for (; vertex >= 0; vertex = tree->at[vertex].above) {
        RootedTreeVertex here = tree->at[vertex];
        if (here.position - steps >= here.top) return tree->order[here.position - steps];
        steps -= here.position - here.top + 1;
    }
    return -1;
}

/* The positions start..end-1. A path that goes upwards passes them from the last to the first. */
typedef struct {
    int start, end, is_upward;
} RootedTreeRange;

enum { ROOTED_TREE_MAX_RANGES = 64 };

/* What a path consists of. An edge has the position of its lower end. */
typedef enum { ROOTED_TREE_VERTICES, ROOTED_TREE_EDGES } RootedTreeParts;

/* Cuts a path into ranges, in order from `from` to `to`, and returns their count. */
static inline int rooted_tree_path(const RootedTree *tree, int from, int to, RootedTreeParts parts,
                                   RootedTreeRange ranges[static ROOTED_TREE_MAX_RANGES]) {
    assert(0 <= from && from < tree->count && 0 <= to && to < tree->count);
    const RootedTreeVertex *a = &tree->at[from], *b = &tree->at[to];
    int count = 0, downward = ROOTED_TREE_MAX_RANGES; /* the way down waits at the array's end */
    while (a->top != b->top) {
        if (a->top > b->top) {
            ranges[count++] = (RootedTreeRange){a->top, a->position + 1, 1};
            a = &tree->at[a->above];
        } else {
            ranges[--downward] = (RootedTreeRange){b->top, b->position + 1, 0};
            b = &tree->at[b->above];
        }
    }
    int start = ORDER_MIN(a->position, b->position) + (parts == ROOTED_TREE_EDGES);
    int end = ORDER_MAX(a->position, b->position) + 1;
    if (start < end) ranges[count++] = (RootedTreeRange){start, end, a->position > b->position};
    while (downward < ROOTED_TREE_MAX_RANGES) ranges[count++] = ranges[downward++];
    return count;
}

#endif
