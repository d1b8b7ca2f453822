#include "../../../problems/include/line_minimum.h"

#include "tests/harness.h"

TEST(matches_trying_every_line) {
    enum { LINES = 40 };
    for (int round = 0; round < 300; round++) {
        long long scale = round % 3 ? round % 20 : 1000000000, slopes[LINES], intercepts[LINES];
        long long low = test_random_between(-scale, scale), high = test_random_between(low, scale);
        LineMinimum lines = line_minimum_new(low, high);
        for (int count = 0; count < LINES; count++) {
            /* Near the tangents of a parabola, so that most lines are lowest somewhere. */
            long long touch = test_random_between(-scale, scale);
            slopes[count] = -2 * touch;
            intercepts[count] = touch * touch + test_random_between(0, 5);
            line_minimum_add(&lines, slopes[count], intercepts[count]);
            const long long places[] = {low, high, test_random_between(low, high)};
            for (const long long *x = places; x < places + 3; x++) {
                long long least = LLONG_MAX;
                for (int i = 0; i <= count; i++)
                    least = ORDER_MIN(least, slopes[i] * *x + intercepts[i]);
                CHECK_INT(line_minimum_at(&lines, *x), least);
            }
        }
        line_minimum_free(&lines);
    }
}
