#include "scaffold/new_problem.h"

#include "base/assets.h"
#include "base/buffer.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "problem/language.h"
#include "problem/problem_files.h"

#include <ctype.h>

enum { MAX_TEMPLATE_BYTES = 1 << 20, MAX_ID_BYTES = 200 };

const char *new_problem_root(Arena *arena, Error *error) {
    const char *here = path_real(arena, ".");
    Survey survey;
    if (here && layout_survey_quickly(arena, here, nullptr, &survey, error) &&
        (survey.root || survey.solutions.count))
        return survey.root ? survey.root : here;
    error_set(error, "this folder is in no repository; `ojpack init` starts one");
    return nullptr;
}

/* An id goes into paths and templates unquoted, so it may hold no special character. */
static bool check_id(Arena *arena, const char *root, const char *id, Error *error) {
    bool valid = *id && strlen(id) <= MAX_ID_BYTES && !str_ends_with(str_from(id), "/");
    for (const char *c = id; valid && *c; c++)
        valid = !is_ascii(*c) || isalnum(*c) || (c > id && c[-1] != '/' && strchr("-_./", *c));
    if (!valid || str_contains(str_from(str_format(arena, "/%s/", id)), "/include/"))
        return FAIL(error,
                    "`%.60s` cannot be an id: use letters, digits, - _ and ., like 1000 or "
                    "abc300/a, but not `include`",
                    id);
    for (const char *above = id; strcmp(above = path_parent(arena, above), ".");)
        if (file_exists(
                path_join(arena, layout_problem_folder(arena, root, above), ROLE_FILES[SOLUTION])))
            return FAIL(error, "%s is a problem, and cannot hold another", above);
    return true;
}

/* A helper is wanted only if the problem has none in any language. The files that go with
   solution.c, such as its Makefile, are wanted only with it. */
static bool is_wanted(const NewProblem *problem, const ProblemFiles *present, const char *name,
                      bool with_solution) {
    Role role = role_of_stem(name);
    if (role == SOLUTION || role == ROLE_COUNT || language_of(name) == LANGUAGE_NONE)
        return with_solution || (!strcmp(name, "problem.ini") && (problem->ini || !problem->roles));
    const char *helper = present->helpers[role];
    return problem->roles >> role & 1 && (!helper || !strcmp(path_name(helper), name));
}

/* A templates/solution.cpp replaces the built-in solution.c. */
static bool replaces(const char *own, const char *built_in) {
    return !strcmp(own, built_in) ||
           (language_of(own) != LANGUAGE_NONE && role_of_stem(own) < ROLE_COUNT &&
            role_of_stem(own) == role_of_stem(built_in));
}

/* The user's own templates, then the built-in ones that they do not replace. */
static bool list_templates(Arena *arena, const char *root, Asset **templates, size_t *count,
                           Error *error) {
    const char *folder = path_join(arena, root, "templates");
    FolderEntries own = {};
    if (folder_exists(folder) && !folder_list(arena, folder, &own, error)) return false;
    *templates = ARENA_NEW(arena, Asset, own.count + ASSET_COUNT);
    *count = 0;
    VEC_EACH (entry, own) {
        if (entry->is_folder) continue;
        Asset *file = &(*templates)[(*count)++];
        file->name = entry->name;
        if (!file_read(arena, path_join(arena, folder, entry->name), MAX_TEMPLATE_BYTES,
                       &file->text, error))
            return false;
    }
    for (const Asset *asset = ASSETS; asset < ASSETS + ASSET_COUNT; asset++) {
        bool is_used = str_starts_with(str_from(asset->name), "templates/");
        VEC_EACH (entry, own) is_used &= !replaces(entry->name, path_name(asset->name));
        if (is_used) (*templates)[(*count)++] = (Asset){path_name(asset->name), asset->text};
    }
    return true;
}

/* The relative path from `folder` up to `root`. */
static const char *path_to_root(Arena *arena, const char *root, const char *folder) {
    const char *up = ".";
    for (; strlen(folder) > strlen(root); folder = path_parent(arena, folder))
        up = path_join(arena, up, "..");
    return up;
}

/* Whether to write solution.c: not if the problem has a solution of another name. */
static bool decide_on_solution(Arena *arena, const char *root, const NewProblem *problem,
                               const char *folder, bool *with_solution, Error *error) {
    Locations solutions;
    *with_solution = problem->wants_solution;
    if (!*with_solution || file_exists(path_join(arena, folder, ROLE_FILES[SOLUTION]))) return true;
    if (!locate_in_repository(arena, root, problem->id, &solutions, error)) return false;
    *with_solution = !solutions.count;
    return true;
}

bool new_problem_create(Arena *arena, const char *root, const NewProblem *problem,
                        WrittenFiles *written, Error *error) {
    Location location = layout_bare_problem(arena, root, problem->id);
    if (problem->folder) location.folder = problem->folder;
    Asset *templates;
    size_t count;
    ProblemFiles present;
    bool with_solution;
    if ((!problem->folder && !check_id(arena, root, problem->id, error)) ||
        !list_templates(arena, root, &templates, &count, error) ||
        !problem_files_find(arena, &location, &present, error) ||
        !decide_on_solution(arena, root, problem, location.folder, &with_solution, error))
        return false;
    /* Without problems/include/, the headers come from inside ojpack. */
    const char *problems = layout_problem_folder(arena, root, ""), *include = "ojpack";
    if (path_inside(problems, location.folder) &&
        folder_exists(path_join(arena, problems, "include")))
        include = path_join(arena, path_to_root(arena, problems, location.folder), "include");
    Blank blanks[] = {{"id", problem->id},
                      {"url", problem->url},
                      {"include", include},
                      {"root", path_to_root(arena, root, location.folder)},
                      {}};
    bool has_makefile = file_exists(path_join(arena, root, "Makefile"));
    /* The solution is written first, so that an interrupted command leaves a problem that works. */
    for (int round = 0; round < 2; round++) {
        for (const Asset *file = templates; file < templates + count; file++) {
            bool is_given = problem->ini && !strcmp(file->name, "problem.ini");
            if ((role_of_stem(file->name) == SOLUTION) == !round &&
                is_wanted(problem, &present, file->name, with_solution) &&
                (has_makefile || strcmp(file->name, "Makefile")) &&
                !template_write(arena, path_join(arena, location.folder, file->name),
                                is_given ? str_from(problem->ini) : file->text,
                                is_given ? nullptr : blanks, written, error))
                return false;
        }
    }
    return true;
}
