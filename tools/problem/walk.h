/* Walks down a folder and gathers the solutions in it. */
#pragma once

#include "problem/layout.h"

typedef struct {
    Arena *arena;
    const char *problem_id, *against; /* as in a Selection */
    Locations found;
    Locations unsolved; /* folders below problems/ that have a problem's files and no solution */
    /* Leave out the files that nothing ties to a problem, such as the sources of other programs.
       The walk turns this on in a repository whose problems/ holds a solution.c. */
    bool skips_unrelated;
} SolutionWalk;

/* `folder` is absolute. */
bool walk_folder(SolutionWalk *walk, const char *folder, Error *error);
/* Whether the repository keeps its solutions as problems/ID/solution.c. */
bool walk_finds_solution_files(Arena *arena, const char *root);
