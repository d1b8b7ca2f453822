#include "judge/trial.h"

#include "judge/checker.h"
#include "judge/dialogue.h"
#include "judge/run.h"
#include "judge/worker_files.h"

#include <unistd.h>

enum { INPUT_SHOWN = 4 << 10, OUTPUT_KEPT = 64 << 10 };

Trial trial_as_judge(const CaseFiles *files, Program *program) {
    return (Trial){program, files->quick ? &VARIANT_SERVER : &VARIANT_JUDGE,
                   files->programs->limits, .may_serve = files->quick};
}

static const char *const *wrapped(Arena *arena, const char *const *wrapper,
                                  const char *const *command) {
    Strings words = {};
    while (*wrapper) VEC_PUSH(arena, words, *wrapper++);
    do VEC_PUSH(arena, words, *command);
    while (*command++);
    return words.at;
}

static bool talk(CaseFiles *files, const WorkerFiles *worker, ProcessSpec solution,
                 Dialogue *dialogue, Error *error) {
    Helper *helper = files->programs->interactor;
    const Build *build = helper_build(files->arena, helper, false, error);
    ProcessSpec interactor;
    if (!build || !run_prepare(files->arena, build, &helper->limits,
                               (const char *[]){"/dev/fd/3", nullptr}, &interactor, error))
        return false;
    interactor.files[3] = worker->input;
    interactor.extra_files = 1;
    bool ok = dialogue_run(files->arena, solution, interactor, dialogue, error);
    worker_files_empty_folder(worker);
    return ok;
}

