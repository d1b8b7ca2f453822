/* Takes a solution through a list of cases on all workers. It runs only those whose results the
   cache does not have. */
#pragma once

#include "check/result.h"
#include "check/result_cache.h"

#include <stdatomic.h>

typedef struct {
    size_t stored, random, largest; /* the cases that passed */
    size_t unanswered;              /* those of them whose output was not judged */
} Basis;

typedef struct {
    const char *path;
    FileStamp stamp;
} JudgedFile;

typedef struct {
    ProblemPrograms *programs;
    ResultCache *cache;
    ProblemResult *result;
    atomic_size_t *cases_done; /* counts up, for a progress line */
    bool is_known_solution;    /* the cache says that it compiles */

    /* These add up over the calls. */
    Basis basis;
    atomic_bool ran_anything;
    VEC(JudgedFile) files;         /* the stored inputs and answers, as they were when judged */
    Strings unsearched;            /* the names of cases that sanitizers did not finish */
    const char *unsearched_reason; /* for one of them */

    size_t doubted[DOUBT_COUNT]; /* failures that did not count, by the reason */

    /* The first failure, or null. Its outcome lies in the result's `explanation_arena`. */
    const Case *failed;
    Outcome failure;
} Schedule;

/* Appends the cases to the result. With `fail_fast`, none is started after a failure. */
bool schedule_run(Arena *arena, Schedule *schedule, Cases cases, bool fail_fast, Error *error);

/* Whether each input and answer that was judged is still as it was. */
bool schedule_files_are_unchanged(const Schedule *schedule);

/* The key of a program's results under the problem's rules. */
Hash schedule_key(const ProblemPrograms *programs, const Program *program);
/* Extends that key to one case. */
bool schedule_case_key(Hash program_key, CaseFiles *files, Hash *key, Error *error);
