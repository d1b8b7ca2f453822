/* Makes a problem's folder, or adds files to one. A file in the repository's templates/ takes the
   place of the built-in template of that name, and any other file there is copied too. */
#pragma once

#include "problem/problem.h"
#include "scaffold/template.h"

#define BOJ_PROBLEM_URL "https://www.acmicpc.net/problem/"

typedef struct {
    const char *id;
    unsigned roles;      /* a set of 1 << Role to write besides the solution */
    const char *url;     /* or "" */
    const char *folder;  /* null for problems/ID */
    bool wants_solution; /* write solution.c, unless the problem has a solution already */
    const char *ini;     /* the text of problem.ini in place of its template, or null */
} NewProblem;

/* The repository that the current folder lies in, or else the current folder if it holds a
   solution. Null if it is neither. */
const char *new_problem_root(Arena *arena, Error *error);

/* An id is letters, digits, `-`, `_` and `.`, with `/` between folders. */
bool new_problem_create(Arena *arena, const char *root, const NewProblem *problem,
                        WrittenFiles *written, Error *error);
