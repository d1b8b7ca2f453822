#include "problem/layout.h"

#include "base/file.h"
#include "base/path.h"
#include "problem/language.h"
#include "problem/problem_id.h"
#include "problem/role.h"

/* The first few names of a large folder nearly always show that it holds several problems. */
enum { FIRST_ENTRIES = 64 };

static const char *climb_to(Arena *arena, const char *folder, bool (*is)(Arena *, const char *)) {
    for (;; folder = path_parent(arena, folder)) {
        bool is_top = !strcmp(folder, "/");
        if (is(arena, folder)) return folder;
        if (is_top) return nullptr;
    }
}

static bool is_ojpack_root(Arena *arena, const char *folder) {
    return file_exists(path_join(arena, folder, "ojpack.ini")) ||
           folder_exists(layout_problem_folder(arena, folder, ""));
}

static bool is_git_root(Arena *arena, const char *folder) {
    return file_exists(path_join(arena, folder, ".git"));
}

const char *layout_root(Arena *arena, const char *folder) {
    const char *root = climb_to(arena, folder, is_ojpack_root);
    return root ? root : climb_to(arena, folder, is_git_root);
}

bool layout_marks_root(const FolderEntry *entry) {
    return str_is_among(str_from(entry->name), "ojpack.ini problems .git");
}

const char *layout_problem_folder(Arena *arena, const char *root, const char *id) {
    const char *problems = path_join(arena, root, "problems");
    return *id ? path_join(arena, problems, id) : problems;
}

bool layout_is_case_folder(const FolderEntry *entry) {
    return entry->is_folder && str_is_among_any_case(str_from(entry->name), "testdata test tests");
}

/* The folder's path below problems/, or null if it lies elsewhere. */
static const char *id_below_problems(Arena *arena, const Survey *survey) {
    const char *id = survey->root
                         ? path_inside(layout_problem_folder(arena, survey->root, ""), survey->path)
                         : nullptr;
    return id && *id ? id : nullptr;
}

static const char *root_of(const Survey *survey) {
    return survey->root ? survey->root : survey->path;
}

/* A plain folder gets a problems/ when a case is saved. It still does not count as a repository,
 * because that could change the problem ids of its files. */
static bool is_in_repository(Arena *arena, const Survey *survey) {
    return survey->root &&
           (strcmp(survey->root, survey->path) || is_git_root(arena, survey->root) ||
            file_exists(path_join(arena, survey->root, "ojpack.ini")));
}

static const char *id_from_names(Arena *arena, const Survey *survey, const char *source) {
    return problem_id_of(arena, source, root_of(survey), is_in_repository(arena, survey));
}

static bool is_problem_folder(Arena *arena, const Survey *survey) {
    if (id_below_problems(arena, survey))
        return survey->has_solution_file || survey->has_problem_files;
    const char *solution = path_join(arena, survey->path, ROLE_FILES[SOLUTION]);
    return survey->has_solution_file &&
           (survey->has_problem_files ||
            !problem_number_of(arena, solution, root_of(survey), is_in_repository(arena, survey)));
}

static void note_entry(Arena *arena, Survey *survey, const FolderEntry *entry,
                       const char *against) {
    Str name = str_from(entry->name);
    survey->has_cases |= layout_is_case_folder(entry);
    survey->has_problem_files |= str_is_among_any_case(name, "problem.ini input.spec testdata");
    if (entry->is_folder || !role_can_be_solution(entry->name)) return;
    Role role = role_of_stem(entry->name);
    const char *path = path_join(arena, survey->path, entry->name);
    survey->has_solution_file |= role == SOLUTION;
    if ((role == SOLUTION || role == ROLE_COUNT) && !(against && file_same(path, against)))
        VEC_PUSH(arena, survey->solutions, path);
}

static bool has_numbered_file(Arena *arena, const Survey *survey) {
    VEC_EACH (source, survey->solutions)
        if (problem_number_of(arena, *source, survey->path, true)) return true;
    return false;
}

