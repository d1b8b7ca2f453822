#include "stress/search.h"

#include "inspect/second_look.h"
#include "system/clock.h"
#include "system/pool.h"

typedef struct {
    Arena *arena;
    ProblemPrograms *programs;
    const SearchPlan *plan;
    Search *search;
    uint64_t deadline_us;
    atomic_uint_fast64_t next_round, last_round; /* the latter is the earliest that ended it */
    pthread_mutex_t lock;
    Error error; /* if the verdict is VERDICT_ERROR */
} SearchState;

/* The same seed and round give the same case everywhere. Early rounds are the smallest. */
static Case case_of_round(const SearchState *state, uint64_t round) {
    enum { ROUNDS_PER_SIZE = 4, FIRST_LARGEST = 499, LARGEST_EVERY = 2000 };
    const Generator *generator = state->programs->generators.at[0];
    Hash random = HASH_WITH_VALUE(((Hash){state->plan->seed, 0}), round);
    Case test = {.generator = generator,
                 .seed = random.low & MAX_SEED,
                 .size = state->plan->most_size,
                 .is_from_bank = generator->helper && generator->helper->is_from_bank};
    if (round % LARGEST_EVERY == FIRST_LARGEST) return test;
    /* Nine in ten sizes are at most 10: those rounds are the fastest and the easiest to read. */
    size_t ceiling = size_min(test.size, SIZE_TINY + round / ROUNDS_PER_SIZE);
    for (test.size = SIZE_TINY; test.size < ceiling; test.size++) {
        random = HASH_WITH_VALUE(random, round);
        if (random.high % (test.size + 10) < 3) break;
    }
    return test;
}

/* A generator that ignores its seed would make any number of rounds look like a pass. */
static bool check_variety(Arena *arena, ProblemPrograms *programs, uint32_t most_size,
                          Error *error) {
    enum { SEEDS_PER_SIZE = 8 };
    const Generator *generator = programs->generators.at[0];
    if (generator->kind != GENERATOR_SIZED) return true;
    for (uint32_t size = SIZE_TINY;; size = size_min(3 * size, most_size)) {
        Hash first = {0}, hash;
        for (uint32_t seed = 1; seed <= SEEDS_PER_SIZE; seed++) {
            Case test = {.generator = generator, .seed = seed, .size = size};
            CaseFiles files = {arena, programs, .test = &test};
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
                helper_name(arena, generator->helper));
}

static Verdict judge_round(CaseFiles *files, Outcome *outcome, Error *error) {
    bool ok = case_validate(files, error) &&
              second_look_judge(&files->programs->solution, files, false, outcome, error);
    return ok ? outcome->verdict : files->is_dropped ? VERDICT_NONE : VERDICT_ERROR;
}

/* Plays a failed round again without fork servers. The same text is used, because the generator may
   not be repeatable. */
static void confirm(SearchState *state, uint64_t round, CaseFiles *quick, Verdict verdict,
                    Error *error) {
    Arena *arena = quick->arena;
    CaseFiles plain = {arena, state->programs, .test = quick->test};
    Outcome outcome;
    Str input = {0};
    if (quick->input.path && !(text_file_read(arena, &quick->input, &input, error) &&
                               case_set_input(&plain, input, error)))
        verdict = VERDICT_ERROR;
    /* A server gives up long before a time limit, so a TLE came from a plain run already. */
    else if (quick->quick && verdict != VERDICT_TLE)
        verdict = judge_round(&plain, &outcome, error);

    pthread_mutex_lock(&state->lock);
    state->search->unconfirmed += verdict == VERDICT_AC;
    if (verdict > VERDICT_AC && round <= state->last_round) {
        state->last_round = round;
        state->search->verdict = verdict;
        state->search->found = *quick->test;
        state->search->input = (Str){str_copy(state->arena, input), input.size};
        if (verdict == VERDICT_ERROR) state->error = *error;
    }
    pthread_mutex_unlock(&state->lock);
}

static void play(SearchState *state, uint64_t round) {
    Arena arena = {0};
    Case test = case_of_round(state, round);
    /* Only a plain run measures address space, which is what the largest inputs test. */
    CaseFiles files = {&arena, state->programs, &test,
                       .quick = test.size < SIZE_AT_LIMITS && !test.is_from_bank};
    Outcome outcome;
    Error error;
    Verdict verdict = judge_round(&files, &outcome, &error);
    state->search->rounds += verdict != VERDICT_NONE;
    if (verdict == VERDICT_AC) {
        state->search->unanswered += !outcome.had_answer;
        state->search->unsanitized += !!outcome.unsearched;
    } else if (verdict != VERDICT_NONE) {
        confirm(state, round, &files, verdict, &error);
    }
    arena_free(&arena);
}

/* A round that has been taken is always played, so none before a failure is left out. */
static void work(void *context, size_t worker) {
    SearchState *state = context;
    (void)worker;
    do {
        uint64_t round = state->next_round++;
        if (round > state->last_round) return;
        play(state, round);
    } while (clock_now_us() < state->deadline_us);
}

bool search_run(Arena *arena, ProblemPrograms *programs, const SearchPlan *plan, Search *search,
                Error *error) {
    if (!check_variety(arena, programs, plan->most_size, error)) return false;
    SearchState state = {arena,
                         programs,
                         plan,
                         search,
                         plan->time_us ? clock_now_us() + plan->time_us : UINT64_MAX,
                         .last_round = plan->runs ? plan->runs - 1 : UINT64_MAX,
                         .lock = PTHREAD_MUTEX_INITIALIZER};
    search->verdict = VERDICT_AC;
    pool_for(pool_workers(), work, &state);
    if (search->verdict == VERDICT_ERROR) return FAIL(error, "%s", state.error.message);
    if (search->verdict != VERDICT_AC) search->rounds = state.last_round + 1;
    return search->rounds || FAIL(error, "the generator gave no usable input");
}
