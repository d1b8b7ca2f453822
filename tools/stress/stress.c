#include "stress/stress.h"

#include "judge/builds.h"
#include "judge/checker.h"
#include "program/sanitizer.h"
#include "system/clock.h"

static void build_ahead(Arena *arena, ProblemPrograms *programs) {
    Builds builds = {};
    Helper *generator = programs->generators.at[0]->helper;
    bool quick = !generator || !generator->is_from_bank;
    if (programs->sanitize) builds_add(arena, &builds, &programs->solution, &VARIANT_SANITIZED);
    builds_add(arena, &builds, &programs->solution, &VARIANT_JUDGE);
    builds_add_helper(arena, &builds, generator, &VARIANT_JUDGE);
    if (quick) builds_add(arena, &builds, &programs->solution, &VARIANT_SERVER);
    Helper *helpers[] = {generator, programs_next_reference(programs, nullptr), programs->checker,
                         quick ? programs->validator : nullptr};
    for (size_t i = 0; i < COUNT_OF(helpers); i++)
        builds_add_helper(arena, &builds, helpers[i], quick ? &VARIANT_SERVER : &VARIANT_JUDGE);
    builds_run(builds);
}

static bool test_checker(Arena *arena, ProblemPrograms *programs, Error *error) {
    Cases cases = {};
    for (uint32_t seed = 1; programs->checker && seed <= 8; seed++)
        VEC_PUSH(arena, cases, (Case){.generator = programs->generators.at[0], seed, .size = seed});
    return checker_test(arena, programs, cases, error);
}

static bool run(Arena *arena, ProblemPrograms *programs, const SearchPlan *plan,
                StressResult *result, Error *error) {
    const char *id = programs->problem->location.id;
    if (!programs->generators.count)
        return FAIL(error,
                    "%s has no input.spec and no generator.c; describe its input, as in "
                    "--input 'N=1..1000; (1..1e9){N}'",
                    id);
    build_ahead(arena, programs);
    const Build *build = program_build(&programs->solution, &VARIANT_JUDGE, error);
    if (!build) return false;
    if (!build->command.count) {
        result->verdict = VERDICT_CE;
        result->diagnostics =
            diagnostics_translate(arena, &programs->solution.bundle, build->messages);
        return true;
    }
    if (!test_checker(arena, programs, error)) return false;
    SearchResult *search = &result->search;
    uint64_t start = clock_now_us();
    if (!search_run(arena, programs, plan, search, error)) return false;
    result->search_us = clock_now_us() - start;
    result->verdict = search->verdict;
    result->shrinking = true;
    if (result->verdict == VERDICT_AC) return true;
    if (!counterexample_keep(arena, programs, &search->found, search->input, search->verdict,
                             &result->counterexample, error))
        return false;
    result->verdict = result->counterexample.verdict;
    return true;
}

bool stress_problem(Arena *arena, const Problem *problem, const SearchPlan *plan, bool sanitize,
                    StressResult *result, Error *error) {
    ProblemPrograms programs;
    bool ok = programs_prepare(arena, &programs, problem, ALL_ROLES, sanitize, error) &&
              run(arena, &programs, plan, result, error);
    programs_free(&programs);
    return ok;
}
