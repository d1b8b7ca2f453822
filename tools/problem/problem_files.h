/* Finds a problem's files by their names. A file that looks meant for ojpack is used, or else it is
   an error: a checker that was passed over could let a wrong solution pass. Names count in any
   letter case, as they do on the file systems where many of them are made. */
#pragma once

#include "problem/cases.h"
#include "problem/layout.h"
#include "problem/role.h"

/* Each path is null if there is no such file. */
typedef struct {
    const char *helpers[ROLE_COUNT];
    const char *ini, *spec, *attempts;
    Strings case_folders;
    TestCases loose_cases;
    const char *misnamed_checker; /* such as spj.cpp; the settings may still name it */
} ProblemFiles;

/* Looks in the location's folders. */
bool problem_files_find(Arena *arena, const Location *location, ProblemFiles *files, Error *error);
/* Looks only for problem.ini. */
bool problem_files_find_ini(Arena *arena, const char *folder, const char **ini, Error *error);
