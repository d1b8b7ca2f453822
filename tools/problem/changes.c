#include "problem/changes.h"

#include "base/folder.h"
#include "base/path.h"
#include "problem/problem.h"

#include <sys/stat.h>

static bool is_case_or_source(const char *name) {
    return str_is_among_any_case(str_from(path_extension(name)), ".in .out .ans .c .h .ini");
}

/* Returns false in a circle of links. */
static bool list_below(Arena *arena, const char *folder, int depth, Strings *paths) {
    FolderEntries entries;
    Error ignored;
    if (!folder_list(arena, folder, &entries, &ignored)) return true;
    VEC_EACH (entry, entries) {
        const char *path = path_join(arena, folder, entry->name);
        if (!entry->is_folder && is_case_or_source(entry->name)) VEC_PUSH(arena, *paths, path);
        if (entry->is_folder && strcmp(entry->name, "dist") &&
            (depth == FOLDER_MAX_DEPTH || !list_below(arena, path, depth + 1, paths)))
            return false;
    }
    return true;
}

static void list_headers(Arena *arena, const char *source, const Settings *settings,
                         Strings *paths) {
    BundleOptions options = problem_bundle_options(settings);
    Bundle bundle;
    Error ignored;
    options.keep_unused = true;
    if (source && bundle_make(arena, source, &options, &bundle, &ignored))
        VEC_EACH (file, bundle.files) VEC_PUSH(arena, *paths, file->path);
}

void changes_list_files(Arena *arena, const Location *location, const ProblemOptions *options,
                        Strings *paths) {
    Problem problem;
    Error ignored;
    list_below(arena, location->folder, 0, paths);
    if (location->root) {
        VEC_PUSH(arena, *paths, path_join(arena, location->root, "ojpack.ini"));
        list_below(arena, path_join(arena, location->root, "judges"), 0, paths);
    }
    if (!problem_load(arena, location, options, &problem, &ignored)) return;
    for (Role role = 0; role < ROLE_COUNT; role++)
        list_headers(arena, problem.sources[role], &problem.settings, paths);
    if (problem.settings.testlib_checker) VEC_PUSH(arena, *paths, problem.settings.testlib_checker);
}

Hash changes_fingerprint(Strings paths) {
    Hash key = {0};
    VEC_EACH (path, paths) {
        struct stat status;
        if (stat(*path, &status)) continue;
        uint64_t facts[] = {status.st_ino, status.st_size, status.st_ctim.tv_sec,
                            status.st_ctim.tv_nsec};
        key = HASH_WITH_VALUE(hash_with(key, str_from(*path)), facts);
    }
    return key;
}
