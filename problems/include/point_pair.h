/* The closest and the farthest two of some points, exact on integers. O(count log count). There
   must be at least two points, and they may repeat. */
#ifndef OJPACK_POINT_PAIR_H
#define OJPACK_POINT_PAIR_H

#include "polygon.h"

typedef struct {
    int first, second; /* two indexes, the smaller one first */
    long long distance_squared;
} PointPair;

typedef struct {
    Point a, b;
    long long distance_squared;
} PointPairBest;

static inline PointPairBest point_pair_of_(Point a, Point b) {
    return (PointPairBest){a, b, point_distance_squared(a, b)};
}

static inline PointPair point_pair_find_indexes_(const Point *points, PointPairBest best) {
    int first = 0, second = 0;
    while (!point_equal(points[first], best.a)) first++;
    while (second == first || !point_equal(points[second], best.b)) second++;
    if (first > second) return (PointPair){second, first, best.distance_squared};
    return (PointPair){first, second, best.distance_squared};
}

/* Compares each point with the earlier ones that are close enough in y. The points are sorted by y.
 */
static inline void point_pair_scan_(const Point *points, int count, PointPairBest *best) {
    for (int i = 1; i < count; i++)
        for (int j = i - 1; j >= 0; j--) {
            long long rise = points[i].y - points[j].y;
            if (rise * rise >= best->distance_squared) break;
            if (point_distance_squared(points[i], points[j]) < best->distance_squared)
                *best = point_pair_of_(points[i], points[j]);
        }
}

/* Divide and conquer. The points come sorted by x, in both arrays, and end up sorted by y in the
   first. A closer pair with one point in each half lies in a narrow strip along the dividing line.
 */
static inline void point_pair_search_(Point *points, Point *spare, int count, PointPairBest *best) {
    if (count < 2) return;
    int half = count / 2, strip = 0;
    long long line = points[half].x;
    point_pair_search_(spare, points, half, best);
    point_pair_search_(spare + half, points + half, count - half, best);
    for (int i = 0, left = 0, right = half; i < count; i++) {
        int take_right = left == half || (right < count && spare[right].y < spare[left].y);
        points[i] = spare[take_right ? right : left];
        right += take_right;
        left += !take_right;
    }
    for (int i = 0; i < count; i++) {
        long long gap = points[i].x - line;
        if (gap * gap < best->distance_squared) spare[strip++] = points[i];
    }
    point_pair_scan_(spare, strip, best);
}

static inline PointPair point_pair_closest(const Point *points, int count) {
    assert(count >= 2);
    size_t size = count * sizeof *points;
    Point *sorted = memcpy(malloc(size), points, size);
    point_sort(sorted, count);
    Point *spare = memcpy(malloc(size), sorted, size);
    PointPairBest best = point_pair_of_(sorted[0], sorted[1]);
    point_pair_search_(sorted, spare, count, &best);
    free(sorted);
    free(spare);
    return point_pair_find_indexes_(points, best);
}

/* Rotating calipers: two parallel lines touch the convex hull at corners i and j, and turn around
   it together. The farthest pair is one of those that they touch. */
static inline PointPair point_pair_farthest(const Point *points, int count) {
    assert(count >= 2);
    Point *hull = malloc((count + 1) * sizeof *hull);
    int corners = polygon_convex_hull(points, count, hull);
    hull[corners] = hull[0];
    PointPairBest best = point_pair_of_(hull[0], hull[1]);
    for (int i = 0, j = 1; corners > 2 && i < corners;) {
        if (point_distance_squared(hull[i], hull[j]) > best.distance_squared)
            best = point_pair_of_(hull[i], hull[j]);
        if (point_cross(point_subtract(hull[i + 1], hull[i]),
                        point_subtract(hull[j + 1], hull[j])) > 0)
            j = (j + 1) % corners;
        else
            i++;
    }
    free(hull);
    return point_pair_find_indexes_(points, best);
}

#endif
