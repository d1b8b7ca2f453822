/* Where the time or the memory went, from the events of assets/runtime/sampler.c. Each function
   returns an empty cause unless the samples show one clearly. */
#pragma once

#include "inspect/trace.h"

Cause usage_of_time(Arena *arena, const Bundle *bundle, const Trace *trace);
Cause usage_of_memory(Arena *arena, const Bundle *bundle, const Trace *trace, uint64_t limit_bytes);
