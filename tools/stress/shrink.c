/* The passes below each try one kind of edit at every place: lower a number, shorten a list, set a
   run to zero, delete a run. An edit that still fails is kept. The passes repeat until none of them
   helps, or the budget is spent. */
#include "stress/shrink.h"

#include <string.h>

/* A try costs a fixed part, for starting programs, and a part that grows with the input. */
enum { BUDGET = 20000000, COST_OF_A_TRY = 1500, LONGEST_ITEM = 8, MOST_PLACES = 256 };

/* Nobody reads a long input, so only shortening one counts as progress, and a pass ends after this
   many tries without any. Otherwise a failure that needs all of its input would use the budget. */
enum { PATIENCE = 30, LONG_SEQUENCE = 500 };

typedef struct {
    Items *best, candidate;
    Trier *trier;
    void *context;
    long budget;
    TryResult last;
    size_t improvements, useless_tries;
} Shrinker;

bool shrink_is_simpler(Items a, Items b) {
    if (a.count != b.count) return a.count < b.count;
    size_t i = 0;
    while (i < a.count && a.at[i].value == b.at[i].value) i++;
    return i < a.count && a.at[i].value < b.at[i].value;
}

/* Starts a candidate: the best without the `count` items from `start`. */
static Item *start_candidate(Shrinker *shrinker, size_t start, size_t count) {
    const Items *best = shrinker->best;
    Item *items = shrinker->candidate.at;
    memcpy(items, best->at, start * sizeof *items);
    memcpy(items + start, best->at + start + count, (best->count - start - count) * sizeof *items);
    shrinker->candidate.count = best->count - count;
    return items;
}

static bool try_candidate(Shrinker *shrinker) {
    Items *candidate = &shrinker->candidate, *best = shrinker->best;
    shrinker->budget -= COST_OF_A_TRY + (long)candidate->count;
    shrinker->last =
        shrinker->budget > 0 ? shrinker->trier(shrinker->context, candidate, best) : TRY_GIVE_UP;
    if (shrinker->last == TRY_GIVE_UP) shrinker->budget = 0;
    shrinker->useless_tries++;
    if (shrinker->last != TRY_FAILS || !shrink_is_simpler(*candidate, *best)) return false;
    if (candidate->count < best->count || best->count < LONG_SEQUENCE) {
        shrinker->improvements++;
        shrinker->useless_tries = 0;
    }
    memcpy(best->at, candidate->at, candidate->count * sizeof *best->at);
    best->count = candidate->count;
    return true;
}

static bool may_go_on(const Shrinker *shrinker) {
    return shrinker->budget > 0 &&
           (shrinker->useless_tries < PATIENCE || shrinker->best->count < LONG_SEQUENCE);
}

static bool has_item(const Shrinker *shrinker, size_t index) {
    return may_go_on(shrinker) && index < shrinker->best->count;
}

/* With `and_equals`, later items of the same value change with it. */
static bool try_value(Shrinker *shrinker, size_t index, uint64_t value, bool and_equals) {
    Item *items = start_candidate(shrinker, 0, 0);
    uint64_t old = items[index].value;
    size_t changed = 0;
    for (size_t i = index; i < (and_equals ? shrinker->candidate.count : index + 1); i++)
        if (items[i].value == old) items[i].value = value, changed++;
    return changed > and_equals && try_candidate(shrinker);
}

/* Tries the lowest few, then halves the gap as though failing were monotonic. */
static void lower(Shrinker *shrinker, size_t index, bool and_equals) {
    for (uint64_t low = 0; has_item(shrinker, index) && low < shrinker->best->at[index].value;) {
        uint64_t value = low < 3 ? low : low + (shrinker->best->at[index].value - low) / 2;
        if (!try_value(shrinker, index, value, and_equals)) low = value + 1;
    }
}

static void delete_runs(Shrinker *shrinker) {
    for (size_t size = shrinker->best->count / 2; size; size = size > 4 ? size / 2 : size - 1)
        for (size_t start = 0; has_item(shrinker, start + size - 1);) {
            start_candidate(shrinker, start, size);
            if (!try_candidate(shrinker)) start += size > 4 ? size : 1;
        }
}

