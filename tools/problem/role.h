/* The programs that a problem can have, and the file names that stand for them. */
#pragma once

typedef enum {
    SOLUTION,
    REFERENCE,
    GENERATOR,
    VALIDATOR,
    CHECKER,
    INTERACTOR,
    GRADER, /* supplies main(); it is linked with the solution and is not a program of its own */
    ROLE_COUNT
} Role;

/* "solution" and so on: the stems by which helpers are found. */
extern const char *const ROLE_NAMES[ROLE_COUNT];
/* "solution.c" and so on. */
extern const char *const ROLE_FILES[ROLE_COUNT];

/* The role whose name is the file's stem, in any letter case; else ROLE_COUNT. */
Role role_of_stem(const char *path);
/* Whether the file is in a language that a solution may have. */
bool role_can_be_solution(const char *path);
