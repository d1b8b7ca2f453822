#include "../../../problems/include/rooted_tree.h"

#include "tests/harness.h"

enum { MAX_COUNT = 40 };

static int parent[MAX_COUNT], depth[MAX_COUNT];

/* The vertices join in a random order, each below one of the `reach` before it. */
static RootedTree random_tree(int count, int reach, int is_doubled) {
    int joined[MAX_COUNT] = {};
    for (int i = 0; i < count; i++) {
        joined[i] = i;
        ORDER_SWAP(joined[i], joined[test_random_between(0, i)]);
    }
    Graph graph = graph_new(count);
    parent[joined[0]] = -1;
    depth[joined[0]] = 0;
    for (int i = 1; i < count; i++) {
        int v = joined[i];
        parent[v] = joined[test_random_between(ORDER_MAX(0, i - reach), i - 1)];
        depth[v] = depth[parent[v]] + 1;
        if (is_doubled || i % 2) graph_add_edge(&graph, v, parent[v], 1);
        if (is_doubled || !(i % 2)) graph_add_edge(&graph, parent[v], v, 1);
    }
    RootedTree tree = rooted_tree_new(&graph, joined[0]);
    graph_free(&graph);
    return tree;
}

static int climb(int v, int steps) { return steps && v >= 0 ? climb(parent[v], steps - 1) : v; }

static int meet(int a, int b) {
    return a == b ? a : depth[a] > depth[b] ? meet(parent[a], b) : meet(a, parent[b]);
}

static void check_path(const RootedTree *tree, int from, int to, RootedTreeParts parts) {
    int expected[MAX_COUNT], length = 0, top = meet(from, to), passed = 0;
    for (int v = from; v != top; v = parent[v]) expected[length++] = v;
    if (parts == ROOTED_TREE_VERTICES) expected[length++] = top;
    for (int up = depth[to] - depth[top] - 1; up >= 0; up--) expected[length++] = climb(to, up);

    RootedTreeRange ranges[ROOTED_TREE_MAX_RANGES];
    int count = rooted_tree_path(tree, from, to, parts, ranges);
    CHECK(1 << count / 2 <= tree->count); /* each light edge halves the subtree */
    for (const RootedTreeRange *range = ranges; range < ranges + count; range++)
        for (int i = 0; i < range->end - range->start; i++) {
            CHECK(passed < length);
            int position = range->is_upward ? range->end - 1 - i : range->start + i;
            CHECK_INT(tree->order[position], expected[passed++]);
        }
    CHECK_INT(passed, length);
}

TEST(matches_climbing_one_parent_at_a_time) {
    for (int round = 0; round < 3 * MAX_COUNT; round++) {
        int count = round / 3 + 1;
        RootedTree tree = random_tree(count, 1 << round % 3 * 2, round % 2);
        for (int a = 0; a < count; a++) {
            RootedTreeVertex vertex = tree.at[a];
            CHECK(vertex.parent == parent[a] && vertex.depth == depth[a]);
            for (int b = 0; b < count; b++) {
                int top = meet(a, b), offset = tree.at[b].position - vertex.position;
                CHECK_INT(rooted_tree_lca(&tree, a, b), top);
                CHECK_INT(rooted_tree_distance(&tree, a, b), depth[a] + depth[b] - 2 * depth[top]);
                CHECK_INT(rooted_tree_ancestor(&tree, a, b), climb(a, b));
                CHECK_INT(0 <= offset && offset < vertex.size, top == a);
                check_path(&tree, a, b, ROOTED_TREE_VERTICES);
                check_path(&tree, a, b, ROOTED_TREE_EDGES);
            }
        }
        rooted_tree_free(&tree);
    }
}
