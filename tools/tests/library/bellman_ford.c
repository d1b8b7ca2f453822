#include "../../../problems/include/bellman_ford.h"

#include "small_graph.h"
#include "tests/harness.h"

TEST(finds_each_distance_and_what_lies_behind_a_negative_cycle) {
    int bounded = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Graph graph = random_graph(-8, 20);
        Walks walks = lightest_walks(&graph);
        long long distance[MAX_VERTICES];
        int source = round % graph.vertex_count, all_bounded = 1;
        int answer = bellman_ford(&graph, source, distance);
        for (int v = 0; v < graph.vertex_count; v++) {
            long long expected = lightest_path(&walks, source, v, BELLMAN_FORD_NO_PATH);
            for (int via = 0; via < graph.vertex_count; via++)
                if (walks.weight[via][via] < 0 && reaches(&walks, source, via) &&
                    reaches(&walks, via, v))
                    expected = BELLMAN_FORD_UNBOUNDED;
            CHECK_INT(distance[v], expected);
            all_bounded &= expected != BELLMAN_FORD_UNBOUNDED;
        }
        CHECK_INT(answer, all_bounded);
        bounded += answer;
        graph_free(&graph);
    }
    CHECK(bounded > ROUNDS / 10 && bounded < ROUNDS * 9 / 10);
}
