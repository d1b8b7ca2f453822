#include "check/attempts.h"

#include "base/folder.h"
#include "base/path.h"
#include "inspect/sanitized.h"
#include "program/sanitizer.h"
#include "system/pool.h"

bool attempts_prepare(Arena *arena, const ProblemPrograms *programs, Attempts *attempts,
                      Error *error) {
    const char *folder = programs->problem->attempts;
    FolderEntries entries = {};
    if (folder && !folder_list(arena, folder, &entries, error)) return false;
    /* The list never grows, because each program holds a lock and so must not move. */
    *attempts = (Attempts){ARENA_NEW(arena, Attempt, entries.count), 0, entries.count};
    VEC_EACH (entry, entries) {
        if (language_of(entry->name) == LANGUAGE_NONE) continue;
        const char *path = path_join(arena, folder, entry->name);
        Verdict expected = verdict_from_code((Str){entry->name, strcspn(entry->name, "-_. ")});
        if (!expected)
            return FAIL(error,
                        "%s: an attempt's name starts with the verdict that it must get: "
                        "ac-, wa-, pe-, tle-, mle-, ole-, re-, ce- or ub-",
                        path_shown(arena, path));
        if (expected == VERDICT_UB && !programs->sanitize) continue;
        Attempt *attempt = &attempts->at[attempts->count++];
        attempt->expected = expected;
        if (!programs_prepare_solution(arena, programs, path, &attempt->program, error))
            return false;
    }
    return true;
}

typedef struct {
    Schedule *schedule;
    Attempt *attempt;
    Cases cases;
    AttemptResult result;
    bool has_error;
    Error error;
} AttemptRun;

static bool judge(Attempt *attempt, CaseFiles *files, Verdict *verdict, Error *error) {
    Program *program = &attempt->program;
    Trial trial = trial_as_judge(files, program);
    Outcome outcome;
    trial.hashes = attempt->expected == VERDICT_UB;
    if (!trial_run(&trial, files, &outcome, error)) return false;
    *verdict = outcome.verdict;
    if (attempt->expected != VERDICT_UB || !program_is_compiled(program)) return true;
    /* What undefined behaviour prints depends on the compiler, so the finding alone counts. */
    outcome.process.cpu_us *= !outcome.process.overrun;
    if (!sanitized_search(program, files, &outcome, error)) return false;
    *verdict = outcome.verdict;
    return true;
}

/* `files` is null for the build. Only a result that is as it should be is remembered. */
static bool find_verdict(AttemptRun *run, CaseFiles *files, Verdict *verdict) {
    Attempt *attempt = run->attempt;
    Schedule *schedule = run->schedule;
    CachedResult cached = {.key = schedule_key(schedule->programs, &attempt->program)};
    cached.key = HASH_WITH_VALUE(cached.key, attempt->expected);
    if (files && !schedule_case_key(cached.key, files, &cached.key, &run->error)) return false;
    if (result_cache_find(schedule->cache, cached.key, &cached)) {
        *verdict = cached.verdict;
        return true;
    }
    schedule->ran_anything = true;
    const Build *build = program_build(&attempt->program, &VARIANT_JUDGE, &run->error);
    if (!build) return false;
    *verdict = build->command.count ? VERDICT_AC : VERDICT_CE;
    if (files && !judge(attempt, files, verdict, &run->error)) return false;
    cached.verdict = *verdict;
    if ((*verdict == VERDICT_AC || *verdict == attempt->expected) &&
        !(attempt->expected == VERDICT_UB && sanitizer_unavailable_reason()))
        result_cache_add(schedule->cache, cached);
    return true;
}

static void run_attempt(void *context, size_t index) {
    AttemptRun *run = (AttemptRun *)context + index;
    Verdict *verdict = &run->result.got;
    run->has_error = !find_verdict(run, nullptr, verdict);
    VEC_EACH (test, run->cases) {
        if (run->has_error || *verdict != VERDICT_AC) return;
        if (!test->is_own) continue;
        Arena arena = {};
        CaseFiles files = {&arena, run->schedule->programs, test, .keep = true};
        run->has_error = !find_verdict(run, &files, verdict) && !files.is_dropped;
        if (*verdict != VERDICT_AC) run->result.case_name = test->name;
        case_close(&files);
        arena_free(&arena);
    }
}

bool attempts_run(Arena *arena, Schedule *schedule, Attempts attempts, Cases cases, Error *error) {
    ProblemResult *result = schedule->result;
    AttemptRun *runs = ARENA_NEW(arena, AttemptRun, attempts.count);
    for (size_t i = 0; i < attempts.count; i++)
        runs[i] = (AttemptRun){schedule, &attempts.at[i], .cases = cases};
    pool_for(attempts.count, run_attempt, runs);
    for (const AttemptRun *run = runs; run < runs + attempts.count; run++) {
        AttemptResult got = run->result;
        if (run->has_error) return FAIL(error, "%s", run->error.message);
        if (run->attempt->expected == VERDICT_UB && sanitizer_unavailable_reason()) continue;
        got.path = path_shown(&result->arena, run->attempt->program.source);
        got.path = str_copy(&result->arena, str_from(got.path));
        got.expected = run->attempt->expected;
        if (got.case_name) got.case_name = str_copy(&result->arena, str_from(got.case_name));
        VEC_PUSH(&result->arena, result->attempts, got);
        if (got.got != got.expected) result->verdict = VERDICT_FAIL;
    }
    return true;
}

void attempts_free(Attempts *attempts) {
    VEC_EACH (attempt, *attempts) program_free(&attempt->program);
}
