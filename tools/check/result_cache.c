#include "check/result_cache.h"

#include "base/assets.h"
#include "base/buffer.h"
#include "program/cache.h"

#include <stdlib.h>

/* Long enough that undoing a few edits finds their results again. */
enum { MAX_AGE = 4 };

/* The stored form is this, the results, and the warnings. */
typedef struct {
    LastCheck last;
    Hash warned;
    uint64_t result_count;
} Heading;

static int by_key(const void *a, const void *b) { return memcmp(a, b, sizeof(Hash)); }

static Hash summary_of(const ResultCache *cache) {
    return HASH_WITH_VALUE(cache->warned, cache->last);
}

void result_cache_load(ResultCache *cache, const char *solution_path) {
    *cache = (ResultCache){.key = hash_with(hash_of(str_from(BUILD_ID)), str_from(solution_path)),
                           .lock = PTHREAD_MUTEX_INITIALIZER};
    Str stored;
    if (!cache_get(&cache->arena, cache->key, &stored)) return;
    const Heading *heading = (const Heading *)stored.data;
    cache->last = heading->last;
    cache->warned = heading->warned;
    cache->known.at = (CachedResult *)(heading + 1);
    cache->known.count = heading->result_count;
    cache->warnings =
        str_drop(stored, sizeof *heading + heading->result_count * sizeof(CachedResult));
    cache->saved_summary = summary_of(cache);
    VEC_EACH (result, cache->known) result->age++;
}

bool result_cache_find(ResultCache *cache, Hash key, CachedResult *result) {
    if (!cache->known.count) return false;
    CachedResult *found = bsearch(&key, cache->known.at, cache->known.count, sizeof *found, by_key);
    if (!found) return false;
    pthread_mutex_lock(&cache->lock);
    found->age = 0;
    *result = *found;
    pthread_mutex_unlock(&cache->lock);
    return true;
}

void result_cache_add(ResultCache *cache, CachedResult result) {
    pthread_mutex_lock(&cache->lock);
    VEC_PUSH(&cache->arena, cache->added, result);
    pthread_mutex_unlock(&cache->lock);
}

void result_cache_save(ResultCache *cache) {
    if (!cache->added.count && hash_equal(cache->saved_summary, summary_of(cache))) return;
    VEC_EACH (result, cache->known)
        if (result->age <= MAX_AGE) VEC_PUSH(&cache->arena, cache->added, *result);
    CachedResult *results = cache->added.at;
    Heading heading = {cache->last, cache->warned, cache->added.count};
    if (results) qsort(results, heading.result_count, sizeof *results, by_key);

    Buffer stored = {.arena = &cache->arena};
    buffer_add(&stored, (Str){(char *)&heading, sizeof heading});
    buffer_add(&stored, (Str){(char *)results, heading.result_count * sizeof *results});
    buffer_add(&stored, cache->warnings);
    cache_put(cache->key, buffer_str(&stored));
}

void result_cache_free(ResultCache *cache) { arena_free(&cache->arena); }
