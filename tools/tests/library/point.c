#include "../../../problems/include/point.h"

#include "asserts.h"
#include "points.h"

#include <math.h>

/* The model solves a + t(b - a) = c + u(d - c). Parallel segments meet only at a grid point. */
static int walks_over(Point p, Point a, Point b) {
    for (int t = 0; t <= 60; t++)
        if (60 * p.x == 60 * a.x + t * (b.x - a.x) && 60 * p.y == 60 * a.y + t * (b.y - a.y))
            return 1;
    return 0;
}

TEST(segments_match_their_equations) {
    for (int round = 0; round < 20000; round++) {
        Point a = random_point(3), b = random_point(3), c = random_point(3), d = random_point(3);
        CHECK_INT(point_on_segment(c, a, b), walks_over(c, a, b));
        double scale = (double)((b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x));
        int meet = walks_over(a, c, d) || walks_over(b, c, d) || walks_over(c, a, b), cross = 0;
        if (scale) {
            double t = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / scale;
            double u = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / scale;
            meet = 0 <= t && t <= 1 && 0 <= u && u <= 1;
            cross = 0 < t && t < 1 && 0 < u && u < 1;
        }
        CHECK_INT(point_segments_meet(a, b, c, d), meet);
        CHECK_INT(point_segments_cross(a, b, c, d), cross);
    }
}

TEST(orientation_is_exact_at_the_limit) {
    const long long far = POINT_LIMIT;
    Point low = {-far, -far};
    CHECK_INT(point_orientation(low, (Point){far, -far}, (Point){-far, far}), 1);
    CHECK_INT(point_orientation(low, (Point){far, far - 1}, (Point){far - 1, far - 2}), -1);
    CHECK_ASSERTS(point_on_segment(low, low, point_add(low, (Point){0, -1})));
}

TEST(angles_are_ordered_as_by_atan2) {
    for (int round = 0; round < 20000; round++) {
        Point a = random_point(4), b = random_point(4);
        CHECK_INT(point_angle_less(a, b), atan2(a.y, a.x) < atan2(b.y, b.x) - 1e-9);
    }
}

TEST(the_sort_matches_the_order) {
    for (int count = 0; count < 400; count++) {
        Point points[400], expected[400];
        random_points(points, count);
        memcpy(expected, points, count * sizeof *points);
        SORT_BY(expected, count, point_less);
        point_sort(points, count);
        CHECK(!memcmp(points, expected, count * sizeof *points));
    }
}
