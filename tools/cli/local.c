#include "cli/local.h"

#include "check/plan.h"
#include "judge/worker_files.h"
#include "program/sanitizer.h"
#include "report/details.h"
#include "system/os.h"

#include <fcntl.h>
#include <unistd.h>

LocalOptions local_options;

static Strings with_macros(Arena *arena, Strings flags) {
    compilation_add_flags(arena, &flags, "-DLOCAL");
    VEC_EACH (macro, local_options.macros)
        VEC_PUSH(arena, flags, str_format(arena, "-D%s", *macro));
    return flags;
}

/* The helpers keep the problem's settings, so that a case is the same one that `check` ran. */
static bool prepare_solution(Arena *arena, Local *local, Error *error) {
    Program *grader = &local->programs.grader, *solution = &local->solution;
    local->settings = local->problem.settings;
    local->settings.flags = with_macros(arena, local->settings.flags);
    local->settings.cxx_flags = with_macros(arena, local->settings.cxx_flags);
    local->settings.minify = false;
    ProgramOptions options = {&local->settings, true, .grader = grader->source ? grader : nullptr};
    if (!program_prepare(arena, solution, local->programs.solution.source, &options, error))
        return false;
    /* As an extra flag, LOCAL lets the precompiled header of `check` serve here too. */
    compilation_drop_flags(arena, &solution->job.flags, "-DLOCAL");
    compilation_add_flags(arena, &solution->job.extra_flags, "-DLOCAL");
    return true;
}

Status local_start(Arena *arena, Strings operands, bool needs_cases,
                   Status (*use)(Arena *arena, Local *local)) {
    Location location;
    Local local = {};
    Error error;
    bool ready = locate_one(arena, judging_selection(operands), &location, &error) &&
                 judging_start(&error) &&
                 problem_load(arena, &location, &judging.check.problem, &local.problem, &error) &&
                 programs_prepare(arena, &local.programs, &local.problem,
                                  needs_cases ? ALL_ROLES : 1U << SOLUTION,
                                  !judging.check.no_sanitize, &error) &&
                 prepare_solution(arena, &local, &error);
    Status status = ready ? use(arena, &local) : cli_fail(&error);
    if (local.files.test) case_close(&local.files);
    program_free(&local.solution);
    programs_free(&local.programs);
    return status;
}

Status local_build(Arena *arena, Local *local, const Build **build) {
    Error error;
    *build = nullptr;
    if (local->programs.sanitize)
        sanitizer_build(arena, &local->solution, &VARIANT_SANITIZED, build, &error);
    judging_note_missing_sanitizers();
    if (!*build) *build = program_build(&local->solution, &VARIANT_JUDGE, &error);
    if (!*build) return cli_fail(&error);
    if ((*build)->command.count) return STATUS_PASSED;

    Style style = style_of(stderr);
    Buffer out = {.arena = arena};
    Diagnostics messages =
        diagnostics_translate(arena, &local->solution.bundle, (*build)->messages);
    details_add_cause(&out, &style, &messages.cause);
    details_add_diagnostics(&out, &style, &messages);
    fputs(buffer_str(&out).data, stderr);
    return STATUS_FAILED;
}

bool local_open_case(Arena *arena, Local *local, const char *name, int *input, Error *error) {
    if (local->programs.interactor)
        return FAIL(error, "the cases of an interactive problem are for its interactor; leave out "
                           "--case, and type its replies");
    if (!plan_find_case(arena, &local->programs, name, &local->test, error)) return false;
    local->files = (CaseFiles){arena, &local->programs, &local->test, .keep = true};
    TextFile *text = case_input(&local->files, error);
    return text && local_copy_input(text, input, error);
}

bool local_copy_input(TextFile *text, int *input, Error *error) {
    int copy = os_memory_file(error);
    if (copy < 0) return false;
    *input = text_file_copy(text, copy, error) ? os_reopen(copy, O_RDONLY, error) : -1;
    close(copy);
    return *input >= 0;
}

const char *const *local_environment(Arena *arena) {
    Strings variables = {};
    for (const char *const *next = sanitizer_environment(arena, fill_all(FILL_NEGATIVE), true);
         *next; next++)
        VEC_PUSH(arena, variables, *next);
    VEC_PUSH(arena, variables, LOCAL_VARIABLE "=1");
    VEC_PUSH(arena, variables, nullptr);
    return variables.at;
}

void local_show_cause(Arena *arena, const Cause *cause) {
    Style style = style_of(stderr);
    Buffer out = {.arena = arena};
    details_add_cause(&out, &style, cause);
    fputs(buffer_str(&out).data, stderr);
}
