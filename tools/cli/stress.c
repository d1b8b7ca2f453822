#include "stress/stress.h"

#include "cli/judging.h"
#include "report/details.h"
#include "report/progress.h"
#include "report/table.h"
#include "system/clock.h"

#include <inttypes.h>

enum { DEFAULT_SECONDS = 10 };

static uint64_t runs, seconds, seed = UINT64_MAX, most_size = SIZE_AT_LIMITS;

static void describe(void *context, char *line, size_t size) {
    StressResult *result = context;
    uint64_t rounds = result->search.rounds;
    if (result->shrinking)
        snprintf(line, size, "round %" PRIu64 " failed; shrinking", rounds);
    else
        snprintf(line, size, "%" PRIu64 " round%s", rounds, plural(rounds));
}

static void add_outcome(Buffer *out, const Style *style, const StressResult *result) {
    const SearchResult *search = &result->search;
    uint64_t rounds = search->rounds;
    if (result->verdict == VERDICT_CE) {
        buffer_format(out, "%s\n", verdict_in_english(VERDICT_CE));
        details_add_diagnostics(out, style, &result->diagnostics);
    } else if (result->verdict == VERDICT_AC) {
        buffer_format(out, "%" PRIu64 " round%s in %.1f s, %s (--seed %" PRIu64 ")\n", rounds,
                      plural(rounds), (double)result->search_us / SECOND,
                      search->unanswered < rounds ? "no difference" : "answers not judged", seed);
    } else {
        buffer_format(out, "failed in round %" PRIu64 " (--seed %" PRIu64 ")", rounds, seed);
        if (result->counterexample.explanation.input_bytes < result->counterexample.first_bytes)
            buffer_format(out, "; shrunk from %s to %s",
                          style_size(out->arena, result->counterexample.first_bytes),
                          style_size(out->arena, result->counterexample.explanation.input_bytes));
        buffer_add_char(out, '\n');
        details_add_explanation(out, style, result->verdict, &result->counterexample.explanation);
    }
}

static Status conclude(const StressResult *result) {
    const SearchResult *search = &result->search;
    if (result->verdict == VERDICT_AC && search->unanswered)
        cli_note("%" PRIu64 " round%s had no answer from a reference, so only the limits and "
                 "runtime errors were judged there",
                 (uint64_t)search->unanswered, plural(search->unanswered));
    if (search->unconfirmed)
        cli_note("%" PRIu64 " round%s failed once and passed when run again; is a program random?",
                 search->unconfirmed, plural(search->unconfirmed));
    if (search->unsanitized)
        cli_note("the sanitized build did not run to its end in %" PRIu64 " round%s",
                 (uint64_t)search->unsanitized, plural(search->unsanitized));
    if (result->counterexample.save_failure) {
        cli_note("the case could not be saved: %s", result->counterexample.save_failure);
        return STATUS_ERROR;
    }
    if (result->counterexample.saved.name)
        cli_say(result->counterexample.is_new
                    ? "\nSaved as the case %s; `ojpack check` now runs it."
                    : "\nThe case %s has this input already.",
                result->counterexample.saved.name);
    if (result->counterexample.gen_options)
        cli_say("\nNot saved. `ojpack gen PROBLEM %s` prints the input that was found.",
                result->counterexample.gen_options);
    return result->verdict == VERDICT_AC ? STATUS_PASSED : STATUS_FAILED;
}

static Status stress_one(Arena *arena, const Problem *problem, Layout layout) {
    uint64_t allowed = seconds || runs ? seconds : DEFAULT_SECONDS;
    SearchPlan plan = {seed, runs, allowed * SECOND, most_size};
    StressResult result = {};
    Error error;
    progress_start(describe, &result);
    bool ok = stress_problem(arena, problem, &plan, !judging.check.no_sanitize, &result, &error);
    progress_stop();
    if (!ok) return cli_fail(&error);

    Buffer out = {.arena = arena};
    Style style = style_of(stdout);
    table_fit(&layout, &style, result.verdict, "", "");
    table_start_row(&out, &style, &layout, result.verdict, problem->location.id,
                    problem->settings.title);
    add_outcome(&out, &style, &result);
    cli_print(&out);
    if (result.verdict != VERDICT_AC)
        check_note_failure(problem, result.verdict, result.counterexample.saved.name);
    return conclude(&result);
}

static Status run(Arena *arena, Strings operands) {
    Locations locations;
    VEC(Problem) problems = {};
    Layout layout = {};
    Error error;
    if (!locate_solutions(arena, judging_selection(operands), &locations, &error) ||
        !judging_start(&error))
        return cli_fail(&error);
    VEC_EACH (location, locations) {
        Problem problem;
        if (!problem_load(arena, location, &judging.check.problem, &problem, &error))
            return cli_fail(&error);
        /* When no problem is named, those that have no generator are skipped. */
        if (!problem.sources[GENERATOR] && !problem.spec && !problem.spec_text &&
            !problem.bank.generators.count && !operands.count && locations.count > 1)
            continue;
        table_fit(&layout, &PLAIN_STYLE, VERDICT_AC, location->id, problem.settings.title);
        VEC_PUSH(arena, problems, problem);
    }
    if (problems.count < locations.count)
        cli_note("left out %zu problem%s with no input.spec or generator.c",
                 locations.count - problems.count, plural(locations.count - problems.count));
    if (seed == UINT64_MAX) seed = clock_now_us() % 1000000;

    Status worst = problems.count ? STATUS_PASSED : STATUS_ERROR;
    VEC_EACH (problem, problems) {
        Arena own = {};
        worst = size_max(worst, stress_one(&own, problem, layout));
        arena_free(&own);
    }
    judging_note_missing_sanitizers();
    return worst;
}

const Command STRESS_COMMAND = {
    .name = "stress",
    .operands = "[PROBLEM...]",
    .summary = "Look for an input on which the solution fails",
    .details = "Inputs come from input.spec, generator.c or the bank. Answers need a reference.\n"
               "The first failure is shrunk, and saved as a new case.",
    .options =
        (const Option[]){
            {"--runs", "N", "stop after N rounds", OPTION_NUMBER, &runs, 1, UINT32_MAX},
            {"--seconds", "S", "stop after S seconds (default, without --runs: 10)", OPTION_NUMBER,
             &seconds, 1, UINT32_MAX},
            {"--seed", "N", "repeat the rounds of an earlier run", OPTION_NUMBER, &seed, 0,
             INT64_MAX},
            {"--max-size", "N", "give the generator no SIZE above N", OPTION_NUMBER, &most_size,
             SIZE_TINY, SIZE_AT_LIMITS},
            PROBLEM_OPTIONS,
            JOBS_OPTION,
            INCLUDE_OPTION,
            NO_SANITIZE_OPTION,
            {},
        },
    .most_operands = SIZE_MAX,
    .run = run,
};
