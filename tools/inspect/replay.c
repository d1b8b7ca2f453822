/* Many right programs read a blank with %c or call fflush(stdin). So these are blamed only if the
   case passes once the tracer has repaired them. A value that was cut short cannot be repaired in
   that way, and is reported as a guess. */
#include "inspect/replay.h"

#include "inspect/rewrite.h"
#include "inspect/traced_run.h"

#include <unistd.h>

static void add_tracer(Arena *arena, const Program *, Compilation *job) {
    traced_run_adapt(arena, job);
    compilation_add_flags(arena, &job->flags, "-fno-builtin-pow");
    compilation_add_runtime(arena, job, "tracer.c", TRACED_SCANF " fflush rewind freopen pow exit");
}

/* `job` is the judge's, so that its precompiled header serves. */
static Str find_conversions(Arena *arena, Compilation job) {
    Compiled compiled;
    Error ignored;
    job.source = rewrite_for_columns(arena, job.source);
    compilation_drop_flags(arena, &job.flags, "-w");
    /* A compile must leave a file named Main. Here that is the list of headers, from -MD. */
    compilation_add_flags(arena, &job.extra_flags,
                          "-fsyntax-only -Wconversion -Wno-sign-conversion -MD -MF Main");
    if (!compiler_run(arena, &job, &compiled, &ignored) || !compiled.output) return STR("");
    unlink(compiled.output);
    return compiled.messages;
}

static void add_tracer_and_calls(Arena *arena, const Program *program, Compilation *job) {
    Code code = code_read(arena, job->source, job->language, WITHOUT_DIRECTIVES);
    rewrite_conversions(&code, find_conversions(arena, *job));
    rewrite_returns_of_main(&code);
    job->source = code_write(&code);
    compilation_add_header(arena, job, "ojpack_tracer.h", asset_find("runtime/tracer.h")->text);
    compilation_add_flags(arena, &job->extra_flags, "-include ojpack_tracer.h -O0");
    add_tracer(arena, program, job);
}

static const Variant VARIANT_TRACED_UNEDITED = {.adapt = add_tracer};
static const Variant VARIANT_TRACED = {add_tracer_and_calls, .fallback = &VARIANT_TRACED_UNEDITED};

/* The runs of one look, which share one time limit. */
typedef struct {
    Trial trial;
    CaseFiles *files;
    Outcome outcome; /* of the last run */
    Trace trace;
} Replay;

static Replay replay_of(Program *solution, CaseFiles *files) {
    return (Replay){traced_run_trial(files, solution, &VARIANT_TRACED), .files = files};
}

static bool run(Replay *replay, const char *repair) {
    uint64_t *time_left = &replay->trial.limits.cpu_us;
    if (!*time_left ||
        !traced_run(replay->trial, replay->files, repair, &replay->outcome, &replay->trace))
        return false;
    *time_left -= size_min(*time_left, replay->outcome.process.cpu_us);
    return true;
}

static Cause blame(const Replay *replay, const Event *event, CauseKind kind) {
    Arena *arena = replay->files->arena;
    if (!event) return (Cause){};
    return trace_place(arena, &replay->trial.program->bundle, event,
                       cause_make(arena, kind, event->values[0], event->values[1]));
}

bool replay_blame_freopen(Program *solution, CaseFiles *files, Outcome *outcome, Error *) {
    Replay replay = replay_of(solution, files);
    /* The call comes early, and the looks that follow need the time. */
    replay.trial.limits.cpu_us /= 8;
    replay.trial.limits.wall_us /= 8;
    replay.trial.skips_answer = true;
    if (str_contains(solution->bundle.text, "freopen") && run(&replay, ""))
        outcome->explanation.cause =
            blame(&replay, trace_first(&replay.trace, "freopen"), CAUSE_LOCAL_FILE);
    return true;
}

bool replay_explain_status(Program *solution, CaseFiles *files, Outcome *outcome, Error *) {
    Replay replay = replay_of(solution, files);
    int status = outcome->process.exit_code;
    replay.trial.skips_answer = true;
    if (!status || !run(&replay, "") || replay.outcome.process.exit_code != status) return true;
    /* The C library calls exit with main's value, but that call has no line of the solution. */
    const Event *exit = trace_first(&replay.trace, "exit");
    const Event *end = exit ? exit : trace_last(&replay.trace, "return");
    if (!end) return true;
    Event event = *end;
    event.values[0] = str_format(files->arena, "%d", status);
    VEC_EACH (call, replay.trace)
        if (event_is(call, "exit")) event.values[0] = call->values[0];
    outcome->explanation.cause =
        blame(&replay, &event, exit ? CAUSE_EXIT_CALLED : CAUSE_MAIN_RETURNED);
    return true;
}

static bool passes_with(Replay *replay, const char *repair) {
    return run(replay, repair) && replay->outcome.verdict == VERDICT_AC &&
           replay->outcome.had_answer;
}

static Cause blame_reading(Replay replay) {
    Trace first = replay.trace;
    size_t calls = 0;
    if (trace_first(&first, "flush") && passes_with(&replay, "flush"))
        return blame(&replay, trace_first(&replay.trace, "flush"), CAUSE_STDIN_FLUSHED);
    VEC_EACH (event, first) {
        if (!event_is(event, "char")) continue;
        if (passes_with(&replay, event->values[0]))
            return blame(&replay, event, CAUSE_CHAR_READS_BLANK);
        calls++;
    }
    if (calls > 1 && passes_with(&replay, "char"))
        return blame(&replay, trace_first(&first, "char"), CAUSE_CHARS_READ_BLANKS);
    return (Cause){};
}

static Cause blame_conversion(const Replay *replay, const Explanation *failure) {
    /* An answer with a fraction needs no exact power. */
    bool is_whole = !str_contains(failure->answer, ".");
    VEC_EACH (event, replay->trace) {
        if (event_is(event, "cut")) return blame(replay, event, CAUSE_CUT_SHORT);
        if (event_is(event, "rounded")) return blame(replay, event, CAUSE_ROUNDED_DOWN);
        if (event_is(event, "pow") && is_whole) return blame(replay, event, CAUSE_INEXACT_POW);
    }
    return (Cause){};
}

/* A program that uses the clock prints something else each time, whatever the optimiser does. */
static bool prints_the_same_again(const Replay *replay, Str printed) {
    Trial trial = replay->trial;
    Outcome again;
    Error ignored;
    trial.variant = &VARIANT_JUDGE;
    return trial.limits.cpu_us && trial_run(&trial, replay->files, &again, &ignored) &&
           str_equal(again.explanation.printed, printed);
}

bool replay_explain_answer(Program *solution, CaseFiles *files, Outcome *outcome, Error *) {
    Explanation *failure = &outcome->explanation;
    Replay replay = replay_of(solution, files);
    replay.trial.explains = true;
    if (!run(&replay, "")) return true;
    const Outcome *traced = &replay.outcome;
    if (traced->verdict != VERDICT_AC) failure->cause = blame_reading(replay);
    if (failure->cause.kind) return true;

    bool ended = process_succeeded(&traced->process);
    if (!ended || str_equal(traced->explanation.printed, failure->printed))
        failure->cause = blame_conversion(&replay, failure);
    else if (prints_the_same_again(&replay, failure->printed))
        failure->cause = cause_make(files->arena, CAUSE_OPTIMISATION);
    return true;
}
