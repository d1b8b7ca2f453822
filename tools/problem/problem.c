#include "problem/problem.h"

#include "base/file.h"
#include "base/path.h"
#include "problem/language.h"
#include "problem/problem_files.h"
#include "problem/profile.h"

/* Each source overrides the one before: the profile, ojpack.ini, the bank, and problem.ini.
   `bank_id` is null to leave the bank out. */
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

static bool load_settings_only(Arena *arena, const char *root, const char *ini,
                               Strings include_dirs, Settings *settings, Error *error) {
    Problem problem = {};
    bool ok = load_settings(arena, root, ini, include_dirs, nullptr, &problem, error);
    *settings = problem.settings;
    return ok;
}

bool problem_settings(Arena *arena, const char *root, const char *folder, Strings include_dirs,
                      Settings *settings, Error *error) {
    const char *ini;
    return problem_files_find_ini(arena, folder, &ini, error) &&
           load_settings_only(arena, root, ini, include_dirs, settings, error);
}

bool problem_settings_at(Arena *arena, const Location *location, Strings include_dirs,
                         Settings *settings, Error *error) {
    const char *folders[] = {location->folder, location->second_folder}, *ini = nullptr;
    for (size_t i = 0; i < COUNT_OF(folders) && !ini; i++)
        if (folders[i] && folder_exists(folders[i]) &&
            !problem_files_find_ini(arena, folders[i], &ini, error))
            return false;
    return load_settings_only(arena, location->root, ini, include_dirs, settings, error);
}

static bool apply_options(Arena *arena, const ProblemOptions *options, Problem *problem,
                          Error *error) {
    const char *against = options->against;
    problem->spec_text = options->spec_text;
    if (options->spec_text) problem->spec = problem->sources[GENERATOR] = nullptr;
    if (!against) return true;
    if (language_of(against) == LANGUAGE_NONE)
        return FAIL(error, "--against takes a C, C++ or Python file, not `%s`", against);
    problem->sources[REFERENCE] = path_real(arena, against);
    return problem->sources[REFERENCE] || FAIL_ERRNO(error, "--against %s", against);
}

static const char *find_conflict(const Problem *problem) {
    const char *const *sources = problem->sources;
    const Settings *settings = &problem->settings;
    if (sources[SOLUTION] && !file_exists(sources[SOLUTION]))
        return "no C or C++ file solves this problem; add a solution.c here";
    if (!!sources[CHECKER] + !!sources[INTERACTOR] + !!settings->testlib_checker > 1)
        return "only one of a checker, an interactor and testlib_checker can judge";
    if (sources[GRADER] && !role_can_be_solution(sources[GRADER]))
        return "a grader is linked with the solution, so it must be C or C++";
    VEC_EACH (recipe, settings->recipes)
        if (!recipe->spec && !sources[GENERATOR] && !problem->spec && !problem->spec_text)
            return "recipes need a generator or an input.spec";
    return nullptr;
}

bool problem_load(Arena *arena, const Location *location, const ProblemOptions *options,
                  Problem *problem, Error *error) {
    ProblemFiles files;
    *problem = (Problem){.location = *location};
    if (!problem_files_find(arena, location, &files, error) ||
        !load_settings(arena, location->root, files.ini, options->include_dirs,
                       options->no_bank ? nullptr : location->id, problem, error))
        return false;
    const char **sources = problem->sources, *testlib_checker = problem->settings.testlib_checker;
    memcpy(sources, files.helpers, sizeof files.helpers);
    sources[SOLUTION] = location->source;
    problem->ini = files.ini;
    problem->attempts = files.attempts;
    problem->case_folders = files.case_folders;
    problem->loose_cases = files.loose_cases;
    problem->spec = files.spec;
    if (testlib_checker && sources[CHECKER] && file_same(testlib_checker, sources[CHECKER]))
        sources[CHECKER] = nullptr;
    /* A function-only problem may come with a header, which lies beside its grader. */
    if (sources[GRADER])
        VEC_PUSH(arena, problem->settings.include_dirs, path_parent(arena, sources[GRADER]));
    const char *misnamed = files.misnamed_checker;
    if (misnamed && !sources[CHECKER] && !testlib_checker &&
        !(location->source && file_same(misnamed, location->source)))
        return FAIL(error, "%s would be ignored; if it is a checker, name it checker%s",
                    path_shown(arena, misnamed), path_extension(misnamed));
    if (!apply_options(arena, options, problem, error)) return false;
    const char *conflict = find_conflict(problem);
    return !conflict || FAIL(error, "%s: %s", path_shown(arena, location->folder), conflict);
}

/* A header that the profile's own -I finds is on this machine only, so it must be inlined too. */
BundleOptions problem_bundle_options(Arena *arena, const Settings *settings, const char *source) {
    Strings flags = settings_flags(settings, language_of(source)), folders = {};
    VEC_EACH (folder, settings->include_dirs) VEC_PUSH(arena, folders, *folder);
    for (size_t i = 0; i < flags.count; i++) {
        bool has_next = i + 1 < flags.count;
        if (has_next && str_is_among(str_from(flags.at[i]), "-I -isystem -iquote"))
            VEC_PUSH(arena, folders, flags.at[++i]);
        else if (str_starts_with(str_from(flags.at[i]), "-I"))
            VEC_PUSH(arena, folders, flags.at[i] + 2);
    }
    return (BundleOptions){folders, flags, .encoding = settings->encoding};
}

const char *problem_testdata(Arena *arena, const Problem *problem) {
    VEC_EACH (folder, problem->case_folders)
        if (str_is_any_case(str_from(path_name(*folder)), "testdata")) return *folder;
    return path_join(arena, problem->location.folder, "testdata");
}
