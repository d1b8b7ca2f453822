#include "inspect/second_look.h"

#include "inspect/evidence.h"
#include "inspect/flushes.h"
#include "inspect/growth.h"
#include "inspect/limits.h"
#include "inspect/output.h"
#include "inspect/profile.h"
#include "inspect/replay.h"
#include "inspect/sanitized.h"
#include "inspect/valgrind.h"

#define ON(verdict) (1U << VERDICT_##verdict)
#define ON_ANY_FAILURE (~ON(AC))

/* A finding explains a crash or an exit status. Beside any other failure it may be a second fault.
   A value that was never set is not in doubt, since the output was seen to depend on it. */
static bool sanitized_guess(Program *solution, CaseFiles *files, Outcome *outcome, Error *error) {
    Cause *cause = &outcome->explanation.cause;
    if (!sanitized_explain(solution, files, outcome, error)) return false;
    cause->is_guess = cause->kind < CAUSE_UNSET_VARIABLE || cause->kind > CAUSE_MISSING_RETURN;
    if (!cause->kind || cause->kind == CAUSE_VOID_MAIN) *cause = (Cause){};
    return true;
}

/* The looks on AC search it. The others run in this order, until one gives a cause. */
static const struct {
    unsigned verdicts;
    SecondLook *look;
} LOOKS[] = {
    {ON(AC) | ON(TLE), flushes_search},
    {ON(AC), sanitized_search},
    {ON(TLE) | ON(OLE), output_show_endless},
    {ON(MLE), limits_name_large_arrays},
    {ON(MLE), profile_explain},
    {ON(RE), limits_blame_small_stack},
    /* After a failed freopen, the sanitized build would blame the variables that stay unread. */
    {ON_ANY_FAILURE & ~ON(UB), replay_blame_freopen},
    {ON(RE) | ON(UB), sanitized_explain},
    {ON_ANY_FAILURE & ~(ON(RE) | ON(UB)), sanitized_guess},
    {ON(TLE) | ON(OLE) | ON(RE), profile_explain},
    {ON(RE), replay_explain_status},
    {ON(WA), output_suggest_tolerance},
    {ON(WA), output_blame_bytes},
    {ON(WA) | ON(PE), replay_explain_answer},
    {ON(WA), output_blame_number},
};

static bool take_looks(Program *solution, CaseFiles *files, Outcome *outcome, Error *error) {
    Verdict verdict = outcome->verdict;
    for (size_t i = 0; i < COUNT_OF(LOOKS); i++) {
        if (!(LOOKS[i].verdicts >> verdict & 1)) continue;
        if (!LOOKS[i].look(solution, files, outcome, error)) return false;
        if (outcome->explanation.cause.kind || outcome->verdict != verdict) break;
    }
    return true;
}

bool second_look_judge(Program *solution, CaseFiles *files, bool shows_failure, Outcome *outcome,
                       Error *error) {
    Trial trial = trial_as_judge(files, solution);
    trial.explains = shows_failure;
    trial.hashes = files->programs->sanitize;
    if (!trial_run(&trial, files, outcome, error)) return false;
    if (outcome->verdict == VERDICT_AC) {
        if (!take_looks(solution, files, outcome, error)) return false;
        if (outcome->verdict == VERDICT_AC) return true;
        if (shows_failure && !trial_show_input(files, &outcome->explanation, error)) return false;
    }
    return evidence_check(solution, files, outcome, error);
}

bool second_look_explain(Program *solution, CaseFiles *files, Outcome *outcome, Error *error) {
    /* A search leaves a cause that has no line yet. It stands if no look does better. */
    Cause searched = outcome->explanation.cause;
    outcome->explanation.cause = (Cause){};
    bool ok = take_looks(solution, files, outcome, error);
    if (!outcome->explanation.cause.kind) outcome->explanation.cause = searched;
    /* This look adds to a cause, so it cannot be in the list, which stops at one. */
    if (ok && outcome->verdict == VERDICT_TLE) ok = growth_explain(solution, files, outcome, error);
    return ok && valgrind_place_unset(solution, files, outcome, error);
}
