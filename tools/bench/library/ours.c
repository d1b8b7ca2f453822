/* ours JOB SHAPE: runs a job on the header library and prints a checksum of its results.
   standard.cpp does the same jobs. */
#include "../../../problems/include/graph.h"
#include "../../../problems/include/hash_map.h"
#include "../../../problems/include/heap.h"
#include "../../../problems/include/ordered_set.h"
#include "../../../problems/include/sort.h"
#include "keys.h"

#include <stdio.h>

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

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    make_keys(argv[2]);
    if (!strcmp(argv[1], "sort")) run_sort();
    if (!strcmp(argv[1], "qsort")) run_qsort();
    if (!strcmp(argv[1], "radix_sort")) run_radix_sort();
    if (!strcmp(argv[1], "select")) run_select();
    if (!strcmp(argv[1], "string_map")) run_string_map();
    if (!strcmp(argv[1], "dijkstra")) run_dijkstra();
    if (!strcmp(argv[1], "heap")) run_heap();
    if (!strcmp(argv[1], "hash_map")) run_hash_map();
    if (!strcmp(argv[1], "ordered_set")) run_ordered_set();
    printf("%llu\n", (unsigned long long)checksum);
    return !checksum;
}
