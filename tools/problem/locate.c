#include "problem/locate.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"

#include <assert.h>

static bool is_problem(Arena *arena, const char *folder) {
    return file_exists(path_join(arena, folder, "solution.c"));
}

static bool is_root(Arena *arena, const char *folder) {
    return file_exists(path_join(arena, folder, "ojpack.ini")) ||
           folder_exists(path_join(arena, folder, "problems"));
}

static const char *climb_to(Arena *arena, const char *folder, bool (*is)(Arena *, const char *)) {
    for (; !is(arena, folder); folder = path_parent(arena, folder))
        if (!strcmp(folder, "/")) return NULL;
    return folder;
}

const char *locate_root(Arena *arena, const char *folder) {
    return climb_to(arena, folder, is_root);
}

static void add_problem(Arena *arena, const char *root, const char *folder, Locations *found) {
    const char *id = root ? path_inside(path_join(arena, root, "problems"), folder) : NULL;
    const char *home = id && *id ? root : folder;
    if (!id || !*id) id = path_name(folder);
    const char *dist = str_format(arena, "%s/dist/%s.c", home, id);
    VEC_PUSH(arena, *found,
             (Location){id, path_join(arena, folder, "solution.c"), folder, root, dist});
}

/* Cases without a solution.c beside them are most likely a misnamed solution, and to pass over
   them would let a check of everything pass without it. */
static bool add_below(Arena *arena, const char *root, const char *folder, int depth,
                      Locations *found, Error *error) {
    if (is_problem(arena, folder)) {
        add_problem(arena, root, folder, found);
        return true;
    }
    if (file_exists(path_join(arena, folder, "problem.ini")) ||
        (depth && folder_exists(path_join(arena, folder, "testdata"))))
        return FAIL(error, "%s looks like a problem, but has no solution.c",
                    path_shown(arena, folder));
    if (depth > FOLDER_MAX_DEPTH)
        return FAIL(error, "%s: lies over %d folders deep", folder, FOLDER_MAX_DEPTH);
    FolderEntries entries;
    if (!folder_list(arena, folder, &entries, error)) return false;
    VEC_EACH (entry, entries)
        if (entry->is_folder && strcmp(entry->name, "include") &&
            !add_below(arena, root, path_join(arena, folder, entry->name), depth + 1, found, error))
            return false;
    return true;
}

static bool add_folder(Arena *arena, const char *root, const char *folder, Locations *found,
                       Error *error) {
    size_t before = found->count;
    if (root && !strcmp(root, folder) && !is_problem(arena, folder))
        folder = path_join(arena, root, "problems");
    if (folder_exists(folder) && !add_below(arena, root, folder, 0, found, error)) return false;
    return found->count > before ||
           FAIL(error, "no problem in %s: a problem is a folder that holds solution.c",
                path_shown(arena, folder));
}

static bool add_named(Arena *arena, const char *root, const char *name, Locations *found,
                      Error *error) {
    if (!strcmp(path_name(name), "solution.c")) name = path_parent(arena, name);
    bool could_be_id = root && *name && name[0] != '/' && name[0] != '.';
    const char *by_id = could_be_id ? str_format(arena, "%s/problems/%s", root, name) : "";
    if (folder_exists(by_id) && !is_problem(arena, name)) {
        char *folder = str_copy(arena, str_from(by_id));
        for (size_t size = strlen(folder); folder[size - 1] == '/';) folder[--size] = '\0';
        return add_folder(arena, root, folder, found, error);
    }
    const char *folder = folder_exists(name) ? path_real(arena, name) : NULL;
    if (!folder) return FAIL(error, "there is no problem or folder named `%s`", name);
    return add_folder(arena, locate_root(arena, folder), folder, found, error);
}

static const char *current_folder(Arena *arena, Error *error) {
    const char *here = path_real(arena, ".");
    if (!here) error_set_errno(error, "the current folder");
    return here;
}

bool locate_all(Arena *arena, Locations *found, Error *error) {
    *found = (Locations){0};
    const char *here = current_folder(arena, error);
    if (!here) return false;
    const char *root = locate_root(arena, here);
    if (root) return add_folder(arena, root, root, found, error);
    const char *problem = climb_to(arena, here, is_problem);
    if (!problem)
        return FAIL(error, "there is no solution.c here, and no problems/ folder here or above; "
                           "`ojpack init` starts a repository");
    add_problem(arena, NULL, problem, found);
    return true;
}

bool locate_solutions(Arena *arena, Selection selection, Locations *found, Error *error) {
    Strings names = selection.names;
    *found = (Locations){0};
    const char *here = current_folder(arena, error);
    if (!here) return false;
    const char *root = locate_root(arena, here);
    VEC_EACH (name, names)
        if (!add_named(arena, root, *name, found, error)) return false;
    if (names.count) return true;

    const char *problem = climb_to(arena, here, is_problem);
    if (problem && (!root || path_inside(root, problem)))
        return add_folder(arena, root, problem, found, error);
    if (file_exists("problem.ini")) return add_folder(arena, root, here, found, error);
    return locate_all(arena, found, error);
}

bool locate_one(Arena *arena, Selection selection, Location *found, Error *error) {
    Locations all;
    if (!locate_solutions(arena, selection, &all, error)) return false;
    assert(all.at);
    *found = all.at[0];
    return all.count == 1 ||
           FAIL(error, "name one problem, such as %s (with make: P=%s), or stand in its folder",
                found->id, found->id);
}
