/* Finds the solutions that a command asks for. A solution is a C or C++ file in any folder.
   docs/solutions.md gives the rules. */
#pragma once

#include "problem/layout.h"

/* What the command line asks for. */
typedef struct {
    Strings names;             /* each an id, a folder or a source file */
    const char *problem_id;    /* from --problem, or null */
    const char *against;       /* from --against: a file that is no solution; or null */
    bool solution_is_optional; /* an id that has no solution gives a Location without `source` */
} Selection;

/* With no names: the solutions in or around the current folder. Finding none is an error. */
bool locate_solutions(Arena *arena, Selection selection, Locations *found, Error *error);
/* Every solution of the current repository, wherever in it we stand. */
bool locate_all(Arena *arena, Locations *found, Error *error);
/* For commands that work on one solution. */
bool locate_one(Arena *arena, Selection selection, Location *found, Error *error);
/* For commands that work on one problem, which may have several solutions or none. */
bool locate_problem(Arena *arena, Selection selection, Location *found, Error *error);

/* The solutions in a repository. With an `id`, only those of that problem. There may be none. */
bool locate_in_repository(Arena *arena, const char *root, const char *id, Locations *found,
                          Error *error);
