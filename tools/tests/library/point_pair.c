#include "../../../problems/include/point_pair.h"

#include "points.h"

static void check_pair(const Point *points, int count, PointPair pair, long long expected) {
    CHECK(0 <= pair.first && pair.first < pair.second && pair.second < count);
    CHECK_INT(pair.distance_squared, expected);
    CHECK_INT(point_distance_squared(points[pair.first], points[pair.second]), expected);
}

TEST(pairs_match_trial) {
    enum { MAX_POINTS = 200 };
    for (int round = 0; round < 3000; round++) {
        Point points[MAX_POINTS];
        int count = 2 + round % (round % 10 ? 23 : MAX_POINTS - 1);
        random_points(points, count);
        for (int i = 0; round % 3 == 0 && i < count; i++) points[i].y = random_point(POINT_LIMIT).y;
        long long least = INT64_MAX, most = 0;
        for (int i = 0; i < count; i++)
            for (int j = 0; j < i; j++) {
                long long distance = point_distance_squared(points[i], points[j]);
                if (distance < least) least = distance;
                if (distance > most) most = distance;
            }
        check_pair(points, count, point_pair_closest(points, count), least);
        check_pair(points, count, point_pair_farthest(points, count), most);
    }
}
