/* Runs a program under limits and measures it. Nothing that it starts outlives it, or ojpack.
   Any thread may call these. */
#pragma once

#include "base/error.h"

/* Zero means no limit. */
typedef struct {
    uint64_t cpu_us;
    uint64_t wall_us; /* time spent working or asleep; waiting for a free core does not count */
    uint64_t memory_kb;
    uint64_t output_bytes; /* of standard output, when that is a file */
    uint64_t stack_bytes;
    uint64_t counts_address_space; /* if not 0, memory is address space, touched or not */
} Limits;

enum { PROCESS_MAX_FILES = 8, NO_FILE = -1 };

typedef struct {
    const char *const *arguments;   /* ends in null; the first is the program's path */
    const char *const *environment; /* ends in null */
    const char *folder;
    /* files[i] becomes descriptor i, for the first three and `extra_files` more. NO_FILE stands
       for /dev/null, except on standard error, whose end is then kept for the result. */
    int files[PROCESS_MAX_FILES];
    int extra_files;
    Limits limits;
    /* Starts on the calling worker's core, because waking another core can cost as much as a short
       run. With a CPU limit, the program may use any core once it has run for a while. */
    bool starts_on_own_core;
    bool fixed_addresses; /* turns address randomization off */
} ProcessSpec;

typedef enum { WITHIN_LIMITS, PAST_CPU, PAST_WALL, PAST_MEMORY, PAST_OUTPUT } Overrun;

typedef struct {
    Overrun overrun;       /* also of a run that ended by itself past a limit */
    int exit_code, signal; /* at most one is not zero */
    uint64_t cpu_us, memory_kb;
    uint64_t write_calls; /* 0 if not known, as for a run of a few milliseconds */
    Str errors;           /* the last 64 KB of standard error */
} ProcessResult;

/* Fails if the program cannot be started. How it ends is the result, not an error. */
bool process_run(Arena *arena, const ProcessSpec *spec, ProcessResult *result, Error *error);

/* The same in steps. The caller may close the spec's files once process_start has returned. */
typedef struct Process Process;
Process *process_start(const ProcessSpec *spec, Error *error);
/* Becomes readable when the process has ended. */
int process_end_signal(const Process *process);
/* Whether, at this moment, it waits for something other than a core or the disk. */
bool process_is_asleep(const Process *process);
/* Whether it sleeps with a timer, and so will wake without being given any input. */
bool process_has_timer(const Process *process);
void process_kill(Process *process);
bool process_wait(Arena *arena, Process *process, ProcessResult *result, Error *error);

static inline bool process_succeeded(const ProcessResult *result) {
    return !result->overrun && !result->exit_code && !result->signal;
}

/* Which limit of time or memory this use is past, if any. */
Overrun process_find_overrun(const Limits *limits, uint64_t cpu_us, uint64_t memory_kb);
/* The largest stack that this machine lets a program have. */
uint64_t process_largest_stack();

/* How it ended, as the end of a sentence: "exited with status 3". */
const char *process_describe(Arena *arena, const ProcessResult *result, const Limits *limits);

/* Looks for a program as a shell would. Returns an absolute path, or null. */
const char *process_find(Arena *arena, const char *name);
