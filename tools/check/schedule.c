#include "check/schedule.h"

#include "inspect/second_look.h"
#include "program/sanitizer.h"
#include "system/pool.h"

typedef struct {
    CaseResult result;
    bool is_dropped, had_answer;
    const char *unsearched;
    Doubt doubt;
    JudgedFile files[2];
} Progress;

typedef struct {
    Schedule *schedule;
    Cases cases;
    bool fail_fast;
    bool may_recall; /* the cache has seen this solution under these rules */
    Hash solution_key, validation_key;
    Progress *progress;
    size_t largest; /* the index of the bank's input of that name, or 0 */

    pthread_mutex_t lock;
    atomic_size_t first_failure, first_error; /* a case's index, or SIZE_MAX */
    Error error;
} CaseBatch;

Hash schedule_key(const ProblemPrograms *programs, const Program *program) {
    return HASH_WITH_VALUE(programs_rules_key(programs), program->key);
}

bool schedule_case_key(Hash program_key, CaseFiles *files, Hash *key, Error *error) {
    if (!case_key(files, true, key, error)) return false;
    *key = HASH_WITH_VALUE(*key, program_key);
    return true;
}

/* Zero if the user has nothing that validates. */
static Hash validation_key(const ProblemPrograms *programs) {
    const Helper *validator = programs->validator;
    Hash key = programs->spec ? programs->spec->key : (Hash){};
    return validator && !validator->is_from_bank ? HASH_WITH_VALUE(key, validator->program.key)
                                                 : key;
}

static bool validate(CaseBatch *batch, CaseFiles *files, Error *error) {
    ResultCache *cache = batch->schedule->cache;
    CachedResult valid = {.verdict = VERDICT_AC};
    if (hash_equal(batch->validation_key, (Hash){})) return true;
    if (!case_key(files, false, &valid.key, error)) return false;
    valid.key = HASH_WITH_VALUE(valid.key, batch->validation_key);
    if (result_cache_find(cache, valid.key, &valid)) return true;
    if (!case_validate(files, error)) return false;
    result_cache_add(cache, valid);
    return true;
}

/* A pass that sanitizers searched has a key of its own. It also stands for a pass without them. */
static Hash searched_key(Hash key) { return hash_with(key, STR("searched")); }

static bool recall(const CaseBatch *batch, Hash key, Progress *progress) {
    const Schedule *schedule = batch->schedule;
    CachedResult cached;
    if (!result_cache_find(schedule->cache, searched_key(key), &cached) &&
        (schedule->programs->sanitize || !result_cache_find(schedule->cache, key, &cached)))
        return false;
    *progress = (Progress){{nullptr, cached.verdict, cached.cpu_us, cached.memory_kb, true},
                           !cached.verdict,
                           .had_answer = cached.had_answer,
                           .doubt = cached.doubt};
    return true;
}

static void remember(const CaseBatch *batch, Hash key, const Progress *progress) {
    const CaseResult *result = &progress->result;
    bool was_searched = batch->schedule->programs->sanitize && !progress->unsearched &&
                        !sanitizer_unavailable_reason();
    result_cache_add(batch->schedule->cache,
                     (CachedResult){was_searched ? searched_key(key) : key, result->cpu_us,
                                    result->memory_kb, result->verdict,
                                    .had_answer = progress->had_answer, .doubt = progress->doubt});
}

/* The first failure's explanation lies in its case's arena, which the result takes over. */
static void note_failure(CaseBatch *batch, size_t index, const Outcome *outcome, Arena *arena) {
    Schedule *schedule = batch->schedule;
    pthread_mutex_lock(&batch->lock);
    if (index < batch->first_failure) {
        Arena replaced = schedule->result->explanation_arena;
        batch->first_failure = index;
        schedule->failure = *outcome;
        schedule->result->explanation_arena = *arena;
        *arena = replaced;
    }
    pthread_mutex_unlock(&batch->lock);
}

static bool judge(CaseBatch *batch, size_t index, CaseFiles *files, Error *error) {
    Progress *progress = &batch->progress[index];
    Outcome outcome;
    Hash key;
    /* With nothing to recall, the key can wait until judging has read, and so hashed, the files. */
    if (batch->may_recall) {
        if (!schedule_case_key(batch->solution_key, files, &key, error)) return false;
        if (recall(batch, key, progress)) return true;
    }
    batch->schedule->ran_anything = true;
    if (second_look_judge(&files->programs->solution, files, index < batch->first_failure, &outcome,
                          error)) {
        *progress = (Progress){{nullptr, outcome.verdict, outcome.process.cpu_us,
                                .memory_kb = outcome.process.memory_kb},
                               false,
                               outcome.had_answer,
                               .unsearched = outcome.unsearched};
    } else if (!(progress->is_dropped = files->is_dropped)) {
        return false;
    }
    progress->doubt = files->doubt;
    if (progress->result.verdict > VERDICT_AC) {
        note_failure(batch, index, &outcome, files->arena);
        return true;
    }
    if (!schedule_case_key(batch->solution_key, files, &key, error)) return false;
    remember(batch, key, progress);
    return true;
}

