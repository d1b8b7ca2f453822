#include "judge/trial.h"

#include "judge/desk.h"
#include "judge/dialogue.h"
#include "system/clock.h"

#include <signal.h>
#include <unistd.h>

enum { TEXT_SHOWN = 4 << 10 };

/* A run, and the files that it needs. */
typedef struct {
    Arena *arena;
    Kit *kit;
    CaseFiles *files;
    const Desk *desk;
    Program *program;
    ProcessSpec spec;
    Dialogue dialogue; /* without an interactor, only `solution` is set */
} Trial;

static bool prepare(Trial *trial, Program *program, CaseFiles *files, const Limits *limits,
                    Error *error) {
    *trial = (Trial){files->arena, files->kit, files, desk_get(error), .program = program};
    return trial->desk && case_input(files, error) &&
           kit_spec(trial->arena, program, limits, NULL, &trial->spec, error);
}

static bool run(Trial *trial, int output, bool may_serve, Error *error) {
    Kit *kit = trial->kit;
    int input = trial->desk->input;
    if (!text_file_copy(&trial->files->input, input, error)) return false;
    if (!kit_has(kit, INTERACTOR)) {
        trial->spec.files[STDIN_FILENO] = input;
        trial->spec.files[STDOUT_FILENO] = output;
        return kit_run(trial->arena, trial->program, trial->spec, may_serve,
                       &trial->dialogue.solution, error);
    }
    ProcessSpec interactor;
    if (!kit_spec(trial->arena, &kit->programs[INTERACTOR], &kit->limits[INTERACTOR],
                  (const char *[]){"/dev/fd/3", NULL}, &interactor, error))
        return false;
    interactor.files[3] = input;
    interactor.extra_files = 1;
    return dialogue_run(trial->arena, trial->spec, interactor, &trial->dialogue, error);
}

static Verdict verdict_of_ending(const ProcessResult *result) {
    switch (result->overrun) {
    case PAST_CPU:
    case PAST_WALL: return VERDICT_TLE;
    case PAST_MEMORY: return VERDICT_MLE;
    case PAST_OUTPUT: return VERDICT_OLE;
    case WITHIN_LIMITS: break;
    }
    return process_succeeded(result) ? VERDICT_AC : VERDICT_RE;
}

static Verdict verdict_of_testlib(int exit_code) {
    enum { WRONG = 1, PRESENTATION = 2, EXTRA_OUTPUT = 4, OUTPUT_ENDED = 8 };
    if (exit_code == PRESENTATION || exit_code == EXTRA_OUTPUT || exit_code == OUTPUT_ENDED)
        return VERDICT_PE;
    return exit_code == WRONG ? VERDICT_WA : VERDICT_ERROR;
}

/* BOJ's own checkers reject by assert, so an abort is a verdict; any other crash is their fault. */
static bool take_ruling(Trial *trial, Role role, const ProcessResult *ruling, Outcome *outcome,
                        Error *error) {
    enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127 }; /* from a shell or the dynamic loader */
    const Program *program = &trial->kit->programs[role];
    if (process_succeeded(ruling)) return true;
    outcome->verdict = trial->kit->problem->settings.testlib_checker
                           ? verdict_of_testlib(ruling->exit_code)
                           : VERDICT_WA;
    if (outcome->verdict == VERDICT_ERROR || ruling->overrun ||
        (ruling->signal && ruling->signal != SIGABRT) || ruling->exit_code == CANNOT_EXECUTE ||
        ruling->exit_code == NOT_FOUND)
        return kit_blame(trial->arena, trial->kit, role, case_label(trial->files), ruling, error);
    Explanation *explanation = &outcome->explanation;
    explanation->judge = role == CHECKER ? "checker" : "interactor";
    explanation->remark =
        program->kind == BUILD_NOTHING
            ? ruling->errors
            : diagnostics_of_run(trial->arena, &program->bundle, ruling->errors);
    return true;
}

static bool ask_checker(Trial *trial, TextFile *output, Outcome *outcome, Error *error) {
    static const char *const boj_order[] = {"/dev/fd/3", "/dev/fd/4", "/dev/fd/5", NULL};
    static const char *const testlib_order[] = {"/dev/fd/3", "/dev/fd/5", "/dev/fd/4", NULL};
    Kit *kit = trial->kit;
    const Desk *desk = trial->desk;
    Explanation *explanation = &outcome->explanation;
    ProcessSpec spec;
    ProcessResult ruling;
    if (!text_file_copy(&trial->files->input, desk->input, error) ||
        !text_file_copy(&trial->files->answer, desk->answer, error) ||
        !kit_spec(trial->arena, &kit->programs[CHECKER], &kit->limits[CHECKER],
                  kit->problem->settings.testlib_checker ? testlib_order : boj_order, &spec, error))
        return false;
    memcpy(spec.files + 3, (int[]){desk->input, desk->answer, desk->output}, 3 * sizeof(int));
    spec.extra_files = 3;
    spec.files[STDOUT_FILENO] = desk->remarks;
    if (!kit_run(trial->arena, &kit->programs[CHECKER], spec, true, &ruling, error) ||
        !take_ruling(trial, CHECKER, &ruling, outcome, error))
        return false;
    if (outcome->verdict == VERDICT_AC) return true;
    TextFile printed = text_file_from(desk->remarks, "the checker's output", true);
    return text_file_head(trial->arena, output, TEXT_SHOWN, &explanation->output, error) &&
           (explanation->remark.size ||
            text_file_head(trial->arena, &printed, TEXT_SHOWN, &explanation->remark, error));
}

