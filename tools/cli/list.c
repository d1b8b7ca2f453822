#include "check/result_cache.h"
#include "cli/judging.h"
#include "report/table.h"

typedef struct {
    const char *title, *remark;
    Verdict verdict;
} Row;

static Row describe(Arena *kept, const Location *location) {
    Arena arena = {};
    ResultCache cache;
    Problem problem;
    Hash now;
    Error ignored;
    result_cache_load(&cache, location->source);
    Row row = {"", cache.last.verdict ? "" : "not checked yet", cache.last.verdict};
    if (problem_load(&arena, location, &judging.check.problem, &problem, &ignored)) {
        row.title = str_copy(kept, str_from(problem.settings.title));
        if (row.verdict && row.verdict != VERDICT_ERROR &&
            !(check_solution_hash(&problem, &now) && hash_equal(now, cache.last.solution)))
            row.remark = "edited since";
    } else {
        row.remark = "cannot be read; `ojpack check` says why";
    }
    result_cache_free(&cache);
    arena_free(&arena);
    return row;
}

static bool has_sibling(Locations all, const Location *solution) {
    VEC_EACH (other, all)
        if (other != solution && !strcmp(other->id, solution->id)) return true;
    return false;
}

static Status run(Arena *arena, Strings operands) {
    Locations problems;
    Error error;
    if (!(operands.count ? locate_solutions(arena, judging_selection(operands), &problems, &error)
                         : locate_all(arena, &problems, &error)) ||
        !judging_start(&error))
        return cli_fail(&error);
    Style style = style_of(stdout);
    Layout layout = {};
    Buffer out = {.arena = arena};
    Row *rows = ARENA_NEW(arena, Row, problems.count);
    for (size_t i = 0; i < problems.count; i++) {
        rows[i] = describe(arena, &problems.at[i]);
        table_fit(&layout, &style, rows[i].verdict, problems.at[i].id, rows[i].title);
    }
    for (size_t i = 0; i < problems.count; i++) {
        table_start_row(&out, &style, &layout, rows[i].verdict, problems.at[i].id, rows[i].title);
        buffer_add(&out, str_from(rows[i].remark));
        if (has_sibling(problems, &problems.at[i]))
            table_add_source(&out, &style, problems.at[i].source);
        while (out.data[out.size - 1] == ' ') out.size--;
        buffer_add_char(&out, '\n');
    }
    cli_print(&out);
    return STATUS_PASSED;
}

const Command LIST_COMMAND = {
    .name = "list",
    .operands = "[PROBLEM...]",
    .summary = "Show each solution with its title and last result",
    .options = (const Option[]){PROBLEM_ID_OPTION, {}},
    .most_operands = SIZE_MAX,
    .run = run,
};
