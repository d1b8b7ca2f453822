/* An input with no items or no vertices needs no special case in a solution. */
#include "../../../problems/include/bridges.h"
#include "../../../problems/include/lazy_segment_tree.h"
#include "../../../problems/include/matching.h"
#include "../../../problems/include/spanning_tree.h"
#include "../../../problems/include/sparse_table.h"
#include "../../../problems/include/two_sat.h"
#include "../../../problems/include/wavelet_matrix.h"

#include "tests/harness.h"

static volatile int none; /* a count that is known only at run time, as one from the input is */

TEST(a_graph_may_have_no_vertices) {
    Graph graph = graph_new(none);
    int labels[8];
    CHECK_INT(scc_find(&graph, labels), 0);
    CHECK(graph_topological_order(&graph, labels));
    SpanningTree tree = spanning_tree_new(&graph);
    Bridges bridges = bridges_new(&graph);
    Matching matching = matching_new(&graph);
    CHECK(tree.is_connected && !tree.edge_count && !bridges.component_count && !matching.size);
    TwoSat formula = two_sat_new(none);
    CHECK(two_sat_solve(&formula, labels));
    two_sat_free(&formula);
    matching_free(&matching);
    bridges_free(&bridges);
    spanning_tree_free(&tree);
    graph_free(&graph);
}

static int least(int a, int b) { return a < b ? a : b; }
static int lower_each(int bound, int item, int length) {
    return length ? least(bound, item) : item;
}

TEST(a_segment_tree_may_have_no_items) {
    int items[1] = {};
    SEGMENT_TREE_OF(int) tree;
    SEGMENT_TREE_BUILD(tree, least, items, none, 99);
    CHECK_INT(SEGMENT_TREE_RANGE(tree, least, 0, 0), 99);
    CHECK_INT(SEGMENT_TREE_EXTEND_RIGHT(tree, least, 0, total, total > 0), 0);
    SEGMENT_TREE_FREE(tree);

    static const LAZY_SEGMENT_TREE_RULES(int, int) rules = {least, lower_each, least, 99, 99};
    LAZY_SEGMENT_TREE_OF(int, int) lazy;
    LAZY_SEGMENT_TREE_BUILD(lazy, rules, items, none);
    LAZY_SEGMENT_TREE_UPDATE(lazy, rules, 0, 0, 5);
    CHECK_INT(LAZY_SEGMENT_TREE_RANGE(lazy, rules, 0, 0), 99);
    CHECK_INT(LAZY_SEGMENT_TREE_EXTEND_LEFT(lazy, rules, 0, total, total > 0), 0);
    LAZY_SEGMENT_TREE_FREE(lazy);
}

TEST(a_fixed_array_may_be_empty) {
    long long values[1] = {};
    SPARSE_TABLE_OF(long long) table;
    SPARSE_TABLE_BUILD(table, ORDER_MIN, values, none);
    CHECK_INT(table.count, 0);
    SPARSE_TABLE_FREE(table);
    WaveletMatrix matrix = wavelet_matrix_new(values, none);
    CHECK_INT(wavelet_matrix_count_below(&matrix, 0, 0, 1), 0);
    wavelet_matrix_free(&matrix);
}
