#include "check/check.h"

#include "base/buffer.h"
#include "base/encoding.h"
#include "base/file.h"
#include "base/path.h"
#include "check/stages.h"
#include "inspect/evidence.h"
#include "problem/dist.h"

#include <stdio.h>
#include <unistd.h>

/* All that a check reads. */
typedef struct {
    Arena arena;
    Problem problem;
    ProblemPrograms programs;
    Plan plan;
    Attempts attempts;
    Hash key; /* changes with any of it, except the text of a stored case */
} Inputs;

static Hash key_of_cases(Cases cases) {
    Hasher hasher = {};
    VEC_EACH (test, cases) {
        uint32_t request[] = {test->seed, test->size, test->shape, !!test->answer};
        hasher_add(&hasher, str_from(test->name));
        hasher_add(&hasher, (Str){(const char *)request, sizeof request});
        if (test->generator)
            hasher_add(&hasher, (Str){(const char *)&test->generator->key, sizeof(Hash)});
    }
    return hasher_result(&hasher);
}

static bool read_inputs(Inputs *inputs, const Location *location, const CheckOptions *options,
                        Error *error) {
    Arena *arena = &inputs->arena;
    const Problem *problem = &inputs->problem;
    if (!problem_load(arena, location, &options->problem, &inputs->problem, error)) return false;
    bool generates = !options->tests && (problem->settings.recipes.count || problem->spec ||
                                         problem->spec_text || problem->bank.folder);
    unsigned roles = generates ? ALL_ROLES : ALL_ROLES & ~(1U << GENERATOR | 1U << REFERENCE);
    if (!programs_prepare(arena, &inputs->programs, problem, roles, !options->no_sanitize, error) ||
        !plan_make(arena, &inputs->programs, options->tests, &inputs->plan, error) ||
        (!options->tests && !attempts_prepare(arena, &inputs->programs, &inputs->attempts, error)))
        return false;
    const Settings *settings = &problem->settings;
    Hash parts[] = {programs_key(&inputs->programs), key_of_cases(inputs->plan.first)};
    uint64_t rules[] = {settings->compare.spacing, settings->compare.ignore_case,
                        settings->needs_checker, settings->source_bytes};
    inputs->key = HASH_WITH_VALUE(HASH_WITH_VALUE(parts[0], parts), rules);
    inputs->key = HASH_WITH_VALUE(inputs->key, settings->compare.tolerance);
    inputs->key = HASH_WITH_VALUE(inputs->key, inputs->programs.limits);
    return true;
}

static void free_inputs(Inputs *inputs) {
    attempts_free(&inputs->attempts);
    programs_free(&inputs->programs);
    arena_free(&inputs->arena);
}

/* Fails if anything was edited during the check, so that a pass never describes an older version.
 */
static bool confirm_unchanged(Inputs *before, const Schedule *schedule, const CheckOptions *options,
                              Error *error) {
    const Location *location = &before->problem.location;
    Inputs now = {};
    bool same = read_inputs(&now, location, options, error) && hash_equal(now.key, before->key) &&
                schedule_files_are_unchanged(schedule);
    bool is_solution = !str_equal(now.programs.solution.pasted, before->programs.solution.pasted);
    free_inputs(&now);
    return same || FAIL(error, "%s changed while it was being judged; check again",
                        is_solution ? str_format(&before->arena, "%s or a header",
                                                 path_shown(&before->arena, location->source))
                                    : "a setting, a helper or a case");
}

static const char *describe_basis(Arena *arena, const Basis *basis) {
    Buffer text = {.arena = arena};
    size_t total = basis->stored + basis->random + basis->largest;
    if (basis->stored)
        buffer_format(&text, "%zu case%s%s", basis->stored, plural(basis->stored),
                      basis->stored == total ? " only" : "");
    if (basis->random) buffer_format(&text, "%s%zu random", text.size ? ", " : "", basis->random);
    if (basis->largest)
        buffer_format(&text, "%s%zu largest", text.size ? ", " : "", basis->largest);
    if (basis->unanswered) buffer_format(&text, "; %zu with no answer", basis->unanswered);
    return buffer_str(&text).data;
}

static void add_notes(Arena *arena, const Schedule *schedule) {
    enum { MOST_NAMED = 5 };
    const ProblemPrograms *programs = schedule->programs;
    ProblemResult *result = schedule->result;
    VEC_EACH (helper, programs->helpers)
        if ((*helper)->set_aside) result_add_note(result, "set aside: %s", (*helper)->set_aside);
    for (Doubt doubt = NO_DOUBT + 1; doubt < DOUBT_COUNT && !schedule->failed; doubt++)
        if (schedule->doubted[doubt])
            result_add_note(result, "a failure on %zu input%s did not count: %s",
                            schedule->doubted[doubt], plural(schedule->doubted[doubt]),
                            DOUBT_REASONS[doubt]);
    if (programs_lack_checker(programs) && schedule->basis.unanswered)
        result_add_note(result, "this problem has more than one right output and no checker, so an "
                                "output that differs from the answer was not judged");
    Buffer names = {.arena = arena};
    for (size_t i = 0; i < size_min(schedule->unsearched.count, MOST_NAMED); i++)
        buffer_format(&names, "%s%s", i ? ", " : "", schedule->unsearched.at[i]);
    if (schedule->unsearched.count > MOST_NAMED)
        buffer_format(&names, " and %zu more", schedule->unsearched.count - MOST_NAMED);
    if (names.size)
        result_add_note(result,
                        "the search for undefined behaviour did not finish on %s: the sanitized "
                        "build %s",
                        buffer_str(&names).data, schedule->unsearched_reason);
}

