#include "judge/checker.h"

#include "base/buffer.h"
#include "judge/run.h"
#include "judge/worker_files.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { REMARK_BYTES = 4 << 10 };

/* testlib's exit statuses. */
enum {
    WRONG = 1,
    PRESENTATION = 2,
    CHECKER_FAILED = 3,
    EXTRA_OUTPUT = 4,
    POINTS = 7,
    OUTPUT_ENDED = 8,
    PARTIAL = 16
};

static Verdict verdict_of_testlib(int status) {
    if (status == PRESENTATION || status == EXTRA_OUTPUT || status == OUTPUT_ENDED)
        return VERDICT_PE;
    return status == WRONG || status == POINTS || status >= PARTIAL ? VERDICT_WA : VERDICT_ERROR;
}

/* BOJ's own checkers reject by assert, so an abort is a ruling. Any other crash is their fault. */
bool checker_read_ending(CaseFiles *files, Helper *helper, const ProcessResult *ending,
                         Ruling *ruling, Error *error) {
    enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127 }; /* from a shell or the dynamic loader */
    const ProblemPrograms *programs = files->programs;
    *ruling = (Ruling){.verdict = VERDICT_AC};
    if (process_succeeded(ending)) return true;
    bool is_testlib =
        helper == programs->checker && programs->checker_protocol.has_testlib_statuses;
    ruling->verdict =
        is_testlib && !ending->signal ? verdict_of_testlib(ending->exit_code) : VERDICT_WA;
    if (ruling->verdict == VERDICT_ERROR || ending->overrun ||
        (ending->signal && ending->signal != SIGABRT) || ending->exit_code == CANNOT_EXECUTE ||
        ending->exit_code == NOT_FOUND) {
        /* testlib's own failure status speaks of this input or its answer, and is no crash. */
        bool blames_case = ruling->verdict == VERDICT_ERROR || case_may_break_promises(files);
        if (helper->is_from_bank && blames_case && !files->test->answer) {
            files->doubt = DOUBT_CHECKER_FAILS;
            error_set(error, "the checker fails on %s", case_label(files));
        } else {
            helper_blame_run(files->arena, helper, case_label(files), ending, error);
        }
        return case_fail_by(files, helper);
    }
    ruling->remark = helper_errors(files->arena, helper, ending->errors);
    return true;
}

/* BOJ ignores spaces at the end of a line, and the last line's end. Some of the bank's checkers
   do not, so they get the output and the answer without that difference. */
static bool tidy_text(int fd, Error *error) {
    TextFile file = text_file_from(fd, "a program's output", true);
    Arena arena = {};
    Buffer tidy = {.arena = &arena};
    Str rest = {}, line;
    bool ok = text_file_read(&arena, &file, &rest, error);
    rest = str_trim_end(rest);
    while (str_next_line(&rest, &line)) {
        buffer_add(&tidy, str_trim_end(line));
        buffer_add_char(&tidy, '\n');
    }
    ok = ok && worker_files_write(fd, buffer_str(&tidy), error);
    arena_free(&arena);
    return ok;
}

static bool run_checker(CaseFiles *files, bool may_serve, ProcessResult *ending, Error *error) {
    static const char *const boj_order[] = {"/dev/fd/3", "/dev/fd/4", "/dev/fd/5", nullptr};
    static const char *const testlib_order[] = {"/dev/fd/3", "/dev/fd/5", "/dev/fd/4", nullptr};
    Helper *checker = files->programs->checker;
    bool is_swapped = files->programs->checker_protocol.output_before_answer;
    const WorkerFiles *worker = worker_files(error);
    const Build *build = helper_build(files->arena, checker, may_serve, error);
    ProcessSpec spec;
    if (!build) return case_fail_by(files, checker);
    if (!worker || !text_file_copy(&files->input, worker->input, error) ||
        !text_file_copy(&files->answer, worker->answer, error) ||
        (checker->is_from_bank &&
         !(tidy_text(worker->answer, error) && tidy_text(worker->output, error))) ||
        !run_prepare(files->arena, build, &checker->limits, is_swapped ? testlib_order : boj_order,
                     &spec, error))
        return false;
    memcpy(spec.files + 3, (int[]){worker->input, worker->answer, worker->output}, 3 * sizeof(int));
    spec.extra_files = 3;
    spec.files[STDOUT_FILENO] = worker->remarks;
    return run_program(files->arena, build, spec, may_serve, ending, error);
}

