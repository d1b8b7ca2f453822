/* What the parts of the generator share.

   Each decision has two steps. First a value is proposed, from the shape and the seed. Then it is
   chosen: the proposal is recorded, or a replay puts its own choice in its place. Only proposals
   depend on the shape, so a recording gives the same input again. */
#pragma once

#include "base/buffer.h"
#include "spec/shuffle.h"
#include "spec/walk.h"

/* How the values of a variable are spread in one random input. */
typedef struct {
    int64_t radius;                 /* if not 0, values stay this near to zero, so that they tie */
    uint32_t at_lowest, at_highest; /* chances out of 256 */
} Flavour;

/* A value that was written, for pick(). */
typedef struct {
    size_t start, size;
    int64_t value;
} Written;

typedef struct {
    Flavour flavour;
    enum { PLAN_NONE, PLAN_PROPOSED, PLAN_FIXED, PLAN_CHOSEN } plan; /* how `planned` is used */
    int64_t planned;
    Interval distinct_range; /* the part of its range that distinct values are taken from */
    VEC(Written) written;
} VariableDraw;

/* Goes through all the values of some names, or all the pairs of vertices, once each. */
typedef struct {
    Shuffle order;
    uint64_t used;
} Sequence;

typedef struct {
    uint64_t from, to;
} Pair;

typedef struct {
    uint64_t vertex_count, backbone_count; /* the backbone's edges make the graph connected */
    int64_t lowest;
    Shuffle labels, lines;
    Sequence pairs;
    uint64_t reach;        /* if not 0, a random edge joins vertices at most this far apart */
    VEC(uint32_t) parents; /* only if other edges must avoid the backbone */
    bool may_flip;         /* an edge of the backbone may go from child to parent */
} GraphDraw;

typedef struct {
    Walk walk;
    const SpecRequest *request;
    Shape shape;
    Buffer out;
    bool needs_blank; /* before the next item of this line */

    uint64_t random_state;
    const Choices *replayed;
    size_t replay_position;
    VEC(uint64_t) recorded;
    bool records;

    int attempt;           /* at the current round, from 0 */
    int64_t rounds;        /* of all loops so far */
    const char *failed_at; /* the place in the spec that last stopped a round */
    int64_t wasted;        /* the work in rounds that were taken back */
    const LoopState *loop; /* the innermost one */
    bool is_too_large;

    /* These are indexed by ids. */
    VariableDraw *variables;
    Sequence *sequences; /* of rules */
    GraphDraw *graphs;   /* of loops */
} Generation;

/* SplitMix64. */
static inline uint64_t random_bits(Generation *generator) {
    return mix_bits(generator->random_state += 0x9E3779B97F4A7C15);
}

static inline uint64_t random_up_to(Generation *generator, uint64_t max) {
    return shape_scale(random_bits(generator), max);
}

static inline bool generator_fail(Generation *generator, const char *at) {
    generator->failed_at = at;
    return false;
}

/* choose.c */
uint64_t choose_on_tape(Generation *generator, uint64_t proposed, uint64_t max);
/* A choice in 0..max. */
static inline uint64_t choose(Generation *generator, uint64_t proposed, uint64_t max) {
    bool has_tape = generator->replayed || generator->records;
    return has_tape ? choose_on_tape(generator, proposed, max) : proposed;
}
/* An integer is chosen by its distance from zero, so that it shrinks toward zero. */
int64_t choose_integer(Generation *generator, int64_t proposed, int64_t low, int64_t high);
/* The key of a Shuffle. */
uint64_t choose_key(Generation *generator, bool is_shuffled);

/* propose.c */
void propose_flavours(Generation *generator);
/* A value in low..high for a variable, or the index of one of its letters or alternatives.
   It is number `index` of `count`. */
int64_t propose_listed(Generation *generator, const Variable *variable, int64_t low, int64_t high,
                       int64_t index, int64_t count);
/* The shape as it applies to one variable, if it is one of the largest. */
Shape propose_shape(const Generation *generator, const Variable *variable);
int64_t propose_number(Generation *generator, const Variable *variable, int64_t low, int64_t high);
/* The part of low..high that is within `radius` of its value nearest to zero. */
Interval near_zero(int64_t low, int64_t high, Wide radius);

/* draw_number.c. Sets the variable's value. */
bool draw_number(Generation *generator, const Variable *variable);

/* These begin when their loop does, and plan the values of each round before it is written. */
void distinct_begin(Generation *generator, const Loop *loop, const Rule *rule);
bool distinct_plan_round(Generation *generator, const Rule *rule);
bool graph_begin(Generation *generator, const Loop *loop);
bool graph_plan_round(Generation *generator, const Loop *loop);
/* Two steps of graph_plan_round: edge `index` of the backbone, between hidden vertices; and the
   vertices' labels, counted from 0. */
Pair graph_backbone_edge(Generation *generator, const Graph *graph, const GraphDraw *draw,
                         uint64_t index);
void graph_label_edges(const Graph *graph, const GraphDraw *draw, Pair *edges, size_t count);
/* write_plain.c. Writes all the rounds of a loop that has begun, or returns false and does nothing
   if the loop is not plain. */
bool write_plain_rounds(Generation *generator, const Loop *loop);

/* Draws all the cells. */
bool grid_draw(Generation *generator, const Grid *grid, int64_t rows, int64_t columns);
