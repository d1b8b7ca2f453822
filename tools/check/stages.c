#include "check/stages.h"

#include "base/path.h"
#include "check/references.h"
#include "inspect/link_error.h"
#include "inspect/second_look.h"
#include "judge/builds.h"
#include "judge/checker.h"
#include "program/judge_model.h"
#include "program/sanitizer.h"
#include "program/size_limit.h"
#include "stress/counterexample.h"

/* Rejects what the judge would reject before it compiles, or what only this machine could compile.
 */
static bool is_submittable(Schedule *schedule) {
    const Program *solution = &schedule->programs->solution;
    const Settings *settings = solution->settings;
    ProblemResult *result = schedule->result;
    Bundle pasted = solution->bundle;
    pasted.text = solution->pasted;
    result->message = size_limit_complaint(&result->arena, &pasted, settings->minify, settings);
    result->diagnostics.cause =
        judge_model_find_local_dependency(&result->arena, settings, &solution->bundle);
    return !result->message && !result->diagnostics.cause.kind;
}

static void add_generator_builds(Arena *arena, ProblemPrograms *programs, Cases cases,
                                 Builds *builds) {
    bool needs_reference = false;
    VEC_EACH (generator, programs->generators) {
        bool is_used = false;
        VEC_EACH (test, cases) is_used |= test->generator == *generator;
        if (is_used) builds_add_helper(arena, builds, (*generator)->helper, &VARIANT_JUDGE);
    }
    VEC_EACH (test, cases) needs_reference |= !test->answer;
    if (needs_reference && !programs->interactor)
        builds_add_helper(arena, builds, programs_next_reference(programs, nullptr),
                          &VARIANT_JUDGE);
}

static void build_ahead(Arena *arena, ProblemPrograms *programs, const Plan *plan) {
    Builds builds = {};
    builds_add(arena, &builds, &programs->solution, &VARIANT_JUDGE);
    if (plan->first.count || plan->generated.count) {
        Helper *validator = programs->validator;
        if (programs->sanitize) builds_add(arena, &builds, &programs->solution, &VARIANT_SANITIZED);
        if (validator && !validator->is_from_bank)
            builds_add_helper(arena, &builds, validator, &VARIANT_JUDGE);
        builds_add_helper(arena, &builds, programs->checker, &VARIANT_JUDGE);
        builds_add_helper(arena, &builds, programs->interactor, &VARIANT_JUDGE);
        add_generator_builds(arena, programs, plan->first, &builds);
    }
    builds_run(builds);
}

/* A solution that the cache knows is built only if a case turns out to need it. */
static bool compile(Arena *arena, Schedule *schedule, const Plan *plan, Error *error) {
    ProblemPrograms *programs = schedule->programs;
    Program *solution = &programs->solution;
    ProblemResult *result = schedule->result;
    ResultCache *cache = schedule->cache;
    CachedResult compiled = {solution->key, .verdict = VERDICT_AC};
    schedule->is_known_solution = result_cache_find(cache, compiled.key, &compiled);
    if (!schedule->is_known_solution) build_ahead(arena, programs, plan);
    Str messages = cache->warnings;
    if (!schedule->is_known_solution || !hash_equal(cache->warned, solution->key)) {
        const Build *build = program_build(solution, &VARIANT_JUDGE, error);
        if (!build) return false;
        messages = build->messages;
        schedule->ran_anything = true;
        if (!build->command.count) {
            result->verdict = VERDICT_CE;
        } else {
            cache->warned = solution->key;
            cache->warnings = messages;
            if (!schedule->is_known_solution) result_cache_add(cache, compiled);
        }
    }
    result->diagnostics = diagnostics_translate(&result->arena, &solution->bundle, messages);
    link_error_name_array(&result->arena, solution, &result->diagnostics.cause);
    return true;
}

static bool test_checker(Arena *arena, Schedule *schedule, const Plan *plan, Error *error) {
    ProblemPrograms *programs = schedule->programs;
    if (!helper_is_usable(programs->checker)) return true;
    CachedResult tested = {programs_rules_key(programs), .verdict = VERDICT_AC};
    if (result_cache_find(schedule->cache, tested.key, &tested)) return true;
    if (!checker_test(arena, programs, plan->first.count ? plan->first : plan->generated, error))
        return false;
    if (helper_is_usable(programs->checker)) result_cache_add(schedule->cache, tested);
    return true;
}

static bool run_generated(Arena *arena, Schedule *schedule, const Plan *plan, Error *error) {
    if (!plan->generated.count) return true;
    if (!schedule->is_known_solution) {
        Builds builds = {};
        add_generator_builds(arena, schedule->programs, plan->generated, &builds);
        builds_run(builds);
    }
    return references_test(arena, schedule->programs, plan->first, error) &&
           schedule_run(arena, schedule, plan->generated, true, error);
}

/* The bank's inputs are many and its generators are the bank's own, so a failing one is kept as a
   case of the user's. A spec makes its inputs again by their names. */
static bool keep_counterexample(Schedule *schedule, CaseFiles *files, Error *error) {
    ProblemResult *result = schedule->result;
    Counterexample kept;
    Str input;
    if (!text_file_read(files->arena, case_input(files, error), &input, error) ||
        !counterexample_keep(files->arena, files->programs, files->test, input,
                             schedule->failure.verdict, &kept, error))
        return false;
    schedule->failure.verdict = kept.verdict;
    schedule->failure.explanation = kept.explanation;
    if (kept.save_failure)
        result_add_note(result, "the case could not be saved: %s", kept.save_failure);
    if (!kept.saved.name) return true;
    result->first_failure->name = kept.saved.name;
    result_add_note(result, "%s is saved as %s", files->test->name,
                    path_shown(files->arena, kept.saved.input));
    return true;
}

static bool explain_failure(Schedule *schedule, Error *error) {
    ProblemResult *result = schedule->result;
    const Case *failed = schedule->failed;
    CaseFiles files = {&result->explanation_arena, schedule->programs, failed, .keep = true};
    bool is_past_limit =
        schedule->failure.verdict == VERDICT_TLE || schedule->failure.verdict == VERDICT_MLE;
    bool is_kept =
        failed->is_from_bank && failed->generator && !(is_past_limit && case_is_largest(failed));
    bool ok = is_kept ? keep_counterexample(schedule, &files, error)
                      : second_look_explain(&schedule->programs->solution, &files,
                                            &schedule->failure, error);
    case_close(&files);
    result->verdict = result->first_failure->verdict = schedule->failure.verdict;
    result->explanation = schedule->failure.explanation;
    return ok;
}

bool stages_run(Arena *arena, Schedule *schedule, const Plan *plan, Attempts attempts,
                bool fail_fast, Error *error) {
    ProblemResult *result = schedule->result;
    result->verdict = is_submittable(schedule) ? VERDICT_AC : VERDICT_CE;
    if (result->verdict == VERDICT_AC && !compile(arena, schedule, plan, error)) return false;
    if (result->verdict == VERDICT_CE || (!plan->first.count && !plan->generated.count))
        return true;
    if (!test_checker(arena, schedule, plan, error) ||
        !schedule_run(arena, schedule, plan->first, fail_fast, error) ||
        (!schedule->failed && !run_generated(arena, schedule, plan, error)))
        return false;
    return schedule->failed ? explain_failure(schedule, error)
                            : attempts_run(arena, schedule, attempts, plan->first, error);
}
