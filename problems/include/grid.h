/* Breadth-first search on a grid, from any number of sources. All the searches of one grid together
   are O(rows * columns). */
#ifndef OJPACK_GRID_H
#define OJPACK_GRID_H

#include <assert.h>
#include <stdlib.h>

/* Where one step leads: to the 4 cells that share a side, or as a chess king or knight moves. */
typedef enum { GRID_SIDES, GRID_KING, GRID_KNIGHT } GridMoves;

/* What grid_distance gives for a cell that has no distance. */
enum { GRID_UNREACHED = -1, GRID_WALL = -2 };

/* A border of walls, two cells thick, saves the search from checking for the edge. */
typedef struct {
    int rows, columns, width;
    int *distance;
    int *queue, searched, queued;
} Grid;

static inline int grid_contains(const Grid *grid, int row, int column) {
    return 0 <= row && row < grid->rows && 0 <= column && column < grid->columns;
}

static inline int grid_cell(const Grid *grid, int row, int column) {
    assert(grid_contains(grid, row, column));
    return (row + 2) * grid->width + column + 2;
}

/* Every cell starts open and unreached. */
static inline Grid grid_new(int rows, int columns) {
    assert(rows > 0 && columns > 0);
    int width = columns + 2, size = (rows + 4) * width + 2;
    Grid grid = {
        rows, columns, width, malloc(size * sizeof(int)), malloc(rows * sizeof(int) * columns),
        0,    0};
    for (int cell = 0; cell < size; cell++) grid.distance[cell] = GRID_WALL;
    for (int row = 0; row < rows; row++) {
        int *cells = grid.distance + grid_cell(&grid, row, 0);
        for (int column = 0; column < columns; column++) cells[column] = GRID_UNREACHED;
    }
    return grid;
}

static inline void grid_free(Grid *grid) {
    free(grid->distance);
    free(grid->queue);
}

/* The fewest steps from a source, GRID_UNREACHED or GRID_WALL. */
static inline int grid_distance(const Grid *grid, int row, int column) {
    return grid->distance[grid_cell(grid, row, column)];
}

static inline void grid_add_wall(Grid *grid, int row, int column) {
    assert(grid_distance(grid, row, column) < 0);
    grid->distance[grid_cell(grid, row, column)] = GRID_WALL;
}

static inline int grid_reach(Grid *grid, int cell, int distance) {
    if (grid->distance[cell] != GRID_UNREACHED) return 0;
    grid->distance[cell] = distance;
    grid->queue[grid->queued++] = cell;
    return 1;
}

/* Returns 0, and adds nothing, if the cell is a wall or was reached already. */
static inline int grid_add_source(Grid *grid, int row, int column) {
    return grid_reach(grid, grid_cell(grid, row, column), 0);
}

/* Spreads from the sources added since the last search, over the cells that are still unreached.
   Returns how many cells it reached, with those sources. */
static inline int grid_search(Grid *grid, GridMoves moves) {
    Grid copy = *grid; /* the compiler can keep a local's fields in registers */
    int w = copy.width, step_count = moves == GRID_SIDES ? 2 : 4;
    const int king[] = {1, w, w - 1, w + 1}, knight[] = {w - 2, w + 2, 2 * w - 1, 2 * w + 1};
    const int *steps = moves == GRID_KNIGHT ? knight : king; /* each is also taken backwards */
    for (; copy.searched < copy.queued; copy.searched++) {
        int cell = copy.queue[copy.searched], distance = copy.distance[cell] + 1;
        for (int i = 0; i < step_count; i++) {
            grid_reach(&copy, cell + steps[i], distance);
            grid_reach(&copy, cell - steps[i], distance);
        }
    }
    int reached = copy.searched - grid->searched;
    *grid = copy;
    return reached;
}

#endif
