#include "../../../problems/include/polygon.h"

#include "points.h"

enum { MAX_POINTS = 200 };

static int holds(const Point *points, int count, Point p) {
    for (int i = 0; i < count; i++)
        if (point_equal(points[i], p)) return 1;
    return 0;
}

/* The hull is the one polygon of given points that always turns left and has none on its right. */
TEST(hulls_meet_the_definition) {
    for (int round = 0; round < 3000; round++) {
        Point points[MAX_POINTS], hull[MAX_POINTS], copy[MAX_POINTS];
        int count = round % (round % 10 ? 13 : MAX_POINTS);
        random_points(points, count);
        memcpy(copy, points, count * sizeof *points);
        int corners = polygon_convex_hull(points, count, hull);
        CHECK_INT(polygon_convex_hull(copy, count, copy), corners);
        CHECK(!memcmp(copy, hull, corners * sizeof *hull));
        for (int i = 0; i < corners; i++) {
            Point next = hull[(i + 1) % corners];
            CHECK(holds(points, count, hull[i]) && !holds(hull, i, hull[i]));
            CHECK(corners < 3 || point_orientation(hull[i], next, hull[(i + 2) % corners]) > 0);
            for (int j = 0; j < count; j++) CHECK(point_orientation(hull[i], next, points[j]) >= 0);
        }
        for (int j = 0; j < count; j++) {
            CHECK(!point_less(points[j], hull[0]));
            CHECK(polygon_locate_in_hull(hull, corners, points[j]) != POLYGON_OUTSIDE);
            Point p = random_point(4);
            CHECK_INT(polygon_locate_in_hull(hull, corners, p), polygon_locate(hull, corners, p));
        }
    }
}

/* A skyline: corners at x = 0, 2, 4... above a floor at y = -1. It is seldom convex. */
TEST(area_and_location_match_a_skyline) {
    enum { PEAKS = 5, COUNT = PEAKS + 2, WIDTH = 2 * (PEAKS - 1) };
    for (int round = 0; round < 400; round++) {
        Point corners[COUNT] = {[PEAKS] = {WIDTH, -1}, {0, -1}}, turned[COUNT];
        long long twice_area = 0;
        for (int i = 0; i < PEAKS; i++) corners[i] = (Point){2 * i, test_random_between(0, 5)};
        for (int i = 1; i < PEAKS; i++) twice_area += 2 * (corners[i - 1].y + corners[i].y + 2);
        for (int i = 0; i < COUNT; i++) turned[i] = (Point){corners[i].y, corners[i].x};
        CHECK_INT(polygon_twice_area(corners, COUNT), -twice_area);
        CHECK_INT(polygon_twice_area(turned, COUNT), twice_area);
        for (int x = -1; x <= WIDTH + 1; x++)
            for (int y = -2; y <= 6; y++) {
                PolygonPlace place = POLYGON_OUTSIDE;
                if (0 <= x && x <= WIDTH && y >= -1) {
                    long long room = corners[x / 2].y + corners[(x + 1) / 2].y - 2 * y;
                    if (room >= 0) place = POLYGON_BOUNDARY;
                    if (room > 0 && x > 0 && x < WIDTH && y > -1) place = POLYGON_INSIDE;
                }
                CHECK_INT(polygon_locate(corners, COUNT, (Point){x, y}), place);
                CHECK_INT(polygon_locate(turned, COUNT, (Point){y, x}), place);
            }
    }
}

TEST(the_largest_area_fits) {
    const long long far = POINT_LIMIT;
    Point square[] = {{-far, -far}, {far, -far}, {far, far}, {-far, far}};
    CHECK_INT(polygon_twice_area(square, 4), 8 * far * far);
}