static void zero_runs(Shrinker *shrinker) {
    for (size_t size = shrinker->best->count / 2; size > 1; size /= 2)
        for (size_t start = 0; has_item(shrinker, start + size - 1); start += size) {
            Item *items = start_candidate(shrinker, 0, 0);
            for (size_t i = start; i < start + size; i++) items[i].value = 0;
            if (shrink_is_simpler(shrinker->candidate, *shrinker->best)) try_candidate(shrinker);
        }
}

/* Lowers the count at `index` by `elements`, and takes out that many of `size` items each. */
static bool drop_elements(Shrinker *shrinker, size_t index, uint64_t elements, size_t size) {
    size_t after = shrinker->best->count - index - 1;
    if (elements > after / size) return false;
    size_t run = elements * size, places = after - run + 1;
    /* In a long sequence, only the first places and those a whole run from the end. */
    for (size_t place = 0; place < places && may_go_on(shrinker); place++) {
        if ((places > MOST_PLACES || elements > 1) && place > LONGEST_ITEM &&
            (places - 1 - place) % run)
            continue;
        start_candidate(shrinker, index + 1 + place, run)[index].value -= elements;
        if (try_candidate(shrinker)) return true;
    }
    return false;
}

/* Treats an item as the length of a list, if lowering it leaves later items unused or illegal. */
static bool shorten_list(Shrinker *shrinker, size_t index) {
    uint64_t count = shrinker->best->at[index].value;
    if (!count || count > shrinker->best->count) return false;
    if (try_value(shrinker, index, count - 1, false)) {
        lower(shrinker, index, false);
        return true;
    }
    size_t unused = shrinker->best->count - shrinker->candidate.count;
    if (!unused && shrinker->last != TRY_ILLEGAL) return false;
    for (uint64_t elements = size_max(count / 2, 1); elements; elements /= 2) {
        if (unused && drop_elements(shrinker, index, elements, unused)) return true;
        for (size_t size = 1; size <= LONGEST_ITEM && size != unused; size++)
            if (drop_elements(shrinker, index, elements, size)) return true;
    }
    return false;
}

/* Adds an item to a later one. That helps if a sum must stay large, or two items should swap. */
static void move_value(Shrinker *shrinker, size_t from) {
    for (size_t to = from + 1; to <= from + 3 && has_item(shrinker, to); to++) {
        Item *items = start_candidate(shrinker, 0, 0);
        if (!items[from].value) return;
        items[to].value += items[from].value;
        items[from].value = 0;
        try_candidate(shrinker);
    }
}

/* The first items hold the sizes of a large input. Each gets the whole patience. */
static void lower_leading(Shrinker *shrinker) {
    enum { LEADING_ITEMS = 8 };
    for (size_t i = 0; i < LEADING_ITEMS; i++) {
        shrinker->useless_tries = 0;
        lower(shrinker, i, false);
    }
}

static void shorten_lists(Shrinker *shrinker) {
    for (size_t i = 0; has_item(shrinker, i);)
        if (!shorten_list(shrinker, i)) i++;
}

static void lower_each(Shrinker *shrinker) {
    for (size_t i = 0; has_item(shrinker, i); i++) lower(shrinker, i, false);
}

static void lower_equals(Shrinker *shrinker) {
    for (size_t i = 0; has_item(shrinker, i); i++) lower(shrinker, i, true);
}

/* A last resort, since it only makes room for the other passes. */
static void move_values(Shrinker *shrinker) {
    for (size_t i = 0; !shrinker->improvements && has_item(shrinker, i); i++)
        move_value(shrinker, i);
}

void shrink(Items *items, Trier *trier, void *context) {
    static void (*const passes[])(Shrinker *) = {lower_leading, shorten_lists, zero_runs,
                                                 delete_runs,   lower_each,    lower_equals,
                                                 move_values};
    Arena arena = {};
    Shrinker state = {
        items, {ARENA_NEW(&arena, Item, items->count), 0}, trier, context, .budget = BUDGET};
    do {
        state.improvements = 0;
        for (size_t i = 0; i < COUNT_OF(passes); i++) {
            state.useless_tries = 0;
            passes[i](&state);
        }
    } while (state.improvements && state.budget > 0);
    arena_free(&arena);
}
