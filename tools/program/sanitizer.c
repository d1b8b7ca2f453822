#include "program/sanitizer.h"

#include "program/cache.h"
#include "program/diagnostics.h"
#include "system/clock.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

/* A report counts only with this exit status, so a solution's own words on stderr never do. */
#define FINDING_STATUS 86
#define TEXT_OF(number) #number
#define TEXT(macro) TEXT_OF(macro)

static Arena obstacle_arena;
static const char *obstacle;

Strings sanitizer_flags(Arena *arena, Strings judge_flags) {
    /* -O0 compiles fastest, and keeps the faulty code that an optimizer would remove. */
    static const char *const added[] = {
        "-O0",
        "-g",
        "-fsanitize=address,undefined,float-cast-overflow",
        "-fno-sanitize-recover=all",
        "-Wreturn-type",
        ("-DOJPACK_FINDING_STATUS=" TEXT(FINDING_STATUS)),
    };
    Strings flags = {0};
    VEC_EACH (flag, judge_flags)
        if (strcmp(*flag, "-static") && strcmp(*flag, "-s") && strcmp(*flag, "-w"))
            VEC_PUSH(arena, flags, *flag);
    for (size_t i = 0; i < COUNT_OF(added); i++) VEC_PUSH(arena, flags, added[i]);
    return flags;
}

const char *const *sanitizer_environment(Arena *arena, bool name_lines) {
    const char **variables = ARENA_NEW(arena, const char *, 4), *search = getenv("PATH");
    const char *shared = str_format(arena, "exitcode=%d:color=never:allow_addr2line=1:symbolize=%d",
                                    FINDING_STATUS, name_lines);
    variables[0] = str_format(arena,
                              "ASAN_OPTIONS=%s:detect_leaks=0:allocator_may_return_null=1:"
                              "detect_stack_use_after_return=1:strict_memcmp=0:handle_abort=1:"
                              "verify_asan_link_order=0",
                              shared);
    variables[1] = str_format(arena, "UBSAN_OPTIONS=%s:print_stacktrace=%d", shared, name_lines);
    variables[2] = str_format(arena, "PATH=%s", search ? search : "");
    return variables;
}

Limits sanitizer_limits(const Limits *judged, uint64_t time_us, bool all_stack) {
    enum { GIGABYTE = 1 << 30 };
    return (Limits){time_us, time_us, 4 * judged->memory_kb + 2 * (GIGABYTE >> 10), GIGABYTE,
                    all_stack ? GIGABYTE : GIGABYTE / 4};
}

bool sanitizer_exit_is_finding(int exit_code) { return exit_code == FINDING_STATUS; }

bool sanitizer_found(Arena *arena, const ProcessResult *result, Finding *finding) {
    return sanitizer_exit_is_finding(result->exit_code) &&
           finding_parse(arena, result->errors, finding);
}

static bool catches_known_fault(Arena *arena, const Compilation *job, Error *error) {
    Compiled built;
    if (!compiler_run(arena, job, &built, error)) return false;
    if (!built.output) return FAIL(error, "%.*s", STR_ARG(built.messages));
    ProcessSpec spec = {(const char *[]){built.output, NULL}, sanitizer_environment(arena, false),
                        "/", .files = {NO_FILE, NO_FILE, NO_FILE},
                        .limits = {.cpu_us = 2 * SECOND, .wall_us = 4 * SECOND}};
    ProcessResult result;
    Finding finding;
    bool ran = process_run(arena, &spec, &result, error);
    unlink(built.output);
    if (!ran) return false;
    if (sanitizer_found(arena, &result, &finding) && strstr(finding.cause.what, "freed")) return true;
    return FAIL(error, "a test program %s\n%.*s", process_describe(arena, &result, &spec.limits),
                STR_ARG(str_take(result.errors, 300)));
}

static void try_sanitizers(void) {
    Arena *arena = &obstacle_arena;
    Error error;
    Str proof;
    Compilation job = {
        .compiler = compiler_get(LANGUAGE_C, &error),
        .source = STR("#include <stdlib.h>\n"
                      "int main(void) { char *p = malloc(1); free(p); return *p; }\n"),
        .flags = sanitizer_flags(arena, (Strings){0}),
    };
    if (job.compiler) {
        Hash key = hash_with(job.compiler->identity, STR("sanitizers work"));
        if (cache_get(arena, key, &proof)) return;
        if (catches_known_fault(arena, &job, &error)) {
            cache_put(key, STR(""));
            return;
        }
    }
    obstacle = str_copy(arena, str_take(str_trim(str_from(error.message)), 400));
}

const char *sanitizer_obstacle(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, try_sanitizers);
    return obstacle;
}

const char *sanitizer_known_obstacle(void) { return obstacle; }
