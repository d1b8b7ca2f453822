#include "../../../problems/include/grid.h"

#include "tests/harness.h"

enum { MAX_SIDE = 7 };

static int is_move(GridMoves moves, int down, int right) {
    int square = down * down + right * right;
    return moves == GRID_KNIGHT ? square == 5 : square == 1 || (moves == GRID_KING && square == 2);
}

/* Gives each distance in turn to the unreached cells next to those with the one before. */
static int spread(int *model, int rows, int columns, GridMoves moves) {
    int reached = 0;
    for (int distance = 0, before = -1; reached > before; distance++) {
        before = reached;
        for (int a = 0; a < rows * columns; a++) {
            if (model[a] != distance) continue;
            reached++;
            for (int b = 0; b < rows * columns; b++)
                if (model[b] == GRID_UNREACHED &&
                    is_move(moves, a / columns - b / columns, a % columns - b % columns))
                    model[b] = distance + 1;
        }
    }
    return reached;
}

TEST(matches_trying_every_pair_of_cells) {
    for (int round = 0; round < 600; round++) {
        int rows = test_random_between(1, MAX_SIDE), columns = test_random_between(1, MAX_SIDE);
        int model[MAX_SIDE * MAX_SIDE];
        Grid grid = grid_new(rows, columns);
        for (int i = 0; i < rows * columns; i++) {
            int kind = test_random() % 16;
            model[i] = kind < 4 ? GRID_WALL : kind == 4 ? 0 : GRID_UNREACHED;
            if (kind < 4) grid_add_wall(&grid, i / columns, i % columns);
            if (kind <= 4) CHECK_INT(grid_add_source(&grid, i / columns, i % columns), kind == 4);
        }
        CHECK_INT(grid_search(&grid, round % 3), spread(model, rows, columns, round % 3));
        for (int i = 0; i < rows * columns; i++)
            CHECK_INT(grid_distance(&grid, i / columns, i % columns), model[i]);
        grid_free(&grid);
    }
}

TEST(later_searches_fill_the_other_regions) {
    Grid grid = grid_new(1, 6);
    grid_add_wall(&grid, 0, 2);
    int sizes = 0;
    for (int column = 0; column < 6; column++)
        if (grid_add_source(&grid, 0, column)) sizes = 10 * sizes + grid_search(&grid, GRID_SIDES);
    CHECK_INT(sizes, 23);
    grid_free(&grid);
}
