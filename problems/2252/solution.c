/* BOJ 2252: each pair is an edge from the student ahead to the one behind, and the line is a
   topological order of that graph. */
#include "../include/graph.h"
#include "../include/io.h"

enum { MAX_STUDENTS = 32000 };

static int line[MAX_STUDENTS];

int main(void) {
    int student_count = io_read_int(), pair_count = io_read_int();
    Graph stands_before = graph_new(student_count);
    for (int i = 0; i < pair_count; i++) {
        int ahead = io_read_natural(), behind = io_read_natural();
        graph_add_edge(&stands_before, ahead - 1, behind - 1, 0);
    }

    graph_topological_order(&stands_before, line);
    for (int i = 0; i < student_count; i++) {
        io_write_int(line[i] + 1);
        io_write_char(i + 1 < student_count ? ' ' : '\n');
    }
    graph_free(&stands_before);
}