static bool judge_output(Trial *trial, bool explain, Outcome *outcome, Error *error) {
    TextFile output = text_file_from(trial->desk->output, "the solution's output", true);
    TextFile *answer = &trial->files->answer;
    Comparison comparison;
    if (kit_has(trial->kit, CHECKER)) return ask_checker(trial, &output, outcome, error);
    if (!compare_output(&output, answer, &trial->kit->problem->settings.compare, &comparison,
                        error))
        return false;
    outcome->verdict = comparison.verdict;
    return !explain || outcome->verdict == VERDICT_AC ||
           difference_find(trial->arena, &output, answer, &comparison,
                           &outcome->explanation.difference, error);
}

static bool judge_dialogue(Trial *trial, Outcome *outcome, Error *error) {
    const Dialogue *dialogue = &trial->dialogue;
    outcome->explanation.transcript = dialogue->transcript;
    if (dialogue->solution_owed_reply)
        outcome->explanation.hint = "both sides were waiting, and nothing came from the solution; "
                                    "does it flush its output after each line?";
    if (outcome->verdict != VERDICT_AC && !dialogue->interactor_ended_first) return true;
    if (!process_succeeded(&dialogue->interactor)) outcome->explanation.ending = NULL;
    return take_ruling(trial, INTERACTOR, &dialogue->interactor, outcome, error);
}

static bool show_input(CaseFiles *files, Explanation *explanation, Error *error) {
    explanation->label = case_label(files);
    explanation->input_bytes = files->input.size;
    return text_file_head(files->arena, &files->input, TEXT_SHOWN, &explanation->input, error);
}

bool trial_judge(Program *solution, CaseFiles *files, bool explain, Outcome *outcome,
                 Error *error) {
    Trial trial;
    Limits limits = files->kit->limits[SOLUTION];
    bool interactive = kit_has(files->kit, INTERACTOR);
    if (!interactive && !case_answer(files, error)) return false;
    limits.output_bytes = size_max(limits.output_bytes, 2 * files->answer.size);
    if (!prepare(&trial, solution, files, &limits, error) ||
        !run(&trial, trial.desk->output, true, error))
        return false;

    const ProcessResult *result = &trial.dialogue.solution;
    *outcome = (Outcome){verdict_of_ending(result), result->cpu_us, .memory_kb = result->memory_kb};
    Explanation *explanation = &outcome->explanation;
    if (outcome->verdict != VERDICT_AC)
        explanation->ending = process_describe(trial.arena, result, &limits);
    if (interactive
            ? !judge_dialogue(&trial, outcome, error)
            : outcome->verdict == VERDICT_AC && !judge_output(&trial, explain, outcome, error))
        return false;
    if (!explain || outcome->verdict == VERDICT_AC) return true;
    explanation->errors =
        diagnostics_of_run(trial.arena, &solution->bundle, result->errors);
    return show_input(files, explanation, error);
}

/* Where the judge's build ran out of something, this one would too, and only an early finding is of
   use. */
static Limits sanitized_limits(const Limits *judged, const Outcome *outcome) {
    uint64_t time = 20 * judged->cpu_us + 2 * SECOND;
    if (outcome->verdict == VERDICT_MLE) time = 2 * SECOND;
    if (outcome->verdict == VERDICT_TLE || outcome->verdict == VERDICT_OLE) time = SECOND;
    return sanitizer_limits(judged, time, !outcome->explanation.ending);
}

bool trial_sanitize(Program *sanitized, CaseFiles *files, bool explain, Outcome *outcome,
                    Error *error) {
    enum { QUICK_RUN_US = 10 * MILLISECOND };
    bool passed = outcome->verdict == VERDICT_AC;
    if (!sanitized->source || (!passed && !explain)) return true;
    if (!program_build(sanitized, error)) return false;
    if (!sanitized->built.output) return true;

    Trial trial;
    Limits limits = sanitized_limits(&files->kit->limits[SOLUTION], outcome);
    const ProcessResult *result = &trial.dialogue.solution;
    if (!prepare(&trial, sanitized, files, &limits, error)) return false;
    if (passed && outcome->cpu_us < QUICK_RUN_US) {
        trial.spec.environment = sanitizer_environment(trial.arena, false);
        if (!run(&trial, NO_FILE, true, error)) return false;
        bool found = sanitizer_exit_is_finding(result->exit_code);
        outcome->sanitizers_finished = found || process_succeeded(result);
        if (found && !explain) outcome->verdict = VERDICT_UB;
        if (found ? !explain : outcome->sanitizers_finished) return true;
    }
    Finding finding;
    trial.spec.environment = sanitizer_environment(trial.arena, explain);
    if (!run(&trial, NO_FILE, false, error)) return false;
    /* Its frames are larger, so an overflow says nothing about a run that had stack enough. */
    bool found = sanitizer_found(trial.arena, result, &finding) &&
                 !(finding.is_stack_overflow && !outcome->explanation.ending);
    outcome->sanitizers_finished = found || process_succeeded(result);
    if (!found) return true;
    if (passed) outcome->verdict = VERDICT_UB;
    outcome->explanation.cause = finding_cause(trial.arena, &sanitized->bundle, &finding);
    return !passed || show_input(files, &outcome->explanation, error);
}
