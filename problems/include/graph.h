/* A directed graph on the vertices 0..n-1. Adding an edge is O(1), amortised. A search is
   O(vertices + edges), and Dijkstra's a factor of log(edges) more. */
#ifndef OJPACK_GRAPH_H
#define OJPACK_GRAPH_H

#include "heap.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int from, to;
    long long weight;
} GraphEdge;

/* The edges again, sorted by where they start, so that a search reads memory in order. Those that
   leave v have the places start[v]..start[v + 1] - 1, newest first. */
typedef struct {
    int *start, *to;
    long long *weight; /* NULL until a search needs the weights */
    int edge_count;    /* of the graph when it was sorted */
} GraphRows;

/* Each vertex's edges as a linked list, which ends with -1. Only GRAPH_EACH_EDGE makes them. */
typedef struct {
    int *newest;        /* of each vertex */
    ARRAY_OF(int) next; /* of each edge that is linked so far */
} GraphLists;

typedef struct {
    int vertex_count, edge_count, capacity;
    const GraphEdge *edges; /* in the order in which they were added */
    int *out_degree;        /* how many edges leave each vertex */
    GraphRows *rows;
    GraphLists *lists;
} Graph;

static inline Graph graph_new(int vertex_count) {
    assert(vertex_count >= 0);
    return (Graph){.vertex_count = vertex_count,
                   .out_degree = calloc(vertex_count, sizeof(int)),
                   .rows = calloc(1, sizeof(GraphRows)),
                   .lists = calloc(1, sizeof(GraphLists))};
}

static inline void graph_free_rows(GraphRows *rows) {
    free(rows->start);
    free(rows->to);
    free(rows->weight);
}

static inline void graph_free(Graph *graph) {
    graph_free_rows(graph->rows);
    free(graph->rows);
    free(graph->lists->newest);
    free(graph->lists->next.at);
    free(graph->lists);
    free((void *)graph->edges);
    free(graph->out_degree);
}

static inline int graph_has_vertex(const Graph *graph, int vertex) {
    return 0 <= vertex && vertex < graph->vertex_count;
}

static inline void graph_add_edge(Graph *graph, int from, int to, long long weight) {
    assert(graph_has_vertex(graph, from) && graph_has_vertex(graph, to));
    int index = graph->edge_count++;
    if (index == graph->capacity) {
        graph->capacity = index ? 2 * index : 16;
        graph->edges = realloc((void *)graph->edges, graph->capacity * sizeof *graph->edges);
    }
    ((GraphEdge *)graph->edges)[index] = (GraphEdge){from, to, weight};
    graph->out_degree[from]++;
}

/* The edges are const so that every change comes here, and the next search sorts them again. */
static inline void graph_set_weight(Graph *graph, const GraphEdge *edge, long long weight) {
    assert(graph->edges <= edge && edge < graph->edges + graph->edge_count);
    ((GraphEdge *)edge)->weight = weight;
    free(graph->rows->weight);
    graph->rows->weight = NULL;
}

/* An undirected edge. */
static inline void graph_add_both_ways(Graph *graph, int a, int b, long long weight) {
    graph_add_edge(graph, a, b, weight);
    graph_add_edge(graph, b, a, weight);
}

static inline const GraphEdge *graph_edge_or_null(const Graph *graph, int index) {
    return index < 0 ? NULL : &graph->edges[index];
}

/* Links the edges that were added since the last call, and returns the head of a vertex's list. */
static inline const GraphEdge *graph_newest_edge(const Graph *graph, int vertex) {
    assert(graph_has_vertex(graph, vertex));
    GraphLists *lists = graph->lists;
    size_t size = graph->vertex_count * sizeof(int);
    if (!lists->newest) lists->newest = memset(malloc(size), -1, size);
    for (int i = lists->next.count; i < graph->edge_count; i++) {
        ARRAY_PUSH(lists->next, lists->newest[graph->edges[i].from]);
        lists->newest[graph->edges[i].from] = i;
    }
    return graph_edge_or_null(graph, lists->newest[vertex]);
}

/* Loops with `edge` pointing at each edge that leaves the vertex, newest first. */
#define GRAPH_EACH_EDGE(edge, graph, vertex) \
    for (const GraphEdge *edge = graph_newest_edge(graph, vertex); edge; \
         (edge) = graph_edge_or_null(graph, (graph)->lists->next.at[(edge) - (graph)->edges]))

