#include "stress/reduce.h"

#include "base/buffer.h"
#include "inspect/second_look.h"
#include "stress/words.h"
#include "system/clock.h"

/* The shrinker's own budget, which does not depend on the clock, usually ends the work first. */
static constexpr uint64_t TIME_LIMIT_US = 20 * SECOND;

/* Lowering the counts takes about this many tries. An input that is still large after them needs
   its size in order to fail. */
enum { MOST_LARGE_TRIES = 60 };

typedef struct {
    ProblemPrograms *programs;
    Case test;
    Buffer smallest;
    Words words;
    uint64_t deadline_us;
    int large_tries;
} Reduction;

/* The bank's programs are slow to compile, so they get no second build with a fork server. */
static CaseFiles quick_files(Arena *arena, Reduction *reduction) {
    return (CaseFiles){arena, reduction->programs, &reduction->test,
                       .quick = !reduction->test.is_from_bank};
}

static TryResult try_files(Reduction *reduction, CaseFiles *files) {
    Outcome outcome;
    Error ignored;
    Str input;
    reduction->large_tries += reduction->smallest.size > LARGE_INPUT_BYTES;
    if (clock_now_us() > reduction->deadline_us || reduction->large_tries > MOST_LARGE_TRIES)
        return TRY_GIVE_UP;
    if (!case_validate(files, &ignored) ||
        !second_look_judge(&reduction->programs->solution, files, false, &outcome, &ignored))
        return TRY_ILLEGAL;
    if (outcome.verdict == VERDICT_AC) return TRY_PASSES;
    if (!text_file_read(files->arena, &files->input, &input, &ignored)) return TRY_GIVE_UP;
    reduction->smallest.size = 0;
    buffer_add(&reduction->smallest, input);
    return TRY_FAILS;
}

static TryResult try_choices(void *context, Items *candidate, const Items *best) {
    Arena arena = {};
    Error ignored;
    Choices replayed = {ARENA_NEW(&arena, uint64_t, candidate->count), candidate->count}, used;
    CaseFiles files = quick_files(&arena, context);
    for (size_t i = 0; i < replayed.count; i++) replayed.at[i] = candidate->at[i].value;
    files.replayed = &replayed;
    files.recorded = &used;
    TryResult result = TRY_PASSES;
    if (case_input(&files, &ignored) && used.count && used.count <= best->count) {
        candidate->count = used.count;
        for (size_t i = 0; i < used.count; i++) candidate->at[i].value = used.at[i];
        if (shrink_is_simpler(*candidate, *best)) result = try_files(context, &files);
    }
    arena_free(&arena);
    return result;
}

/* Returns false if the generator records no choices, or they do not give the input again. */
static bool shrink_choices(Arena *arena, Reduction *reduction) {
    Error ignored;
    Choices tape;
    Str again;
    CaseFiles files = quick_files(arena, reduction);
    files.recorded = &tape;
    TextFile *input = case_input(&files, &ignored);
    if (!input || !text_file_read(arena, input, &again, &ignored) || !tape.count ||
        !str_equal(again, buffer_str(&reduction->smallest)))
        return false;
    Items items = {ARENA_NEW(arena, Item, tape.count), tape.count};
    for (size_t i = 0; i < tape.count; i++) items.at[i].value = tape.at[i];
    shrink(&items, try_choices, reduction);
    return true;
}

/* Only an input that is shorter than the best so far is worth judging. */
static void try_other_seeds(Reduction *reduction) {
    enum { MOST_SEEDS = 4000, MOST_BANK_SEEDS = 100, MOST_BYTES = 32 << 20 };
    Case found = reduction->test;
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < (found.is_from_bank ? MOST_BANK_SEEDS : MOST_SEEDS) &&
                         bytes < MOST_BYTES && clock_now_us() < reduction->deadline_us;
         i++) {
        Arena arena = {};
        Error ignored;
        reduction->test.seed = (found.seed + i + 1) & MAX_SEED;
        reduction->test.size = SIZE_TINY + i % found.size;
        CaseFiles files = quick_files(&arena, reduction);
        const TextFile *input = case_input(&files, &ignored);
        bytes += input ? input->size : MOST_BYTES;
        if (input && input->size < reduction->smallest.size) try_files(reduction, &files);
        arena_free(&arena);
    }
}

static TryResult try_words(void *context, Items *candidate, const Items *best) {
    Reduction *reduction = context;
    Arena arena = {};
    Error ignored;
    CaseFiles files = quick_files(&arena, reduction);
    Str text = words_join(&arena, &reduction->words, *candidate);
    TryResult result = TRY_PASSES;
    if (shrink_is_simpler(*candidate, *best) && text.size <= reduction->smallest.size &&
        case_set_input(&files, text, &ignored))
        result = try_files(reduction, &files);
    arena_free(&arena);
    return result;
}

static void reduce(Arena *arena, Reduction *reduction) {
    enum { LARGEST_TEXT_EDITED = 1 << 20 };
    if (shrink_choices(arena, reduction) || reduction->test.generator->spec) return;
    try_other_seeds(reduction);
    if ((helper_is_usable(reduction->programs->validator) || reduction->programs->spec) &&
        reduction->smallest.size <= LARGEST_TEXT_EDITED) {
        reduction->words = words_split(arena, buffer_str(&reduction->smallest));
        if (reduction->words.items.count) shrink(&reduction->words.items, try_words, reduction);
    }
}

Str reduce_failure(Arena *arena, ProblemPrograms *programs, const Case *found, Str input,
                   Verdict verdict) {
    enum { SMALL_INPUT_BYTES = 16 << 10, HANG_US = 40 * MILLISECOND };
    /* A smaller input would be only just too slow, and each try would take the whole limit. */
    if (verdict == VERDICT_TLE && input.size >= SMALL_INPUT_BYTES) return input;
    Reduction reduction = {
        programs, *found, {.arena = arena}, .deadline_us = clock_now_us() + TIME_LIMIT_US};
    buffer_add(&reduction.smallest, input);
    /* On a small input, only a hang is too slow. A short limit finds that out sooner. */
    Limits judged = programs->limits;
    if (input.size < SMALL_INPUT_BYTES)
        programs->limits.cpu_us = programs->limits.wall_us = size_min(judged.cpu_us, HANG_US);
    reduce(arena, &reduction);
    programs->limits = judged;
    return buffer_str(&reduction.smallest);
}
