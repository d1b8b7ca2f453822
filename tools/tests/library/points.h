/* Random points for the geometry headers' tests. */
#pragma once

#include "../../../problems/include/point.h"
#include "tests/harness.h"

static inline Point random_point(int reach) {
    long long x = test_random_between(-reach, reach);
    return (Point){x, test_random_between(-reach, reach)};
}

/* Points of a small grid, so that many repeat or share a line; often stretched to the limit. */
static inline void random_points(Point *points, int count) {
    int reach = 1 << test_random() % 6, scale = test_random() % 2 ? 1 : POINT_LIMIT / reach;
    for (int i = 0; i < count; i++) {
        Point p = random_point(reach);
        points[i] = (Point){p.x * scale, p.y * scale};
    }
}
