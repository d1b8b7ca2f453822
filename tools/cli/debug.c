/* The solution first runs once without gdb, to learn whether it will stop by itself. If it will,
   gdb runs it to that point and selects the user's own frame. Otherwise gdb stops in main. */
#include "base/environment.h"
#include "base/file.h"
#include "base/path.h"
#include "check/plan.h"
#include "check/result_cache.h"
#include "cli/local.h"
#include "inspect/debug_build.h"
#include "inspect/unset.h"
#include "judge/worker_files.h"
#include "system/clock.h"
#include "system/os.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    bool at_fault; /* run until it crashes or a sanitizer stops it */
    SourcePlace at_line;
} Stop;

/* The case that failed last, or else the first one; null if there is none. */
static bool choose_case(Arena *arena, Local *local, const char **name, Error *error) {
    *name = local_options.case_name;
    if (*name || local->programs.interactor) return true;
    ResultCache cache;
    result_cache_load(&cache, local->solution.source);
    *name = str_copy(arena, str_from(cache.last.failed_case));
    bool is_elsewhere = cache.last.was_other_tests;
    result_cache_free(&cache);
    if (**name && !is_elsewhere) return true;

    Plan plan;
    if (!plan_make(arena, &local->programs, nullptr, &plan, error)) return false;
    Cases cases = plan.first.count ? plan.first : plan.generated;
    *name = cases.count ? cases.at[0].name : nullptr;
    if (*name) cli_note("the last check left none of the problem's cases failing");
    return true;
}

static bool find_stop(Local *local, bool is_sanitized, Stop *stop, Error *error) {
    Arena *arena = local->files.arena;
    if (!is_sanitized) {
        Trial trial = trial_as_judge(&local->files, &local->solution);
        Outcome outcome;
        trial.skips_answer = true;
        if (!trial_run(&trial, &local->files, &outcome, error)) return false;
        stop->at_fault = outcome.verdict == VERDICT_RE && outcome.process.signal;
        return true;
    }
    SanitizedSetup setup = {&local->solution, &local->files, &VARIANT_SANITIZED,
                            local->programs.limits.cpu_us + SECOND, .plain_run_broke = true};
    SanitizedRun run;
    Cause cause;
    if (!sanitized_run(&setup, fill_all(FILL_NEGATIVE), RUN_NAMING_LINES, &run, error) ||
        !unset_find(&setup, FILL_NEGATIVE, &run, true, &cause, error))
        return false;
    stop->at_fault = run.ending == RUN_FOUND;
    stop->at_line = cause.place;
    if (stop->at_fault && !cause.kind)
        cause = finding_cause(arena, &local->solution.bundle, &run.finding);
    local_show_cause(arena, &cause);
    return true;
}

/* A copy of the descriptor that gdb inherits. gdb's commands name it as /dev/fd/N, so that no path
   has to be quoted for gdb or for its shell. */
static int pass_text(Str text, Error *error) {
    int fd = os_memory_file(error);
    return fd >= 0 && worker_files_write(fd, text, error) ? dup(fd) : -1;
}

/* How `frame` names each of the user's files, for grep. */
static Str list_own_files(Arena *arena, const Bundle *bundle) {
    Buffer list = {.arena = arena};
    VEC_EACH (file, bundle->files) {
        const char *real = path_real(arena, file->path);
        if (real) buffer_format(&list, " at %s:\n", real);
    }
    return buffer_str(&list);
}

