/* The state of one walk over a spec: the values so far, and what the rules have seen of them.
   Generating and validating share it, so each rule is checked by one piece of code. */
#pragma once

#include "spec/value_set.h"

typedef struct {
    int64_t value;
    bool is_known;
} Value;

typedef struct {
    enum { LOOP_AHEAD, LOOP_RUNNING, LOOP_DONE } phase;
    int64_t index, count; /* the index counts from 0 */
} LoopState;

typedef struct {
    int32_t from, to; /* from 0 */
} Edge;

typedef struct {
    ValueSet seen;
    Value previous;
    VEC(Edge) edges;
    bool is_assured; /* the generator builds values that keep this rule */
} RuleState;

typedef struct {
    VEC(int64_t) cells; /* row after row */
    int64_t rows, columns;
} GridState;

typedef struct {
    Arena arena;
    const Spec *spec;
    /* These are indexed by ids. */
    Value *values;
    LoopState *loops;
    RuleState *rules;
    GridState *grids;
    Wide *sums;

    const Variable *trial; /* while looking for a value, it is taken to be in trial_range */
    Interval trial_range;
    const Loop *later_round; /* while set, the values in this loop are taken to be unknown */
    int64_t work;            /* counts steps, so that callers can give up */
} Walk;

void walk_start(Walk *walk, const Spec *spec);
void walk_free(Walk *walk);

/* Every value that the expression can still have. */
Interval walk_bounds(Walk *walk, const Expr *expr);
/* What the later rounds of its loop can add to a sum. */
Interval walk_rest_of_sum(Walk *walk, const Expr *sum);
/* Whether a comparison can still hold. It is exact once all its values are known. */
bool walk_may_hold(Walk *walk, const Rule *comparison);

/* The value of an expression whose names are all known. */
static inline int64_t walk_value(Walk *walk, const Expr *expr) {
    if (expr->kind == EXPR_VARIABLE) return walk->values[expr->variable->id].value;
    Wide value = expr->kind == EXPR_NUMBER ? expr->limits.low : walk_bounds(walk, expr).low;
    return value == (int64_t)value ? (int64_t)value : value < 0 ? INT64_MIN : INT64_MAX;
}

static inline void walk_set(Walk *walk, const Variable *variable, int64_t value) {
    walk->values[variable->id] = (Value){value, true};
}

static inline void walk_forget(Walk *walk, size_t first_variable, size_t end_variable) {
    for (size_t id = first_variable; id < end_variable; id++) walk->values[id].is_known = false;
}

void walk_begin_loop(Walk *walk, const Loop *loop, int64_t count);

/* May be called again for the same round, to start it afresh. */
static inline void walk_begin_round(Walk *walk, const Loop *loop) {
    walk_forget(walk, loop->first_variable, loop->end_variable);
    for (size_t id = loop->id + 1; id < loop->end_id; id++) walk->loops[id].phase = LOOP_AHEAD;
    if (loop->index) walk_set(walk, loop->index, walk->loops[loop->id].index + 1);
}

/* Each of these returns the rule that is broken, or null. */
const Rule *walk_check(Walk *walk, const Checkpoint *checkpoint);
/* If a rule is broken, the round leaves no trace. */
const Rule *walk_end_round(Walk *walk, const Loop *loop);
/* Grids are checked apart from this. */
const Rule *walk_end_loop(Walk *walk, const Loop *loop);

/* check_graph.c: a rule that needs all the edges. */
bool graph_rule_holds(RuleKind kind, int64_t vertex_count, const Edge *edges, size_t edge_count);

/* check_grid.c */
const Rule *grid_check(Walk *walk, const Grid *grid);
/* For a rule that tests some of the cells: the index of the next of them from `index` on, or the
   number of cells if there is none. */
size_t grid_next_tested(Walk *walk, const Rule *rule, const GridState *state, size_t index);
int64_t grid_count(const GridState *state, int64_t value);
bool grid_is_passable(const GridState *state, int64_t value);

/* Whether the first line of the text has the same words as `expected`. */
bool line_matches(Str text, Str expected);
