/* 2-SAT: gives the variables 0..n-1 truth values so that every clause "a or b" holds.
   O(variables + clauses).

   A clause says that if one side is false, the other is true. These implications form a graph, in
   which vertex 2v + value stands for "v has that value". A variable whose two vertices imply each
   other has no value. Otherwise it takes the one that comes later in topological order. */
#ifndef OJPACK_TWO_SAT_H
#define OJPACK_TWO_SAT_H

#include "graph.h"
#include "scc.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    int variable_count;
    Graph implications;
} TwoSat;

static inline TwoSat two_sat_new(int variable_count) {
    assert(variable_count >= 0);
    return (TwoSat){variable_count, graph_new(2 * variable_count)};
}

static inline void two_sat_free(TwoSat *formula) { graph_free(&formula->implications); }

/* Requires that a has the truth value a_value, or b has b_value, or both. */
static inline void two_sat_add_clause(TwoSat *formula, int a, int a_value, int b, int b_value) {
    assert(0 <= a && a < formula->variable_count && 0 <= b && b < formula->variable_count);
    int a_holds = 2 * a + !!a_value, b_holds = 2 * b + !!b_value;
    graph_add_edge(&formula->implications, a_holds ^ 1, b_holds, 0);
    graph_add_edge(&formula->implications, b_holds ^ 1, a_holds, 0);
}

/* Returns whether all the clauses can hold. If so, sets values[v] to 0 or 1. */
static inline int two_sat_solve(const TwoSat *formula, int *values) {
    int *component = malloc(2 * sizeof *component * formula->variable_count), can_hold = 1;
    scc_find(&formula->implications, component);
    for (int v = 0; v < formula->variable_count; v++) {
        can_hold &= component[2 * v] != component[2 * v + 1];
        values[v] = component[2 * v] < component[2 * v + 1];
    }
    free(component);
    return can_hold;
}

#endif
