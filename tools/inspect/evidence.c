#include "inspect/evidence.h"

#include "inspect/answers.h"
#include "inspect/flushes.h"
#include "inspect/sanitized.h"

const char *const DOUBT_REASONS[DOUBT_COUNT] = {
    [DOUBT_ILLEGAL_INPUT] = "the bank's validator rejects the input",
    [DOUBT_NO_VALIDATOR] = "there is no validator to ask",
    [DOUBT_FAULTY_REFERENCE] = "the bank's reference has undefined behaviour there, or fails too",
    [DOUBT_REFERENCES_DISAGREE] = "the bank's references disagree",
    [DOUBT_SLOW_REFERENCE] = "no reference solves it well inside the limits",
    [DOUBT_ROUNDING] = "only the rounding of the last decimal differs",
    [DOUBT_SPACING] = "only the spacing differs from the reference's",
    [DOUBT_CHECKER_FAILS] = "the bank's checker could not rule on it",
    [DOUBT_INFINITE_ANSWER] = "the reference printed an infinity, so the input may have no answer",
    [DOUBT_MANY_TESTS] =
        "it is past a limit only with many tests, and the judge's data may have fewer",
    [DOUBT_NEAR_TIME_LIMIT] =
        "it is too slow here, but by less than twice the limit, and the judge may be faster",
};

static bool drop(CaseFiles *files, Doubt doubt, Error *error) {
    files->is_dropped = true;
    files->doubt = doubt;
    return FAIL(error, "%s does not count: %s", case_label(files), DOUBT_REASONS[doubt]);
}

static bool check_legal(CaseFiles *files, Error *error) {
    Helper *validator = files->programs->validator;

    ProcessResult ruling;
    if (validator && !validator->is_from_bank) return true;
    if (helper_is_usable(validator) &&
        case_feed(files, validator, &validator->limits, NO_FILE, &ruling, error))
        return process_succeeded(&ruling) || drop(files, DOUBT_ILLEGAL_INPUT, error);
    if (helper_is_usable(validator)) return false;
    return !case_is_drawn_backwards(files->test) || drop(files, DOUBT_NO_VALIDATOR, error);
}

/* Judges a reference as a solution, with a helper's limits. */
static bool try_reference(CaseFiles *files, Helper *reference, Outcome *outcome, Error *error) {
    Trial trial = trial_as_judge(files, &reference->program);
    trial.limits = reference->limits;
    if (reference != files->reference) trial.limits.cpu_us = 2 * files->programs->limits.cpu_us;
    return helper_build(files->arena, reference, files->quick, error) &&
           trial_run(&trial, files, outcome, error);
}

static bool check_reference(CaseFiles *files, Helper *reference, Outcome *own, Error *error) {
    Arena *arena = files->arena;
    Cause cause;
    if (!try_reference(files, reference, own, error)) return false;
    if (own->explanation.judge) {
        error_set(error, "the checker rejects %s's own output on %s:\n%.*s",
                  helper_name(arena, reference), case_label(files),
                  STR_ARG(str_take(str_trim(own->explanation.remark), 600)));
        return case_fail_by(files, reference->is_from_bank ? reference : files->programs->checker);
    }
    if (!sanitized_search_helper(reference, files, own->process.cpu_us, &cause, error))
        return case_fail_by(files, reference);
    if (!cause.kind) return true;
    const char *place =
        cause.place.path ? str_format(arena, "%s:%zu: ", cause.place.path, cause.place.line) : "";
    error_set(error, "%s has undefined behaviour on %s, so its answer cannot be trusted:\n%s%s",
              helper_name(arena, reference), case_label(files), place, cause.what);
    return case_fail_by(files, reference);
}

static bool check_second_opinion(CaseFiles *files, Error *error) {
    Helper *second = programs_next_reference(files->programs, files->reference);
    Outcome outcome;
    if (!second) return true;
    if (!try_reference(files, second, &outcome, error)) return !helper_is_usable(second);
    return outcome.verdict != VERDICT_WA || drop(files, DOUBT_REFERENCES_DISAGREE, error);
}

