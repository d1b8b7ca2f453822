/* Draws a whole grid and then repairs it. The cells that a rule names are set and locked. Then
   cells are changed, in a random order, until each count is right. Last, a way is cut through. */
#include "spec/generator.h"

/* A value that a rule counts. */
typedef struct {
    int64_t value, count;
    Interval allowed;
} CellTally;

typedef struct {
    Generation *generator;
    const Grid *grid;
    GridState *state;
    int64_t low, high; /* of the cells' values, or of their indexes among the symbols */
    bool is_symmetric, *is_locked;
    CellTally tallies[SPEC_MAX_RULES];
    size_t tally_count;
} Repair;

static int64_t symbol(const Repair *repair, int64_t index) {
    return repair->grid->symbols.count ? repair->grid->symbols.at[index] : index;
}

static bool is_symbol(const Repair *repair, int64_t value) {
    VEC_EACH (known, repair->grid->symbols)
        if (*known == value) return true;
    return !repair->grid->symbols.count && repair->low <= value && value <= repair->high;
}

static CellTally *tally_of(Repair *repair, int64_t value) {
    for (size_t i = 0; i < repair->tally_count; i++)
        if (repair->tallies[i].value == value) return &repair->tallies[i];
    return nullptr;
}

static void set_one_cell(Repair *repair, size_t index, int64_t value) {
    CellTally *old = tally_of(repair, repair->state->cells.at[index]),
              *new = tally_of(repair, value);
    if (old) old->count--;
    if (new) new->count++;
    repair->state->cells.at[index] = value;
}

static size_t mirror_of(const Repair *repair, size_t index) {
    size_t n = (size_t)repair->state->columns;
    return repair->is_symmetric ? index % n * n + index / n : index;
}

static void set_cell(Repair *repair, size_t index, int64_t value) {
    if (repair->is_locked[index] || !is_symbol(repair, value)) return;
    set_one_cell(repair, index, value);
    set_one_cell(repair, mirror_of(repair, index), value);
}

static void draw_cells(Repair *repair, size_t count) {
    Generation *generator = repair->generator;
    GridState *state = repair->state;
    for (size_t i = state->cells.count = 0; i < count; i++) {
        size_t mirror = mirror_of(repair, i);
        int64_t index = propose_listed(generator, repair->grid->cell, repair->low, repair->high,
                                       (int64_t)i, (int64_t)count);
        int64_t value =
            mirror < i
                ? state->cells.at[mirror]
                : symbol(repair, choose_integer(generator, index, repair->low, repair->high));
        VEC_PUSH(&generator->walk.arena, state->cells, value);
    }
}

static void set_tested_cells(Repair *repair, const Rule *rule) {
    Walk *walk = &repair->generator->walk;
    const GridState *state = repair->state;
    Interval tested = walk_bounds(walk, rule->left);
    int64_t first = symbol(repair, repair->low), last = symbol(repair, repair->high);
    Wide passing = rule->relation != IS_UNEQUAL
                       ? interval_clamp(interval_related_to(rule->relation, tested), tested.low)
                   : first == tested.low ? last
                                         : first;
    for (size_t i = 0; (i = grid_next_tested(walk, rule, state, i)) < state->cells.count; i++) {
        if (!interval_may_relate(interval_of(state->cells.at[i]), rule->relation, tested))
            set_cell(repair, i, (int64_t)passing);
        repair->is_locked[i] = repair->is_locked[mirror_of(repair, i)] = true;
    }
}

static void add_tally(Repair *repair, const Rule *rule) {
    Walk *walk = &repair->generator->walk;
    int64_t value = walk_value(walk, rule->left);
    CellTally *tally = tally_of(repair, value);
    if (!tally) {
        tally = &repair->tallies[repair->tally_count++];
        *tally =
            (CellTally){value, grid_count(repair->state, value), {0, repair->state->cells.count}};
    }
    tally->allowed = interval_intersect(
        tally->allowed, interval_related_to(rule->relation, walk_bounds(walk, rule->right)));
}

static bool has_room_for(Repair *repair, int64_t value, const CellTally *lowered) {
    const CellTally *tally = tally_of(repair, value);
    return !tally || (tally != lowered && tally->count < tally->allowed.high);
}

