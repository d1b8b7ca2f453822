#include "inspect/sanitized.h"

#include "inspect/unset.h"
#include "system/clock.h"

/* Without optimization, the C++ library's containers run some thirty times as slowly. So a long run
   is worth the longer compile of the optimized build. The bank's largest inputs come in a group,
   and share that compile. */
static const Variant *variant_for(const SanitizedSetup *setup, uint64_t plain_cpu_us) {
    const Case *test = setup->files->test;
    uint64_t long_run_us = (setup->program->language == LANGUAGE_CXX ? 40 : 150) * MILLISECOND;
    if (test->is_from_bank && case_is_largest(test)) long_run_us /= 3;
    return plain_cpu_us > long_run_us ? &VARIANT_SANITIZED_OPTIMIZED : &VARIANT_SANITIZED;
}

/* For a program whose plain run ended by itself. `*build` is null without sanitizers. */
static bool set_up(SanitizedSetup *setup, const Variant *variant, uint64_t plain_cpu_us,
                   const Build **build, Error *error) {
    setup->variant = variant;
    setup->time_us =
        variant == &VARIANT_SANITIZED ? SECOND / 2 + 30 * plain_cpu_us : SECOND + 15 * plain_cpu_us;
    return sanitizer_build(setup->files->arena, setup->program, variant, build, error);
}

static const Variant *faster_variant(const Variant *variant) {
    return variant == &VARIANT_SANITIZED             ? &VARIANT_SANITIZED_OPTIMIZED
           : variant == &VARIANT_SANITIZED_OPTIMIZED ? &VARIANT_SANITIZED_ADDRESS_ONLY
                                                     : nullptr;
}

/* Moves on to a faster build for as long as the run does not finish. */
static bool run_to_end(SanitizedSetup *setup, uint64_t plain_cpu_us, FillPlan fills,
                       RunDetail detail, SanitizedRun *run, Error *error) {
    Fill fill = fills.late;
    if (!sanitized_run(setup, fills, detail, run, error)) return false;
    /* A served run does not tell what was found, or which limit it met. A finding in a quick run is
 confirmed later anyway. */
    if (detail == RUN_SERVED &&
        (run->was_killed || (run->ending == RUN_FOUND && !setup->files->quick)) &&
        !sanitized_run(setup, fill_all(fill), RUN_REPORTED, run, error))
        return false;
    while (run->ending > RUN_FOUND && faster_variant(setup->variant)) {
        /* The fill may be all that keeps the program from ending. Optimizing could hide that. */
        Cause cause;
        const Build *build;
        if (!unset_find(setup, fill, run, false, &cause, error)) return false;
        if (cause.kind) break;
        if (!set_up(setup, faster_variant(setup->variant), plain_cpu_us, &build, error) ||
            !sanitized_run(setup, fill_all(fill), RUN_REPORTED, run, error))
            return false;
    }
    return true;
}

/* Why a run is not like the plain one. No cause if the difference is harmless: a program may use
   the clock, or depend on the order in which a compiler evaluates arguments. */
static bool find_cause(const SanitizedSetup *setup, Fill fill, SanitizedRun *run, bool names_lines,
                       bool is_like_plain, Cause *cause, Error *error) {
    if (!unset_find(setup, fill, run, names_lines, cause, error)) return false;
    if (cause->kind) return true;
    if (run->ending == RUN_ENDED)
        return is_like_plain || unset_find_unnamed(setup, fill, run, cause, error);
    if (run->ending != RUN_FOUND) return true;
    SanitizedSetup patient = *setup;
    SanitizedRun named;
    patient.time_us += 2 * SECOND;
    if (names_lines && !sanitized_run(&patient, fill_all(fill), RUN_NAMING_LINES, &named, error))
        return false;
    if (names_lines && named.ending == RUN_FOUND) *run = named;
    *cause = setup->program->bundle.files.count
                 ? finding_cause(setup->files->arena, &setup->program->bundle, &run->finding)
                 : run->finding.cause;
    return true;
}

typedef struct {
    FillPlan at[3];
    size_t count;
} FillPlans;

/* The user's own cases get every fill, or two if they are large. Generated inputs are many, so each
   gets one, and they take turns. */
static FillPlans choose_fills(const CaseFiles *files, uint64_t plain_cpu_us) {
    const Case *test = files->test;
    FillPlans fills = {{FILL_PLAN_WATCHING, fill_all(FILL_POSITIVE), fill_all(FILL_ZERO)}, 3};
    if (files->input.size > 1 << 20 || plain_cpu_us > 50 * MILLISECOND)
        fills = (FillPlans){{fill_all(FILL_NEGATIVE), fill_all(FILL_POSITIVE)}, 2};
    if (!test->generator || test->is_own) return fills;
    return (FillPlans){{fills.at[(test->seed + test->shape) % fills.count]}, 1};
}

