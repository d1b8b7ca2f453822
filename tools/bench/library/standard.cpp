/* standard JOB SHAPE: the jobs of ours.c, on the C++ standard library. It frees nothing large. */
#include "keys.h"

#include <algorithm>
#include <deque>
#include <numeric>
#include <queue>
#include <set>
#include <string>
#include <string_view>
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

static void run_unique() {
    static int copy[KEY_COUNT];
    std::sort(keys, keys + KEY_COUNT / 10);
    for (int round = 0; round < 20 * ROUNDS; round++) {
        memcpy(copy, keys, sizeof keys / 10);
        note(copy[(std::unique(copy, copy + KEY_COUNT / 10) - copy) / 2]);
    }
}

static void run_compress() {
    std::vector<int> values(keys, keys + KEY_COUNT);
    std::sort(values.begin(), values.end());
    auto end = std::unique(values.begin(), values.end());
    note(end - values.begin());
    for (int key : keys) note(std::lower_bound(values.begin(), end, key) - values.begin());
}

static void run_lower_bound() {
    static int sorted[KEY_COUNT];
    for (int i = 0; i < KEY_COUNT; i++) sorted[i] = 1000 * (i - KEY_COUNT / 10);
    for (int key : keys) note(std::lower_bound(sorted, sorted + KEY_COUNT, key) - sorted);
}

static void run_permutation() {
    std::sort(keys, keys + PERMUTED);
    do note(keys[PERMUTED - 1]);
    while (std::next_permutation(keys, keys + PERMUTED));
}

static void run_array() {
    auto &stack = *new std::vector<int>;
    for (size_t round = 0; round < ROUNDS; round++) {
        for (int key : keys) stack.push_back(key);
        for (; stack.size() > round * KEY_COUNT / 2; stack.pop_back()) note(stack.back());
    }
}

static void run_deque() {
    auto &window = *new std::deque<int>;
    for (int i = 0; i < KEY_COUNT; i++) {
        while (!window.empty() && keys[window.back()] >= keys[i]) window.pop_back();
        window.push_back(i);
        if (window.front() < i - 1000) window.pop_front();
        note(window.front());
    }
    for (int round = 0; round < ROUNDS / 4; round++) {
        for (int key : keys) window.push_front(key);
        for (int key : keys) note(window[(unsigned)key % KEY_COUNT]);
        for (; !window.empty(); window.pop_back()) note(window.back());
    }
}

static void run_gcd() {
    for (int i = 0; i < KEY_COUNT; i++) note(std::gcd<long long>(keys[i], keys[KEY_COUNT - 1 - i]));
}

static void run_search() {
    std::string_view text = key_text();
    for (int round = 1; round <= ROUNDS; round++) {
        std::string_view pattern = text.substr(KEY_COUNT - round * PATTERN_LENGTH, PATTERN_LENGTH);
        int count = 0;
        for (size_t at = 0; (at = text.find(pattern, at)) != text.npos; at++) count++;
        note(count);
    }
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

static const Job JOBS[] = {
    {"sort", run_sort},
    {"select", run_select},
    {"unique", run_unique},
    {"compress", run_compress},
    {"lower_bound", run_lower_bound},
    {"permutation", run_permutation},
    {"array", run_array},
    {"deque", run_deque},
    {"gcd", run_gcd},
    {"search", run_search},
    {"heap", run_heap},
    {"hash_map", run_hash_map},
    {"string_map", run_string_map},
    {"dijkstra", run_dijkstra},
    {"ordered_set", run_ordered_set},
    {nullptr, nullptr},
};

int main(int argc, char **argv) { return run_job(JOBS, argc, argv); }
