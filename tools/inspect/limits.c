#include "inspect/limits.h"

#include "base/buffer.h"
#include "system/executable.h"

#include <signal.h>

static const char *megabytes(Arena *arena, uint64_t bytes) {
    return str_format(arena, "%.*f MB", bytes < 10 << 20 && bytes % (1 << 20),
                      (double)bytes / (1 << 20));
}

bool limits_name_large_arrays(Program *solution, CaseFiles *files, Outcome *outcome, Error *error) {
    enum { MOST_NAMED = 3 };
    Arena *arena = files->arena;
    uint64_t limit = files->programs->limits.memory_kb << 10, total = 0;
    const Build *build = program_require(arena, solution, &VARIANT_JUDGE, error);
    if (!build) return false;
    StaticVariables arrays = executable_large_variables(arena, build->command.at[0], limit / 100);
    Buffer list = {.arena = arena};
    VEC_EACH (array, arrays) {
        total += array->bytes;
        if (array < arrays.at + MOST_NAMED)
            buffer_format(&list, "%s`%s` %s", list.size ? ", " : "", array->name,
                          megabytes(arena, array->bytes));
    }
    /* With less than half, something else took most of the memory. */
    if (!arrays.count || total < limit / 2) return true;
    Cause *cause = &outcome->explanation.cause;
    *cause = cause_make(arena, CAUSE_LARGE_ARRAYS, megabytes(arena, total), buffer_str(&list).data);
    cause->place = diagnostics_place_of_name(arena, &solution->bundle, arrays.at[0].name);
    return true;
}

bool limits_blame_small_stack(Program *, CaseFiles *files, Outcome *outcome, Error *) {
    Arena *arena = files->arena;
    uint64_t wanted = files->programs->limits.stack_bytes, allowed = process_largest_stack();
    if (outcome->process.signal == SIGSEGV && allowed < wanted &&
        outcome->process.memory_kb << 10 >= allowed)
        outcome->explanation.cause = cause_make(
            arena, CAUSE_STACK_NOT_RAISED, megabytes(arena, wanted), megabytes(arena, allowed));
    return true;
}