/* A validator often allows more than the judge's data holds. */
static bool is_well_inside(const ProcessResult *reference, const Limits *limits) {
    return reference->cpu_us <= limits->cpu_us / 3 && reference->memory_kb <= limits->memory_kb / 2;
}

/* BOJ accepted the reference. If that flushes as often, BOJ's data has no input like this one. */
static bool flushes_rarely(CaseFiles *files, Helper *reference, Error *error) {
    Trial trial = trial_as_judge(files, &reference->program);
    Outcome outcome;
    trial.limits = reference->limits;
    /* Writes are counted only in a run whose address space is measured. */
    trial.limits.counts_address_space = true;
    trial.skips_answer = true;
    return trial_run(&trial, files, &outcome, error) && outcome.verdict == VERDICT_AC &&
           !flushes_take_longer(outcome.process.write_calls, files->programs->limits.cpu_us / 3);
}

/* The judge has another machine and other inputs, so only a wide miss shows what it would say. */
static bool check_time_margin(Program *solution, CaseFiles *files, Error *error) {
    Trial trial = trial_as_judge(files, solution);
    Outcome outcome;
    trial.limits.cpu_us *= 2;
    trial.limits.wall_us *= 2;
    return trial_run(&trial, files, &outcome, error) &&
           (outcome.verdict != VERDICT_AC || drop(files, DOUBT_NEAR_TIME_LIMIT, error));
}

/* For a time or memory limit on one of the bank's inputs. `own` is the reference's run there. */
static bool check_limit(Program *solution, CaseFiles *files, const Outcome *failure,
                        const Outcome *own, Error *error) {
    bool is_for_flushes = failure->explanation.cause.kind == CAUSE_MANY_FLUSHES;
    if (!is_well_inside(&own->process, &files->programs->limits) ||
        (is_for_flushes && !flushes_rarely(files, files->reference, error)))
        return drop(files, DOUBT_SLOW_REFERENCE, error);
    if (is_for_flushes || failure->verdict == VERDICT_MLE) return true;
    return check_time_margin(solution, files, error);
}

bool evidence_check(Program *solution, CaseFiles *files, const Outcome *failure, Error *error) {
    const Case *test = files->test;
    Helper *reference = files->reference;
    bool uses_bank = test->is_from_bank || (reference && reference->is_from_bank);
    bool is_past_limit = failure->verdict == VERDICT_TLE || failure->verdict == VERDICT_MLE;
    Outcome own;
    if (test->answer) return true;
    bool was_compared = reference && reference->is_from_bank && !failure->explanation.judge;
    /* BOJ lets spacing pass on some problems, so a reference's spacing may not be the judge's. */
    if (was_compared && failure->verdict == VERDICT_PE) return drop(files, DOUBT_SPACING, error);
    if (was_compared && failure->verdict == VERDICT_WA && answer_differs_by_rounding(files))
        return drop(files, DOUBT_ROUNDING, error);
    if (reference && reference->is_from_bank && failure->verdict == VERDICT_WA &&
        case_is_drawn_backwards(test) && answer_holds_infinity(files))
        return drop(files, DOUBT_INFINITE_ANSWER, error);
    if (is_past_limit && case_has_many_tests(test)) return drop(files, DOUBT_MANY_TESTS, error);
    if (uses_bank && !check_legal(files, error)) return false;
    if (test->is_from_bank && is_past_limit && !reference)
        return drop(files, DOUBT_SLOW_REFERENCE, error);
    if (!reference || (is_past_limit && !test->is_from_bank)) return true;
    if (!check_reference(files, reference, &own, error))
        return files->is_dropped && drop(files, DOUBT_FAULTY_REFERENCE, error);
    if (is_past_limit) return check_limit(solution, files, failure, &own, error);
    return !reference->is_from_bank || check_second_opinion(files, error);
}
