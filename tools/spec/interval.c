#include "spec/interval.h"

static Wide magnitude(Wide value) { return value < 0 ? -value : value; }

static Wide multiply(Wide a, Wide b) {
    bool is_small = magnitude(a) <= INT64_MAX && magnitude(b) <= INT64_MAX;
    if (is_small || !a || magnitude(b) <= WIDE_LIMIT / magnitude(a))
        return interval_clamp(INTERVAL_ALL, a * b);
    return (a < 0) == (b < 0) ? WIDE_LIMIT : -WIDE_LIMIT;
}

static Wide divide(Wide a, Wide b) { return b ? a / b : 0; }

static Wide power(Wide base, Wide exponent) {
    Wide result = exponent >= 0;
    for (; exponent > 0; exponent /= 2, base = multiply(base, base))
        if (exponent % 2) result = multiply(result, base);
    return result;
}

/* For an operation whose lowest and highest results come from the ends of its operands. */
static Interval at_corners(Wide (*operation)(Wide, Wide), Interval a, Interval b) {
    Wide first = operation(a.low, b.low);
    if (a.low == a.high && b.low == b.high) return interval_of(first);
    Wide second = operation(a.low, b.high);
    Wide third = operation(a.high, b.low), fourth = operation(a.high, b.high);
    return (Interval){wide_min(wide_min(first, second), wide_min(third, fourth)),
                      wide_max(wide_max(first, second), wide_max(third, fourth))};
}

static Wide largest_magnitude(Interval a) { return wide_max(magnitude(a.low), magnitude(a.high)); }

static Interval around_zero(Wide radius) { return (Interval){-radius, radius}; }

static Interval remainders(Interval a, Interval b) {
    if (b.low == b.high && !b.low) return interval_of(0);
    if (b.low == b.high && a.low / b.low == a.high / b.low)
        return (Interval){a.low % b.low, a.high % b.low};
    return interval_intersect(around_zero(largest_magnitude(b) - 1),
                              interval_hull(a, interval_of(0)));
}

Interval interval_apply(Op op, Interval a, Interval b) {
    bool is_exact = a.low == a.high && b.low == b.high;
    switch (op) {
    case OP_SUBTRACT: b = (Interval){-b.high, -b.low}; /* fall through */
    case OP_ADD:
        return (Interval){interval_clamp(INTERVAL_ALL, a.low + b.low),
                          interval_clamp(INTERVAL_ALL, a.high + b.high)};
    case OP_MULTIPLY: return at_corners(multiply, a, b);
    case OP_DIVIDE:
        if (is_exact || !interval_holds(b, 0)) return at_corners(divide, a, b);
        return around_zero(largest_magnitude(a));
    case OP_MODULO: return remainders(a, b);
    case OP_POWER:
        if (is_exact || a.low > 0 || (a.low == 0 && b.low > 0)) return at_corners(power, a, b);
        return around_zero(wide_max(1, power(largest_magnitude(a), b.high)));
    case OP_MIN: return (Interval){wide_min(a.low, b.low), wide_min(a.high, b.high)};
    case OP_MAX: return (Interval){wide_max(a.low, b.low), wide_max(a.high, b.high)};
    }
    return INTERVAL_ALL;
}

Interval interval_related_to(Relation relation, Interval b) {
    switch (relation) {
    case IS_EQUAL: return b;
    case IS_AT_MOST: return (Interval){-WIDE_LIMIT, b.high};
    case IS_BELOW: return (Interval){-WIDE_LIMIT, b.high - 1};
    case IS_AT_LEAST: return (Interval){b.low, WIDE_LIMIT};
    case IS_ABOVE: return (Interval){b.low + 1, WIDE_LIMIT};
    default: return INTERVAL_ALL;
    }
}

bool interval_may_relate(Interval a, Relation relation, Interval b) {
    if (relation == IS_UNEQUAL) return a.low != a.high || b.low != b.high || a.low != b.low;
    Interval common = interval_intersect(a, interval_related_to(relation, b));
    return common.low <= common.high;
}

Relation relation_swapped(Relation relation) {
    switch (relation) {
    case IS_AT_MOST: return IS_AT_LEAST;
    case IS_AT_LEAST: return IS_AT_MOST;
    case IS_BELOW: return IS_ABOVE;
    case IS_ABOVE: return IS_BELOW;
    default: return relation;
    }
}
