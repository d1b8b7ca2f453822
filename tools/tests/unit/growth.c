#include "inspect/growth.h"

#include "tests/harness.h"

static Arena arena;

static Cause cause_for(uint64_t smaller_us, uint64_t larger_us) {
    return growth_cause(&arena, (GrowthPoint){4000, smaller_us}, (GrowthPoint){8000, larger_us},
                        (SpecScale){"N", 100000}, 1000000);
}

TEST(two_runs_give_the_time_at_the_limits) {
    Cause quadratic = cause_for(64000, 256000);
    CHECK_TEXT(quadratic.what, "4 times as long for twice the N; about 40 s at N = 100,000");
    CHECK_CONTAINS(quadratic.korean, "N = 100,000에서는 약 40초");
    CHECK_CONTAINS(cause_for(100000, 800000).what,
                   "8 times as long for twice the N; about 1,600 s");
    CHECK_INT(cause_for(5000, 900000).kind, CAUSE_TIME_EXPLODES);
}

TEST(runs_that_would_be_fast_at_the_limits_explain_nothing) {
    CHECK_INT(cause_for(5000, 10000).kind, CAUSE_NONE);
}
