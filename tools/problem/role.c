#include "problem/role.h"

#include "base/path.h"
#include "problem/language.h"

const char *const ROLE_NAMES[ROLE_COUNT] = {"solution", "reference",  "generator", "validator",
                                            "checker",  "interactor", "grader"};
const char *const ROLE_FILES[ROLE_COUNT] = {"solution.c",  "reference.c", "generator.c",
                                            "validator.c", "checker.c",   "interactor.c",
                                            "grader.c"};

Role role_of_stem(const char *path) {
    Role role = SOLUTION;
    for (Str stem = path_stem(path); role < ROLE_COUNT; role++)
        if (str_is_any_case(stem, ROLE_NAMES[role])) break;
    return role;
}

bool role_can_be_solution(const char *path) {
    Language language = language_of(path);
    return language == LANGUAGE_C || language == LANGUAGE_CXX;
}