/* The new value is copied from another cell, which keeps the values in proportion. If that breaks a
 * rule, it is the highest value that is allowed, so that a full grid stays full. */
static int64_t filler(Repair *repair, const CellTally *lowered, size_t other) {
    int64_t value = repair->state->cells.at[other];
    for (Wide i = repair->high; i >= repair->low && !has_room_for(repair, value, lowered); i--)
        value = symbol(repair, (int64_t)i);
    return value;
}

static void repair_count(Repair *repair, CellTally *tally) {
    Generation *generator = repair->generator;
    Interval allowed = tally->allowed;
    if (allowed.low > allowed.high || interval_holds(allowed, tally->count)) return;
    size_t count = repair->state->cells.count;
    bool is_over = tally->count > allowed.high;
    uint64_t spare = is_over ? (uint64_t)(allowed.high - allowed.low) : 0;
    uint64_t extra = shape_is_largest(generator->shape) ? spare : random_up_to(generator, spare);
    Wide wanted = allowed.low + choose(generator, extra, spare);
    Shuffle order = shuffle_new(count, choose_key(generator, true));
    for (size_t i = 0; i < count && (is_over ? tally->count > wanted : tally->count < wanted);
         i++) {
        size_t index = shuffle_at(&order, i);
        const CellTally *old = tally_of(repair, repair->state->cells.at[index]);
        if (is_over && old == tally)
            set_cell(repair, index, filler(repair, tally, shuffle_at(&order, count - 1 - i)));
        else if (!is_over && (!old || old->count > old->allowed.low))
            set_cell(repair, index, tally->value);
    }
}

static void cut_way(Repair *repair, int64_t value) {
    const GridState *state = repair->state;
    if (!state->cells.count || grid_is_passable(state, value)) return;
    uint64_t down = (uint64_t)state->rows - 1, right = (uint64_t)state->columns - 1;
    for (size_t index = 0;;) {
        set_cell(repair, index, value);
        if (!down && !right) return;
        bool goes_down = random_up_to(repair->generator, down + right - 1) < down;
        if (down && right) goes_down = choose(repair->generator, goes_down, 1);
        index += goes_down ? (size_t)state->columns : 1;
        *(goes_down ? &down : &right) -= 1;
    }
}

bool grid_draw(Generation *generator, const Grid *grid, int64_t rows, int64_t columns) {
    Walk *walk = &generator->walk;
    Repair repair = {generator, grid, &walk->grids[grid->id],
                     .high = (int64_t)grid->symbols.count - 1};
    if (!grid->symbols.count) {
        repair.low = walk_value(walk, grid->cell->low);
        repair.high = walk_value(walk, grid->cell->high);
    }
    generator->is_too_large |= (Wide)rows * columns > SPEC_MAX_CELLS;
    if (generator->is_too_large || columns < 0 || repair.low > repair.high)
        return generator_fail(generator, grid->cell->at);
    size_t count = (size_t)(rows * columns);
    walk->work += (int64_t)count;
    repair.state->rows = rows;
    repair.state->columns = columns;
    VEC_EACH (rule, grid->rules)
        repair.is_symmetric |= (*rule)->kind == RULE_SYMMETRIC && rows == columns;
    draw_cells(&repair, count);

    Arena arena = {};
    repair.is_locked = ARENA_NEW(&arena, bool, count);
    VEC_EACH (rule, grid->rules) {
        if ((*rule)->kind == RULE_COUNT) add_tally(&repair, *rule);
        if ((*rule)->kind > RULE_COUNT && (*rule)->kind < RULE_SYMMETRIC)
            set_tested_cells(&repair, *rule);
    }
    for (size_t i = 0; i < repair.tally_count; i++) repair_count(&repair, &repair.tallies[i]);
    VEC_EACH (rule, grid->rules)
        if ((*rule)->kind == RULE_PASSABLE) cut_way(&repair, walk_value(walk, (*rule)->left));
    arena_free(&arena);
    const Rule *broken = grid_check(walk, grid);
    return !broken || generator_fail(generator, broken->at);
}
