/* ours JOB SHAPE: runs a job on the header library and prints a checksum of its results.
   standard.cpp does the same jobs. */
#include "../../../problems/include/deque.h"
#include "../../../problems/include/graph.h"
#include "../../../problems/include/hash_map.h"
#include "../../../problems/include/heap.h"
#include "../../../problems/include/kmp.h"
#include "../../../problems/include/number.h"
#include "../../../problems/include/ordered_set.h"
#include "../../../problems/include/permutation.h"
#include "../../../problems/include/sort.h"
#include "keys.h"

static void run_sort(void) {
    SORT_BY(keys, KEY_COUNT, ORDER_LESS);
    for (int i = 0; i < KEY_COUNT; i++) note(keys[i]);
}

static void run_radix_sort(void) {
    SORT_INTEGERS(keys, KEY_COUNT);
    for (int i = 0; i < KEY_COUNT; i++) note(keys[i]);
}

static void run_select(void) {
    SORT_SELECT(keys, KEY_COUNT, ORDER_LESS, KEY_COUNT / 2);
    note(keys[KEY_COUNT / 2]);
}

static int compare_ints(const void *a, const void *b) {
    int left = *(const int *)a, right = *(const int *)b;
    return (left > right) - (left < right);
}

static void run_qsort(void) {
    qsort(keys, KEY_COUNT, sizeof *keys, compare_ints);
    for (int i = 0; i < KEY_COUNT; i++) note(keys[i]);
}

static void run_unique(void) {
    static int copy[KEY_COUNT];
    SORT_INTEGERS(keys, KEY_COUNT / 10);
    for (int round = 0; round < 20 * ROUNDS; round++) {
        memcpy(copy, keys, sizeof keys / 10);
        note(copy[SORT_UNIQUE(copy, KEY_COUNT / 10, ORDER_LESS) / 2]);
    }
}

static void run_compress(void) {
    static int ranks[KEY_COUNT];
    note(SORT_COMPRESS(keys, KEY_COUNT, ranks));
    for (int i = 0; i < KEY_COUNT; i++) note(ranks[i]);
}

static void run_lower_bound(void) {
    static int sorted[KEY_COUNT];
    for (int i = 0; i < KEY_COUNT; i++) sorted[i] = 1000 * (i - KEY_COUNT / 10);
    for (int i = 0; i < KEY_COUNT; i++)
        note(SORT_LOWER_BOUND(sorted, KEY_COUNT, ORDER_LESS, keys[i]));
}

static void run_permutation(void) {
    SORT_BY(keys, PERMUTED, ORDER_LESS);
    do note(keys[PERMUTED - 1]);
    while (PERMUTATION_NEXT(keys, PERMUTED, ORDER_LESS));
}

static void run_array(void) {
    static ARRAY_OF(int) stack;
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < KEY_COUNT; i++) ARRAY_PUSH(stack, keys[i]);
        while (stack.count > round * KEY_COUNT / 2) note(ARRAY_POP(stack));
    }
}

/* The minimum of a sliding window, then a queue that grows at one end and is read by index. */
static void run_deque(void) {
    static DEQUE_OF(int) window;
    for (int i = 0; i < KEY_COUNT; i++) {
        while (window.count && keys[DEQUE_AT(window, window.count - 1)] >= keys[i])
            (void)DEQUE_POP_BACK(window);
        DEQUE_PUSH_BACK(window, i);
        if (DEQUE_AT(window, 0) < i - 1000) (void)DEQUE_POP_FRONT(window);
        note(DEQUE_AT(window, 0));
    }
    for (int round = 0; round < ROUNDS / 4; round++) {
        for (int i = 0; i < KEY_COUNT; i++) DEQUE_PUSH_FRONT(window, keys[i]);
        for (int i = 0; i < KEY_COUNT; i++) note(DEQUE_AT(window, (unsigned)keys[i] % KEY_COUNT));
        while (window.count) note(DEQUE_POP_BACK(window));
    }
}

static void run_gcd(void) {
    for (int i = 0; i < KEY_COUNT; i++) note(number_gcd(keys[i], keys[KEY_COUNT - 1 - i]));
}

static void run_search(void) {
    const char *text = key_text();
    for (int round = 1; round <= ROUNDS; round++)
        note(KMP_FIND_ALL(text, KEY_COUNT, text + KEY_COUNT - round * PATTERN_LENGTH,
                          PATTERN_LENGTH, NULL));
}

static void run_heap(void) {
    static HEAP_OF(int) heap;
    for (int i = 0; i < KEY_COUNT; i++) HEAP_PUSH(heap, ORDER_GREATER, keys[i]);
    while (heap.count) note(HEAP_POP(heap, ORDER_GREATER));
}

static void run_hash_map(void) {
    static HASH_MAP_OF(int, int) counts;
    for (int i = 0; i < KEY_COUNT; i++) note(++HASH_MAP_AT(counts, keys[i]));
    for (int i = 0; i < KEY_COUNT; i++) {
        const int *count = HASH_MAP_FIND(counts, keys[i] + i % 2);
        note(count ? *count : 0);
    }
    for (int i = 0; i < KEY_COUNT; i += 2) note(HASH_MAP_REMOVE(counts, keys[i]));
}

static void run_string_map(void) {
    static HASH_MAP_OF(char *, int) counts;
    for (int i = 0; i < KEY_COUNT; i++) note(++HASH_MAP_AT(counts, key_word(keys[i])));
}

static void run_dijkstra(void) {
    static long long distance[VERTEX_COUNT];
    Graph graph = graph_new(VERTEX_COUNT);
    for (int i = 0; i < KEY_COUNT; i++)
        graph_add_edge(&graph, edge_from(i), edge_to(i), edge_weight(i));
    for (int source = 0; source < SEARCH_COUNT; source++) {
        graph_dijkstra(&graph, source, distance);
        for (int v = 0; v < VERTEX_COUNT; v++) note(distance[v]);
    }
    graph_free(&graph);
}

static void run_ordered_set(void) {
    static ORDERED_SET_OF(int) set;
    for (int i = 0; i < KEY_COUNT; i++) note(ORDERED_SET_ADD(set, ORDER_LESS, keys[i]));
    for (int i = 0; i < KEY_COUNT; i++) {
        const int *next = ORDERED_SET_ABOVE(set, ORDER_LESS, keys[i]);
        note(next ? *next : -1);
    }
    for (int i = 0; i < KEY_COUNT; i += 2) note(ORDERED_SET_REMOVE(set, ORDER_LESS, keys[i]));
}

static const Job JOBS[] = {
    {"sort", run_sort},
    {"qsort", run_qsort},
    {"radix_sort", run_radix_sort},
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
    {NULL, NULL},
};

int main(int argc, char **argv) { return run_job(JOBS, argc, argv); }
