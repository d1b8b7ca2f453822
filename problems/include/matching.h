/* A maximum matching in a bipartite graph, by the Hopcroft–Karp algorithm: O(edges * √vertices).
   Each edge leads from a left vertex to a right one. The two sides are numbered separately, so the
   graph needs only as many vertices as the larger side.

   An augmenting path starts at a free left vertex, alternates between unmatched and matched edges,
   and ends at a free right vertex. Flipping its edges makes the matching larger. Each phase finds
   levels by a breadth-first search, then flips paths that go down one level at each step. */
#ifndef OJPACK_MATCHING_H
#define OJPACK_MATCHING_H

#include "graph.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int size;
    int *right_of, *left_of; /* each vertex's partner, or -1 */
} Matching;

/* Sets each left vertex's level: the fewest matched edges from a free one, or -1. */
static inline void matching_find_levels(const Matching *matching, GraphRows rows, int count,
                                        int *level, int *queue) {
    int queued = 0;
    for (int left = 0; left < count; left++) {
        level[left] = matching->right_of[left] < 0 ? 0 : -1;
        if (level[left] == 0) queue[queued++] = left;
    }
    for (int i = 0; i < queued; i++)
        for (int left = queue[i], e = rows.start[left]; e < rows.start[left + 1]; e++) {
            int next = matching->left_of[rows.to[e]];
            if (next < 0 || level[next] >= 0) continue;
            level[next] = level[left] + 1;
            queue[queued++] = next;
        }
}

/* Looks for the rest of a path, and flips it. A phase tries each vertex once. The recursion can be
   as deep as the matching is large. */
static inline int matching_augment(Matching *matching, const GraphRows *rows, int *level,
                                   int left) {
    int next_level = level[left] + 1;
    level[left] = -1;
    for (int e = rows->start[left]; e < rows->start[left + 1]; e++) {
        int right = rows->to[e], next = matching->left_of[right];
        if (next < 0 ||
            (level[next] == next_level && matching_augment(matching, rows, level, next))) {
            matching->right_of[left] = right;
            matching->left_of[right] = left;
            return 1;
        }
    }
    return 0;
}

static inline Matching matching_new(const Graph *graph) {
    GraphRows rows = graph_rows(graph, 0);
    int count = graph->vertex_count;
    size_t size = count * sizeof(int);
    Matching matching = {0, memset(malloc(size), -1, size), memset(malloc(size), -1, size)};
    int *level = malloc(size), *queue = malloc(size);
    for (int before = -1; matching.size > before;) {
        before = matching.size;
        matching_find_levels(&matching, rows, count, level, queue);
        for (int left = 0; left < count; left++)
            if (level[left] == 0) matching.size += matching_augment(&matching, &rows, level, left);
    }
    free(level);
    free(queue);
    return matching;
}

static inline void matching_free(Matching *matching) {
    free(matching->right_of);
    free(matching->left_of);
}

#endif
