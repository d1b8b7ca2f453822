/* What the cache remembers of one solution: how each program did on each case, by content key, and
   how the last check ended. It is one cache entry, so a check with nothing to do reads one file.
   Any thread may find and add. */
#pragma once

#include "base/hash.h"
#include "judge/verdict.h"

#include <pthread.h>

typedef struct {
    Hash key;
    uint64_t cpu_us, memory_kb;
    uint16_t verdict; /* VERDICT_NONE for a case that does not count */
    uint8_t had_answer;
    uint8_t doubt; /* why it does not count, if the solution failed on it */
    uint32_t age;  /* how many saves ago it was last of use */
} CachedResult;

/* The end of a check, as `ojpack list` shows it. */
typedef struct {
    Hash solution; /* of the pasted text */
    uint32_t verdict;
    uint32_t was_other_tests; /* the cases came from --tests */
    char failed_case[256];    /* its name, or "" */
} LastCheck;

typedef struct {
    LastCheck last; /* VERDICT_NONE if there was none */
    Hash warned;    /* the key of the program that `warnings` are about */
    Str warnings;

    Hash key;
    Arena arena;
    pthread_mutex_t lock;
    VEC(CachedResult) known, added; /* `known` is in order of key */
    Hash saved_summary;
} ResultCache;

void result_cache_load(ResultCache *cache, const char *solution_path);
bool result_cache_find(ResultCache *cache, Hash key, CachedResult *result);
void result_cache_add(ResultCache *cache, CachedResult result);
/* Writes nothing if nothing has changed. */
void result_cache_save(ResultCache *cache);
void result_cache_free(ResultCache *cache);
