#include "judge/kit.h"

#include "base/path.h"
#include "problem/text_file.h"
#include "program/scratch.h"
#include "program/server.h"
#include "system/clock.h"
#include "system/os.h"

#include <fcntl.h>
#include <unistd.h>

/* A run that takes longer gains nothing from a fork server. */
#define SERVER_PATIENCE_US (250 * MILLISECOND)

static void set_limits(Kit *kit) {
    const Settings *settings = &kit->problem->settings;
    uint64_t time = settings->time_us, memory = settings->memory_bytes;
    uint64_t stack = settings->stack_bytes ? settings->stack_bytes : memory;
    kit->limits[SOLUTION] =
        (Limits){time, 2 * time + SECOND, memory >> 10, settings->output_bytes, stack};
    /* The others' limits only end one that has run away. */
    for (Role role = REFERENCE; role < ROLE_COUNT; role++) {
        uint64_t allowed = (role == REFERENCE ? 30 : 5) * time + 2 * SECOND;
        kit->limits[role] = (Limits){allowed, allowed, (memory >> 10) + (2 << 20),
                                     TEXT_FILE_MAX_BYTES, size_max(stack, 256 << 20)};
    }
}

static BuildKind testlib_kind(const char *path) {
    if (str_is_among_any_case(str_from(path_extension(path)), ".cpp .cc .cxx .c++"))
        return BUILD_AS_CXX;
    return strcmp(path_extension(path), ".c") ? BUILD_NOTHING : BUILD_AS_JUDGE;
}

bool kit_prepare(Arena *arena, Kit *kit, const Problem *problem, unsigned roles, bool sanitize,
                 Error *error) {
    *kit = (Kit){.problem = problem};
    set_limits(kit);
    Settings settings = problem->settings;
    for (Role role = 0; role < ROLE_COUNT; role++, settings.minify = false) {
        bool testlib = role == CHECKER && settings.testlib_checker;
        const char *source = testlib ? settings.testlib_checker : problem->sources[role];
        if (source && roles >> role & 1 &&
            !program_prepare(arena, &kit->programs[role], source, &settings,
                             testlib ? testlib_kind(source) : BUILD_AS_JUDGE, error))
            return false;
    }
    if (sanitize) program_vary(arena, &kit->sanitized, &kit->programs[SOLUTION], BUILD_SANITIZED);
    return true;
}

void kit_vary_as_servers(Arena *arena, Kit *variant, const Kit *kit) {
    *variant = (Kit){.problem = kit->problem};
    memcpy(variant->limits, kit->limits, sizeof kit->limits);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Program *program = &kit->programs[role];
        BuildKind kind = program->kind == BUILD_AS_JUDGE ? BUILD_AS_SERVER : program->kind;
        if (program->source) program_vary(arena, &variant->programs[role], program, kind);
    }
}

void kit_free(Kit *kit) {
    for (Role role = 0; role < ROLE_COUNT; role++) program_free(&kit->programs[role]);
    program_free(&kit->sanitized);
}

Hash kit_rules_key(const Kit *kit) {
    const Settings *settings = &kit->problem->settings;
    const CompareRules *rules = &settings->compare;
    uint64_t switches[] = {rules->spacing, rules->ignore_case, !settings->testlib_checker};
    Hash key = HASH_WITH_VALUE(kit->programs[CHECKER].key, kit->programs[INTERACTOR].key);
    key = HASH_WITH_VALUE(HASH_WITH_VALUE(key, switches), rules->tolerance);
    return HASH_WITH_VALUE(key, kit->limits[SOLUTION]);
}

bool kit_spec(Arena *arena, Program *program, const Limits *limits, const char *const *arguments,
              ProcessSpec *spec, Error *error) {
    /* Fixed, so that no verdict depends on the shell that ojpack was started from. */
    static const char *const environment[] = {"PATH=/usr/local/bin:/usr/bin:/bin", NULL};
    if (!program_require(arena, program, error)) return false;
    Strings command = {0};
    VEC_PUSH(arena, command, program->built.output);
    for (; arguments && *arguments; arguments++) VEC_PUSH(arena, command, *arguments);
    VEC_PUSH(arena, command, NULL);
    *spec = (ProcessSpec){command.at,
                          environment,
                          scratch_run_folder(error),
                          .files = {NO_FILE, NO_FILE, NO_FILE},
                          .limits = *limits,
                          .stays_near = limits->cpu_us};
    return spec->folder;
}

/* Each run opens the files anew, so that no offset or flag of the last one lingers. */
static bool reopen(int *fd, int flags, Error *error) {
    return *fd == NO_FILE || (*fd = os_reopen(*fd, flags, error)) >= 0;
}

bool kit_run(Arena *arena, Program *program, ProcessSpec spec, bool may_serve,
             ProcessResult *result, Error *error) {
    uint64_t patience = size_min(spec.limits.cpu_us, SERVER_PATIENCE_US);
    if (may_serve && program->servers && server_run(program->servers, &spec, patience, result))
        return true;
    int *input = &spec.files[STDIN_FILENO], *output = &spec.files[STDOUT_FILENO];
    if (!reopen(input, O_RDONLY, error)) return false;
    bool ok = reopen(output, O_WRONLY | O_TRUNC, error) && process_run(arena, &spec, result, error);
    if (*input != NO_FILE) close(*input);
    if (*output != NO_FILE) close(*output);
    return ok;
}

bool kit_blame(Arena *arena, const Kit *kit, Role role, const char *occasion,
               const ProcessResult *result, Error *error) {
    enum { ERRORS_SHOWN = 600 };
    const Program *program = &kit->programs[role];
    Str errors =
        str_drop(result->errors, result->errors.size - size_min(result->errors.size, ERRORS_SHOWN));
    if (program->kind != BUILD_NOTHING)
        errors = diagnostics_of_run(arena, &program->bundle, errors);
    errors = str_trim(errors);
    return FAIL(error, "%s %s on %s%s%.*s", path_shown(arena, program->source),
                process_describe(arena, result, &kit->limits[role]), occasion,
                errors.size ? ":\n" : "", STR_ARG(errors));
}
