/* One solution with all that its problem has: settings, helpers, and sources of cases. */
#pragma once

#include "bundle/bundle.h"
#include "problem/bank.h"
#include "problem/locate.h"
#include "problem/role.h"
#include "problem/settings.h"

/* What the command line adds to a problem. */
typedef struct {
    Strings include_dirs;  /* searched before the folders that the settings name */
    const char *spec_text; /* takes the place of input.spec and the generator; or null */
    const char *against;   /* takes the place of the reference; or null */
    bool no_bank;
} ProblemOptions;

typedef struct {
    Location location;
    Settings settings;
    const char *sources[ROLE_COUNT]; /* the user's own files; null where there is none */
    const char *ini;                 /* the path of problem.ini, or null */
    const char *attempts;            /* a folder, or null */
    Strings case_folders;            /* every folder of cases that exists */
    TestCases loose_cases;           /* pairs that lie outside those folders */
    const char *spec;                /* the path of input.spec, or null */
    const char *spec_text;           /* from the options; if it is set, `spec` is null */
    BankProblem bank;                /* zeroed if the bank is not used */
} Problem;

bool problem_load(Arena *arena, const Location *location, const ProblemOptions *options,
                  Problem *problem, Error *error);

/* The folder where new cases go. */
const char *problem_testdata(Arena *arena, const Problem *problem);

/* Only the settings, without the bank's. A fault in the problem's other files does not matter. */
bool problem_settings_at(Arena *arena, const Location *location, Strings include_dirs,
                         Settings *settings, Error *error);
/* The settings for a source file in any folder; `root` may be null. */
bool problem_settings(Arena *arena, const char *root, const char *folder, Strings include_dirs,
                      Settings *settings, Error *error);
BundleOptions problem_bundle_options(Arena *arena, const Settings *settings, const char *source);
