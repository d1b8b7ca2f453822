/* standard JOB SHAPE: the jobs of ours.c, on the C++ standard library. It frees nothing large. */
#include "keys.h"

#include <algorithm>
#include <cstdio>
#include <queue>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

static void run_sort() {
    std::sort(keys, keys + KEY_COUNT);
    for (int key : keys) note(key);
}

static void run_select() {
    std::nth_element(keys, keys + KEY_COUNT / 2, keys + KEY_COUNT);
    note(keys[KEY_COUNT / 2]);
}

static void run_heap() {
    auto &heap = *new std::priority_queue<int>;
    for (int key : keys) heap.push(key);
    for (; !heap.empty(); heap.pop()) note(heap.top());
}

static void run_hash_map() {
    auto &counts = *new std::unordered_map<int, int>;
    for (int key : keys) note(++counts[key]);
    for (int i = 0; i < KEY_COUNT; i++) {
        auto found = counts.find(keys[i] + i % 2);
        note(found != counts.end() ? found->second : 0);
    }
    for (int i = 0; i < KEY_COUNT; i += 2) note(counts.erase(keys[i]));
}

static void run_string_map() {
    auto &counts = *new std::unordered_map<std::string, int>;
    for (int key : keys) note(++counts[key_word(key)]);
}

static void run_dijkstra() {
    using Visit = std::pair<long long, int>;
    auto &edges = *new std::vector<std::vector<Visit>>(VERTEX_COUNT);
    for (int i = 0; i < KEY_COUNT; i++) edges[edge_from(i)].push_back({edge_weight(i), edge_to(i)});
    for (int source = 0; source < SEARCH_COUNT; source++) {
        std::vector<long long> distance(VERTEX_COUNT, -1);
        std::priority_queue<Visit, std::vector<Visit>, std::greater<Visit>> visits;
        visits.push({distance[source] = 0, source});
        while (!visits.empty()) {
            auto [reached, from] = visits.top();
            visits.pop();
            if (reached > distance[from]) continue;
            for (auto [weight, to] : edges[from])
                if (distance[to] < 0 || reached + weight < distance[to])
                    visits.push({distance[to] = reached + weight, to});
        }
        for (long long each : distance) note(each);
    }
}

static void run_ordered_set() {
    auto &set = *new std::set<int>;
    for (int key : keys) note(set.insert(key).second);
    for (int key : keys) {
        auto next = set.upper_bound(key);
        note(next != set.end() ? *next : -1);
    }
    for (int i = 0; i < KEY_COUNT; i += 2) note(set.erase(keys[i]));
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    make_keys(argv[2]);
    if (!strcmp(argv[1], "sort")) run_sort();
    if (!strcmp(argv[1], "select")) run_select();
    if (!strcmp(argv[1], "string_map")) run_string_map();
    if (!strcmp(argv[1], "dijkstra")) run_dijkstra();
    if (!strcmp(argv[1], "heap")) run_heap();
    if (!strcmp(argv[1], "hash_map")) run_hash_map();
    if (!strcmp(argv[1], "ordered_set")) run_ordered_set();
    printf("%llu\n", (unsigned long long)checksum);
    return !checksum;
}
