/* One run of a build that writes a trace. */
#pragma once

#include "inspect/trace.h"
#include "judge/trial.h"

/* The names that glibc gives scanf. */
#define TRACED_SCANF "scanf __isoc99_scanf __isoc23_scanf"

/* Changes a judge's compilation so that its trace's addresses can be turned into lines. */
void traced_run_adapt(Arena *arena, Compilation *job);

/* The judge's trial of a variant, with half the time. That keeps a failing check short, and what
   takes half of the time limit is worth naming. */
Trial traced_run_trial(const CaseFiles *files, Program *solution, const Variant *variant);

/* `repair` is for assets/runtime/tracer.c, or "". False if the program could not be built or run,
   which is no error, as a verdict stands without its cause. */
bool traced_run(Trial trial, CaseFiles *files, const char *repair, Outcome *outcome, Trace *trace);