/* Without an interactor, only the dialogue's `solution` is set. */
static bool execute(const Trial *trial, const Limits *limits, CaseFiles *files,
                    const WorkerFiles *worker, Dialogue *dialogue, Error *error) {
    const Build *build = program_require(files->arena, trial->program, trial->variant, error);
    ProcessSpec spec;
    *dialogue = (Dialogue){};
    if (!build || !case_input(files, error)) return false;
    /* The kernel may refuse even to start a program whose arrays are this large. */
    if (limits->counts_address_space && build->loaded_bytes >> 10 > limits->memory_kb) {
        dialogue->solution = (ProcessResult){PAST_MEMORY, .memory_kb = build->loaded_bytes >> 10};
        return worker_files_write(worker->output, STR(""), error);
    }
    if (!run_prepare(files->arena, build, limits, nullptr, &spec, error) ||
        !text_file_copy(&files->input, worker->input, error))
        return false;
    if (trial->environment) spec.environment = trial->environment;
    if (trial->wrapper) spec.arguments = wrapped(files->arena, trial->wrapper, spec.arguments);
    spec.fixed_addresses = trial->fixed_addresses;
    if (files->programs->interactor) return talk(files, worker, spec, dialogue, error);
    spec.files[STDIN_FILENO] = worker->input;
    spec.files[STDOUT_FILENO] = worker->output;
    return run_program(files->arena, build, spec, trial->may_serve, &dialogue->solution, error);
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

static void take_ruling(const char *judge, const Ruling *ruling, Outcome *outcome) {
    if (ruling->verdict == VERDICT_AC) return;
    outcome->verdict = ruling->verdict;
    outcome->explanation.judge = judge;
    outcome->explanation.remark = ruling->remark;
}

static bool judge_dialogue(CaseFiles *files, const Dialogue *dialogue, Outcome *outcome,
                           Error *error) {
    Ruling ruling;
    outcome->had_answer = true;
    outcome->explanation.transcript = dialogue->transcript;
    if (dialogue->solution_owed_reply)
        outcome->explanation.hint = "both sides were waiting, and nothing came from the solution; "
                                    "does it flush its output after each line?";
    if (outcome->verdict != VERDICT_AC && !dialogue->interactor_ended_first) return true;
    if (!process_succeeded(&dialogue->interactor)) outcome->explanation.ending = nullptr;
    if (!checker_read_ending(files, files->programs->interactor, &dialogue->interactor, &ruling,
                             error))
        return false;
    take_ruling("interactor", &ruling, outcome);
    return true;
}

/* Where many outputs are right and nothing can tell which, a different one proves nothing. */
static bool excuse_difference(const CaseFiles *files, Outcome *outcome, Error *error) {
    outcome->verdict = VERDICT_AC;
    outcome->had_answer = false;
    return files->programs->problem->bank.folder ||
           FAIL(
               error,
               "the output on %s differs from the answer, but this problem has more than one right "
               "output (needs_checker in problem.ini); add a checker.c, or a tolerance",
               case_label(files));
}

static bool judge_output(const Trial *trial, CaseFiles *files, TextFile *output, Outcome *outcome,
                         Error *error) {
    const ProblemPrograms *programs = files->programs;
    outcome->had_answer = true;
    if (helper_is_usable(programs->checker)) {
        Ruling ruling;
        if (!checker_ask(files, &ruling, error)) return false;
        take_ruling("checker", &ruling, outcome);
        return true;
    }
    Comparison comparison;
    if (!compare_output(output, &files->answer, &programs->problem->settings.compare, &comparison,
                        error))
        return false;
    outcome->verdict = comparison.verdict;
    if (outcome->verdict == VERDICT_AC) return true;
    if (programs_lack_checker(programs)) return excuse_difference(files, outcome, error);
    return !trial->explains || difference_find(files->arena, output, &files->answer, &comparison,
                                               &outcome->explanation.difference, error);
}

static bool hash_behaviour(TextFile *output, const Dialogue *dialogue, bool is_interactive,
                           Hash *hash, Error *error) {
    int endings[] = {dialogue->solution.exit_code, dialogue->solution.signal,
                     dialogue->interactor.exit_code};
    Hasher hasher = dialogue->said;
    Reader reader;
    reader_start(&reader, output);
    for (; !is_interactive && reader_refill(&reader); reader.next = reader.end)
        hasher_add(&hasher, (Str){reader.next, reader.end - reader.next});
    *hash = HASH_WITH_VALUE(hasher_result(&hasher), endings);
    return reader_finish(&reader, error);
}

bool trial_show_input(CaseFiles *files, Explanation *explanation, Error *error) {
    explanation->label = case_label(files);
    explanation->input_bytes = files->input.size;
    return text_file_head(files->arena, &files->input, INPUT_SHOWN, &explanation->input, error);
}

bool trial_run(const Trial *trial, CaseFiles *files, Outcome *outcome, Error *error) {
    Arena *arena = files->arena;
    const WorkerFiles *worker = worker_files(error);
    bool is_interactive = files->programs->interactor;
    TextFile *answer = nullptr;
    Dialogue dialogue;
    Limits limits = trial->limits;
    if (!worker || (!trial->skips_answer && !case_answer(files, &answer, error))) return false;
    limits.output_bytes = size_max(limits.output_bytes, 2 * files->answer.size);
    if (!execute(trial, &limits, files, worker, &dialogue, error)) return false;

    TextFile output = text_file_from(worker->output, "the solution's output", true);
    Explanation *explanation = &outcome->explanation;
    *outcome = (Outcome){verdict_of_ending(&dialogue.solution), .process = dialogue.solution};
    if (outcome->verdict != VERDICT_AC)
        explanation->ending = process_describe(arena, &outcome->process, &limits);
    if ((trial->hashes &&
         !hash_behaviour(&output, &dialogue, is_interactive, &outcome->behaviour, error)) ||
        (trial->explains && !is_interactive &&
         !text_file_head(arena, &output, OUTPUT_KEPT, &explanation->printed, error)))
        return false;
    if (is_interactive ? !trial->skips_answer && !judge_dialogue(files, &dialogue, outcome, error)
                       : answer && outcome->verdict == VERDICT_AC &&
                             !judge_output(trial, files, &output, outcome, error))
        return false;
    if (!trial->explains || outcome->verdict == VERDICT_AC) return true;

    if (explanation->judge) explanation->output = explanation->printed;
    if (trial->program->bundle.files.count)
        explanation->errors =
            diagnostics_of_run(arena, &trial->program->bundle, outcome->process.errors);
    return trial_show_input(files, explanation, error) &&
           (!answer || text_file_head(arena, answer, OUTPUT_KEPT, &explanation->answer, error));
}
