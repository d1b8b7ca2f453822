/* BOJ 1005: a building can start when the last one that it needs is finished. In topological order,
   each building's start is known before it is used. */
#include "../include/graph.h"
#include "../include/io.h"

enum { MAX_BUILDINGS = 1000 };

static int read_building(void) { return io_read_natural() - 1; }

static int play(void) {
    int count = io_read_int(), rule_count = io_read_int(), build_time[MAX_BUILDINGS];
    for (int building = 0; building < count; building++) build_time[building] = io_read_int();
    Graph unlocks = graph_new(count);
    for (int i = 0; i < rule_count; i++) {
        int first = read_building(), then = read_building();
        graph_add_edge(&unlocks, first, then, build_time[first]);
    }

    int order[MAX_BUILDINGS], start[MAX_BUILDINGS] = {0};
    graph_topological_order(&unlocks, order);
    for (int i = 0; i < count; i++)
        GRAPH_EACH_EDGE (rule, &unlocks, order[i])
            start[rule->to] = ORDER_MAX(start[rule->to], start[rule->from] + rule->weight);
    graph_free(&unlocks);

    int target = read_building();
    return start[target] + build_time[target];
}

int main(void) {
    for (int games = io_read_int(); games > 0; games--) printf("%d\n", play());
}
