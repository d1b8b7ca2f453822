#include "problem/changes.h"

#include "base/file.h"
#include "base/path.h"
#include "problem/language.h"

/* Returns false in a circle of links. */
static bool list_below(Arena *arena, const char *folder, int depth, Strings *paths) {
    FolderEntries entries;
    Error ignored;
    if (!folder_list(arena, folder, &entries, &ignored)) return true;
    VEC_EACH (entry, entries) {
        const char *path = path_join(arena, folder, entry->name);
        if (!entry->is_folder)
            VEC_PUSH(arena, *paths, path);
        else if (depth == FOLDER_MAX_DEPTH || !list_below(arena, path, depth + 1, paths))
            return false;
    }
    return true;
}

void changes_list_folder(Arena *arena, const char *folder, Strings *paths) {
    list_below(arena, folder, 0, paths);
}

/* This does not need the problem to load, so it also notices the save that mends an error. */
static void list_problem_folder(Arena *arena, const char *folder, Strings *paths) {
    FolderEntries entries;
    Error ignored;
    if (!folder || !folder_list(arena, folder, &entries, &ignored)) return;
    VEC_EACH (entry, entries) {
        const char *path = path_join(arena, folder, entry->name);
        if (layout_is_case_folder(entry))
            changes_list_folder(arena, path, paths);
        else if (language_of(path) != LANGUAGE_NONE || role_of_stem(path) < ROLE_COUNT ||
                 str_is_among_any_case(str_from(path_extension(path)),
                                       ".h .hpp .ini .spec .in .out .ans"))
            VEC_PUSH(arena, *paths, path);
    }
}

static void list_with_headers(Arena *arena, const char *source, const Settings *settings,
                              Strings *paths) {
    BundleOptions options = problem_bundle_options(arena, settings, source ? source : "");
    Bundle bundle;
    Error ignored;
    if (!source) return;
    VEC_PUSH(arena, *paths, source);
    options.keep_unused = true;
    if (role_can_be_solution(source) && bundle_make(arena, source, &options, &bundle, &ignored))
        VEC_EACH (file, bundle.files) VEC_PUSH(arena, *paths, file->path);
}

void changes_list_files(Arena *arena, const Location *location, const ProblemOptions *options,
                        Strings *paths) {
    Problem problem;
    Strings attempts = {};
    Error ignored;
    VEC_PUSH(arena, *paths, location->source);
    VEC_PUSH(arena, *paths, path_join(arena, location->root, "ojpack.ini"));
    changes_list_folder(arena, path_join(arena, location->root, "judges"), paths);
    list_problem_folder(arena, location->folder, paths);
    list_problem_folder(arena, location->second_folder, paths);
    if (!problem_load(arena, location, options, &problem, &ignored)) return;
    for (Role role = 0; role < ROLE_COUNT; role++)
        list_with_headers(arena, problem.sources[role], &problem.settings, paths);
    list_with_headers(arena, problem.settings.testlib_checker, &problem.settings, paths);
    if (problem.attempts) changes_list_folder(arena, problem.attempts, &attempts);
    VEC_EACH (attempt, attempts) list_with_headers(arena, *attempt, &problem.settings, paths);
}

Hash changes_fingerprint(Strings paths) {
    Hash key = {};
    VEC_EACH (path, paths) {
        FileStamp stamp = file_stamp(*path);
        key = HASH_WITH_VALUE(hash_with(key, str_from(*path)), stamp);
    }
    return key;
}
