#include "../../../problems/include/max_flow.h"
#include "../../../problems/include/min_cost_flow.h"

#include "small_graph.h"
#include "tests/harness.h"

static FlowNetwork random_network() {
    int count = test_random_between(2, MAX_VERTICES), price[MAX_VERTICES];
    FlowNetwork network = flow_new(count);
    /* Costs that differ from prices by 0 or more can be negative, but form no negative cycle. */
    for (int v = 0; v < count; v++) price[v] = test_random_between(0, 10);
    for (int edges = test_random_between(0, 5 * count); edges > 0; edges--) {
        int from = test_random() % count, to = test_random() % count;
        int capacity = test_random_between(0, 6), index = network.edges.count;
        int cost = price[to] - price[from] + test_random_between(0, 6);
        CHECK_INT(flow_add_edge_with_cost(&network, from, to, capacity, cost), index);
    }
    return network;
}

static long long cut_capacity(const FlowNetwork *network, unsigned side) {
    long long total = 0;
    for (int i = 0; i < network->edges.count; i++) {
        FlowEdge edge = network->edges.at[i];
        if (side >> edge.from & ~side >> edge.to & 1) total += edge.capacity;
    }
    return total;
}

/* In these tests the source is vertex 0, and the sink is vertex 1. */
static long long least_cut(const FlowNetwork *network) {
    long long least = LLONG_MAX;
    for (unsigned side = 1; side < 1u << network->vertex_count; side += 4)
        least = ORDER_MIN(least, cut_capacity(network, side));
    return least;
}

/* Checks that the edges hold a legal flow of that amount, and returns its cost. */
static long long check_flow(const FlowNetwork *network, long long amount) {
    long long balance[MAX_VERTICES] = {amount, -amount}, cost = 0;
    for (int i = 0; i < network->edges.count; i++) {
        FlowEdge edge = network->edges.at[i];
        CHECK(0 <= edge.flow && edge.flow <= edge.capacity);
        balance[edge.from] -= edge.flow;
        balance[edge.to] += edge.flow;
        cost += edge.flow * flow_cost(network, i);
    }
    for (int v = 0; v < network->vertex_count; v++) CHECK_INT(balance[v], 0);
    return cost;
}

TEST(the_maximum_flow_fills_the_least_cut) {
    for (int round = 0; round < ROUNDS; round++) {
        FlowNetwork network = random_network();
        long long most = least_cut(&network), part = max_flow_up_to(&network, 0, 1, round % 5);
        CHECK_INT(part, ORDER_MIN(most, round % 5));
        check_flow(&network, part);
        CHECK_INT(max_flow(&network, 0, 1), most - part);
        check_flow(&network, most);
        int is_source_side[MAX_VERTICES], side = 0;
        max_flow_cut(&network, 0, is_source_side);
        for (int v = 0; v < network.vertex_count; v++) side |= is_source_side[v] << v;
        CHECK_INT(side % 4, 1);
        CHECK_INT(cut_capacity(&network, side), most);
        flow_free(&network);
    }
}

TEST(an_edge_without_a_cost_is_free) {
    FlowNetwork network = flow_new(4);
    flow_add_edge(&network, 0, 2, 3);
    flow_add_edge_with_cost(&network, 2, 3, 2, 7);
    flow_add_edge(&network, 3, 1, 3);
    CHECK_INT(min_cost_flow(&network, 0, 1).cost, 14);
    flow_free(&network);
}

TEST(unlimited_edges_do_not_overflow) {
    FlowNetwork network = flow_new(4);
    for (int v = 2; v < 4; v++) {
        flow_add_edge(&network, 0, v, FLOW_UNLIMITED);
        flow_add_edge(&network, v, 5 - v, FLOW_UNLIMITED);
        flow_add_edge(&network, v, 1, 1LL << 60);
    }
    CHECK_INT(max_flow(&network, 0, 1), 1LL << 61);
    check_flow(&network, 1LL << 61);
    flow_free(&network);
}

/* A flow is the cheapest of its amount just when no cycle with room has a negative cost. */
static void check_cheapest(const FlowNetwork *network, MinCostFlow sent) {
    CHECK_INT(check_flow(network, sent.amount), sent.cost);
    Graph residual = graph_new(network->vertex_count);
    for (int i = 0; i < network->edges.count; i++) {
        FlowEdge edge = network->edges.at[i];
        long long cost = flow_cost(network, i);
        if (edge.flow < edge.capacity) graph_add_edge(&residual, edge.from, edge.to, cost);
        if (edge.flow > 0) graph_add_edge(&residual, edge.to, edge.from, -cost);
    }
    Walks walks = lightest_walks(&residual);
    for (int v = 0; v < network->vertex_count; v++) CHECK(walks.weight[v][v] >= 0);
    graph_free(&residual);
}

static void remove_flow(FlowNetwork *network) {
    for (int i = 0; i < network->edges.count; i++) network->edges.at[i].flow = 0;
}

TEST(the_curve_gives_the_least_cost_of_each_amount) {
    for (int round = 0; round < ROUNDS / 2; round++) {
        FlowNetwork network = random_network();
        MinCostFlow whole = min_cost_flow(&network, 0, 1), sent = {0, 0};
        CHECK_INT(whole.amount, least_cut(&network));
        check_cheapest(&network, whole);
        remove_flow(&network);
        MinCostFlowCurve curve = min_cost_flow_curve(&network, 0, 1, FLOW_UNLIMITED);
        remove_flow(&network);
        int corners = 0;
        for (long long slope = LLONG_MIN; sent.amount < whole.amount;) {
            MinCostFlow unit = min_cost_flow_up_to(&network, 0, 1, 1);
            if (unit.cost != slope) CHECK(!memcmp(&curve.at[corners++], &sent, sizeof sent));
            slope = unit.cost;
            sent = (MinCostFlow){sent.amount + unit.amount, sent.cost + unit.cost};
            check_cheapest(&network, sent);
        }
        CHECK(curve.count == corners + 1 && !memcmp(&curve.at[corners], &whole, sizeof whole));
        ARRAY_FREE(curve);
        flow_free(&network);
    }
}
