#include "problem/walk.h"

#include "base/environment.h"
#include "base/file.h"
#include "base/path.h"
#include "problem/problem_id.h"
#include "problem/role.h"

#include <stdlib.h>

typedef struct {
    const char *path, *root;
    int depth;
    bool in_problem; /* below a problem's own folder, where only another problem's folder counts */
    bool skips_unrelated;
} Visit;

static bool is_below_problems(Arena *arena, const Survey *survey) {
    return survey->root &&
           path_inside(layout_problem_folder(arena, survey->root, ""), survey->path);
}

static bool is_worth_entering(Arena *arena, const Survey *survey, const FolderEntry *entry) {
    Str name = str_from(entry->name);
    if (!entry->is_folder || folder_is_litter(entry->name) ||
        str_is_among_any_case(name, "include testdata"))
        return false;
    if ((survey->is_problem || survey->solutions.count) &&
        str_is_among_any_case(name, "attempts dist"))
        return false;
    if (is_below_problems(arena, survey)) return true;
    bool is_at_root = survey->root && !strcmp(survey->root, survey->path);
    if (is_at_root && str_is(name, "problems")) return true;
    /* A ~/problems makes the home folder a root, but we must not search the whole home folder. */
    if (is_at_root && environment_value("HOME") &&
        file_same(survey->root, environment_value("HOME")))
        return false;
    if (is_at_root && str_is(name, "templates")) return false;
    return !entry->is_link && !str_starts_with(name, "cmake-build-") &&
           !str_is_among(name, "dist build CMakeFiles node_modules ac-library testcase");
}

static bool is_tied_to_problem(Arena *arena, const Survey *survey, const Location *location) {
    return is_below_problems(arena, survey) || (survey->has_cases && !survey->is_shared) ||
           problem_number_of(arena, location->source, location->root, true) ||
           (!survey->is_problem &&
            folder_exists(layout_problem_folder(arena, location->root, location->id)));
}

static void gather(SolutionWalk *walk, const Survey *survey, const Visit *visit) {
    Arena *arena = walk->arena;
    if (visit->in_problem && !survey->is_problem) return;
    VEC_EACH (source, survey->solutions) {
        Location location = layout_join(arena, survey, *source, walk->problem_id);
        if (!visit->skips_unrelated || is_tied_to_problem(arena, survey, &location))
            VEC_PUSH(arena, walk->found, location);
    }
    /* The missing solution gets a name, so that a check can report it like any other file. */
    if (!survey->solutions.count && survey->is_problem && !survey->has_solution_file)
        VEC_PUSH(arena, walk->unsolved,
                 layout_join(arena, survey, path_join(arena, survey->path, ROLE_FILES[SOLUTION]),
                             nullptr));
}

static int problems_first(const void *a, const void *b) {
    const char *x = ((const FolderEntry *)a)->name, *y = ((const FolderEntry *)b)->name;
    int order = !strcmp(y, "problems") - !strcmp(x, "problems");
    return order ? order : str_natural_order(x, y);
}

static bool visit_folder(SolutionWalk *walk, Visit visit, Error *error) {
    Arena *arena = walk->arena;
    FolderEntries entries;
    if (visit.depth > FOLDER_MAX_DEPTH)
        return FAIL(error, "%s: lies over %d folders deep", visit.path, FOLDER_MAX_DEPTH);
    if (!folder_list_all(arena, visit.path, &entries, error)) return false;
    if (entries.count) qsort(entries.at, entries.count, sizeof *entries.at, problems_first);
    VEC_EACH (entry, entries)
        if (layout_marks_root(entry)) visit.root = layout_root(arena, visit.path);
    Survey survey = layout_survey(arena, visit.path, visit.root, entries, walk->against);
    if (!survey.is_problem && visit.root && !strcmp(visit.root, visit.path))
        visit.skips_unrelated |= walk_finds_solution_files(arena, visit.root);
    gather(walk, &survey, &visit);

    visit.depth++;
    visit.in_problem |= survey.is_problem && survey.has_solution_file;
    VEC_EACH (entry, entries) {
        if (!is_worth_entering(arena, &survey, entry)) continue;
        visit.path = path_join(arena, survey.path, entry->name);
        if (!visit_folder(walk, visit, error)) return false;
    }
    return true;
}

bool walk_folder(SolutionWalk *walk, const char *folder, Error *error) {
    Visit first = {folder, layout_root(walk->arena, folder),
                   .skips_unrelated = walk->skips_unrelated};
    return visit_folder(walk, first, error);
}

static bool holds_solution_file(Arena *arena, const char *folder, int depth) {
    FolderEntries entries;
    Error ignored;
    if (depth > FOLDER_MAX_DEPTH || !folder_list_all(arena, folder, &entries, &ignored))
        return false;
    VEC_EACH (entry, entries)
        if (role_can_be_solution(entry->name) && role_of_stem(entry->name) == SOLUTION) return true;
    VEC_EACH (entry, entries)
        if (entry->is_folder && !entry->is_link && !layout_is_case_folder(entry) &&
            holds_solution_file(arena, path_join(arena, folder, entry->name), depth + 1))
            return true;
    return false;
}

bool walk_finds_solution_files(Arena *arena, const char *root) {
    return holds_solution_file(arena, layout_problem_folder(arena, root, ""), 0);
}
