#include "stress/search.h"

#include "inspect/second_look.h"
#include "system/clock.h"
#include "system/pool.h"

typedef struct {
    Arena *arena;
    ProblemPrograms *programs;
    const SearchPlan *plan;
    SearchResult *search;
    uint64_t deadline_us;
    atomic_uint_fast64_t next_round, last_round; /* a failure lowers last_round to its own round */
    pthread_mutex_t lock;
    Error error; /* if the verdict is VERDICT_ERROR */
} SearchState;

/* Every so many rounds, one is random at the largest size, and a few go through the shapes. */
enum { LARGEST_ROUND = 499, LARGEST_PERIOD = 2000 };
enum { FIRST_SHAPE_ROUND = 500, SHAPE_STEP = 40, SHAPE_PERIOD = 10000 };

static Case case_from(const Generator *generator, uint64_t seed, uint32_t size, Shape shape) {
    return (Case){.generator = generator,
                  seed & MAX_SEED,
                  size,
                  shape,
                  .is_from_bank = generator->helper && generator->helper->is_from_bank};
}

/* The generators take turns. A validator that runs backwards is slow, so it only makes shapes,
   unless there is no other generator. */
static const Generator *generator_of_turn(const ProblemPrograms *programs, uint64_t turn) {
    size_t count = 0;
    VEC_EACH (generator, programs->generators) count += generator_is_random(*generator);
    turn %= size_max(count, 1);
    VEC_EACH (generator, programs->generators)
        if (generator_is_random(*generator) && !turn--) return *generator;
    return programs->generators.at[programs->generators.count - 1];
}

/* Returns false if the round is not one of those that go through the shapes. */
static bool find_shaped_case(const SearchState *state, uint64_t round, uint64_t seed, Case *test) {
    uint64_t place = round % SHAPE_PERIOD - FIRST_SHAPE_ROUND;
    if (state->plan->most_size < SIZE_AT_LIMITS || place % SHAPE_STEP ||
        place / SHAPE_STEP >= SHAPE_COUNT - SHAPE_SMALLEST)
        return false;
    Shape shape = (Shape)(SHAPE_SMALLEST + place / SHAPE_STEP);
    VEC_EACH (generator, state->programs->generators) {
        *test = case_from(*generator, seed, SIZE_AT_LIMITS, shape);
        if (generator_allows_shape(*generator, shape)) return true;
    }
    return false;
}

/* The same seed and round give the same case everywhere. Early rounds are the smallest. */
static Case case_of_round(const SearchState *state, uint64_t round) {
    enum { ROUNDS_PER_SIZE = 4 };
    Hash random = HASH_WITH_VALUE(((Hash){state->plan->seed, 0}), round);
    Case test;
    if (find_shaped_case(state, round, random.low, &test)) return test;
    bool is_largest = round % LARGEST_PERIOD == LARGEST_ROUND;
    test =
        case_from(generator_of_turn(state->programs, is_largest ? round / LARGEST_PERIOD : round),
                  random.low, state->plan->most_size, SHAPE_RANDOM);
    if (is_largest) return test;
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
        Hash first = {}, hash;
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
static void confirm_failure(SearchState *state, uint64_t round, CaseFiles *quick, Verdict verdict,
                            Error *error) {
    Arena *arena = quick->arena;
    CaseFiles plain = {arena, state->programs, .test = quick->test};
    Outcome outcome;
    Str input = {};
    if (quick->input.path && !(text_file_read(arena, &quick->input, &input, error) &&
                               case_set_input(&plain, input, error)))
        verdict = VERDICT_ERROR;
    /* A slow run is moved from its fork server to a plain run, so a TLE needs no repeat. */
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

static void play_round(SearchState *state, uint64_t round) {
    Arena arena = {};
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
        confirm_failure(state, round, &files, verdict, &error);
    }
    arena_free(&arena);
}

/* A worker finishes each round that it takes, so no round before a failure is skipped. */
static void work(void *context, size_t) {
    SearchState *state = context;
    do {
        uint64_t round = state->next_round++;
        if (round > state->last_round) return;
        play_round(state, round);
    } while (clock_now_us() < state->deadline_us);
}

bool search_run(Arena *arena, ProblemPrograms *programs, const SearchPlan *plan,
                SearchResult *search, Error *error) {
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
