#include "cli/judging.h"

#include "base/file.h"
#include "program/cache.h"
#include "program/sanitizer.h"
#include "report/details.h"
#include "report/formats.h"
#include "report/progress.h"
#include "report/table.h"
#include "system/os.h"
#include "system/pool.h"

#include <stdlib.h>

JudgingOptions judging;

bool judging_start(Error *error) {
    pool_set_workers(judging.jobs ? judging.jobs : size_min(os_core_count(), POOL_MAX_WORKERS));
    return cache_open(judging.no_cache, error);
}

void judging_note_obstacle(void) {
    const char *obstacle = sanitizer_unavailable_reason();
    if (obstacle)
        cli_note("sanitizers cannot run here, so undefined behaviour went unchecked: %s", obstacle);
}

typedef struct {
    Locations problems;
    ProblemResult *results;
    Str *pasted;
    atomic_size_t done;
} Checking;

static void check_one(void *context, size_t index) {
    Checking *checking = context;
    check_problem(&checking->problems.at[index], &judging.check, &checking->results[index],
                  checking->pasted);
    checking->done++;
}

static void describe(void *context, char *line, size_t size) {
    const Checking *checking = context;
    snprintf(line, size, "checking: %zu of %zu problems, %zu of %zu cases", (size_t)checking->done,
             checking->problems.count, (size_t)judging.check.cases_done,
             (size_t)judging.check.cases_found);
}

static void add_for_person(Buffer *out, const ProblemResult *results, size_t count) {
    Style style = style_of(stdout);
    Layout layout = {0};
    for (size_t i = 0; i < count; i++)
        table_fit(&layout, &style, results[i].verdict, results[i].id, results[i].title);
    for (size_t i = 0; i < count; i++) {
        table_add_row(out, &style, &layout, &results[i]);
        if (judging.verbose) table_add_cases(out, &style, &results[i]);
    }
    for (size_t i = 0; i < count; i++) details_add(out, &style, &results[i]);
    table_add_totals(out, &style, results, count);
}

static bool append_summary(const char *path, Str summary, Error *error) {
    FILE *file = fopen(path, "ae");
    bool ok = file && fwrite(summary.data, summary.size, 1, file);
    return (file && !fclose(file) && ok) || FAIL_ERRNO(error, "cannot write %s", path);
}

static bool report(Arena *arena, const ProblemResult *results, size_t count, Error *error) {
    const char *actions = getenv("GITHUB_ACTIONS"), *summary_path = getenv("GITHUB_STEP_SUMMARY");
    bool on_github = actions && !strcmp(actions, "true");
    Buffer out = {.arena = arena}, junit = out, summary = out;
    if (on_github && !judging.json) github_add_annotations(&out, results, count);
    (judging.json ? json_add_report : add_for_person)(&out, results, count);
    cli_print(&out);
    if (judging.junit) {
        junit_add_report(&junit, results, count);
        if (!file_deliver(arena, judging.junit, buffer_str(&junit), error)) return false;
    }
    if (!on_github || !summary_path) return true;
    github_add_summary(&summary, results, count);
    return append_summary(summary_path, buffer_str(&summary), error);
}

Status judging_check(Arena *arena, Locations problems, Str *pasted) {
    Checking checking = {problems, ARENA_NEW(arena, ProblemResult, problems.count), pasted, 0};
    Error error;
    if (!judging_start(&error)) return cli_fail(&error);
    progress_start(describe, &checking);
    pool_for(problems.count, check_one, &checking);
    progress_stop();

    judging_note_obstacle();
    Status status =
        report(arena, checking.results, problems.count, &error) ? STATUS_PASSED : cli_fail(&error);
    if (pasted) pasted->data = str_copy(arena, *pasted);
    for (size_t i = 0; i < problems.count; i++) {
        Verdict verdict = checking.results[i].verdict;
        if (verdict == VERDICT_ERROR) status = STATUS_ERROR;
        if (verdict != VERDICT_AC && status == STATUS_PASSED) status = STATUS_FAILED;
        result_free(&checking.results[i]);
    }
    return status;
}
