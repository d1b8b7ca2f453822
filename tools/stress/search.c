#include "stress/search.h"

#include "base/path.h"
#include "system/clock.h"
#include "system/pool.h"

typedef struct {
    Arena *arena;
    Kits *kits;
    const SearchPlan *plan;
    Search *search;
    uint64_t deadline_us;
    atomic_uint_fast64_t next_round, last_round; /* the latter is the earliest that ended it */
    atomic_uint most_size;
    pthread_mutex_t lock;
    Error error; /* if the verdict is VERDICT_ERROR */
} Hunt;

/* A generator that ignores its seed would make any number of rounds look like a pass. */
static bool check_variety(Arena *arena, Kit *kit, uint32_t most_size, Error *error) {
    enum { SEEDS_PER_SIZE = 8 };
    for (uint32_t size = SIZE_TINY;; size = size_min(3 * size, most_size)) {
        Hash first = {0}, hash;
        for (uint32_t seed = 1; seed <= SEEDS_PER_SIZE; seed++) {
            CaseFiles files = {arena, kit,
                               .test = &(TestCase){.recipe = &(Recipe){.seed = seed, .size = size}}};
            TextFile *input = case_input(&files, error);
            if (!input || !text_file_hash(input, &hash, error)) return false;
            if (seed == 1) first = hash;
            if (!hash_equal(hash, first)) return true;
        }
        if (size == most_size) break;
    }
    return FAIL(error,
                "%s prints the same input for every seed; it must take its randomness from "
                "its first argument",
                path_shown(arena, kit->programs[GENERATOR].source));
}

static void end_at(Hunt *hunt, uint64_t round, Verdict verdict, Recipe recipe, Str input,
                   const Error *error) {
    if (round > hunt->last_round) return;
    hunt->last_round = round;
    hunt->search->verdict = verdict;
    hunt->search->recipe = recipe;
    hunt->search->input = (Str){str_copy(hunt->arena, input), input.size};
    if (verdict == VERDICT_ERROR) hunt->error = *error;
}

/* Plays it again as `check` would. The same text is used, in case the generator is not repeatable.
 */
static void examine(Hunt *hunt, uint64_t round, CaseFiles *quick, Verdict suspicion, Error *error) {
    Arena *arena = quick->arena;
    CaseFiles plain = {arena, &hunt->kits->plain, .test = quick->test};
    Recipe recipe = *quick->test->recipe;
    Outcome outcome = {.verdict = suspicion};
    Str input = {0};
    /* A server gives up long before a time limit, so those runs were plain ones already. */
    bool confirmed = suspicion == VERDICT_TLE || quick->reference_too_slow;
    if ((quick->input.path && !(text_file_read(arena, &quick->input, &input, error) &&
                                case_set_input(&plain, input, error))) ||
        (!confirmed && !round_play(hunt->kits, &plain, &outcome, error)))
        outcome.verdict = VERDICT_ERROR;

    pthread_mutex_lock(&hunt->lock);
    if ((quick->reference_too_slow || plain.reference_too_slow) && recipe.size > SIZE_TINY) {
        hunt->most_size = size_min(hunt->most_size, size_max(SIZE_TINY, recipe.size / 2));
        hunt->search->skipped++;
    } else {
        hunt->search->rounds++;
        hunt->search->unconfirmed += outcome.verdict == VERDICT_AC;
        if (outcome.verdict != VERDICT_AC)
            end_at(hunt, round, outcome.verdict, recipe, input, error);
    }
    pthread_mutex_unlock(&hunt->lock);
}

static void count(Hunt *hunt, uint64_t *counter) {
    pthread_mutex_lock(&hunt->lock);
    ++*counter;
    pthread_mutex_unlock(&hunt->lock);
}

static void play(Hunt *hunt, uint64_t round) {
    Recipe recipe = round_recipe(hunt->plan->seed, round, hunt->plan->most_size);
    if (recipe.size > hunt->most_size) {
        count(hunt, &hunt->search->skipped);
        return;
    }
    Arena arena = {0};
    CaseFiles files = {&arena, &hunt->kits->quick, .test = &(TestCase){.recipe = &recipe}};
    Outcome outcome;
    Error error;
    if (!round_play(hunt->kits, &files, &outcome, &error)) outcome.verdict = VERDICT_ERROR;
    if (outcome.verdict != VERDICT_AC) {
        examine(hunt, round, &files, outcome.verdict, &error);
    } else {
        hunt->search->rounds++;
        if (hunt->kits->plain.sanitized.source && !outcome.sanitizers_finished &&
            !sanitizer_known_obstacle())
            count(hunt, &hunt->search->unsanitized);
    }
    arena_free(&arena);
}

/* A round that has been taken is always played, so none before a failure is left out. */
static void work(void *context, size_t worker) {
    Hunt *hunt = context;
    (void)worker;
    do {
        uint64_t round = hunt->next_round++;
        if (round > hunt->last_round) return;
        play(hunt, round);
    } while (clock_now_us() < hunt->deadline_us);
}

bool search_run(Arena *arena, Kits *kits, const SearchPlan *plan, Search *search, Error *error) {
    if (!check_variety(arena, &kits->plain, plan->most_size, error)) return false;
    Hunt hunt = {arena,
                 kits,
                 plan,
                 search,
                 plan->time_us ? clock_now_us() + plan->time_us : UINT64_MAX,
                 .last_round = plan->runs ? plan->runs - 1 : UINT64_MAX,
                 .most_size = plan->most_size,
                 .lock = PTHREAD_MUTEX_INITIALIZER};
    search->verdict = VERDICT_AC;
    pool_for(pool_workers(), work, &hunt);
    search->most_size = hunt.most_size;
    if (search->verdict == VERDICT_ERROR) return FAIL(error, "%s", hunt.error.message);
    if (search->verdict != VERDICT_AC) search->rounds = hunt.last_round + 1;
    return search->rounds || FAIL(error, "reference.c answered no input in time");
}
