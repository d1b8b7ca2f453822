#include "judge/case_files.h"

#include "base/path.h"
#include "judge/generate.h"
#include "judge/run.h"
#include "judge/worker_files.h"
#include "program/cache.h"
#include "program/scratch.h"
#include "system/clock.h"

#include <fcntl.h>
#include <unistd.h>

static const char *describe(const CaseFiles *files) {
    const Case *test = files->test;
    if (!test->generator)
        return test->is_from_bank ? test->name : path_shown(files->arena, test->input);
    const char *making = str_format(files->arena, "seed %u, size %u", test->seed, test->size);
    if (test->shape != SHAPE_RANDOM && !case_has_many_tests(test))
        making = shape_words(test->shape);
    if (test->generator->kind == GENERATOR_SEEDED || test->generator->kind == GENERATOR_FIXED)
        making = path_name(test->generator->helper->program.source);
    return test->name ? str_format(files->arena, "%s (%s)", test->name, making) : making;
}

/* A report shows the label after the case itself has been freed, so it is always a copy. */
const char *case_label(const CaseFiles *files) {
    return str_copy(files->arena, str_from(describe(files)));
}

static bool fetch_made(CaseFiles *files, Hash key, const char *name, TextFile *file) {
    const char *path;
    Str unused;
    Error ignored;
    if (!files->keep || !cache_get_file(files->arena, key, &path, &unused)) return false;
    bool opened = text_file_open(file, path, &ignored);
    unlink(path);
    file->path = opened ? name : nullptr;
    return opened;
}

static void keep_made(CaseFiles *files, Hash key, TextFile *file) {
    Error ignored;
    const char *path = files->keep ? scratch_name(files->arena, &ignored) : nullptr;
    int fd = path ? open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600) : -1;
    if (fd < 0) return;
    bool copied = text_file_copy(file, fd, &ignored);
    if (!close(fd) && copied) cache_put_file(key, path, STR(""));
    unlink(path);
}

static Hash generated_key(const Case *test) {
    uint32_t arguments[] = {test->seed, test->size, test->shape};
    return HASH_WITH_VALUE(test->generator->key, arguments);
}

/* A spec makes an input faster than the cache could give it back, so only a program's is kept. */
static bool make_input(CaseFiles *files, Error *error) {
    const char *name = "the generated input";
    Hash key = generated_key(files->test);
    bool is_costly = files->test->generator->helper;
    if (is_costly && fetch_made(files, key, name, &files->input)) return true;
    if (!generate_input(files, error)) return false;
    files->input = text_file_from(worker_files(error)->generated, name, false);
    if (is_costly) keep_made(files, key, &files->input);
    return true;
}

TextFile *case_input(CaseFiles *files, Error *error) {
    TextFile *file = &files->input;
    if (file->path) return file;
    bool ok = files->test->generator ? make_input(files, error)
                                     : text_file_open(file, files->test->input, error);
    if (!ok) file->path = nullptr;
    return ok ? file : nullptr;
}

bool case_set_input(CaseFiles *files, Str text, Error *error) {
    const WorkerFiles *worker = worker_files(error);
    if (!worker || !worker_files_write(worker->generated, text, error)) return false;
    files->input = text_file_from(worker->generated, "the input", false);
    files->keep = false;
    files->is_edited = true;
    return true;
}

bool case_feed(CaseFiles *files, Helper *helper, const Limits *limits, int output,
               ProcessResult *result, Error *error) {
    const WorkerFiles *worker = worker_files(error);
    TextFile *input = worker ? case_input(files, error) : nullptr;
    const Build *build = input ? helper_build(files->arena, helper, files->quick, error) : nullptr;
    ProcessSpec spec;
    if (!build || !text_file_copy(input, worker->input, error) ||
        !run_prepare(files->arena, build, limits, nullptr, &spec, error))
        return false;
    spec.files[STDIN_FILENO] = worker->input;
    spec.files[STDOUT_FILENO] = output;
    return run_program(files->arena, build, spec, true, result, error);
}

static bool input_key(CaseFiles *files, Hash *key, Error *error) {
    if (!files->test->generator)
        return case_input(files, error) && text_file_hash(&files->input, key, error);
    *key = generated_key(files->test);
    return true;
}

/* A reference from the bank may rightly crash on an input that the bank should not have made. */
static bool blame_reference(CaseFiles *files, Helper *reference, const ProcessResult *result,
                            Error *error) {
    Helper *validator = files->programs->validator;
    ProcessResult ruling;
    if (reference->is_from_bank && case_may_break_promises(files)) {
        error_set(error, "the reference fails on %s", case_label(files));
        return case_fail_by(files, reference);
    }
    if (reference->is_from_bank && helper_is_usable(validator) &&
        case_feed(files, validator, &validator->limits, NO_FILE, &ruling, error) &&
        !process_succeeded(&ruling)) {
        error_set(error, "the validator rejects %s", case_label(files));
        return case_fail_by(files, reference);
    }
    return helper_blame_run(files->arena, reference, case_label(files), result, error);
}

