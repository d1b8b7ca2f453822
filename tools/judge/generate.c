#include "judge/generate.h"

#include "judge/run.h"
#include "judge/worker_files.h"

#include <unistd.h>

enum { MAX_CHOICE_BYTES = 16 << 20, MOST_WASTED_US = 4000000 };

static bool generate_from_spec(CaseFiles *files, const WorkerFiles *worker, Error *error) {
    const Case *test = files->test;
    SpecRequest request = {test->seed, test->size, test->shape, files->replayed,
                           .recorded = files->recorded};
    Arena own = {};
    Str input;
    bool ok = spec_generate(files->recorded ? files->arena : &own, test->generator->spec, &request,
                            &input, error) &&
              worker_files_write(worker->generated, input, error);
    arena_free(&own);
    return ok;
}

/* problems/include/testing/gen.h reads these variables. */
static bool pass_choices(const CaseFiles *files, const WorkerFiles *worker, ProcessSpec *spec,
                         Error *error) {
    static const char *const variables[] = {"OJPACK_REPLAY=/dev/fd/4", "OJPACK_RECORD=/dev/fd/3",
                                            nullptr};
    const Choices *replayed = files->replayed;
    spec->environment = variables + !replayed;
    spec->files[3] = worker->recorded;
    spec->files[4] = worker->replayed;
    spec->extra_files = 2;
    Str bytes = {};
    if (replayed) bytes = (Str){(char *)replayed->at, replayed->count * sizeof *replayed->at};
    return worker_files_write(worker->recorded, STR(""), error) &&
           worker_files_write(worker->replayed, bytes, error);
}

static bool read_choices(CaseFiles *files, const WorkerFiles *worker, Error *error) {
    TextFile file = text_file_from(worker->recorded, "the generator's choices", true);
    Str bytes = {};
    if (file.size <= MAX_CHOICE_BYTES &&
        !text_file_head(files->arena, &file, file.size, &bytes, error))
        return false;
    *files->recorded = (Choices){(uint64_t *)bytes.data, bytes.size / sizeof(uint64_t)};
    return true;
}

static bool run_generator(CaseFiles *files, const WorkerFiles *worker, Error *error) {
    static const size_t argument_counts[] = {
        [GENERATOR_SIZED] = 2, [GENERATOR_SEEDED] = 1, [GENERATOR_BACKWARDS] = 3};
    Arena *arena = files->arena;
    const Case *test = files->test;
    GeneratorKind kind = test->generator->kind;
    Helper *helper = test->generator->helper;
    const char *arguments[] = {str_format(arena, "%u", test->seed),
                               str_format(arena, "%u", test->size),
                               str_format(arena, "%d", test->shape), nullptr};
    arguments[argument_counts[kind]] = nullptr;
    if (!helper_is_usable(helper)) return FAIL(error, "%s", helper->set_aside);
    if (helper->wasted_us > MOST_WASTED_US && shape_is_largest(test->shape))
        return FAIL(error, "the search for a legal input takes too long");

    /* A server keeps the environment that it started with, and recording needs another. */
    bool may_serve = files->quick && !files->recorded && kind != GENERATOR_BACKWARDS;
    const Build *build = helper_build(arena, helper, may_serve, error);
    ProcessSpec spec;
    ProcessResult result;
    if (!build || !run_prepare(arena, build, &helper->limits, arguments, &spec, error) ||
        (files->recorded && !pass_choices(files, worker, &spec, error)))
        return false;
    spec.files[STDOUT_FILENO] = worker->generated;
    if (!run_program(arena, build, spec, may_serve, &result, error)) return false;
    if (process_succeeded(&result)) return !files->recorded || read_choices(files, worker, error);
    /* A validator that runs backwards may give up on one shape and still manage the next. */
    helper->wasted_us += result.cpu_us;
    if (kind == GENERATOR_BACKWARDS) return FAIL(error, "no legal input was found in this shape");
    return helper_blame_run(arena, helper, case_label(files), &result, error);
}

bool generate_input(CaseFiles *files, Error *error) {
    const Generator *generator = files->test->generator;
    const WorkerFiles *worker = worker_files(error);
    if (!worker) return false;
    if (generator->spec) return generate_from_spec(files, worker, error);
    return run_generator(files, worker, error) || case_fail_by(files, generator->helper);
}
