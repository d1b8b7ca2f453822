#include "program/sanitizer.h"

#include "base/environment.h"
#include "base/path.h"
#include "program/instrument.h"

#include <unistd.h>

#define SANITIZERS "-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
#define RUNTIME_FILES \
    "fork_server.c report.c unset_memory.c unset_compared.c checked_input.c local_files.c"
#define WRAPPED_FUNCTIONS \
    "malloc realloc _Znwm _Znam fopen freopen open gets scanf fscanf sscanf __isoc99_scanf " \
    "__isoc99_fscanf __isoc99_sscanf __isoc23_scanf __isoc23_fscanf __isoc23_sscanf"

static void add_sanitizers(Arena *arena, const Program *program, Compilation *job) {
    compilation_drop_flags(arena, &job->flags, "-static -s -g");
    /* A hidden global cannot take the place of a C library function that ASan calls. */
    compilation_add_flags(arena, &job->flags, SANITIZERS " -g1 -w -fvisibility=hidden");
    /* Without these, an index may run past the last array of a struct. */
    if (!job->toolchain->is_clang)
        compilation_add_flags(arena, &job->flags, "-fsanitize=bounds-strict");
    else if (job->toolchain->version >= 16)
        compilation_add_flags(arena, &job->flags, "-fstrict-flex-arrays=1");
    /* In C99, a function that is only `inline` links only if the optimizer inlines every call. */
    if (program->language == LANGUAGE_C && !str_contains(job->source, "extern inline"))
        compilation_add_flags(arena, &job->flags, "-fgnu89-inline");
    if (program->language == LANGUAGE_CXX)
        compilation_add_flags(arena, &job->flags, "-D_GLIBCXX_ASSERTIONS -fno-sanitize=vptr");
    compilation_add_runtime(arena, job, RUNTIME_FILES, WRAPPED_FUNCTIONS);
}

static void add_sanitizers_and_checks(Arena *arena, const Program *program, Compilation *job) {
    Code code = code_read(arena, job->source, job->language, WITHOUT_DIRECTIVES);
    instrument_locals(&code);
    instrument_returns(&code);
    instrument_buffers(&code);
    job->source = code_write(&code);
    compilation_add_header(arena, job, "ojpack_checks.h", asset_find("runtime/checks.h")->text);
    compilation_add_flags(arena, &job->extra_flags, "-include ojpack_checks.h");
    add_sanitizers(arena, program, job);
}

static void adapt_unoptimized(Arena *arena, const Program *program, Compilation *job,
                              const char *fill_flag) {
    add_sanitizers_and_checks(arena, program, job);
    compilation_add_flags(arena, &job->flags, "-O0");
    if (job->toolchain->version >= (job->toolchain->is_clang ? 16 : 12))
        compilation_add_flags(arena, &job->extra_flags, fill_flag);
}

void sanitizer_adapt(Arena *arena, const Program *program, Compilation *job) {
    adapt_unoptimized(arena, program, job, "-ftrivial-auto-var-init=pattern");
}

static void adapt_watching(Arena *arena, const Program *program, Compilation *job) {
    sanitizer_adapt(arena, program, job);
    compilation_add_flags(arena, &job->extra_flags,
                          job->toolchain->is_clang
                              ? "-fsanitize-coverage=inline-bool-flag,trace-cmp"
                              : "-fsanitize-coverage=trace-cmp");
}

static void adapt_zeroed(Arena *arena, const Program *program, Compilation *job) {
    adapt_unoptimized(arena, program, job, "-ftrivial-auto-var-init=zero");
}

static void adapt_address_only(Arena *arena, const Program *program, Compilation *job) {
    add_sanitizers_and_checks(arena, program, job);
    compilation_add_flags(arena, &job->flags, "-fno-sanitize=all -fsanitize=address");
}

const Variant VARIANT_SANITIZED_UNEDITED = {add_sanitizers, .has_server = true};
const Variant VARIANT_SANITIZED_OPTIMIZED = {add_sanitizers_and_checks, true,
                                             &VARIANT_SANITIZED_UNEDITED};
const Variant VARIANT_SANITIZED = {adapt_watching, true, &VARIANT_SANITIZED_OPTIMIZED};
const Variant VARIANT_SANITIZED_ADDRESS_ONLY = {adapt_address_only, true,
                                                &VARIANT_SANITIZED_UNEDITED};
const Variant VARIANT_SANITIZED_ZEROED = {.adapt = adapt_zeroed};

static _Atomic(const char *) unavailable_reason;

const char *sanitizer_unavailable_reason() { return unavailable_reason; }

/* Tries an empty program, to tell a machine without sanitizers from a program that defeats them. */
static bool machine_has_sanitizers(Arena *arena, const Program *program) {
    static Error reason;
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    Compilation job = {program->job.toolchain, program->language,
                       STR("int main(void) { return 0; }\n"),
                       .flags = str_words(arena, STR(SANITIZERS))};
    Compiled built = {};
    compilation_add_runtime(arena, &job, RUNTIME_FILES, WRAPPED_FUNCTIONS);
    pthread_mutex_lock(&lock);
    if (!unavailable_reason && !compiler_run(arena, &job, &built, &reason)) {
        reason.message[400] = '\0';
        unavailable_reason = reason.message;
    }
    pthread_mutex_unlock(&lock);
    if (built.output) unlink(built.output);
    return !unavailable_reason;
}

bool sanitizer_build(Arena *arena, Program *program, const Variant *variant, const Build **build,
                     Error *error) {
    *build = unavailable_reason ? nullptr : program_require(arena, program, variant, error);
    if (*build || !machine_has_sanitizers(arena, program)) return true;
    return FAIL(error,
                "undefined behaviour cannot be searched for; --no-sanitize judges without that "
                "search.\nUnder sanitizers, %s",
                error->message);
}

const char **sanitizer_environment(Arena *arena, FillPlan fills, bool name_lines) {
    const char **variables = ARENA_NEW(arena, const char *, 5), *search = environment_value("PATH");
    const char *shared = str_format(arena, "exitcode=%d:color=never:allow_addr2line=1:symbolize=%d",
                                    FINDING_STATUS, name_lines);
    /* ASan keeps the frames of functions that have returned. Each call of a deep recursion searches
       that whole store, so it is made as small as ASan allows. */
    variables[0] = str_format(arena,
                              "ASAN_OPTIONS=%s:detect_leaks=0:detect_stack_use_after_return=1:"
                              "strict_memcmp=0:handle_abort=1:verify_asan_link_order=0:"
                              "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
                              "allocator_may_return_null=1:max_malloc_fill_size=0:"
                              "max_uar_stack_size_log=16",
                              shared);
    variables[1] = str_format(arena, "UBSAN_OPTIONS=%s:print_stacktrace=%d", shared, name_lines);
    variables[2] = str_format(arena, "PATH=%s", search ? search : "");
    variables[3] = str_format(arena, FILL_VARIABLE "=%llx %llx %x %x", fills.early, fills.late,
                              fills.boundary, fills.mode);
    return variables;
}

Limits sanitizer_limits(const Limits *judged, uint64_t time_us, bool all_stack) {
    enum { GIGABYTE = 1 << 30 };
    return (Limits){time_us, time_us, 4 * judged->memory_kb + 2 * (GIGABYTE >> 10),
                    size_max(judged->output_bytes, 64 << 20),
                    .stack_bytes = all_stack ? GIGABYTE : GIGABYTE / 4};
}

bool sanitizer_found(Arena *arena, const ProcessResult *result, Finding *finding) {
    return result->exit_code == FINDING_STATUS && finding_parse(arena, result->errors, finding);
}
