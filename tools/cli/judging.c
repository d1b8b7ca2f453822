#include "cli/judging.h"

#include "base/file.h"
#include "program/cache.h"
#include "program/sanitizer.h"
#include "report/details.h"
#include "report/formats.h"
#include "report/overview.h"
#include "report/progress.h"
#include "system/os.h"
#include "system/pool.h"

#include <stdlib.h>

JudgingOptions judging;

bool judging_start(Error *error) {
    pool_set_workers(judging.jobs ? judging.jobs : size_min(os_core_count(), POOL_MAX_WORKERS));
    return cache_open(judging.no_cache, error);
}

void judging_note_missing_sanitizers() {
    const char *reason = sanitizer_unavailable_reason();
    if (reason)
        cli_note("sanitizers cannot run here, so undefined behaviour went unchecked: %s", reason);
}

typedef struct {
    Locations problems;
    ProblemResult *results;
    Paste *paste;
    atomic_size_t done;
} Checking;

static Status status_of(const ProblemResult *result) {
    if (result->verdict == VERDICT_AC || (judging.check.accept_unjudged && result->unjudged_reason))
        return STATUS_PASSED;
    return result->verdict == VERDICT_ERROR ? STATUS_ERROR : STATUS_FAILED;
}

static void check_one(void *context, size_t index) {
    Checking *checking = context;
    ProblemResult *result = &checking->results[index];
    check_problem(&checking->problems.at[index], &judging.check, result,
                  checking->paste ? &checking->paste->text : nullptr);
    if (result->is_not_utf8 && !result->unjudged_reason &&
        details_cause_of(result)->kind != CAUSE_NOT_UTF8)
        result_add_note(result, "%s", NOT_UTF8_ADVICE);
    checking->done++;
}

static void describe(void *context, char *line, size_t size) {
    const Checking *checking = context;
    snprintf(line, size, "checking: %zu of %zu solutions, %zu of %zu cases", (size_t)checking->done,
             checking->problems.count, (size_t)judging.check.cases_done,
             (size_t)judging.check.cases_found);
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
    Style style = style_of(stdout);
    for (size_t i = 0; on_github && !judging.json && i < count; i++)
        if (status_of(&results[i]) != STATUS_PASSED || results[i].verdict == VERDICT_AC)
            github_add_annotations(&out, &results[i], 1);
    if (judging.json)
        json_add_report(&out, results, count);
    else
        overview_add(&out, &style, results, count, judging.verbose);
    cli_print(&out);
    if (judging.junit) {
        junit_add_report(&junit, results, count);
        if (!file_deliver(arena, judging.junit, buffer_str(&junit), error)) return false;
    }
    if (!on_github || !summary_path) return true;
    github_add_summary(&summary, results, count);
    return append_summary(summary_path, buffer_str(&summary), error);
}

Status judging_check(Arena *arena, Locations problems, Paste *paste) {
    Checking checking = {problems, ARENA_NEW(arena, ProblemResult, problems.count), paste, 0};
    Error error;
    if (!judging_start(&error)) return cli_fail(&error);
    progress_start(describe, &checking);
    pool_for(problems.count, check_one, &checking);
    progress_stop();

    judging_note_missing_sanitizers();
    Status status =
        report(arena, checking.results, problems.count, &error) ? STATUS_PASSED : cli_fail(&error);
    if (paste) {
        paste->text.data = str_copy(arena, paste->text);
        paste->is_unjudged = checking.results[0].unjudged_reason;
    }
    for (size_t i = 0; i < problems.count; i++) {
        if (status_of(&checking.results[i]) > status) status = status_of(&checking.results[i]);
        result_free(&checking.results[i]);
    }
    return status;
}
