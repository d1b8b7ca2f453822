/* Points and segments of the plane, exact on integers. Coordinates lie in -10^9..10^9, so that
   every product fits a long long. Each operation but the sort is O(1). */
#ifndef OJPACK_POINT_H
#define OJPACK_POINT_H

#include "sort.h"

#include <assert.h>

enum { POINT_LIMIT = 1000000000 };

typedef struct {
    long long x, y;
} Point;

static inline int point_in_range(Point p) {
    return -POINT_LIMIT <= p.x && p.x <= POINT_LIMIT && -POINT_LIMIT <= p.y && p.y <= POINT_LIMIT;
}

static inline int point_equal(Point a, Point b) { return a.x == b.x && a.y == b.y; }

static inline Point point_add(Point a, Point b) { return (Point){a.x + b.x, a.y + b.y}; }

static inline Point point_subtract(Point a, Point b) { return (Point){a.x - b.x, a.y - b.y}; }

static inline long long point_dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

/* Positive if b lies counterclockwise from a, seen from the origin. */
static inline long long point_cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

static inline long long point_distance_squared(Point a, Point b) {
    Point gap = point_subtract(a, b);
    return point_dot(gap, gap);
}

/* 1 if the path a, b, c turns counterclockwise, -1 if clockwise, and 0 if they are on one line. */
static inline int point_orientation(Point a, Point b, Point c) {
    long long cross = point_cross(point_subtract(b, a), point_subtract(c, a));
    return (cross > 0) - (cross < 0);
}

/* Whether p lies on the segment from a to b, its ends included. */
static inline int point_on_segment(Point p, Point a, Point b) {
    assert(point_in_range(p) && point_in_range(a) && point_in_range(b));
    return !point_orientation(a, b, p) &&
           point_dot(point_subtract(a, p), point_subtract(b, p)) <= 0;
}

/* Whether segments ab and cd cross at one point that is an end of neither. */
static inline int point_segments_cross(Point a, Point b, Point c, Point d) {
    assert(point_in_range(a) && point_in_range(b) && point_in_range(c) && point_in_range(d));
    return point_orientation(a, b, c) * point_orientation(a, b, d) < 0 &&
           point_orientation(c, d, a) * point_orientation(c, d, b) < 0;
}

/* Whether segments ab and cd share any point. A segment may be a single point. */
static inline int point_segments_meet(Point a, Point b, Point c, Point d) {
    return point_segments_cross(a, b, c, d) || point_on_segment(a, c, d) ||
           point_on_segment(b, c, d) || point_on_segment(c, a, b) || point_on_segment(d, a, b);
}

/* An order: by x, then by y. */
static inline int point_less(Point a, Point b) {
    return (a.x < b.x) | ((a.x == b.x) & (a.y < b.y));
}

/* 0 below the x axis, 1 for the angle 0 and the origin, 2 for the rest. */
static inline int point_sector_(Point p) {
    return (p.y >= 0) + ((p.y > 0) | ((p.y == 0) & (p.x < 0)));
}

/* An order: by angle around the origin, as atan2(y, x) gives it, from just above -pi up to pi. */
static inline int point_angle_less(Point a, Point b) {
    int a_sector = point_sector_(a), b_sector = point_sector_(b);
    return (a_sector < b_sector) | ((a_sector == b_sector) & (point_cross(a, b) > 0));
}

/* Sorts by point_less, in O(count log count). Each point is packed in one number for speed. */
static inline void point_sort(Point *points, int count) {
    assert(count >= 0);
    long long *keys = malloc((count + 1) * sizeof *keys);
    for (int i = 0; i < count; i++) {
        assert(point_in_range(points[i]));
        keys[i] = (points[i].x + POINT_LIMIT) << 32 | (points[i].y + POINT_LIMIT);
    }
    SORT_BY(keys, count, ORDER_LESS);
    for (int i = 0; i < count; i++)
        points[i] = (Point){(keys[i] >> 32) - POINT_LIMIT, (keys[i] & 0xFFFFFFFF) - POINT_LIMIT};
    free(keys);
}

#endif
