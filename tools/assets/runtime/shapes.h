/* The shapes of generated inputs, and the values that each shape gives to a list.
   This header stands alone and is valid C and C++, so that every generator shares it. */
#ifndef OJPACK_SHAPES_H
#define OJPACK_SHAPES_H

#include <stdint.h>

typedef enum {
    SHAPE_RANDOM,     /* counts grow with the size, and values are random */
    SHAPE_SMALLEST,   /* every count and value is at its lowest */
    SHAPE_MANY_TESTS, /* the most tests, each of them small */
    /* Each shape below is one test with the largest counts. */
    SHAPE_LARGEST, /* random values */
    SHAPE_ALL_HIGHEST,
    SHAPE_ALL_LOWEST,
    SHAPE_ALL_EQUAL,
    SHAPE_ASCENDING,
    SHAPE_DESCENDING,
    SHAPE_ONE_LETTER,       /* aaa...ab; each word after the first is half as long */
    SHAPE_ONE_LETTER_FIRST, /* aaa...ab; the first word is half as long */
    SHAPE_PATH,
    SHAPE_STAR,
    SHAPE_DENSE, /* the most edges on the fewest vertices */
    SHAPE_FULL_GRID,
    SHAPE_EMPTY_GRID,
    SHAPE_COUNT
} Shape;

static inline int shape_is_largest(Shape shape) { return shape >= SHAPE_LARGEST; }

/* Maps 64 random bits evenly to 0..max. */
static inline uint64_t shape_scale(uint64_t random, uint64_t max) {
    return (uint64_t)(((__uint128_t)random * ((__uint128_t)max + 1)) >> 64);
}

/* The distance from the lowest value, in 0..span, of value `index` in a list of `count`. */
static inline uint64_t shape_offset(Shape shape, uint64_t index, uint64_t count, uint64_t span,
                                    uint64_t random) {
    uint64_t last = count > 1 ? count - 1 : 1, step = index < last ? index : last;
    switch (shape) {
    case SHAPE_SMALLEST:
    case SHAPE_ALL_LOWEST:
    case SHAPE_EMPTY_GRID: return 0;
    case SHAPE_ALL_HIGHEST:
    case SHAPE_FULL_GRID: return span;
    case SHAPE_ALL_EQUAL: return span / 2;
    case SHAPE_ASCENDING: return (uint64_t)((__uint128_t)span * step / last);
    case SHAPE_DESCENDING: return span - (uint64_t)((__uint128_t)span * step / last);
    case SHAPE_ONE_LETTER:
    case SHAPE_ONE_LETTER_FIRST: return span && index == last;
    default: return shape_scale(random, span);
    }
}

/* Value `index`, from 0, of a list of `count` in low..high. `random` is 64 random bits. */
static inline int64_t shape_value(Shape shape, uint64_t index, uint64_t count, int64_t low,
                                  int64_t high, uint64_t random) {
    uint64_t span = (uint64_t)high - (uint64_t)low;
    return (int64_t)((uint64_t)low + shape_offset(shape, index, count, span, random));
}

/* In a tree whose vertices count from 0, the parent of `vertex`, which is not 0. */
static inline uint64_t shape_parent(Shape shape, uint64_t vertex, uint64_t random) {
    if (shape == SHAPE_PATH) return vertex - 1;
    return shape == SHAPE_STAR ? 0 : shape_scale(random, vertex - 1);
}

#endif
