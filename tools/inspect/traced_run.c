#include "inspect/traced_run.h"

#include "base/file.h"
#include "program/scratch.h"

#include <unistd.h>

void traced_run_adapt(Arena *arena, Compilation *job) {
    /* A static program has fixed addresses, and the names of the library's inner functions. The
       unwinder needs the header of .eh_frame before the program's constructors have run. */
    compilation_drop_flags(arena, &job->flags, "-s -flto");
    compilation_add_flags(arena, &job->flags, "-g1 -w -static -no-pie -Wl,--eh-frame-hdr -lm");
    /* These flags would need a precompiled header of their own, which takes longer than it saves.
     */
    job->precompiled = (Str){};
}

Trial traced_run_trial(const CaseFiles *files, Program *solution, const Variant *variant) {
    Trial trial = {solution, variant, .limits = files->programs->limits};
    trial.limits.cpu_us /= 2;
    trial.limits.wall_us /= 2;
    return trial;
}

bool traced_run(Trial trial, CaseFiles *files, const char *repair, Outcome *outcome, Trace *trace) {
    enum { LONGEST_TRACE = 64 << 20 };
    Arena *arena = files->arena;
    Error ignored;
    Str text;
    const char *path = scratch_name(arena, &ignored);
    if (!path || !program_is_compiled(trial.program)) return false;
    const Build *build = program_require(arena, trial.program, trial.variant, &ignored);
    trial.environment = (const char *[]){str_format(arena, "OJPACK_TRACE=%s", path),
                                         str_format(arena, "OJPACK_REPAIR=%s", repair), nullptr};
    bool ok = build && trial_run(&trial, files, outcome, &ignored) &&
              file_read(arena, path, LONGEST_TRACE, &text, &ignored);
    unlink(path);
    if (ok) *trace = trace_read(arena, build->command.at[0], text);
    return ok;
}
