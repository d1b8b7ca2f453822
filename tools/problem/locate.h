/* Finds solutions, and joins each to its problem and its repository. A solution is a C or C++ file
   in any folder. docs/solutions.md gives the rules. */
#pragma once

#include "base/error.h"
#include "base/vec.h"

/* All paths are absolute. */
typedef struct {
    const char *id;     /* of the problem; several solutions may share one */
    const char *source; /* the solution; NULL for a problem that has none yet */
    const char *folder; /* holds the problem's settings, cases and helpers; may not exist */
    const char *root;   /* of the repository, or NULL */
    const char *dist;   /* the file to paste; no two solutions share one */
} Location;

typedef VEC(Location) Locations;

/* What the command line asks for. */
typedef struct {
    Strings names;          /* each an id, a folder or a source file */
    const char *problem_id; /* from --problem, or NULL */
} Selection;

/* The repository that this absolute folder lies in, or NULL. */
const char *locate_root(Arena *arena, const char *folder);

/* With no names: the solutions in or around the current folder. Finding none is an error. */
bool locate_solutions(Arena *arena, Selection selection, Locations *found, Error *error);
/* Every solution of the current repository, wherever in it we stand. */
bool locate_all(Arena *arena, Locations *found, Error *error);
/* For commands that work on one solution. */
bool locate_one(Arena *arena, Selection selection, Location *found, Error *error);
