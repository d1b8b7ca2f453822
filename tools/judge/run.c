#include "judge/run.h"

#include "judge/worker_files.h"
#include "program/server.h"
#include "system/clock.h"
#include "system/os.h"

#include <fcntl.h>
#include <unistd.h>

/* A run that takes longer gains nothing from a fork server. */
#define SERVER_PATIENCE_US (250 * MILLISECOND)

bool run_prepare(Arena *arena, const Build *build, const Limits *limits,
                 const char *const *arguments, ProcessSpec *spec, Error *error) {
    /* The environment is fixed, so that no verdict depends on the user's shell. */
    static const char *const environment[] = {"PATH=/usr/local/bin:/usr/bin:/bin", NULL};
    const WorkerFiles *worker = worker_files(error);
    if (!worker) return false;
    Strings command = {0};
    VEC_EACH (word, build->command) VEC_PUSH(arena, command, *word);
    for (; arguments && *arguments; arguments++) VEC_PUSH(arena, command, *arguments);
    VEC_PUSH(arena, command, NULL);
    *spec = (ProcessSpec){command.at,        environment,
                          worker->folder,    .files = {NO_FILE, NO_FILE, NO_FILE},
                          .limits = *limits, .starts_on_own_core = limits->cpu_us};
    return true;
}

/* Each run opens the files again, so that no offset or flag of the last run remains. */
static bool reopen(int *fd, int flags, Error *error) {
    return *fd == NO_FILE || (*fd = os_reopen(*fd, flags, error)) >= 0;
}

static bool run_alone(Arena *arena, ProcessSpec spec, ProcessResult *result, Error *error) {
    int *input = &spec.files[STDIN_FILENO], *output = &spec.files[STDOUT_FILENO];
    if (!reopen(input, O_RDONLY, error)) return false;
    bool ok = reopen(output, O_WRONLY | O_TRUNC, error) && process_run(arena, &spec, result, error);
    if (*input != NO_FILE) close(*input);
    if (*output != NO_FILE) close(*output);
    return ok;
}

bool run_program(Arena *arena, const Build *build, ProcessSpec spec, bool may_serve,
                 ProcessResult *result, Error *error) {
    uint64_t patience = size_min(spec.limits.cpu_us, SERVER_PATIENCE_US);
    bool ok =
        (may_serve && build->servers && server_run(build->servers, &spec, patience, result)) ||
        run_alone(arena, spec, result, error);
    worker_files_empty_folder(worker_files(error));
    return ok;
}
