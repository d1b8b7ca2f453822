#include "../../../problems/include/matching.h"

#include "small_graph.h"
#include "tests/harness.h"

/* Hall's theorem: a set of left vertices with too few neighbours leaves that many unmatched. */
static int largest_size(const Graph *graph) {
    int shortage = 0;
    for (unsigned lefts = 0; lefts < 1u << graph->vertex_count; lefts++) {
        unsigned rights = 0;
        for (int i = 0; i < graph->edge_count; i++)
            rights |= (lefts >> graph->edges[i].from & 1) << graph->edges[i].to;
        shortage = ORDER_MAX(shortage, __builtin_popcount(lefts) - __builtin_popcount(rights));
    }
    return graph->vertex_count - shortage;
}

TEST(is_a_matching_of_the_largest_size) {
    for (int round = 0; round < ROUNDS; round++) {
        Graph graph = random_graph(1, 1);
        Matching matching = matching_new(&graph);
        CHECK_INT(matching.size, largest_size(&graph));
        int lefts = 0, rights = 0;
        for (int v = 0; v < graph.vertex_count; v++) {
            int has_edge = 0, right = matching.right_of[v];
            GRAPH_EACH_EDGE (edge, &graph, v) has_edge |= edge->to == right;
            CHECK(right == -1 || (has_edge && matching.left_of[right] == v));
            lefts += has_edge;
            rights += matching.left_of[v] >= 0;
        }
        CHECK(lefts == matching.size && rights == matching.size);
        matching_free(&matching);
        graph_free(&graph);
    }
}
