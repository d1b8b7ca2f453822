/* A program depends on unset memory if two runs that differ only in how that memory is filled
   behave differently. Each run is repeated, since a program may also depend on the clock.

   To name the memory, the sites below a boundary get one fill and the others get the second. A
   binary search finds a boundary at which one more site changes the behaviour. */
#include "inspect/unset.h"

#include "system/clock.h"

#include <stdlib.h>

/* A run that is out of time differs only from one that is many times as quick. */
enum { CLEAR_SPEED_GAP = 10 };

static bool same_behaviour(const SanitizedRun *a, const SanitizedRun *b) {
    return hash_equal(a->behaviour, b->behaviour);
}

static bool is_repeatable(const SanitizedSetup *setup, Fill fill, const SanitizedRun *run,
                          bool *repeats, Error *error) {
    SanitizedRun again = *run;
    if (run->ending <= RUN_FOUND &&
        !sanitized_run(setup, fill_all(fill), RUN_REPORTED, &again, error))
        return false;
    *repeats &= same_behaviour(run, &again);
    return true;
}

/* Runs `other` and compares it with `first`. */
static bool differs(const SanitizedSetup *setup, Fill fill, const SanitizedRun *first,
                    SanitizedSetup other_setup, Fill other_fill, SanitizedRun *other, bool *result,
                    Error *error) {
    if (first->ending == RUN_OUT_OF_TIME) other_setup.time_us /= CLEAR_SPEED_GAP;
    if (!sanitized_run(&other_setup, fill_all(other_fill), RUN_REPORTED, other, error))
        return false;
    *result = !same_behaviour(first, other) && (other->ending != RUN_OUT_OF_TIME ||
                                                first->cpu_us < setup->time_us / CLEAR_SPEED_GAP);
    return !*result || (is_repeatable(setup, fill, first, result, error) &&
                        is_repeatable(&other_setup, other_fill, other, result, error));
}

/* `base` is the run with `base_fill` everywhere. Finds a site that changes it by taking `fill`. */
static bool name_site(SanitizedSetup setup, Fill base_fill, const SanitizedRun *base, Fill fill,
                      Cause *cause, Error *error) {
    unsigned same = 0, different = FILL_MAX_SITES;
    SanitizedRun run;
    setup.time_us = size_min(setup.time_us, CLEAR_SPEED_GAP * base->cpu_us + 50 * MILLISECOND);
    /* Most programs have few sites, so the boundary doubles until it has passed the one sought. */
    while (same + 1 < different) {
        unsigned boundary = size_min(2 * same + 1, (same + different) / 2);
        if (!sanitized_run(&setup, (FillPlan){fill, base_fill, boundary, FILL_ONLY}, RUN_REPORTED,
                           &run, error))
            return false;
        *(same_behaviour(&run, base) ? &same : &different) = boundary;
    }
    setup.time_us += 2 * SECOND;
    if (!sanitized_run(&setup, (FillPlan){fill, fill, same, FILL_AND_REPORT_SITE}, RUN_NAMING_LINES,
                       &run, error))
        return false;
    CauseKind kind = run.finding.cause.kind;
    if (kind == CAUSE_UNSET_VARIABLE || kind == CAUSE_UNSET_BLOCK || kind == CAUSE_MISSING_RETURN)
        *cause = finding_cause(setup.files->arena, &setup.program->bundle, &run.finding);
    return true;
}

enum { USUAL_FILLS = 3 };

/* Adds the fills that would equal a value that the program compares unset memory with. */
static bool add_compared_fills(const SanitizedSetup *setup, Fill *fills, size_t *count,
                               Error *error) {
    SanitizedRun run;
    if (setup->variant != &VARIANT_SANITIZED) return true;
    if (!sanitized_run(setup, FILL_PLAN_WATCHING, RUN_REPORTED, &run, error)) return false;
    for (Str rest = run.errors, before;
         *count < USUAL_FILLS + COMPARED_MAX_FILLS && str_cut(rest, COMPARED_MARK, &before, &rest);)
        fills[(*count)++] =
            strtoull(str_copy(setup->files->arena, str_take(rest, 17)), nullptr, 16);
    return true;
}

bool unset_find(const SanitizedSetup *setup, Fill fill, const SanitizedRun *first, bool names_site,
                Cause *cause, Error *error) {
    Fill others[USUAL_FILLS + COMPARED_MAX_FILLS] = {FILL_ZERO, FILL_NEGATIVE, FILL_POSITIVE};
    SanitizedRun other;
    bool depends = false;
    size_t i = 0;
    *cause = (Cause){};
    for (size_t count = USUAL_FILLS; i < count; i++) {
        if (others[i] != fill &&
            !differs(setup, fill, first, *setup, others[i], &other, &depends, error))
            return false;
        /* A run that does not finish is too slow to try with every fill. */
        if (depends || (others[i] != fill && first->ending > RUN_FOUND)) break;
        if (i == USUAL_FILLS - 1 && !add_compared_fills(setup, others, &count, error)) return false;
    }
    if (depends) *cause = cause_make(setup->files->arena, CAUSE_UNSET_UNNAMED);
    if (!depends || !names_site) return true;
    return other.ending <= first->ending ? name_site(*setup, others[i], &other, fill, cause, error)
                                         : name_site(*setup, fill, first, others[i], cause, error);
}

bool unset_find_unnamed(const SanitizedSetup *setup, Fill fill, const SanitizedRun *first,
                        Cause *cause, Error *error) {
    const Build *build = program_build(setup->program, setup->variant, error);
    if (!build) return false;
    if (build->used != &VARIANT_SANITIZED) return true;
    SanitizedSetup zeroed = *setup;
    SanitizedRun other;
    bool depends;
    zeroed.variant = &VARIANT_SANITIZED_ZEROED;
    if (!differs(setup, fill, first, zeroed, fill, &other, &depends, error)) return false;
    if (depends) *cause = cause_make(setup->files->arena, CAUSE_UNSET_UNNAMED);
    return true;
}
