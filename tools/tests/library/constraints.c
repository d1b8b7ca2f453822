/* A broken constraint stops the program in every build, rather than giving a wrong answer. */
#include "../../../problems/include/bridges.h"
#include "../../../problems/include/floyd_warshall.h"
#include "../../../problems/include/grid.h"
#include "../../../problems/include/line_minimum.h"
#include "../../../problems/include/min_cost_flow.h"
#include "../../../problems/include/rooted_tree.h"
#include "../../../problems/include/sort.h"
#include "../../../problems/include/trie.h"

#include "asserts.h"
#include "tests/harness.h"

TEST(a_graph_must_have_the_right_shape) {
    Graph graph = graph_new(3);
    graph_add_edge(&graph, 0, 1, -1);
    long long distance[3];
    CHECK_ASSERTS(graph_add_edge(&graph, 0, 3, 1));
    CHECK_ASSERTS(graph_dijkstra(&graph, 0, distance));
    CHECK_ASSERTS(bridges_new(&graph));
    graph_add_edge(&graph, 1, 0, 1);
    CHECK_ASSERTS(rooted_tree_new(&graph, 0));
    graph_add_edge(&graph, 1, 2, 3000000000000000000);
    CHECK_ASSERTS(free(floyd_warshall(&graph)));
    graph_free(&graph);
}

TEST(a_network_may_have_no_negative_cycle) {
    FlowNetwork network = flow_new(2);
    flow_add_edge_with_cost(&network, 0, 1, 1, -2);
    flow_add_edge_with_cost(&network, 1, 0, 1, 1);
    CHECK_ASSERTS(min_cost_flow(&network, 0, 1));
    flow_free(&network);
}

TEST(arguments_must_lie_in_range) {
    Grid grid = grid_new(2, 3);
    Trie trie = trie_new('a', 'z');
    LineMinimum lines = line_minimum_new(0, 9);
    line_minimum_add(&lines, 1, 1);
    CHECK_ASSERTS(grid_add_source(&grid, 2, 0));
    CHECK_ASSERTS(trie_add(&trie, "Word"));
    CHECK_ASSERTS(line_minimum_at(&lines, 10));
    int values[] = {1, 2}, negative = -1;
    CHECK_ASSERTS(SORT_BY(values, negative, ORDER_LESS));
    grid_free(&grid);
    trie_free(&trie);
    line_minimum_free(&lines);
}
