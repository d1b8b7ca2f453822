#include "check/references.h"

#include "judge/trial.h"
#include "program/cache.h"

/* Leaves `*fault` as it is if the reference passes. */
static bool try_case(Arena *arena, ProblemPrograms *programs, Helper *reference, const Case *test,
                     Str *fault, Error *error) {
    CaseFiles files = {arena, programs, test, .keep = true};
    Trial trial = trial_as_judge(&files, &reference->program);
    Outcome outcome = {.verdict = VERDICT_AC};
    Hash key;
    trial.limits = reference->limits;
    bool ok = case_key(&files, true, &key, error);
    key = hash_with(HASH_WITH_VALUE(key, reference->program.key), str_from(BUILD_ID));
    Hash rules = programs_rules_key(programs);
    key = HASH_WITH_VALUE(key, rules);
    if (ok && !cache_get(arena, key, fault)) {
        ok = helper_build(arena, reference, false, error) &&
             trial_run(&trial, &files, &outcome, error);
        *fault = outcome.verdict == VERDICT_AC
                     ? STR("")
                     : str_from(str_format(arena, "%s gets %s on %s", helper_name(arena, reference),
                                           verdict_code(outcome.verdict), case_label(&files)));
        if (ok) cache_put(key, *fault);
    }
    case_close(&files);
    return ok || files.is_dropped || !helper_is_usable(reference);
}

bool references_test(Arena *arena, ProblemPrograms *programs, Cases stored, Error *error) {
    for (Helper *reference; (reference = programs_next_reference(programs, nullptr));) {
        Str fault = {};
        VEC_EACH (test, stored)
            if (reference->is_from_bank && test->answer && !fault.size &&
                helper_is_usable(reference) &&
                !try_case(arena, programs, reference, test, &fault, error))
                return false;
        if (fault.size) {
            error_set(error, "%.*s", STR_ARG(fault));
            helper_blame(reference, false, error);
        }
        if (helper_is_usable(reference)) break;
    }
    return true;
}