/* A large input may need one more compile, which all the later ones would wait for. So `largest`
   starts while the other workers still have small inputs to run. By then, most wrong solutions
   have failed. */
static size_t case_of_turn(const CaseBatch *batch, size_t turn) {
    enum { EARLY_TURN = 60 };
    if (turn < EARLY_TURN || turn > batch->largest) return turn;
    return turn == EARLY_TURN ? batch->largest : turn - 1;
}

static size_t find_largest(Cases cases) {
    VEC_EACH (test, cases)
        if (test->is_from_bank && test->shape == SHAPE_LARGEST) return test - cases.at;
    return 0;
}

static void run_case(void *context, size_t turn) {
    CaseBatch *batch = context;
    size_t index = case_of_turn(batch, turn);
    if (index > batch->first_error || (batch->fail_fast && index > batch->first_failure)) return;
    Arena arena = {};
    CaseFiles files = {&arena, batch->schedule->programs, &batch->cases.at[index], .keep = true};
    Error error;
    if (!(validate(batch, &files, &error) && judge(batch, index, &files, &error)) &&
        !(batch->progress[index].is_dropped = files.is_dropped)) {
        pthread_mutex_lock(&batch->lock);
        if (index < batch->first_error) {
            batch->first_error = index;
            batch->error = error;
        }
        pthread_mutex_unlock(&batch->lock);
    }
    JudgedFile *judged = batch->progress[index].files;
    if (files.input.path) judged[0] = (JudgedFile){files.test->input, files.input.stamp};
    if (files.answer.path) judged[1] = (JudgedFile){files.test->answer, files.answer.stamp};
    case_close(&files);
    arena_free(&arena);
    ++*batch->schedule->cases_done;
}

static void add_result(Arena *arena, Schedule *schedule, const Case *test, Progress progress) {
    ProblemResult *result = schedule->result;
    Basis *basis = &schedule->basis;
    progress.result.name = str_copy(&result->arena, str_from(test->name));
    VEC_PUSH(&result->arena, result->cases, progress.result);
    if (progress.result.verdict != VERDICT_AC) return;
    for (size_t i = 0; i < COUNT_OF(progress.files); i++)
        if (progress.files[i].path) VEC_PUSH(arena, schedule->files, progress.files[i]);
    ++*(test->is_own || !test->generator ? &basis->stored
        : case_is_largest(test)          ? &basis->largest
                                         : &basis->random);
    basis->unanswered += !progress.had_answer;
    if (!progress.unsearched) return;
    VEC_PUSH(arena, schedule->unsearched, test->name);
    schedule->unsearched_reason = progress.unsearched;
}

bool schedule_run(Arena *arena, Schedule *schedule, Cases cases, bool fail_fast, Error *error) {
    ProblemPrograms *programs = schedule->programs;
    ProblemResult *result = schedule->result;
    CachedResult seen = {schedule_key(programs, &programs->solution), .verdict = VERDICT_AC};
    CaseBatch batch = {schedule,
                       cases,
                       fail_fast,
                       result_cache_find(schedule->cache, seen.key, &seen),
                       seen.key,
                       validation_key(programs),
                       ARENA_NEW(arena, Progress, cases.count),
                       find_largest(cases),
                       PTHREAD_MUTEX_INITIALIZER,
                       .first_failure = SIZE_MAX,
                       .first_error = SIZE_MAX};
    if (!batch.may_recall) result_cache_add(schedule->cache, seen);
    pool_for(cases.count, run_case, &batch);
    if (batch.first_error != SIZE_MAX && (!fail_fast || batch.first_error < batch.first_failure))
        return FAIL(error, "%s", batch.error.message);

    size_t failure_position = 0;
    for (size_t i = 0; i < cases.count; i++) {
        /* Generated cases stop at a failure, and nobody misses the rest. */
        bool is_unwanted = i > batch.first_failure && !cases.at[i].is_own && !cases.at[i].answer;
        schedule->doubted[batch.progress[i].doubt]++;
        if (i == batch.first_failure) failure_position = result->cases.count;
        if (!batch.progress[i].is_dropped && !is_unwanted)
            add_result(arena, schedule, &cases.at[i], batch.progress[i]);
    }
    if (batch.first_failure == SIZE_MAX) return true;
    schedule->failed = &cases.at[batch.first_failure];
    result->first_failure = &result->cases.at[failure_position];
    return true;
}

bool schedule_files_are_unchanged(const Schedule *schedule) {
    VEC_EACH (file, schedule->files) {
        FileStamp now = file_stamp(file->path);
        if (memcmp(&now, &file->stamp, sizeof now) != 0) return false;
    }
    return true;
}