static Str write_script(Arena *arena, bool is_sanitized, int input, int own_files, Stop stop) {
    Buffer script = {.arena = arena};
    buffer_format(&script, "set confirm off\nset print inferior-events off\n");
    for (const char *const *variable = local_environment(arena); *variable; variable++)
        if (!str_starts_with(str_from(*variable), "PATH="))
            buffer_format(&script, "set environment %s\n", *variable);
    if (input != NO_FILE) buffer_format(&script, "set args < /dev/fd/%d\n", input);
    /* assets/runtime/report.c has these functions, which are called before any report. */
    if (is_sanitized)
        buffer_format(&script, "break __asan_on_error\nbreak __ubsan_on_report\n"
                               "break ojpack_report\n");
    const char *real = stop.at_line.path ? path_real(arena, stop.at_line.path) : nullptr;
    if (!stop.at_fault && real && !strpbrk(real, "\"\n"))
        buffer_format(&script, "tbreak -source \"%s\" -line %zu\n", real, stop.at_line.line);
    else if (!stop.at_fault)
        buffer_format(&script, "tbreak main\n");
    buffer_format(&script, "run\n");
    if (stop.at_fault)
        buffer_format(&script,
                      "define own-frame\n"
                      "  pipe with filename-display absolute -- frame | grep -qFf /dev/fd/%d\n"
                      "end\n"
                      "own-frame\n"
                      "while $_shell_exitcode\n  up-silently\n  own-frame\nend\n"
                      "frame\n",
                      own_files);
    return buffer_str(&script);
}

/* gdb takes over the terminal, so it is not started as a judged program is. */
static bool start_gdb(const char *const *arguments, uint64_t stack_bytes, Error *error) {
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = size_min(stack_bytes, stack.rlim_max);
    setrlimit(RLIMIT_STACK, &stack);
    pid_t child;
    errno = posix_spawn(&child, arguments[0], nullptr, nullptr, (char *const *)arguments, environ);
    if (errno) return FAIL_ERRNO(error, "cannot start %s", arguments[0]);
    /* Ctrl-C is meant for gdb, and the program that it debugs must stay on disk. */
    signal(SIGINT, SIG_IGN);
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) continue;
    return true;
}

static bool debug_build(Arena *arena, Local *local, const char *gdb, bool is_sanitized,
                        Error *error) {
    const char *name;
    int input = NO_FILE;
    Stop stop = {};
    if (!choose_case(arena, local, &name, error) ||
        (name && !local_open_case(arena, local, name, &input, error)))
        return false;
    if (name)
        cli_note("the input is %s", case_label(&local->files));
    else
        cli_note("type the input when the solution asks for it");
    const Variant *variant = is_sanitized ? &VARIANT_DEBUG_SANITIZED : &VARIANT_DEBUG;
    const Build *build = program_require(arena, &local->solution, variant, error);
    if (!build || (name && !find_stop(local, is_sanitized, &stop, error))) return false;

    int own_files = pass_text(list_own_files(arena, &local->solution.bundle), error);
    if (own_files < 0) return false;
    if (name) input = dup(input);
    int script = pass_text(write_script(arena, is_sanitized, input, own_files, stop), error);
    if (script < 0) return false;
    const char *script_path = str_format(arena, "/dev/fd/%d", script);
    return start_gdb((const char *[]){gdb, "-q", "-x", script_path, build->command.at[0], nullptr},
                     sanitizer_limits(&local->programs.limits, 0, false).stack_bytes, error);
}

static Status debug_solution(Arena *arena, Local *local) {
    const char *gdb = process_find(arena, "gdb");
    if (!gdb) {
        cli_note("gdb is not installed. Get it with `sudo apt install gdb` (Debian, Ubuntu, WSL), "
                 "`sudo dnf install gdb` (Fedora) or `sudo pacman -S gdb` (Arch)");
        return STATUS_ERROR;
    }
    const Build *build;
    Error error;
    Status status = local_build(arena, local, &build);
    if (status != STATUS_PASSED) return status;
    bool is_sanitized = build->variant != &VARIANT_JUDGE;
    return debug_build(arena, local, gdb, is_sanitized, &error) ? STATUS_PASSED : cli_fail(&error);
}

static Status run(Arena *arena, Strings operands) {
    return local_start(arena, operands, true, debug_solution);
}

const Command DEBUG_COMMAND = {
    .name = "debug",
    .operands = "[PROBLEM]",
    .summary = "Open the last failing case in gdb, at the faulty line",
    .details =
        "gdb stops at the crash or the sanitizer's finding, or else in main. The solution is\n"
        "built with LOCAL defined. In gdb, `run` starts the case again.",
    .options = (const Option[]){LOCAL_OPTIONS, {}},
    .most_operands = 1,
    .run = run,
};
