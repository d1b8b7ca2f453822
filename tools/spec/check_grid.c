/* Checks the rules about the cells of a grid. */
#include "spec/walk.h"

size_t grid_next_tested(Walk *walk, const Rule *rule, const GridState *state, size_t index) {
    size_t count = state->cells.count, rows = (size_t)state->rows, columns = (size_t)state->columns;
    if (index >= count) return count;
    size_t row = index / columns, column = index % columns;
    if (rule->kind == RULE_BORDER)
        return row && row + 1 < rows && column ? (row + 1) * columns - 1 : index;
    if (rule->kind == RULE_DIAGONAL) {
        column = row += column > row;
    } else {
        row = (size_t)walk_value(walk, rule->row) - 1;
        column = (size_t)walk_value(walk, rule->column) - 1;
    }
    bool is_ahead = row < rows && column < columns && row * columns + column >= index;
    return is_ahead ? row * columns + column : count;
}

int64_t grid_count(const GridState *state, int64_t value) {
    int64_t count = 0;
    VEC_EACH (cell, state->cells) count += *cell == value;
    return count;
}

/* A breadth-first search from the first cell, which has to reach the last. */
bool grid_is_passable(const GridState *state, int64_t value) {
    size_t count = state->cells.count, columns = (size_t)state->columns, found = 1;
    if (!count || state->cells.at[0] != value) return false;
    Arena arena = {};
    bool *is_found = ARENA_NEW(&arena, bool, count);
    size_t *queue = ARENA_NEW(&arena, size_t, count);
    is_found[0] = true;
    for (size_t i = 0; i < found; i++) {
        size_t at = queue[i], column = at % columns;
        size_t neighbours[] = {at - columns, at + columns, at - (column > 0),
                               at + (column + 1 < columns)};
        for (size_t side = 0; side < COUNT_OF(neighbours); side++) {
            size_t next = neighbours[side];
            if (next >= count || is_found[next] || state->cells.at[next] != value) continue;
            is_found[next] = true;
            queue[found++] = next;
        }
    }
    bool is_passable = is_found[count - 1];
    arena_free(&arena);
    return is_passable;
}

static bool is_symmetric(const GridState *state) {
    int64_t n = state->rows;
    for (int64_t row = 0; n == state->columns && row < n; row++)
        for (int64_t column = 0; column < row; column++)
            if (state->cells.at[row * n + column] != state->cells.at[column * n + row])
                return false;
    return n == state->columns;
}

static bool rule_holds(Walk *walk, const Rule *rule, const GridState *state) {
    if (rule->kind == RULE_SYMMETRIC) return is_symmetric(state);
    int64_t value = walk_value(walk, rule->left);
    if (rule->kind == RULE_PASSABLE) return grid_is_passable(state, value);
    if (rule->kind == RULE_COUNT)
        return interval_may_relate(interval_of(grid_count(state, value)), rule->relation,
                                   walk_bounds(walk, rule->right));
    size_t i = grid_next_tested(walk, rule, state, 0), count = state->cells.count;
    if (rule->kind == RULE_CELL && i == count) return false;
    for (; i < count; i = grid_next_tested(walk, rule, state, i + 1))
        if (!interval_may_relate(interval_of(state->cells.at[i]), rule->relation,
                                 interval_of(value)))
            return false;
    return true;
}

const Rule *grid_check(Walk *walk, const Grid *grid) {
    VEC_EACH (rule, grid->rules)
        if (!rule_holds(walk, *rule, &walk->grids[grid->id])) return *rule;
    return nullptr;
}
