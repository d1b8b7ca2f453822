#include "cli/judging.h"
#include "judge/record.h"
#include "report/table.h"

typedef struct {
    const char *title, *remark;
    Verdict verdict;
} Row;

static Row describe(Arena *kept, const Location *location) {
    Arena arena = {0};
    Record record;
    Problem problem;
    Bundle bundle;
    Error ignored;
    record_load(&record, location->source);
    Row row = {"", record.last.verdict ? "" : "not checked yet", record.last.verdict};
    if (problem_load(&arena, location, &judging.check.problem, &problem, &ignored)) {
        BundleOptions options = problem_bundle_options(&problem.settings);
        row.title = str_copy(kept, str_from(problem.settings.title));
        if (row.verdict && row.verdict != VERDICT_ERROR &&
            !(bundle_make(&arena, problem.sources[SOLUTION], &options, &bundle, &ignored) &&
              hash_equal(hash_of(bundle.text), record.last.solution)))
            row.remark = "edited since";
    } else {
        row.remark = "cannot be read; `ojpack check` says why";
    }
    record_free(&record);
    arena_free(&arena);
    return row;
}

static Status run(Arena *arena, Strings operands) {
    Locations problems;
    Error error;
    if (!(operands.count ? locate_solutions(arena, judging_selection(operands), &problems, &error)
                         : locate_all(arena, &problems, &error)) ||
        !judging_start(&error))
        return cli_fail(&error);
    Style style = style_of(stdout);
    Layout layout = {0};
    Buffer out = {.arena = arena};
    Row *rows = ARENA_NEW(arena, Row, problems.count);
    for (size_t i = 0; i < problems.count; i++) {
        rows[i] = describe(arena, &problems.at[i]);
        table_fit(&layout, &style, rows[i].verdict, problems.at[i].id, rows[i].title);
    }
    for (size_t i = 0; i < problems.count; i++) {
        table_start_row(&out, &style, &layout, rows[i].verdict, problems.at[i].id, rows[i].title);
        buffer_add(&out, str_from(rows[i].remark));
        while (out.data[out.size - 1] == ' ') out.size--;
        buffer_add_char(&out, '\n');
    }
    cli_print(&out);
    return STATUS_PASSED;
}

const Command LIST_COMMAND = {
    .name = "list",
    .operands = "[PROBLEM...]",
    .summary = "Show each problem with its title and last result",
    .most_operands = SIZE_MAX,
    .run = run,
};
