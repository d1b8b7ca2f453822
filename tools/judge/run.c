#include "judge/run.h"

#include "judge/worker_files.h"
#include "program/server.h"
#include "system/clock.h"

#include <fcntl.h>
#include <unistd.h>

/* A run that takes longer gains nothing from a fork server. */
static constexpr uint64_t SERVER_PATIENCE_US = 250 * MILLISECOND;

bool run_prepare(Arena *arena, const Build *build, const Limits *limits,
                 const char *const *arguments, ProcessSpec *spec, Error *error) {
    /* The environment is fixed, so that no verdict depends on the user's shell. */
    static const char *const environment[] = {"PATH=/usr/local/bin:/usr/bin:/bin", nullptr};
    const WorkerFiles *worker = worker_files(error);
    if (!worker) return false;
    Strings command = {};
    VEC_EACH (word, build->command) VEC_PUSH(arena, command, *word);
    for (; arguments && *arguments; arguments++) VEC_PUSH(arena, command, *arguments);
    VEC_PUSH(arena, command, nullptr);
    *spec = (ProcessSpec){command.at,        environment,
                          worker->folder,    .files = {NO_FILE, NO_FILE, NO_FILE},
                          .limits = *limits, .starts_on_own_core = limits->cpu_us};
    return true;
}

static bool run_alone(Arena *arena, ProcessSpec spec, ProcessResult *result, Error *error) {
    return worker_files_rewind(&spec.files[STDIN_FILENO], O_RDONLY, error) &&
           worker_files_rewind(&spec.files[STDOUT_FILENO], O_WRONLY, error) &&
           process_run(arena, &spec, result, error);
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
