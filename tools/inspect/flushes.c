/* A call of `write` takes about a microsecond here, and 26 to 46 on BOJ (docs/bank.md has the
   evidence). So `endl` after each of 100,000 lines passes every local run and fails on the judge.
 */
#include "inspect/flushes.h"

#include "system/clock.h"

/* Less than was measured, so that a program near the limit passes. */
enum { BOJ_WRITE_US = 25 };

bool flushes_take_longer(uint64_t write_calls, uint64_t time_us) {
    return write_calls * BOJ_WRITE_US > time_us;
}

bool flushes_search(Program *, CaseFiles *files, Outcome *outcome, Error *) {
    Arena *arena = files->arena;
    uint64_t calls = outcome->process.write_calls;
    /* The count includes writes to standard error, whose cost on BOJ is not known. */
    if (!files->test->is_from_bank || outcome->process.errors.size ||
        !flushes_take_longer(calls, files->programs->limits.cpu_us))
        return true;
    outcome->verdict = VERDICT_TLE;
    outcome->explanation.cause =
        cause_make(arena, CAUSE_MANY_FLUSHES, str_format(arena, "%llu", (unsigned long long)calls),
                   str_format(arena, "%.1f", (double)(calls * BOJ_WRITE_US) / SECOND));
    return true;
}
