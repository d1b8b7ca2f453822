#include "../../../problems/include/spanning_tree.h"

#include "small_graph.h"
#include "tests/harness.h"

/* Prim's algorithm, started again in each component. */
static long long forest_weight(const Graph *graph, int *tree_count) {
    long long total = 0;
    for (unsigned taken = 0; taken + 1 < 1u << graph->vertex_count;) {
        const GraphEdge *best = nullptr;
        for (int i = 0; i < graph->edge_count; i++) {
            const GraphEdge *edge = &graph->edges[i];
            int crosses = (taken >> edge->from ^ taken >> edge->to) & 1;
            if (crosses && (!best || edge->weight < best->weight)) best = edge;
        }
        taken |= best ? 1u << best->from | 1u << best->to : taken + 1;
        total += best ? best->weight : 0;
        *tree_count += !best;
    }
    return total;
}

TEST(matches_prim) {
    for (int round = 0; round < ROUNDS; round++) {
        Graph graph = random_graph(-20, 20);
        SpanningTree tree = spanning_tree_new(&graph);
        int tree_count = 0;
        CHECK_INT(tree.weight, forest_weight(&graph, &tree_count));
        CHECK_INT(tree.is_connected, tree_count == 1);
        CHECK_INT(tree.edge_count, graph.vertex_count - tree_count);
        long long listed = 0;
        for (int i = 0; i < tree.edge_count; i++) listed += graph.edges[tree.edges[i]].weight;
        CHECK_INT(listed, tree.weight);
        spanning_tree_free(&tree);
        graph_free(&graph);
    }
}
