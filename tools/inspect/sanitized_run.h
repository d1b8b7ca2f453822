/* One run of a sanitized build, reduced to what can be compared with another run. */
#pragma once

#include "judge/trial.h"
#include "program/sanitizer.h"

typedef struct {
    Program *program;
    CaseFiles *files;
    const Variant *variant;
    uint64_t time_us;
    /* The judge's build crashed or hit a limit. A stack overflow or a failed allocation is then a
       finding. Otherwise it only shows that the sanitized build needs more room. */
    bool plain_run_broke;
} SanitizedSetup;

typedef enum {
    RUN_ENDED,
    RUN_FOUND, /* a sanitizer stopped it */
    RUN_OUT_OF_TIME,
    RUN_OUT_OF_ROOM, /* memory, stack or output */
} RunEnding;

typedef struct {
    RunEnding ending;
    Hash behaviour; /* of its output and its ending, or of its finding */
    uint64_t cpu_us;
    Finding finding; /* empty after RUN_SERVED */
    Str errors;
    bool was_killed;    /* by a signal that no sanitizer reported */
    bool compared_fill; /* only under FILL_AND_WATCH */
} SanitizedRun;

typedef enum {
    RUN_SERVED,      /* the fastest, but it tells only whether something was found */
    RUN_REPORTED,    /* tells what was found */
    RUN_NAMING_LINES /* also tells where */
} RunDetail;

/* Fails if the sanitizers cannot start. */
bool sanitized_run(const SanitizedSetup *setup, FillPlan fills, RunDetail detail, SanitizedRun *run,
                   Error *error);