/* testlib prints `points 12.5 MESSAGE`. */
static double points_in(Arena *arena, const ProcessResult *ending) {
    Str before, after;
    str_cut(ending->errors, "points ", &before, &after);
    return ending->exit_code == POINTS ? strtod(str_copy(arena, str_take(after, 40)), nullptr) : -1;
}

/* An output that earns points is accepted if it earns as many as the answer does. */
static bool compare_points(CaseFiles *files, Ruling *ruling, Error *error) {
    ProcessResult earned, full;
    if (!run_checker(files, false, &earned, error) ||
        !text_file_copy(&files->answer, worker_files(error)->output, error) ||
        !run_checker(files, false, &full, error))
        return false;
    double most = points_in(files->arena, &full);
    if (most > 0 && points_in(files->arena, &earned) >= most) ruling->verdict = VERDICT_AC;
    return true;
}

bool checker_ask(CaseFiles *files, Ruling *ruling, Error *error) {
    ProcessResult ending;
    if (!run_checker(files, files->quick, &ending, error) ||
        !checker_read_ending(files, files->programs->checker, &ending, ruling, error))
        return false;
    if (ending.exit_code == POINTS && files->programs->checker_protocol.has_testlib_statuses)
        return compare_points(files, ruling, error);
    if (ruling->verdict == VERDICT_AC || ruling->remark.size) return true;
    TextFile printed = text_file_from(worker_files(error)->remarks, "the checker's output", true);
    return text_file_head(files->arena, &printed, REMARK_BYTES, &ruling->remark, error);
}

/* Sets `*rejected` unless the checker accepts every kind of rubbish. A case with no answer is left
   out. */
static bool try_rubbish(CaseFiles *files, bool *tried, bool *rejected, Error *error) {
    static const char *const rubbish[] = {"-987654321 rubbish\n", "rubbish\n", ""};
    TextFile *answer;
    if (!case_input(files, error) || !case_answer(files, &answer, error)) return files->is_dropped;
    for (size_t i = 0; answer && i < COUNT_OF(rubbish) && !*rejected; i++) {
        ProcessResult ending;
        const WorkerFiles *worker = worker_files(error);
        if (!worker || !worker_files_write(worker->output, str_from(rubbish[i]), error) ||
            !run_checker(files, false, &ending, error))
            return false;
        *tried = true;
        /* With swapped arguments, testlib takes the rubbish for the answer and blames itself. */
        *rejected = !process_succeeded(&ending) &&
                    !(ending.exit_code == CHECKER_FAILED &&
                      files->programs->checker_protocol.has_testlib_statuses);
    }
    return true;
}

bool checker_test(Arena *arena, ProblemPrograms *programs, Cases cases, Error *error) {
    enum { MOST_CASES = 8 };
    Helper *checker = programs->checker;
    bool tried = false, rejected = false, ok = true;
    for (size_t i = 0; ok && !rejected && i < size_min(cases.count, MOST_CASES); i++) {
        CaseFiles files = {arena, programs, &cases.at[i], .keep = true};
        ok = !helper_is_usable(checker) || try_rubbish(&files, &tried, &rejected, error);
        case_close(&files);
    }
    if (!ok) return !helper_is_usable(checker);
    if (rejected || !tried) return true;
    error_set(error,
              "%s does not reject rubbish, so it could pass any solution. Are two of its arguments "
              "swapped? "
              "It is called with %s",
              helper_name(arena, checker),
              programs->checker_protocol.output_before_answer
                  ? "testlib's order: input, output, answer. For BOJ's order, name it checker.cpp "
                    "and remove testlib_checker"
                  : "BOJ's order: input, answer, output");
    helper_blame(checker, false, error);
    return checker->is_from_bank;
}
