#include "../../../problems/include/scc.h"

#include "small_graph.h"
#include "tests/harness.h"

TEST(joins_the_vertices_that_reach_each_other_in_topological_order) {
    for (int round = 0; round < ROUNDS; round++) {
        Graph graph = random_graph(1, 1);
        Walks walks = lightest_walks(&graph);
        int component[MAX_VERTICES], count = scc_find(&graph, component), used = 0;
        for (int a = 0; a < graph.vertex_count; a++) {
            used |= 1 << component[a];
            for (int b = 0; b < graph.vertex_count; b++) {
                CHECK_INT(component[a] == component[b],
                          reaches(&walks, a, b) && reaches(&walks, b, a));
                CHECK(!reaches(&walks, a, b) || component[a] <= component[b]);
            }
        }
        CHECK_INT(used, (1 << count) - 1);
        graph_free(&graph);
    }
}
