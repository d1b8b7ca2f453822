/* For a time limit exceeded on a spec's input: how the time grows with the input. */
#pragma once

#include "inspect/second_look.h"

/* Adds to the cause that another look found, if that names a slow line. */
SecondLook growth_explain;

typedef struct {
    int64_t scale;
    uint64_t cpu_us;
} GrowthPoint;

/* What two timed runs say about the time at `limit`; no cause if they do not explain a timeout. */
Cause growth_cause(Arena *arena, GrowthPoint smaller, GrowthPoint larger, SpecScale limit,
                   uint64_t allowed_us);