Survey layout_survey(Arena *arena, const char *path, const char *root, FolderEntries entries,
                     const char *against) {
    Survey survey = {.path = path, .root = root};
    VEC_EACH (entry, entries)
        if (!folder_is_litter(entry->name)) note_entry(arena, &survey, entry, against);
    /* A folder with 1000.c and 1001.c is not one problem's folder, even if it has a solution.c. */
    survey.is_problem = is_problem_folder(arena, &survey) &&
                        (survey.has_problem_files || id_below_problems(arena, &survey) ||
                         !has_numbered_file(arena, &survey));
    if (survey.is_problem && survey.has_solution_file) {
        /* The other sources beside a solution.c are its parts, or drafts. */
        size_t kept = 0;
        VEC_EACH (source, survey.solutions)
            if (role_of_stem(*source) == SOLUTION) survey.solutions.at[kept++] = *source;
        survey.solutions.count = kept;
    }
    if (survey.is_problem || survey.solutions.count < 2) return survey;
    const char *first = id_from_names(arena, &survey, survey.solutions.at[0]);
    for (size_t i = 1; i < survey.solutions.count && !survey.is_shared; i++)
        survey.is_shared = strcmp(first, id_from_names(arena, &survey, survey.solutions.at[i]));
    return survey;
}

bool layout_survey_quickly(Arena *arena, const char *path, const char *against, Survey *survey,
                           Error *error) {
    const char *root = layout_root(arena, path);
    FolderEntries entries;
    if (!folder_list_some(arena, path, FIRST_ENTRIES, &entries, error)) return false;
    *survey = layout_survey(arena, path, root, entries, against);
    if (entries.count < FIRST_ENTRIES || (survey->is_shared && has_numbered_file(arena, survey)))
        return true;
    if (!folder_list_all(arena, path, &entries, error)) return false;
    *survey = layout_survey(arena, path, root, entries, against);
    return true;
}

/* Whether new cases are better kept beside the file than in problems/ID. */
static bool suits_own_folder(const Survey *survey, const char *source, const char *id) {
    /* Many unrelated files have these names, and they must not share their cases. */
    if (str_is_among_any_case(str_from(id), "main source 소스 solution")) return true;
    /* A file such as 1753.c may later get neighbours such as 1754.c, so it uses problems/ID. */
    return !str_contains(path_stem(source), id) && (survey->has_cases || !survey->root);
}

Location layout_join(Arena *arena, const Survey *survey, const char *source, const char *id) {
    const char *root = root_of(survey), *own = survey->path;
    const char *stored_id = id_below_problems(arena, survey);
    const char *own_id = !survey->is_problem ? id_from_names(arena, survey, source)
                         : stored_id         ? stored_id
                                             : path_name(own);
    Location location = {.id = id ? id : own_id, .source = source, .root = root};
    const char *stored = layout_problem_folder(arena, root, location.id);
    bool is_other_problem = stored_id && survey->is_problem && strcmp(location.id, own_id);
    bool prefers_own = survey->is_problem || survey->has_problem_files ||
                       (!id && !folder_exists(stored) && suits_own_folder(survey, source, own_id));
    if (survey->is_shared || is_other_problem || !strcmp(stored, own)) {
        location.folder = stored;
    } else {
        location.folder = prefers_own ? own : stored;
        location.second_folder = prefers_own ? stored : own;
    }
    /* A problem's own folder outside problems/ keeps its dist/ inside it. */
    location.dist =
        str_format(arena, "%s/dist/%s.%s", survey->is_problem && !stored_id ? own : root,
                   location.id, language_of(source) == LANGUAGE_CXX ? "cpp" : "c");
    return location;
}

Location layout_bare_problem(Arena *arena, const char *root, const char *id) {
    return (Location){.id = id, .folder = layout_problem_folder(arena, root, id), .root = root};
}