static bool fail_for_no_cases(Inputs *inputs, const char *tests, ProblemResult *result,
                              Error *error) {
    Arena *arena = &inputs->arena;
    const Problem *problem = &inputs->problem;
    bool may_use_bank =
        !tests && !strcmp(problem->settings.judge_name, "BOJ") && !bank_is_installed();
    result->unjudged_reason = "no cases";
    return FAIL(error,
                "it compiles, but there are no test cases in %s: add NAME.in with NAME.out, or run "
                "`ojpack add`%s",
                path_shown(arena, tests ? tests : problem_testdata(arena, problem)),
                may_use_bank ? ".\nFor tests of 7,000 BOJ problems: `ojpack bank add "
                               "https://github.com/testcase-ac/testcase-ac`"
                             : "");
}

static bool judge(Inputs *inputs, CheckOptions *options, ResultCache *cache, ProblemResult *result,
                  Error *error) {
    Arena *arena = &inputs->arena;
    const Plan *plan = &inputs->plan;
    Schedule schedule = {&inputs->programs, cache, result, .cases_done = &options->cases_done};
    options->cases_found += plan->first.count + plan->generated.count;
    bool ok = stages_run(arena, &schedule, plan, inputs->attempts, options->fail_fast, error);
    add_notes(arena, &schedule);
    if (ok && result->diagnostics.cause.kind == CAUSE_NO_MAIN && !plan->first.count) {
        result->unjudged_reason = "no main";
        return FAIL(error,
                    "it has no `main`. If the judge supplies one, write that as grader.c in %s",
                    path_shown(arena, result->folder));
    }
    if (!ok || result->verdict != VERDICT_AC) return ok;
    if (schedule.ran_anything && !confirm_unchanged(inputs, &schedule, options, error))
        return false;
    if (!result->cases.count) return fail_for_no_cases(inputs, options->tests, result, error);
    result->basis = describe_basis(&result->arena, &schedule.basis);
    return true;
}

static void remove_dist(const Location *location, ProblemResult *result) {
    if (unlink(location->dist) && file_exists(location->dist)) result->stale_dist = location->dist;
}

static LastCheck last_check(Hash solution, Verdict verdict, const char *failed_case) {
    LastCheck last = {solution, .verdict = verdict};
    snprintf(last.failed_case, sizeof last.failed_case, "%s", failed_case ? failed_case : "");
    return last;
}

/* A pass on other cases does not undo a failure on the problem's own. */
static bool has_failed_own_cases(const LastCheck *last, Hash solution) {
    return last->verdict > VERDICT_AC && last->verdict != VERDICT_ERROR && !last->was_other_tests &&
           hash_equal(last->solution, solution);
}

void check_problem(const Location *location, CheckOptions *options, ProblemResult *result,
                   Str *pasted) {
    Inputs inputs = {};
    ResultCache cache;
    Error error;
    *result = (ProblemResult){location->id, "", location->source, .folder = location->folder};
    result_cache_load(&cache, location->source ? location->source : location->folder);
    bool ok = read_inputs(&inputs, location, options, &error);
    if (inputs.problem.settings.title)
        result->title = str_copy(&result->arena, str_from(inputs.problem.settings.title));
    Str text = inputs.programs.solution.pasted;
    Hash text_hash = hash_of(text);
    result->bytes = text.size;

    ok = ok && judge(&inputs, options, &cache, result, &error);
    bool is_overruled = options->tests && has_failed_own_cases(&cache.last, text_hash);
    if (ok && result->verdict == VERDICT_AC && is_overruled)
        result_add_note(result, "%s was not written, because this solution got %s on its own cases",
                        path_shown(&inputs.arena, location->dist),
                        verdict_code(cache.last.verdict));
    else if (ok && result->verdict == VERDICT_AC &&
             (ok = dist_write(&inputs.arena, location, text, &error)))
        result->dist = location->dist;
    if (!ok) {
        result->verdict = VERDICT_ERROR;
        result->message = str_copy(&result->arena, str_from(error.message));
    }
    result->is_not_utf8 = result->verdict != VERDICT_AC && !text_is_utf8(text);
    if (result->verdict != VERDICT_AC || is_overruled) remove_dist(location, result);
    if (pasted && (result->dist || (options->accept_unjudged && result->unjudged_reason)))
        *pasted = (Str){str_copy(&result->arena, text), text.size};
    if (!is_overruled) {
        cache.last = last_check(text_hash, result->verdict,
                                result->first_failure ? result->first_failure->name : nullptr);
        cache.last.was_other_tests = !!options->tests;
    }
    result_cache_save(&cache);
    result_cache_free(&cache);
    free_inputs(&inputs);
}

bool check_solution_hash(const Problem *problem, Hash *hash) {
    Arena arena = {};
    const char *source = problem->sources[SOLUTION];
    BundleOptions options = problem_bundle_options(&arena, &problem->settings, source);
    Bundle bundle;
    Error ignored;
    bool ok = bundle_make(&arena, source, &options, &bundle, &ignored);
    *hash = ok ? hash_of(bundle.text) : (Hash){};
    arena_free(&arena);
    return ok;
}

void check_note_failure(const Problem *problem, Verdict verdict, const char *case_name) {
    ResultCache cache;
    Hash solution;
    unlink(problem->location.dist);
    check_solution_hash(problem, &solution);
    result_cache_load(&cache, problem->location.source);
    cache.last = last_check(solution, verdict, case_name);
    result_cache_save(&cache);
    result_cache_free(&cache);
}
