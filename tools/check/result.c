#include "check/result.h"

#include "base/buffer.h"

CaseTotals result_totals(const ProblemResult *result) {
    CaseTotals totals = {};
    VEC_EACH (test, result->cases) {
        totals.failed += test->verdict > VERDICT_AC;
        totals.cached += test->cached;
        totals.cpu_us = size_max(totals.cpu_us, test->cpu_us);
        totals.memory_kb = size_max(totals.memory_kb, test->memory_kb);
    }
    return totals;
}

void result_add_note(ProblemResult *result, const char *format, ...) {
    Buffer note = {.arena = &result->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&note, format, arguments);
    va_end(arguments);
    VEC_PUSH(&result->arena, result->notes, buffer_str(&note).data);
}

void result_free(ProblemResult *result) {
    arena_free(&result->arena);
    arena_free(&result->explanation_arena);
}
