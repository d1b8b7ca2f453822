/* Polygons, exact on integers. A polygon is an array of its corners in order, with the first one
   not repeated. Its sides must not cross. Each function states its cost. */
#ifndef OJPACK_POLYGON_H
#define OJPACK_POLYGON_H

#include "point.h"

/* Twice the area, which is a whole number; negative if the corners go clockwise. O(count). */
static inline long long polygon_twice_area(const Point *corners, int count) {
    unsigned long long sum = 0; /* a spiral's partial sums may wrap, but the total fits */
    for (int i = 0, before = count - 1; i < count; before = i++) {
        assert(point_in_range(corners[i]));
        sum += point_cross(corners[before], corners[i]);
    }
    return (long long)sum;
}

typedef enum { POLYGON_OUTSIDE, POLYGON_BOUNDARY, POLYGON_INSIDE } PolygonPlace;

/* A point is inside if a ray from it to the right crosses an odd number of sides. O(count). */
static inline PolygonPlace polygon_locate(const Point *corners, int count, Point p) {
    int inside = 0;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        Point a = corners[before], b = corners[i];
        if (point_on_segment(p, a, b)) return POLYGON_BOUNDARY;
        if ((a.y > p.y) != (b.y > p.y)) inside ^= (point_orientation(a, b, p) > 0) == (b.y > a.y);
    }
    return inside ? POLYGON_INSIDE : POLYGON_OUTSIDE;
}

/* The same for a result of polygon_convex_hull, in O(log count). A binary search finds which
   triangle of the fan around hull[0] could hold the point. */
static inline PolygonPlace polygon_locate_in_hull(const Point *hull, int count, Point p) {
    if (count < 3) return polygon_locate(hull, count, p);
    if (point_on_segment(p, hull[0], hull[1]) || point_on_segment(p, hull[0], hull[count - 1]))
        return POLYGON_BOUNDARY;
    if (point_orientation(hull[0], hull[1], p) <= 0 ||
        point_orientation(hull[0], hull[count - 1], p) >= 0)
        return POLYGON_OUTSIDE;
    int next = 1 + ORDER_FIRST_FALSE(i, count - 1, point_orientation(hull[0], hull[i + 1], p) > 0);
    int side = point_orientation(hull[next - 1], hull[next], p);
    return side > 0 ? POLYGON_INSIDE : side < 0 ? POLYGON_OUTSIDE : POLYGON_BOUNDARY;
}

/* Adds p to a chain that only turns left, and returns the chain's new length. */
static inline int polygon_extend_chain_(Point *chain, int length, Point p) {
    while (length > 1 && point_orientation(chain[length - 2], chain[length - 1], p) <= 0) length--;
    chain[length] = p;
    return length + 1;
}

/* Writes the corners of the convex hull counterclockwise from the least point, and returns their
   count. Points on a side are left out. `hull` needs room for `count` points, and may be `points`.
   This is Andrew's method: sort, then build the lower chain rightward and the upper one leftward.
   O(count log count). */
static inline int polygon_convex_hull(const Point *points, int count, Point *hull) {
    assert(count >= 0);
    if (count == 0) return 0;
    memmove(hull, points, count * sizeof *hull);
    point_sort(hull, count);
    Point first = hull[0], last = hull[count - 1], *upper = malloc(count * sizeof *upper);
    int lower_length = 0, upper_length = 0;
    for (int i = count - 1; i >= 0; i--)
        if (point_orientation(first, last, hull[i]) >= 0)
            upper_length = polygon_extend_chain_(upper, upper_length, hull[i]);
    for (int i = 0; i < count; i++)
        if (point_orientation(first, last, hull[i]) <= 0)
            lower_length = polygon_extend_chain_(hull, lower_length, hull[i]);
    for (int i = 1; i < upper_length - 1; i++) hull[lower_length++] = upper[i];
    free(upper);
    return point_equal(first, last) ? 1 : lower_length;
}

#endif
