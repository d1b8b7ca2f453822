#include "problem/problem.h"

#include "base/folder.h"
#include "base/path.h"
#include "problem/language.h"
#include "problem/profile.h"

#include <strings.h>

const char *const ROLE_NAMES[ROLE_COUNT] = {"solution", "reference",  "generator", "validator",
                                            "checker",  "interactor", "grader"};
const char *const ROLE_FILES[ROLE_COUNT] = {"solution.c",  "reference.c", "generator.c",
                                            "validator.c", "checker.c",   "interactor.c",
                                            "grader.c"};

/* Each source overrides the one before: the profile, ojpack.ini, the bank, and problem.ini.
   `bank_id` is NULL to leave the bank out. */
static bool load_settings(Arena *arena, const char *root, const char *ini_path,
                          Strings include_dirs, const char *bank_id, Problem *problem,
                          Error *error) {
    Ini shared = {.path = ""}, own = {.path = ""};
    Settings *settings = &problem->settings;
    *settings = (Settings){.title = "", .url = ""};
    VEC_EACH (folder, include_dirs) VEC_PUSH(arena, settings->include_dirs, *folder);
    if ((root && !ini_read(arena, path_join(arena, root, "ojpack.ini"), &shared, error)) ||
        (ini_path && !ini_read(arena, ini_path, &own, error)) ||
        !profile_apply(arena, settings, root, ini_find(&own, "judge") ? &own : &shared, error) ||
        !settings_apply(arena, settings, &shared, IN_REPOSITORY, error))
        return false;
    if (bank_id && !strcmp(settings->judge_name, "BOJ")) {
        if (!bank_find(arena, bank_id, &problem->bank, error)) return false;
        if (problem->bank.folder) bank_apply_settings(&problem->bank, settings);
    }
    return settings_apply(arena, settings, &own, IN_PROBLEM, error);
}

/* Names count in any letter case, as they do on the file systems where many are made; a
   Checker.c or Problem.ini that was passed over could make a wrong solution pass. */
static bool find_entry(Arena *arena, const char *folder, FolderEntries entries, const char *name,
                       const char **path, Error *error) {
    size_t size = strlen(name);
    *path = NULL;
    VEC_EACH (entry, entries) {
        if (strncasecmp(entry->name, name, size)) continue;
        const char *ending = entry->name + size, *fault = NULL;
        if (!strcasecmp(ending, ".txt")) fault = "would be ignored; remove the .txt from its name";
        if (!*ending && *path) fault = "has a twin in another letter case; keep one";
        if (fault) return FAIL(error, "%s/%s %s", path_shown(arena, folder), entry->name, fault);
        if (!*ending) *path = path_join(arena, folder, entry->name);
    }
    return true;
}

bool problem_settings(Arena *arena, const char *root, const char *folder, Strings include_dirs,
                      Settings *settings, Error *error) {
    FolderEntries entries;
    const char *ini;
    Problem problem = {0};
    bool ok = folder_list_all(arena, folder, &entries, error) &&
              find_entry(arena, folder, entries, "problem.ini", &ini, error) &&
              load_settings(arena, root, ini, include_dirs, NULL, &problem, error);
    *settings = problem.settings;
    return ok;
}

static const char *find_conflict(const Problem *problem) {
    const char *const *sources = problem->sources;
    const Settings *settings = &problem->settings;
    if (!!sources[CHECKER] + !!sources[INTERACTOR] + !!settings->testlib_checker > 1)
        return "only one of checker.c, interactor.c and testlib_checker can judge";
    if (settings->recipes.count && !sources[GENERATOR] && !problem->spec && !problem->spec_text)
        return "recipes need a generator.c or an input.spec";
    return NULL;
}

bool problem_load(Arena *arena, const Location *location, const ProblemOptions *options,
                  Problem *problem, Error *error) {
    const char *folder = location->folder, *ini, *testdata;
    FolderEntries entries;
    *problem = (Problem){.location = *location,
                         .sources[SOLUTION] = location->source,
                         .spec_text = options->spec_text};
    if (!folder_list_all(arena, folder, &entries, error)) return false;
    for (Role role = REFERENCE; role < ROLE_COUNT; role++)
        VEC_EACH (entry, entries) {
            Str stem = {entry->name, path_extension(entry->name) - entry->name};
            if (str_is_any_case(stem, ROLE_NAMES[role]) &&
                language_of(entry->name) != LANGUAGE_NONE)
                problem->sources[role] = path_join(arena, folder, entry->name);
        }
    if (!find_entry(arena, folder, entries, "testdata", &testdata, error) ||
        !find_entry(arena, folder, entries, "attempts", &problem->attempts, error) ||
        !find_entry(arena, folder, entries, "input.spec", &problem->spec, error) ||
        !find_entry(arena, folder, entries, "problem.ini", &ini, error) ||
        !load_settings(arena, location->root, ini, options->include_dirs,
                       options->no_bank ? NULL : location->id, problem, error))
        return false;
    if (testdata) VEC_PUSH(arena, problem->case_folders, testdata);
    if (options->spec_text) problem->spec = problem->sources[GENERATOR] = NULL;
    if (options->against && !(problem->sources[REFERENCE] = path_real(arena, options->against)))
        return FAIL_ERRNO(error, "--against %s", options->against);
    const char *conflict = find_conflict(problem);
    return !conflict || FAIL(error, "%s: %s", path_shown(arena, folder), conflict);
}

BundleOptions problem_bundle_options(const Settings *settings) {
    return (BundleOptions){.include_dirs = settings->include_dirs,
                           .compiler_flags = settings->flags,
                           .minify = settings->minify};
}

const char *problem_testdata(Arena *arena, const Problem *problem) {
    return problem->case_folders.count ? problem->case_folders.at[0]
                                       : path_join(arena, problem->location.folder, "testdata");
}
