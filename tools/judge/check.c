#include "judge/check.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "judge/schedule.h"
#include "problem/dist.h"
#include "program/size_limit.h"

#include <unistd.h>

typedef struct {
    Arena arena;
    CheckOptions *options;
    Problem problem;
    Kit kit;
    Record record;
    Schedule schedule;
} Check;

static bool find_cases(Check *check, Error *error) {
    Arena *arena = &check->arena;
    const Problem *problem = &check->problem;
    TestCases *cases = &check->schedule.cases;
    const char *folder = check->options->tests         ? check->options->tests
                         : problem->case_folders.count ? problem->case_folders.at[0]
                                                       : NULL;
    if (check->options->tests && folder_exists(path_join(arena, folder, problem->location.id)))
        folder = path_join(arena, folder, problem->location.id);
    if (folder && !cases_find(arena, folder, !problem->sources[INTERACTOR], cases, error))
        return false;
    for (size_t i = 1; !check->options->tests && i < problem->case_folders.count; i++)
        if (!cases_find(arena, problem->case_folders.at[i], !problem->sources[INTERACTOR], cases,
                        error))
            return false;
    if (!check->options->tests)
        VEC_EACH (recipe, problem->settings.recipes)
            VEC_PUSH(arena, *cases,
                     (TestCase){str_format(arena, "recipe.%s", recipe->name), .recipe = recipe});
    check->options->cases_found += cases->count;
    if (!folder) folder = problem_testdata(arena, problem);
    return cases->count ||
           FAIL(error, "no test cases in %s: add NAME.in with NAME.out, or run `ojpack add`",
                path_shown(arena, folder));
}

static bool prepare(Check *check, Error *error) {
    const CheckOptions *options = check->options;
    unsigned roles = ~(1U << GENERATOR | 1U << REFERENCE);
    if (!options->tests && check->problem.settings.recipes.count) roles = ~0U;
    return kit_prepare(&check->arena, &check->kit, &check->problem, roles, !options->no_sanitize,
                       error) &&
           find_cases(check, error) &&
           (options->tests ||
            attempts_prepare(&check->arena, &check->problem, !options->no_sanitize,
                             &check->schedule.attempts, error));
}

/* Else a pass would seem to be about what the editor now shows. */
static bool confirm_unchanged(Check *check, Error *error) {
    BundleOptions options = problem_bundle_options(&check->problem.settings);
    const Program *solution = &check->kit.programs[SOLUTION];
    Bundle now;
    if (!solution->tried) return true;
    return (bundle_make(&check->arena, solution->source, &options, &now, error) &&
            str_equal(now.text, solution->job.source)) ||
           FAIL(error, "%s or a header changed while it was being judged; check again",
                path_shown(&check->arena, solution->source));
}

static bool run_check(Check *check, const Location *location, ProblemResult *result, Error *error) {
    Arena *kept = &result->arena;
    const Settings *settings = &check->problem.settings;
    if (!problem_load(&check->arena, location, &check->options->problem, &check->problem, error))
        return false;
    result->title = str_copy(kept, str_from(settings->title));
    if (!prepare(check, error)) return false;

    const Program *solution = &check->kit.programs[SOLUTION];
    Bundle pasted = solution->bundle;
    pasted.text = solution->job.source;
    result->bytes = pasted.text.size;
    check->record.last.solution = hash_of(pasted.text);
    if ((result->message = size_limit_complaint(kept, &pasted, settings->minify, settings))) {
        result->verdict = VERDICT_CE;
        return true;
    }
    if (!schedule_run(&check->arena, &check->schedule, result, error)) return false;
    if (result->verdict != VERDICT_AC) return true;
    if (!confirm_unchanged(check, error) ||
        !dist_write(&check->arena, location, pasted.text, error))
        return false;
    result->dist = location->dist;
    return true;
}

void check_problem(const Location *location, CheckOptions *options, ProblemResult *result,
                   Str *pasted) {
    Check check = {.options = options};
    Error error;
    check.schedule =
        (Schedule){&check.kit, .record = &check.record, options->fail_fast, &options->cases_done};
    *result = (ProblemResult){.id = location->id, .title = "", .folder = location->folder};
    record_load(&check.record, location->source);
    if (!run_check(&check, location, result, &error)) {
        result->verdict = VERDICT_ERROR;
        result->message = str_copy(&result->arena, str_from(error.message));
    }
    if (result->verdict != VERDICT_AC && unlink(location->dist) && file_exists(location->dist))
        result->stale_dist = location->dist;
    Str text = check.kit.programs[SOLUTION].job.source;
    if (result->dist && pasted) *pasted = (Str){str_copy(&result->arena, text), text.size};
    check.record.last.verdict = result->verdict;
    record_save(&check.record);

    record_free(&check.record);
    attempts_free(&check.schedule.attempts);
    kit_free(&check.kit);
    arena_free(&check.arena);
}
