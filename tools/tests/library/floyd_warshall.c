#include "../../../problems/include/floyd_warshall.h"

#include "small_graph.h"
#include "tests/harness.h"

TEST(finds_every_distance_or_a_negative_cycle) {
    int cyclic = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Graph graph = random_graph(-5, 20);
        Walks walks = lightest_walks(&graph);
        long long **table = floyd_warshall(&graph);
        int count = graph.vertex_count, has_cycle = 0;
        for (int v = 0; v < count; v++) has_cycle |= walks.weight[v][v] < 0;
        CHECK_INT(!table, has_cycle);
        for (int from = 0; table && from < count; from++)
            for (int to = 0; to < count; to++)
                CHECK_INT(table[from][to], lightest_path(&walks, from, to, FLOYD_WARSHALL_NO_PATH));
        cyclic += has_cycle;
        free(table);
        graph_free(&graph);
    }
    CHECK(cyclic > ROUNDS / 10 && cyclic < ROUNDS * 9 / 10);
}
