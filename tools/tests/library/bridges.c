#include "../../../problems/include/bridges.h"
#include "../../../problems/include/disjoint_sets.h"

#include "small_graph.h"
#include "tests/harness.h"

/* The number of components without one edge and one vertex; -1 leaves out none. */
static int count_components(const Graph *graph, int without_edge, int without_vertex) {
    DisjointSets sets = disjoint_sets_new(graph->vertex_count);
    for (int i = 0; i < graph->edge_count; i++) {
        GraphEdge edge = graph->edges[i];
        if (i != without_edge && edge.from != without_vertex && edge.to != without_vertex)
            disjoint_sets_join(&sets, edge.from, edge.to);
    }
    disjoint_sets_free(&sets);
    return sets.set_count - (without_vertex >= 0);
}

TEST(matches_removing_each_edge_and_vertex) {
    for (int round = 0; round < ROUNDS; round++) {
        Graph one_way = random_graph(1, 1), graph = graph_new(one_way.vertex_count);
        for (int i = 0; i < one_way.edge_count; i++)
            graph_add_both_ways(&graph, one_way.edges[i].from, one_way.edges[i].to, 1);
        Bridges bridges = bridges_new(&graph);
        int whole = count_components(&one_way, -1, -1), count = 0;
        for (int i = 0; i < one_way.edge_count; i++) {
            GraphEdge edge = one_way.edges[i];
            int is_bridge = count_components(&one_way, i, -1) > whole;
            CHECK_INT(bridges.component[edge.from] != bridges.component[edge.to], is_bridge);
            count += is_bridge;
        }
        CHECK_INT(bridges.count, count);
        CHECK_INT(bridges.component_count, whole + count);
        for (int v = 0; v < graph.vertex_count; v++)
            CHECK_INT(bridges.is_cut_vertex[v], count_components(&one_way, -1, v) > whole);
        bridges_free(&bridges);
        graph_free(&graph);
        graph_free(&one_way);
    }
}