/* Sorts the edges into rows by counting, unless an earlier search has done so. */
static inline GraphRows graph_rows(const Graph *graph, int needs_weights) {
    GraphRows rows = *graph->rows;
    int count = graph->edge_count, vertex_count = graph->vertex_count;
    if (rows.start && rows.edge_count == count && (rows.weight || !needs_weights)) return rows;
    graph_free_rows(&rows);
    rows = (GraphRows){malloc((vertex_count + 1) * sizeof(int)), malloc((count + 1) * sizeof(int)),
                       needs_weights ? malloc((count + 1) * sizeof(long long)) : NULL, count};
    for (int v = 0, end = 0; v < vertex_count; v++) rows.start[v] = end += graph->out_degree[v];
    rows.start[vertex_count] = count;
    for (int i = 0; i < count; i++) {
        int place = --rows.start[graph->edges[i].from];
        rows.to[place] = graph->edges[i].to;
        if (needs_weights) rows.weight[place] = graph->edges[i].weight;
    }
    return *graph->rows = rows;
}

/* Sets distance[v] to the fewest edges from any of the sources to v, or to -1 if no path leads
   there. */
static inline void graph_bfs_from(const Graph *graph, const int *sources, int source_count,
                                  int *distance) {
    GraphRows rows = graph_rows(graph, 0);
    int *queue = malloc(sizeof *queue * graph->vertex_count), count = 0;
    memset(distance, -1, sizeof *distance * graph->vertex_count);
    for (int i = 0; i < source_count; i++) {
        assert(graph_has_vertex(graph, sources[i]));
        if (distance[sources[i]] < 0) queue[count++] = sources[i];
        distance[sources[i]] = 0;
    }
    for (int i = 0; i < count; i++)
        for (int v = queue[i], e = rows.start[v], end = rows.start[v + 1]; e < end; e++) {
            if (distance[rows.to[e]] >= 0) continue;
            distance[rows.to[e]] = distance[v] + 1;
            queue[count++] = rows.to[e];
        }
    free(queue);
}

static inline void graph_bfs(const Graph *graph, int source, int *distance) {
    graph_bfs_from(graph, &source, 1, distance);
}

/* Lists the vertices so that every edge points forwards. Returns 0 if a cycle prevents that.
   Kahn's algorithm: a vertex is listed once all the edges into it come from listed vertices. */
static inline int graph_topological_order(const Graph *graph, int *order) {
    GraphRows rows = graph_rows(graph, 0);
    int *incoming = calloc((unsigned)graph->vertex_count, sizeof *incoming), count = 0;
    for (int e = 0; e < graph->edge_count; e++) incoming[rows.to[e]]++;
    for (int v = 0; v < graph->vertex_count; v++)
        if (!incoming[v]) order[count++] = v;
    for (int i = 0; i < count; i++)
        for (int e = rows.start[order[i]], end = rows.start[order[i] + 1]; e < end; e++)
            if (--incoming[rows.to[e]] == 0) order[count++] = rows.to[e];
    free(incoming);
    return count == graph->vertex_count;
}

typedef struct {
    long long distance;
    int vertex;
} GraphVisit;

static inline int graph_is_nearer(GraphVisit a, GraphVisit b) { return a.distance < b.distance; }

/* Sets distance[v] to the least weight of a path from any of the sources to v, or to -1 if there is
   none. Unless `previous` is NULL, sets previous[v] to the vertex before v on that path, or to -1.
   No weight may be negative. The nearest vertex not yet visited always has its final distance. */
static inline void graph_dijkstra_from(const Graph *graph, const int *sources, int source_count,
                                       long long *distance, int *previous) {
    GraphRows rows = graph_rows(graph, 1);
    memset(distance, -1, sizeof *distance * graph->vertex_count);
    if (previous) memset(previous, -1, sizeof *previous * graph->vertex_count);
    HEAP_OF(GraphVisit) visits = {0};
    for (int i = 0; i < source_count; i++) {
        assert(graph_has_vertex(graph, sources[i]));
        if (distance[sources[i]]) HEAP_PUSH(visits, graph_is_nearer, (GraphVisit){0, sources[i]});
        distance[sources[i]] = 0;
    }
    while (visits.count) {
        int v = visits.at[0].vertex, e = rows.start[v], end = rows.start[v + 1];
        __builtin_prefetch(rows.to + e); /* the row arrives while the heap is mended */
        __builtin_prefetch(rows.weight + e);
        long long reached = HEAP_POP(visits, graph_is_nearer).distance;
        if (reached > distance[v]) continue;
        for (; e < end; e++) {
            assert(rows.weight[e] >= 0);
            int to = rows.to[e];
            long long through = reached + rows.weight[e];
            /* As an unsigned number, -1 is the greatest distance. */
            if ((unsigned long long)through >= (unsigned long long)distance[to]) continue;
            distance[to] = through;
            if (previous) previous[to] = v;
            HEAP_PUSH(visits, graph_is_nearer, (GraphVisit){through, to});
        }
    }
    HEAP_FREE(visits);
}

static inline void graph_dijkstra(const Graph *graph, int source, long long *distance) {
    graph_dijkstra_from(graph, &source, 1, distance, NULL);
}

#endif
