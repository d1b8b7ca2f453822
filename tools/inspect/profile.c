#include "inspect/profile.h"

#include "inspect/traced_run.h"
#include "inspect/usage.h"

#define C_FUNCTIONS TRACED_SCANF " getchar getc fgetc fgets malloc calloc realloc free"

/* sampler_cin.c says which these are. */
#define CXX_FUNCTIONS \
    "_ZNSirsERi _ZNSi10_M_extractIxEERSiRT_ _ZNSi10_M_extractIdEERSiRT_ " \
    "_ZStrsIcSt11char_traitsIcEERSt13basic_istreamIT_T0_ES6_RS3_ " \
    "_ZStrsIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_RNSt7__cxx1112basic_string" \
    "IS4_S5_T1_EE " \
    "_ZSt7getlineIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_RNSt7__cxx1112basic_string" \
    "IS4_S5_T1_EES4_"

static void add_sampler(Arena *arena, const Program *program, Compilation *job) {
    traced_run_adapt(arena, job);
    if (program->language == LANGUAGE_CXX)
        compilation_add_runtime(arena, job, "sampler_cin.c", C_FUNCTIONS " " CXX_FUNCTIONS);
    else
        compilation_add_runtime(arena, job, "sampler.c", C_FUNCTIONS);
}

static const Variant VARIANT_SAMPLED = {.adapt = add_sampler};

bool profile_explain(Program *solution, CaseFiles *files, Outcome *outcome, Error *) {
    Arena *arena = files->arena;
    const Bundle *bundle = &solution->bundle;
    Cause *cause = &outcome->explanation.cause;
    bool ran_too_long = outcome->verdict == VERDICT_TLE || outcome->verdict == VERDICT_OLE;
    /* A program that sleeps gives no samples, and an exit status needs none. */
    if (outcome->process.overrun == PAST_WALL ||
        (outcome->verdict == VERDICT_RE && !outcome->process.signal))
        return true;

    Trial trial = traced_run_trial(files, solution, &VARIANT_SAMPLED);
    Outcome rerun;
    Trace trace;
    trial.skips_answer = true;
    if (!ran_too_long) trial.limits = files->programs->limits;
    if (!traced_run(trial, files, "", &rerun, &trace)) return true;

    const Event *crash = trace_first(&trace, "crash");
    if (ran_too_long)
        *cause = usage_of_time(arena, bundle, &trace);
    else if (outcome->verdict == VERDICT_MLE)
        *cause = usage_of_memory(arena, bundle, &trace, trial.limits.memory_kb << 10);
    else if (crash && rerun.process.signal == outcome->process.signal)
        *cause = trace_place(arena, bundle, crash, cause_make(arena, CAUSE_CRASH));
    return true;
}
