#include "judge/run.h"
#include "cli/judging.h"
#include "judge/worker_files.h"
#include "program/sanitizer.h"
#include "report/details.h"
#include "system/os.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file is passed on as `check` would pass it. A terminal or a pipe must flow, so it is not. */
static bool choose_input(int *fd, Error *error) {
    struct stat status;
    *fd = STDIN_FILENO;
    if (fstat(*fd, &status) || !S_ISREG(status.st_mode) || lseek(*fd, 0, SEEK_CUR)) return true;
    const WorkerFiles *worker = worker_files(error);
    TextFile input = text_file_from(*fd, "standard input", false);
    return worker && text_file_copy(&input, worker->input, error) &&
           (*fd = os_reopen(worker->input, O_RDONLY, error)) >= 0;
}

/* Passes on what the solution writes to standard error, and keeps back a sanitizer's report. */
static Str relay_errors(Arena *arena, FILE *errors, const Bundle *bundle) {
    enum { LONGEST_REPORT = 1 << 20 };
    Buffer report = {.arena = arena};
    for (char text[4096]; fgets(text, sizeof text, errors);) {
        Str line = str_from(text);
        if (report.size >= LONGEST_REPORT) continue;
        if (report.size || finding_starts_at(line)) {
            buffer_add(&report, line);
        } else if (!finding_is_banner(line)) {
            Arena own = {0};
            line = diagnostics_of_run(&own, bundle, line);
            fwrite(line.data, 1, line.size, stderr);
            arena_free(&own);
        }
    }
    return buffer_str(&report);
}

static bool execute(Arena *arena, Program *program, const Build *build, const Limits *limits,
                    ProcessResult *result, Error *error) {
    ProcessSpec spec;
    int ends[2];
    if (!run_prepare(arena, build, limits, NULL, &spec, error) ||
        !choose_input(&spec.files[STDIN_FILENO], error))
        return false;
    if (!os_pipe(ends)) return FAIL_ERRNO(error, "cannot make a pipe");
    spec.files[STDOUT_FILENO] = STDOUT_FILENO;
    spec.files[STDERR_FILENO] = ends[1];
    spec.environment = sanitizer_environment(arena, (FillPlan){0}, true);
    spec.folder = ".";
    Process *process = process_start(&spec, error);
    close(ends[1]);
    FILE *errors = fdopen(ends[0], "r");
    Str report = relay_errors(arena, errors, &program->bundle);
    fclose(errors);
    if (!process || !process_wait(arena, process, result, error)) return false;
    result->errors = report;
    return true;
}

static Status run_solution(Arena *arena, ProblemPrograms *programs, Buffer *out) {
    Style style = style_of(stderr);
    Program *program = &programs->solution;
    const Build *build = NULL;
    Error error;
    if (programs->sanitize) sanitizer_build(arena, program, &VARIANT_SANITIZED, &build, &error);
    judging_note_obstacle();
    if (!build && !(build = program_build(program, &VARIANT_JUDGE, &error)))
        return cli_fail(&error);
    if (!build->command.count) {
        Diagnostics diagnostics = diagnostics_translate(arena, &program->bundle, build->messages);
        details_add_diagnostics(out, &style, &diagnostics);
        return STATUS_FAILED;
    }

    /* Only memory is limited: a person may type for as long as they like. */
    Limits limits = sanitizer_limits(&programs->limits, 0, false);
    ProcessResult result;
    Finding finding;
    limits.output_bytes = 0;
    if (isatty(STDIN_FILENO))
        cli_note("type the input; if the solution waits for more, Ctrl-D ends it");
    if (!execute(arena, program, build, &limits, &result, &error)) return cli_fail(&error);
    if (sanitizer_found(arena, &result, &finding)) {
        Cause cause = finding_cause(arena, &program->bundle, &finding);
        details_add_cause(out, &style, &cause);
        return STATUS_FAILED;
    }
    fputs(result.errors.data, stderr);
    if (process_succeeded(&result)) return STATUS_PASSED;
    cli_note("the solution %s", process_describe(arena, &result, &limits));
    return STATUS_FAILED;
}

static Status run(Arena *arena, Strings operands) {
    Location location;
    Problem problem;
    ProblemPrograms programs = {0};
    Buffer out = {.arena = arena};
    Error error;
    bool ready = locate_one(arena, judging_selection(operands), &location, &error) &&
                 judging_start(&error) &&
                 problem_load(arena, &location, &judging.check.problem, &problem, &error) &&
                 programs_prepare(arena, &programs, &problem, 1U << SOLUTION,
                                  !judging.check.no_sanitize, &error);
    Status status = ready ? run_solution(arena, &programs, &out) : cli_fail(&error);
    fputs(buffer_str(&out).data, stderr);
    programs_free(&programs);
    return status;
}

const Command RUN_COMMAND = {
    .name = "run",
    .operands = "[PROBLEM]",
    .summary = "Run the solution on typed or piped input, with sanitizers",
    .options = (const Option[]){PROBLEM_ID_OPTION, INCLUDE_OPTION, NO_SANITIZE_OPTION, {0}},
    .most_operands = 1,
    .run = run,
};
