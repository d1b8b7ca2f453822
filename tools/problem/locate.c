#include "problem/locate.h"

#include "base/file.h"
#include "base/path.h"
#include "problem/dist.h"
#include "problem/language.h"
#include "problem/problem_id.h"
#include "problem/role.h"
#include "problem/walk.h"

#include <assert.h>

/* A helper or an attempt lies at most this far below its problem's folder. */
enum { MOST_CLIMBS = 2 };

typedef struct {
    Arena *arena;
    Selection selection;
    const char *here, *root; /* the current folder, and its repository or null */
    Locations found;
} Locator;

static bool start(Locator *locator, Arena *arena, Selection selection, Error *error) {
    *locator = (Locator){arena, selection, .here = path_real(arena, ".")};
    if (!locator->here) return FAIL_ERRNO(error, "the current folder");
    locator->root = layout_root(arena, locator->here);
    return !selection.problem_id || problem_id_is_safe(selection.problem_id) ||
           FAIL(error, "--problem takes an id such as 1753 or abc300/a, not `%s`",
                selection.problem_id);
}

static SolutionWalk new_walk(const Locator *locator) {
    return (SolutionWalk){locator->arena, locator->selection.problem_id,
                          .against = locator->selection.against};
}

static bool has_id(Locations locations, const char *id) {
    VEC_EACH (location, locations)
        if (!strcmp(location->id, id)) return true;
    return false;
}

bool locate_in_repository(Arena *arena, const char *root, const char *id, Locations *found,
                          Error *error) {
    SolutionWalk walk = {.arena = arena};
    *found = (Locations){};
    if (!walk_folder(&walk, root, error)) return false;
    VEC_EACH (location, walk.found)
        if (!id || !strcmp(location->id, id)) VEC_PUSH(arena, *found, *location);
    return true;
}

/* Adds what the walk found. A problem's folder without a solution stands for the solutions of that
   problem elsewhere. If there is none it is added itself, so that no check passes without it. */
static bool add_walked(Locator *locator, const SolutionWalk *walk, Error *error) {
    Arena *arena = locator->arena;
    Locations everywhere = {};
    const char *walked_root = "";
    VEC_EACH (location, walk->found) VEC_PUSH(arena, locator->found, *location);
    VEC_EACH (problem, walk->unsolved) {
        if (has_id(walk->found, problem->id)) continue;
        if (strcmp(walked_root, problem->root) &&
            !locate_in_repository(arena, walked_root = problem->root, nullptr, &everywhere, error))
            return false;
        VEC_EACH (location, everywhere)
            if (!strcmp(location->id, problem->id)) VEC_PUSH(arena, locator->found, *location);
        if (has_id(everywhere, problem->id)) continue;
        VEC_PUSH(arena, locator->found,
                 locator->selection.solution_is_optional
                     ? layout_bare_problem(arena, problem->root, problem->id)
                     : *problem);
    }
    return true;
}

static bool add_folder(Locator *locator, const char *folder, Error *error) {
    SolutionWalk walk = new_walk(locator);
    if (!walk_folder(&walk, folder, error)) return false;
    if (walk.found.count || walk.unsolved.count) return add_walked(locator, &walk, error);
    return FAIL(error, "no solution in %s: a solution is a C or C++ file",
                strcmp(folder, locator->here) ? path_shown(locator->arena, folder) : "this folder");
}

static bool add_file(Locator *locator, const char *name, Error *error) {
    Arena *arena = locator->arena;
    if (!role_can_be_solution(name))
        return FAIL(error, "%s: a solution is a C or C++ file, such as 1753.c or 1753.cpp", name);
    const char *folder = path_real(arena, path_parent(arena, name));
    if (!folder) return FAIL_ERRNO(error, "%s", name);
    const char *source = path_join(arena, folder, path_name(name));
    if (!strcmp(path_name(folder), "attempts")) folder = path_parent(arena, folder);
    Survey survey;
    if (!layout_survey_quickly(arena, folder, locator->selection.against, &survey, error))
        return false;
    VEC_PUSH(arena, locator->found,
             layout_join(arena, &survey, source, locator->selection.problem_id));
    return true;
}

static bool add_id(Locator *locator, const char *id, Error *error) {
    Arena *arena = locator->arena;
    const char *root = locator->root ? locator->root : locator->here;
    Locations found = {};
    Survey survey;
    bool could_be_id = problem_id_is_safe(id) && language_of(id) == LANGUAGE_NONE;
    /* Outside a repository, look only in a folder that holds solutions itself. */
    if (could_be_id && (!layout_survey_quickly(arena, root, nullptr, &survey, error) ||
                        ((locator->root || survey.solutions.count) &&
                         !locate_in_repository(arena, root, id, &found, error))))
        return false;
    if (could_be_id && !found.count && locator->selection.solution_is_optional &&
        (!id[strspn(id, "0123456789")] || folder_exists(layout_problem_folder(arena, root, id))))
        VEC_PUSH(arena, found, layout_bare_problem(arena, root, id));
    VEC_EACH (location, found) VEC_PUSH(arena, locator->found, *location);
    return found.count || FAIL(error, "there is no file, folder or solved problem named `%s`", id);
}

