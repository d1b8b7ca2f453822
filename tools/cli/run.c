#include "judge/run.h"
#include "cli/local.h"
#include "program/sanitizer.h"
#include "report/style.h"
#include "system/os.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file is cleaned as `check` would clean it. A terminal or a pipe is passed on as it is, because
   its text must flow. */
static bool choose_input(Arena *arena, Local *local, int *input, Error *error) {
    struct stat status;
    if (local_options.case_name)
        return local_open_case(arena, local, local_options.case_name, input, error);
    *input = STDIN_FILENO;
    if (isatty(*input)) cli_note("type the input; if the solution waits for more, Ctrl-D ends it");
    if (fstat(*input, &status) || !S_ISREG(status.st_mode) || lseek(*input, 0, SEEK_CUR))
        return true;
    TextFile text = text_file_from(*input, "standard input", false);
    return local_copy_input(&text, input, error);
}

/* Passes on what the solution writes to standard error, but keeps back a sanitizer's report.
   Returns the last part of all that, since a failed assert gives its reason before the report. */
static Str relay_errors(Arena *arena, FILE *errors, const Bundle *bundle, Str *report) {
    enum { MOST_KEPT = 1 << 20 };
    Buffer kept = {.arena = arena};
    size_t relayed = 0, room = 0;
    char *text = nullptr;
    for (ssize_t size; (size = getline(&text, &room, errors)) > 0;) {
        Str line = {text, size};
        bool is_report = kept.size > relayed || finding_starts_at(line);
        if (!is_report && finding_is_banner(line)) continue;
        if (!is_report && kept.size > MOST_KEPT / 2) kept.size = 0;
        if (kept.size < MOST_KEPT) buffer_add(&kept, str_take(line, MOST_KEPT / 4));
        if (is_report) continue;
        relayed = kept.size;
        Arena own = {};
        line = diagnostics_of_run(&own, bundle, line);
        fwrite(line.data, 1, line.size, stderr);
        arena_free(&own);
    }
    free(text);
    *report = str_drop(buffer_str(&kept), relayed);
    return buffer_str(&kept);
}

static bool execute(Arena *arena, ProcessSpec spec, const Bundle *bundle, ProcessResult *result,
                    Str *report, Error *error) {
    int ends[2];
    if (!os_pipe(ends)) return FAIL_ERRNO(error, "cannot make a pipe");
    spec.files[STDOUT_FILENO] = STDOUT_FILENO;
    spec.files[STDERR_FILENO] = ends[1];
    spec.environment = local_environment(arena);
    spec.folder = ".";
    Process *process = process_start(&spec, error);
    close(ends[1]);
    FILE *errors = fdopen(ends[0], "r");
    Str kept = errors ? relay_errors(arena, errors, bundle, report) : (Str){};
    if (errors)
        fclose(errors);
    else
        close(ends[0]);
    if (!process || !process_wait(arena, process, result, error)) return false;
    result->errors = kept;
    return true;
}

static Status run_solution(Arena *arena, Local *local) {
    const Bundle *bundle = &local->solution.bundle;
    const Build *build;
    Status status = local_build(arena, local, &build);
    if (status != STATUS_PASSED) return status;

    /* Only memory is limited, so that a person may type for as long as they like. */
    Limits limits = sanitizer_limits(&local->programs.limits, 0, false);
    limits.output_bytes = 0;
    ProcessSpec spec;
    ProcessResult result;
    Finding finding;
    Str report = {};
    Error error;
    if (!run_prepare(arena, build, &limits, nullptr, &spec, &error) ||
        !choose_input(arena, local, &spec.files[STDIN_FILENO], &error) ||
        !execute(arena, spec, bundle, &result, &report, &error))
        return cli_fail(&error);

    if (sanitizer_found(arena, &result, &finding)) {
        Cause cause = finding_cause(arena, bundle, &finding);
        local_show_cause(arena, &cause);
    } else {
        fwrite(report.data, 1, report.size, stderr);
        if (!process_succeeded(&result))
            cli_note("the solution %s", process_describe(arena, &result, &limits));
    }
    cli_note("%s, %s%s", style_time(arena, result.cpu_us),
             style_size(arena, result.memory_kb << 10),
             build->variant == &VARIANT_JUDGE ? "" : " with sanitizers, which add to both");
    return process_succeeded(&result) ? STATUS_PASSED : STATUS_FAILED;
}

static Status run(Arena *arena, Strings operands) {
    return local_start(arena, operands, local_options.case_name, run_solution);
}

const Command RUN_COMMAND = {
    .name = "run",
    .operands = "[PROBLEM]",
    .summary = "Run the solution on typed or piped input, or on a case",
    .details =
        "It is built with sanitizers and with LOCAL defined. The last line gives the time and\n"
        "memory; with --no-sanitize they are those of the judge's build.",
    .options = (const Option[]){LOCAL_OPTIONS, {}},
    .most_operands = 1,
    .run = run,
};
