/* Arithmetic on ranges of integers. A result holds every value that the operation could give,
   and is exact when both operands are single values. */
#pragma once

#include <stdint.h>

/* Wider than any value of an input, so that 2^63-1 can be worked out. */
typedef __int128_t Wide;

/* Results stop growing here. */
constexpr Wide WIDE_LIMIT = (Wide)1 << 100;

/* Empty if low > high. */
typedef struct {
    Wide low, high;
} Interval;

typedef enum {
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MODULO,
    OP_POWER,
    OP_MIN,
    OP_MAX
} Op;

typedef enum { IS_EQUAL, IS_UNEQUAL, IS_AT_MOST, IS_AT_LEAST, IS_BELOW, IS_ABOVE } Relation;

constexpr Interval INTERVAL_ALL = {-WIDE_LIMIT, WIDE_LIMIT};
constexpr Interval INTERVAL_INT64 = {INT64_MIN, INT64_MAX};

static inline Wide wide_min(Wide a, Wide b) { return a < b ? a : b; }
static inline Wide wide_max(Wide a, Wide b) { return a > b ? a : b; }
static inline Interval interval_of(Wide value) { return (Interval){value, value}; }

static inline Interval interval_intersect(Interval a, Interval b) {
    return (Interval){wide_max(a.low, b.low), wide_min(a.high, b.high)};
}

static inline Interval interval_hull(Interval a, Interval b) {
    return (Interval){wide_min(a.low, b.low), wide_max(a.high, b.high)};
}

static inline bool interval_holds(Interval a, Wide value) {
    return a.low <= value && value <= a.high;
}

/* The value of `a` that is nearest to `value`. */
static inline Wide interval_clamp(Interval a, Wide value) {
    return wide_max(a.low, wide_min(a.high, value));
}

/* Division rounds toward zero, as in C. Dividing by 0, or a negative power, gives 0. */
Interval interval_apply(Op op, Interval a, Interval b);

/* Whether some value of `a` and some value of `b` are in the relation. */
bool interval_may_relate(Interval a, Relation relation, Interval b);
/* The values that are in the relation to some value of `b`. For IS_UNEQUAL, all values. */
Interval interval_related_to(Relation relation, Interval b);
/* The relation with its sides swapped: a < b becomes b > a. */
Relation relation_swapped(Relation relation);