bool sanitized_search(Program *solution, CaseFiles *files, Outcome *outcome, Error *error) {
    enum { QUICK_RUN_US = 10 * MILLISECOND };
    uint64_t cpu_us = outcome->process.cpu_us;
    SanitizedSetup setup = {solution, .files = files};
    const Build *build = nullptr;
    if (files->programs->sanitize &&
        !set_up(&setup, variant_for(&setup, cpu_us), cpu_us, &build, error))
        return false;
    if (!build) return true;
    if (build->used == &VARIANT_SANITIZED_UNEDITED)
        outcome->unsearched = "could not be given the checks for unset variables";

    FillPlans fills = choose_fills(files, cpu_us);
    RunDetail detail = cpu_us < QUICK_RUN_US ? RUN_SERVED : RUN_REPORTED;
    VEC_EACH (plan, fills) {
        SanitizedRun run;
        if (!run_to_end(&setup, cpu_us, *plan, detail, &run, error)) return false;
        if (setup.variant == &VARIANT_SANITIZED_ADDRESS_ONLY) outcome->unsearched = "was too slow";
        if (hash_equal(run.behaviour, outcome->behaviour)) continue;
        /* A finding is a fault whatever led to it. Only an explanation needs to know more. */
        Cause *cause = &outcome->explanation.cause;
        if (run.compared_fill &&
            !sanitized_run(&setup, fill_all(plan->late), RUN_REPORTED, &run, error))
            return false;
        if (run.ending == RUN_FOUND)
            *cause = run.finding.cause;
        else if (!find_cause(&setup, plan->late, &run, false,
                             hash_equal(run.behaviour, outcome->behaviour), cause, error))
            return false;
        if (cause->kind)
            outcome->verdict = VERDICT_UB;
        else if (run.ending != RUN_ENDED)
            outcome->unsearched =
                run.ending == RUN_OUT_OF_TIME ? "was too slow" : "needed too much memory";
        else if (run.was_killed)
            outcome->unsearched = "crashed with no report";
        break;
    }
    return true;
}

/* A negative size is the program's mistake. Any other that is refused is far past the limit. */
static bool asked_for_too_much(const SanitizedRun *run) {
    return run->finding.is_allocation_too_large && !str_contains(run->errors, "0xffff");
}

bool sanitized_explain(Program *solution, CaseFiles *files, Outcome *outcome, Error *error) {
    const ProcessResult *plain = &outcome->process;
    uint64_t cpu_us = plain->overrun ? 0 : plain->cpu_us;
    SanitizedSetup setup = {solution, files, .plain_run_broke = !process_succeeded(plain)};
    const Build *build = nullptr;
    SanitizedRun run;
    /* The verdict stands even if it cannot be explained. */
    if (!files->programs->sanitize ||
        !set_up(&setup, variant_for(&setup, cpu_us), cpu_us, &build, error) || !build)
        return true;
    /* Where the plain run ran out of something, this one would too. Only an early finding helps. */
    if (plain->overrun) setup.time_us = SECOND;
    if (plain->signal && !plain->overrun) setup.time_us += SECOND;
    if (plain->overrun
            ? !sanitized_run(&setup, fill_all(FILL_NEGATIVE), RUN_REPORTED, &run, error)
            : !run_to_end(&setup, cpu_us, fill_all(FILL_NEGATIVE), RUN_REPORTED, &run, error))
        return true;
    Cause *cause = &outcome->explanation.cause;
    find_cause(&setup, FILL_NEGATIVE, &run, true, hash_equal(run.behaviour, outcome->behaviour),
               cause, error);
    if (outcome->verdict == VERDICT_RE && files->programs->limits.counts_address_space &&
        cause->kind == CAUSE_ALLOCATION_TOO_LARGE && asked_for_too_much(&run)) {
        outcome->verdict = VERDICT_MLE;
        outcome->explanation.ending = nullptr;
    }
    return true;
}

bool sanitized_search_helper(Helper *helper, CaseFiles *files, uint64_t cpu_us, Cause *cause,
                             Error *error) {
    SanitizedSetup setup = {&helper->program, .files = files};
    const Build *build = nullptr;
    SanitizedRun run;
    *cause = (Cause){};
    if (program_is_compiled(setup.program) &&
        !set_up(&setup, variant_for(&setup, cpu_us), cpu_us, &build, error))
        return false;
    return !build || (run_to_end(&setup, cpu_us, fill_all(FILL_NEGATIVE),
                                 files->quick ? RUN_SERVED : RUN_REPORTED, &run, error) &&
                      ((files->quick && run.ending == RUN_ENDED) ||
                       find_cause(&setup, FILL_NEGATIVE, &run,
                                  !helper->is_from_bank && !files->quick, true, cause, error)));
}
