#include "inspect/sanitized_run.h"

#include "base/path.h"

/* ASan says so if it cannot map its memory, as under `ulimit -v`. With many bits of address
   randomization, older ones crash while they start, and may then print one line forever. */
static bool failed_to_start(const ProcessResult *process) {
    enum { NOT_LOADED = 127 };
    Str errors = process->errors;
    if (process->overrun) return str_contains(errors, "DEADLYSIGNAL\nAddressSanitizer:DEADLY");
    return !process_succeeded(process) && !str_contains(errors, "SUMMARY: ") &&
           (str_contains(errors, "Sanitizer") || str_contains(errors, "ASan") ||
            (process->exit_code == NOT_LOADED && str_contains(errors, "error while loading")));
}

static bool try_run(const SanitizedSetup *setup, FillPlan fills, RunDetail detail, Outcome *outcome,
                    Error *error) {
    CaseFiles *files = setup->files;
    const char **environment =
        sanitizer_environment(files->arena, fills, detail == RUN_NAMING_LINES);
    if (setup->plain_run_broke)
        environment[0] = str_format(
            files->arena, "%s:allocator_may_return_null=0:detect_stack_use_after_return=0",
            environment[0]);
    Trial trial = {
        setup->program,
        setup->variant,
        sanitizer_limits(&files->programs->limits, setup->time_us, !setup->plain_run_broke),
        environment,
        .may_serve = detail == RUN_SERVED,
        .fixed_addresses = true,
        .skips_answer = true,
        .hashes = true,
    };
    return trial_run(&trial, files, outcome, error);
}

static void classify(const SanitizedSetup *setup, const Outcome *outcome, SanitizedRun *run) {
    const ProcessResult *process = &outcome->process;
    Finding *finding = &run->finding;
    if (process->overrun) {
        run->ending = outcome->verdict == VERDICT_TLE ? RUN_OUT_OF_TIME : RUN_OUT_OF_ROOM;
    } else if (process->exit_code == FINDING_STATUS) {
        if (!finding->cause.kind)
            finding->cause = cause_make(setup->files->arena, CAUSE_REPORT_LOST);
        bool needs_room = finding->is_stack_overflow || finding->is_allocation_too_large;
        run->ending = needs_room && !setup->plain_run_broke ? RUN_OUT_OF_ROOM : RUN_FOUND;
    }
    if (run->ending == RUN_FOUND) run->behaviour = hash_of(str_from(finding->cause.what));
    if (run->ending > RUN_FOUND) run->behaviour = (Hash){run->ending, 0};
}

bool sanitized_run(const SanitizedSetup *setup, FillPlan fills, RunDetail detail, SanitizedRun *run,
                   Error *error) {
    enum { TRIES = 3 };
    Arena *arena = setup->files->arena;
    Outcome outcome;
    for (int tries = 0; tries < TRIES; tries++) {
        if (!try_run(setup, fills, detail, &outcome, error)) return false;
        *run = (SanitizedRun){RUN_ENDED,
                              outcome.behaviour,
                              outcome.process.cpu_us,
                              .errors = outcome.process.errors,
                              .was_killed = outcome.process.signal,
                              .compared_fill = fills.mode == FILL_AND_WATCH &&
                                               outcome.process.exit_code == COMPARED_STATUS};
        if (!sanitizer_found(arena, &outcome.process, &run->finding) &&
            failed_to_start(&outcome.process))
            continue;
        classify(setup, &outcome, run);
        return true;
    }
    return FAIL(error,
                "undefined behaviour cannot be searched for; --no-sanitize judges without that "
                "search.\nUnder sanitizers, %s cannot start:\n%.*s",
                path_shown(arena, setup->program->source),
                STR_ARG(str_trim(str_take(outcome.process.errors, 400))));
}
