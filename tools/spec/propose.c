/* Proposes each value from the shape and the size. The rules may then change it. */
#include "spec/generator.h"

enum {
    SMALL_TEST_SIZE = 3,
    /* Values stop following the shape after one failed attempt, and counts after this many. */
    COUNT_ATTEMPTS = 3
};

static bool is_random(const Generation *generator) { return !shape_is_largest(generator->shape); }

static Flavour random_flavour(Generation *generator) {
    Flavour flavour = {};
    uint64_t kind = random_up_to(generator, 4);
    if (kind < 2)
        flavour.radius = 1 + (int64_t)random_up_to(generator, generator->request->size + 4);
    if (kind == 2) {
        flavour.at_lowest = (uint32_t)random_up_to(generator, 200);
        flavour.at_highest = (uint32_t)random_up_to(generator, 240 - flavour.at_lowest);
    }
    return flavour;
}

/* Most variables share one flavour, so that different lists have some equal values. */
void propose_flavours(Generation *generator) {
    if (!is_random(generator)) return;
    Flavour shared = random_flavour(generator);
    for (size_t id = 0; id < generator->walk.spec->variables.count; id++)
        generator->variables[id].flavour =
            random_up_to(generator, 3) ? shared : random_flavour(generator);
}

Interval near_zero(int64_t low, int64_t high, Wide radius) {
    Wide centre = interval_clamp((Interval){low, high}, 0);
    return (Interval){wide_max(low, centre - radius), wide_min(high, centre + radius)};
}

static int64_t uniform(Generation *generator, Interval range) {
    return shape_value(SHAPE_RANDOM, 0, 1, (int64_t)range.low, (int64_t)range.high,
                       random_bits(generator));
}

static int64_t flavoured(Generation *generator, const Variable *variable, int64_t low,
                         int64_t high) {
    const Flavour *flavour = &generator->variables[variable->id].flavour;
    /* Vertices and positions are spread over all of 1..N. */
    if (flavour->radius && (!variable->high || variable->high->kind == EXPR_NUMBER))
        return uniform(generator, near_zero(low, high, flavour->radius));
    uint64_t bits = random_bits(generator), chance = bits & 255;
    if (chance < flavour->at_lowest) return low;
    if (chance < flavour->at_lowest + flavour->at_highest) return high;
    return shape_value(SHAPE_RANDOM, 0, 1, low, high, bits);
}

Shape propose_shape(const Generation *generator, const Variable *variable) {
    Shape shape = generator->shape;
    switch (generator->attempt ? SHAPE_LARGEST : shape) {
    case SHAPE_LARGEST: return SHAPE_LARGEST;
    case SHAPE_FULL_GRID:
    case SHAPE_EMPTY_GRID:
        return variable && variable->role == VARIABLE_CELL ? shape : SHAPE_LARGEST;
    case SHAPE_ONE_LETTER:
    case SHAPE_ONE_LETTER_FIRST:
        return variable && variable->node && variable->node->kind == NODE_WORD ? shape
                                                                               : SHAPE_LARGEST;
    case SHAPE_ALL_EQUAL: return variable && variable->low ? shape : SHAPE_LARGEST;
    default: return shape;
    }
}

int64_t propose_listed(Generation *generator, const Variable *variable, int64_t low, int64_t high,
                       int64_t index, int64_t count) {
    if (is_random(generator) && variable && !generator->attempt)
        return flavoured(generator, variable, low, high);
    return shape_value(propose_shape(generator, variable), (uint64_t)index, (uint64_t)count, low,
                       high, random_bits(generator));
}

/* How far from zero a count may be. It grows geometrically with the size. */
static Wide size_radius(const Generation *generator, int64_t low, int64_t high) {
    int size =
        generator->shape == SHAPE_MANY_TESTS ? SMALL_TEST_SIZE : (int)generator->request->size;
    uint64_t span = (uint64_t)high - (uint64_t)low;
    int bits = span ? 64 - __builtin_clzll(span) : 0;
    return (Wide)(span >> bits * (SPEC_MAX_SIZE - size) / SPEC_MAX_SIZE) + size;
}

static Wide percent_of(const Generation *generator, Wide value) {
    return value * generator->request->size / SPEC_MAX_SIZE;
}

static bool is_full_size(const Generation *generator) {
    return generator->shape == SHAPE_RANDOM && generator->request->size == SPEC_MAX_SIZE;
}

static Wide propose_tests(Generation *generator, int64_t low, int64_t high) {
    if (generator->shape == SHAPE_MANY_TESTS)
        return percent_of(generator, wide_min(high, generator->walk.spec->most_small_tests));
    if (!is_random(generator) || is_full_size(generator)) return 1;
    return low + (Wide)random_up_to(generator, 3);
}

static Wide propose_count(Generation *generator, const Variable *variable, int64_t low,
                          int64_t high) {
    if (generator->attempt >= COUNT_ATTEMPTS && (!is_random(generator) || is_full_size(generator)))
        return uniform(generator, (Interval){low, high});
    if (is_full_size(generator)) return high;
    if (is_random(generator))
        return uniform(generator, near_zero(low, high, size_radius(generator, low, high)));
    Wide largest = variable->limits.high;
    if (generator->shape == SHAPE_DENSE && variable->dense_vertices)
        largest = variable->dense_vertices;
    if (generator->shape == SHAPE_ONE_LETTER && variable->word_rank == 2) largest /= 2;
    if (generator->shape == SHAPE_ONE_LETTER_FIRST && variable->word_rank == 1) largest /= 2;
    return percent_of(generator, largest);
}

/* A value that stands alone may well decide the running time, so it follows the size too. */
static Wide propose_single(Generation *generator, const Variable *variable, int64_t low,
                           int64_t high) {
    const Spec *spec = generator->walk.spec;
    bool is_free = variable->high->kind == EXPR_NUMBER;
    if (is_random(generator)) {
        Interval range =
            near_zero(low, high, is_free ? size_radius(generator, low, high) : WIDE_LIMIT);
        if (is_free) return uniform(generator, range);
        return propose_listed(generator, variable, low, high, 0, 1);
    }
    Shape shape = propose_shape(generator, variable);
    if (is_free && spec->has_lists && !generator->attempt && generator->shape != SHAPE_LARGEST &&
        shape != SHAPE_ALL_LOWEST)
        shape = SHAPE_ALL_HIGHEST;
    if (shape == SHAPE_PATH || shape == SHAPE_STAR) shape = SHAPE_ASCENDING;
    int64_t value = shape_value(shape, variable->position, spec->single_count, low, high,
                                random_bits(generator));
    return is_free ? percent_of(generator, value) : value;
}

int64_t propose_number(Generation *generator, const Variable *variable, int64_t low, int64_t high) {
    Wide value;
    if (variable->role < VARIABLE_SINGLE) {
        const LoopState *loop = &generator->walk.loops[variable_loop(variable)->id];
        return propose_listed(generator, variable, low, high, loop->index, loop->count);
    }
    switch (variable->role) {
    case VARIABLE_TESTS: value = propose_tests(generator, low, high); break;
    case VARIABLE_COUNT: value = propose_count(generator, variable, low, high); break;
    default: value = propose_single(generator, variable, low, high);
    }
    return (int64_t)interval_clamp((Interval){low, high}, value);
}
