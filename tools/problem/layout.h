/* Joins a solution to its problem and its repository. No other module knows how a repository is
   laid out. */
#pragma once

#include "base/folder.h"

/* All paths are absolute. */
typedef struct {
    const char *id;            /* of the problem; several solutions may share one */
    const char *source;        /* the solution; null for a problem that has none yet */
    const char *folder;        /* holds the problem's settings, cases and helpers; may not exist */
    const char *root;          /* of the repository, or else the solution's folder */
    const char *dist;          /* the file to paste; no two solutions share one */
    const char *second_folder; /* holds more of the problem's files, or null */
} Location;

typedef VEC(Location) Locations;

/* The repository that this absolute folder lies in, or null. That is the nearest folder that holds
   ojpack.ini or problems/, or else the top of the git repository. */
const char *layout_root(Arena *arena, const char *folder);
/* Whether a folder's entry could make it the root of a repository. */
bool layout_marks_root(const FolderEntry *entry);
/* problems/ID at the root. With "" for the id, problems/ itself. */
const char *layout_problem_folder(Arena *arena, const char *root, const char *id);
/* Whether the entry is a folder of cases, by its name. */
bool layout_is_case_folder(const FolderEntry *entry);

/* What one folder holds. */
typedef struct {
    const char *path;
    const char *root;       /* of its repository, or null */
    Strings solutions;      /* the files in it that are solutions */
    bool is_problem;        /* it is a problem's own folder, and its path or name is the id */
    bool has_solution_file; /* solution.c or its like */
    bool has_problem_files; /* problem.ini, input.spec or testdata/ */
    bool has_cases;         /* testdata/ or test/ */
    bool is_shared;         /* its solutions are of different problems */
} Survey;

/* `entries` are the folder's. `against` is a file that is no solution, or null. */
Survey layout_survey(Arena *arena, const char *path, const char *root, FolderEntries entries,
                     const char *against);
/* The same for a folder not listed yet. It stops reading as soon as it knows that the folder is
   shared, so `solutions` may be incomplete. */
bool layout_survey_quickly(Arena *arena, const char *path, const char *against, Survey *survey,
                           Error *error);

/* The location of a solution that belongs to the surveyed folder. `id` overrides the one that the
   names give, and may be null. `dist` is the plain name, which dist_assign may have to change. */
Location layout_join(Arena *arena, const Survey *survey, const char *source, const char *id);
/* The location of a problem without a solution. */
Location layout_bare_problem(Arena *arena, const char *root, const char *id);