static bool add_named(Locator *locator, const char *name, Error *error) {
    Arena *arena = locator->arena;
    size_t size = strlen(name);
    while (size > 1 && name[size - 1] == '/') size--;
    const char *id = str_copy(arena, (Str){name, size});
    bool is_folder = folder_exists(name), is_file = !is_folder && file_exists(name);
    if (is_file && language_of(name) != LANGUAGE_NONE) return add_file(locator, name, error);

    SolutionWalk walk = new_walk(locator);
    if (is_folder && !walk_folder(&walk, path_real(arena, name), error)) return false;
    if (!walk.found.count && !walk.unsolved.count && locator->root && problem_id_is_safe(id)) {
        const char *stored = layout_problem_folder(arena, locator->root, id);
        if (folder_exists(stored) && !walk_folder(&walk, stored, error)) return false;
    }
    if (walk.found.count || walk.unsolved.count) return add_walked(locator, &walk, error);
    if (is_folder) return add_folder(locator, path_real(arena, name), error);
    /* A program named 1753 beside 1753.c does not hide the id. */
    return add_id(locator, id, error) || (is_file && add_file(locator, name, error));
}

static bool add_repository(Locator *locator, Error *error) {
    if (locator->root) return add_folder(locator, locator->root, error);
    Survey survey;
    if (!layout_survey_quickly(locator->arena, locator->here, nullptr, &survey, error))
        return false;
    return survey.solutions.count
               ? add_folder(locator, locator->here, error)
               : FAIL(error, "there is no solution here. Name a file or a folder, as in `ojpack "
                             "check 1753.c`; or `ojpack init` starts a repository");
}

/* The nearest folder, from the current one up, that is a problem's own or holds a solution. */
static bool find_surroundings(Locator *locator, Survey *survey, Error *error) {
    const char *folder = locator->here, *top = locator->root;
    for (int climbs = 0;; climbs++, folder = path_parent(locator->arena, folder)) {
        Error above;
        if (!layout_survey_quickly(locator->arena, folder, nullptr, survey,
                                   climbs ? &above : error)) {
            *survey = (Survey){};
            return climbs > 0;
        }
        if (survey->is_problem || (survey->solutions.count && (!climbs || survey->has_cases)))
            return true;
        if (!strcmp(folder, top ? top : "/") || (!top && climbs > MOST_CLIMBS)) break;
    }
    *survey = (Survey){};
    return true;
}

static bool add_nearby(Locator *locator, Error *error) {
    Arena *arena = locator->arena;
    const char *root = locator->root;
    Survey survey;
    if (!find_surroundings(locator, &survey, error)) return false;
    const char *folder = survey.path ? survey.path : locator->here;
    if (survey.is_problem || (!root && survey.path)) return add_folder(locator, folder, error);
    if (root && strcmp(folder, root) &&
        (survey.path || !path_inside(layout_problem_folder(arena, root, ""), folder))) {
        SolutionWalk walk = new_walk(locator);
        walk.skips_unrelated = walk_finds_solution_files(arena, root);
        if (!walk_folder(&walk, folder, error)) return false;
        if (walk.found.count) return add_walked(locator, &walk, error);
    }
    return add_repository(locator, error);
}

bool locate_all(Arena *arena, Locations *found, Error *error) {
    Locator locator;
    if (!start(&locator, arena, (Selection){}, error) ||
        !(locator.root ? add_repository : add_nearby)(&locator, error))
        return false;
    dist_assign(arena, *found = locator.found);
    return true;
}

bool locate_solutions(Arena *arena, Selection selection, Locations *found, Error *error) {
    Locator locator;
    *found = (Locations){};
    if (!start(&locator, arena, selection, error)) return false;
    VEC_EACH (name, selection.names)
        if (!add_named(&locator, *name, error)) return false;
    if (!selection.names.count && !add_nearby(&locator, error)) return false;
    if (!selection.names.count && selection.problem_id && locator.found.count > 1)
        return FAIL(error, "name the file that solves %s", selection.problem_id);
    dist_assign(arena, *found = locator.found);
    return true;
}

static bool locate_single(Arena *arena, Selection selection, bool one_solution, Location *found,
                          Error *error) {
    Locations all;
    if (!locate_solutions(arena, selection, &all, error)) return false;
    assert(all.at);
    *found = all.at[0];
    VEC_EACH (other, all) {
        if (strcmp(other->folder, found->folder))
            return FAIL(error,
                        "name one problem, such as %s (with make: P=%s), or stand in its folder",
                        found->id, found->id);
        if (one_solution && other > all.at)
            return FAIL(error, "%s has %zu solutions; name one, such as %s", found->id, all.count,
                        path_shown(arena, found->source));
    }
    return true;
}

bool locate_one(Arena *arena, Selection selection, Location *found, Error *error) {
    return locate_single(arena, selection, true, found, error);
}

bool locate_problem(Arena *arena, Selection selection, Location *found, Error *error) {
    selection.solution_is_optional = true;
    if (!selection.names.count && selection.problem_id) {
        VEC_PUSH(arena, selection.names, selection.problem_id);
        selection.problem_id = nullptr;
    }
    return locate_single(arena, selection, false, found, error);
}
