#include "inspect/evidence.h"

#include "inspect/rounding.h"
#include "inspect/sanitized.h"

static bool drop(CaseFiles *files, const char *reason, Error *error) {
    files->is_dropped = true;
    return FAIL(error, "%s does not count: %s", case_label(files), reason);
}

static bool check_legal(CaseFiles *files, Error *error) {
    Helper *validator = files->programs->validator;

    ProcessResult ruling;
    if (validator && !validator->is_from_bank) return true;
    if (helper_is_usable(validator) &&
        case_feed(files, validator, &validator->limits, NO_FILE, &ruling, error))
        return process_succeeded(&ruling) || drop(files, "the bank's validator rejects it", error);
    if (helper_is_usable(validator)) return false;
    return !case_is_drawn_backwards(files->test) ||
           drop(files, "there is no validator to ask", error);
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
    return (outcome.verdict != VERDICT_WA && outcome.verdict != VERDICT_PE) ||
           drop(files, "the bank's references disagree on it", error);
}

/* A validator often allows more than the judge's data holds. */
static bool is_well_inside(const ProcessResult *reference, const Limits *limits) {
    return reference->cpu_us <= limits->cpu_us / 3 && reference->memory_kb <= limits->memory_kb / 2;
}

bool evidence_check(CaseFiles *files, const Outcome *failure, Error *error) {
    const Case *test = files->test;
    Helper *reference = files->reference;
    bool uses_bank = test->is_from_bank || (reference && reference->is_from_bank);
    bool is_past_limit = failure->verdict == VERDICT_TLE || failure->verdict == VERDICT_MLE;
    Outcome own;
    if (test->answer) return true;
    if (reference && reference->is_from_bank && failure->verdict == VERDICT_WA &&
        !failure->explanation.judge && rounding_explains_difference(files))
        return drop(files, "the outputs differ only in how the last decimal is rounded", error);
    if (uses_bank && !check_legal(files, error)) return false;
    if (test->is_from_bank && is_past_limit && !reference)
        return drop(files, "no reference solves it within the limits", error);
    if (!reference || (is_past_limit && !test->is_from_bank)) return true;
    if (!check_reference(files, reference, &own, error)) return false;
    if (is_past_limit)
        return is_well_inside(&own.process, &files->programs->limits) ||
               drop(files, "the reference is near the limits too", error);
    return !reference->is_from_bank || check_second_opinion(files, error);
}
