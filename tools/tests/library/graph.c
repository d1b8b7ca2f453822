#include "../../../problems/include/graph.h"

#include "small_graph.h"
#include "tests/harness.h"

static long long nearest(const Walks *walks, const int sources[2], int to) {
    long long distance = ORDER_MIN(lightest_path(walks, sources[0], to, FAR),
                                   lightest_path(walks, sources[1], to, FAR));
    return distance < FAR ? distance : -1;
}

TEST(bfs_finds_the_fewest_edges) {
    for (int round = 0; round < ROUNDS; round++) {
        Graph graph = random_graph(1, 1);
        Walks walks = lightest_walks(&graph);
        int count = graph.vertex_count, sources[] = {round % count, round / 7 % count};
        int from_one[MAX_VERTICES], from_both[MAX_VERTICES];
        graph_bfs(&graph, sources[0], from_one);
        graph_bfs_from(&graph, sources, 2, from_both);
        for (int v = 0; v < count; v++) {
            CHECK_INT(from_one[v], lightest_path(&walks, sources[0], v, -1));
            CHECK_INT(from_both[v], nearest(&walks, sources, v));
        }
        graph_free(&graph);
    }
}

TEST(dijkstra_finds_the_lightest_paths) {
    for (int round = 0; round < ROUNDS; round++) {
        Graph graph = random_graph(0, 20);
        Walks walks = lightest_walks(&graph);
        int count = graph.vertex_count, sources[] = {round % count, round / 7 % count};
        int previous[MAX_VERTICES];
        long long from_one[MAX_VERTICES], from_both[MAX_VERTICES];
        graph_dijkstra(&graph, sources[0], from_one);
        graph_dijkstra_from(&graph, sources, 2, from_both, previous);
        for (int v = 0; v < count; v++) {
            CHECK_INT(from_one[v], lightest_path(&walks, sources[0], v, -1));
            CHECK_INT(from_both[v], nearest(&walks, sources, v));
            CHECK_INT(previous[v] < 0, from_both[v] < 0 || v == sources[0] || v == sources[1]);
            if (previous[v] < 0) continue;
            CHECK_INT(from_both[previous[v]] + walks.weight[previous[v]][v], from_both[v]);
        }
        graph_free(&graph);
    }
}

TEST(an_order_exists_just_when_no_cycle_does) {
    int ordered = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Graph graph = random_graph(1, 1);
        Walks walks = lightest_walks(&graph);
        int order[MAX_VERTICES], acyclic = 1;
        for (int v = 0; v < graph.vertex_count; v++) acyclic &= walks.weight[v][v] == FAR;
        CHECK_INT(graph_topological_order(&graph, order), acyclic);
        for (int i = 0; acyclic && i < graph.vertex_count; i++)
            for (int j = 0; j < i; j++) CHECK(!reaches(&walks, order[i], order[j]));
        ordered += acyclic;
        graph_free(&graph);
    }
    CHECK(ordered > ROUNDS / 10);
}

TEST(searches_and_loops_see_later_changes) {
    Graph graph = graph_new(3);
    int hops[3], listed = 0;
    long long distance[3];
    graph_add_edge(&graph, 0, 1, 7);
    graph_bfs(&graph, 0, hops);
    graph_dijkstra(&graph, 0, distance);
    CHECK(hops[2] == -1 && distance[1] == 7);
    GRAPH_EACH_EDGE (edge, &graph, 0) listed = edge->to;
    graph_add_both_ways(&graph, 2, 0, 4);
    graph_dijkstra(&graph, 2, distance);
    CHECK_INT(distance[1], 11);
    GRAPH_EACH_EDGE (edge, &graph, 0) listed = 10 * listed + edge->to;
    CHECK_INT(listed, 121);
    graph_set_weight(&graph, &graph.edges[0], 1);
    graph_dijkstra(&graph, 2, distance);
    CHECK_INT(distance[1], 5);
    graph_free(&graph);
}