/* A reference that is too slow only takes the answer away, so it is not worth a long wait. */
static bool ask_reference(CaseFiles *files, Helper *reference, Error *error) {
    const char *name = "the reference's output";
    const WorkerFiles *worker = worker_files(error);
    Limits limits = reference->limits;
    if (!files->test->is_own) {
        limits.cpu_us = files->programs->limits.cpu_us + SECOND;
        limits.wall_us = 2 * limits.cpu_us;
    }
    Hash key = {};
    if (!worker || (files->keep && !input_key(files, &key, error))) return false;
    key = HASH_WITH_VALUE(key, reference->program.key);
    Hash too_slow_key = HASH_WITH_VALUE(key, limits);
    if (fetch_made(files, key, name, &files->answer)) return true;

    bool is_largest = case_is_largest(files->test) && !files->test->is_own;
    ProcessResult result = {.overrun = PAST_CPU};
    Str unused;
    if (!(is_largest && reference->is_too_slow_for_largest) &&
        !(files->keep && cache_get(files->arena, too_slow_key, &unused)) &&
        !case_feed(files, reference, &limits, worker->answered, &result, error))
        return false;
    if ((files->reference_too_slow = result.overrun == PAST_CPU || result.overrun == PAST_MEMORY)) {
        if (files->keep && result.cpu_us) cache_put(too_slow_key, STR(""));
        if (is_largest) reference->is_too_slow_for_largest = true;
        return true;
    }
    if (!process_succeeded(&result)) return blame_reference(files, reference, &result, error);
    files->answer = text_file_from(worker->answered, name, false);
    keep_made(files, key, &files->answer);
    return true;
}

static bool seek_answer(CaseFiles *files, Error *error) {
    if (files->programs->interactor) return true;
    if (files->test->answer) return text_file_open(&files->answer, files->test->answer, error);
    for (Helper *reference; (reference = programs_next_reference(files->programs, nullptr));) {
        if (ask_reference(files, reference, error)) {
            files->reference = files->answer.path ? reference : nullptr;
            return true;
        }
        if (helper_is_usable(reference) || files->is_dropped) return false;
    }
    return true;
}

bool case_answer(CaseFiles *files, TextFile **answer, Error *error) {
    if (!files->has_sought_answer && !seek_answer(files, error)) {
        files->answer.path = nullptr;
        return false;
    }
    files->has_sought_answer = true;
    *answer = files->answer.path ? &files->answer : nullptr;
    return true;
}

static bool fits_spec(CaseFiles *files, Error *error) {
    Arena own = {};
    Str text;
    bool ok = text_file_read(&own, case_input(files, error), &text, error) &&
              spec_validate(files->programs->spec->spec, case_label(files), text, error);
    arena_free(&own);
    return ok;
}

/* The bank's validator is asked only about a failure (inspect/evidence.c) and while one is shrunk,
   so that a passing check never has to compile it. */
bool case_validate(CaseFiles *files, Error *error) {
    const ProblemPrograms *programs = files->programs;
    Helper *validator = programs->validator;
    bool is_sample = !files->test->generator && (files->test->is_own || files->test->answer);
    bool is_from_own_program =
        files->test->generator && files->test->generator->kind == GENERATOR_SIZED;
    if (programs->spec && (is_sample || is_from_own_program) && !fits_spec(files, error))
        return false;
    if (!helper_is_usable(validator) || (validator->is_from_bank && !files->is_edited)) return true;
    ProcessResult result;
    if (!case_feed(files, validator, &validator->limits, NO_FILE, &result, error)) return false;
    if (process_succeeded(&result)) return true;
    if (validator->is_from_bank) {
        error_set(error, "the bank's validator rejects %s", case_label(files));
        return case_fail_by(files, validator);
    }
    helper_blame_run(files->arena, validator, case_label(files), &result, error);
    files->is_dropped = files->test->is_from_bank && !result.overrun;
    return !result.overrun && FAIL(error, "illegal input: %s", error->message);
}

bool case_key(CaseFiles *files, bool with_answer, Hash *key, Error *error) {
    const Helper *reference = programs_next_reference(files->programs, nullptr);
    Hash answer_key = reference ? reference->program.key : (Hash){};
    TextFile *answer;
    if (!input_key(files, key, error)) return false;
    if (!with_answer || files->programs->interactor) return true;
    if (files->test->answer &&
        !(case_answer(files, &answer, error) && text_file_hash(answer, &answer_key, error)))
        return false;
    *key = HASH_WITH_VALUE(*key, answer_key);
    return true;
}

void case_close(CaseFiles *files) {
    if (files->input.path) text_file_close(&files->input);
    if (files->answer.path) text_file_close(&files->answer);
}
