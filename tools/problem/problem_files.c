#include "problem/problem_files.h"

#include "base/file.h"
#include "base/path.h"
#include "problem/language.h"

#include <unistd.h>

#define OTHER_LANGUAGES ".java .kt .rs .go .js .ts .rb .cs .swift .hs .pas .pl"

static bool store(Arena *arena, const char **slot, const char *path, Error *error) {
    if (*slot)
        return FAIL(error, "%s and %s have the same job; keep one", path_shown(arena, *slot),
                    path_shown(arena, path));
    *slot = path;
    return true;
}

/* Where a file of this name belongs, or null. */
static const char **slot_of(ProblemFiles *files, const char *name) {
    Role role = role_of_stem(name);
    if (str_is_any_case(str_from(name), "problem.ini")) return &files->ini;
    if (str_is_any_case(str_from(name), "input.spec")) return &files->spec;
    return role < ROLE_COUNT && language_of(name) != LANGUAGE_NONE ? &files->helpers[role]
                                                                   : nullptr;
}

/* Windows hides the .txt that Notepad adds to a name. */
static bool check_extension(Arena *arena, ProblemFiles *files, const char *path, Error *error) {
    return !str_is_any_case(str_from(path_extension(path)), ".txt") ||
           !slot_of(files, str_copy(arena, path_stem(path))) ||
           FAIL(error, "%s would be ignored; remove the .txt from its name",
                path_shown(arena, path));
}

/* NAME.out may be a program that a compiler wrote, such as a.out. */
static bool is_answer_file(const char *path) {
    char start[4] = {};
    struct stat status;
    Error ignored;
    int fd = file_open(path, &status, &ignored);
    if (fd < 0) return false;
    bool is_program = read(fd, start, sizeof start) > 0 && !memcmp(start, "\177ELF", sizeof start);
    close(fd);
    return !is_program;
}

/* NAME.in is a case if its answer lies beside it. Alone, it is an input for trying things out. */
static void add_loose_case(Arena *arena, ProblemFiles *files, const char *path) {
    static const char *const extensions[] = {".ans", ".out"};
    if (strcmp(path_extension(path), ".in")) return;
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        const char *answer =
            str_format(arena, "%.*s%s", (int)(path_extension(path) - path), path, extensions[i]);
        if (!is_answer_file(answer)) continue;
        VEC_PUSH(arena, files->loose_cases,
                 (TestCase){str_copy(arena, path_stem(path)), path, .answer = answer});
        return;
    }
}

/* BOJ's checkers are named spj, and Polygon's check. Any program may be named check, though. */
static bool is_misnamed_checker(Arena *arena, const char *path) {
    enum { MAX_SOURCE_BYTES = 4 << 20 };
    Str text;
    Error ignored;
    if (language_of(path) == LANGUAGE_NONE) return false;
    return str_is_any_case(path_stem(path), "spj") ||
           (str_is_any_case(path_stem(path), "check") &&
            file_read(arena, path, MAX_SOURCE_BYTES, &text, &ignored) &&
            str_contains(text, "testlib.h"));
}

/* A generator.sh usually only drives other programs, but a checker.sh would decide the verdict. */
static bool is_in_other_language(Role role, const char *name) {
    Str extension = str_from(path_extension(name));
    return str_is_among_any_case(extension, OTHER_LANGUAGES) ||
           ((role == CHECKER || role == INTERACTOR) && str_is_any_case(extension, ".sh"));
}

static bool add_entry(Arena *arena, ProblemFiles *files, const char *folder,
                      const FolderEntry *entry, Error *error) {
    const char *path = path_join(arena, folder, entry->name);
    if (layout_is_case_folder(entry)) VEC_PUSH(arena, files->case_folders, path);
    if (entry->is_folder)
        return !str_is_any_case(str_from(entry->name), "attempts") ||
               store(arena, &files->attempts, path, error);
    const char **slot = slot_of(files, entry->name);
    if (slot) return slot == &files->helpers[SOLUTION] || store(arena, slot, path, error);
    if (is_misnamed_checker(arena, path)) files->misnamed_checker = path;
    add_loose_case(arena, files, path);
    return check_extension(arena, files, path, error);
}

static bool add_folder(Arena *arena, ProblemFiles *files, const char *folder, Error *error) {
    FolderEntries entries;
    if (!folder) return true;
    if (!folder_list(arena, folder, &entries, error)) return !file_exists(folder);
    VEC_EACH (entry, entries)
        if (!add_entry(arena, files, folder, entry, error)) return false;
    VEC_EACH (entry, entries) {
        Role role = role_of_stem(entry->name);
        if (role != SOLUTION && role < ROLE_COUNT && !files->helpers[role] &&
            is_in_other_language(role, entry->name))
            return FAIL(error, "%s would be ignored; write the %s in C, C++ or Python",
                        path_shown(arena, path_join(arena, folder, entry->name)), ROLE_NAMES[role]);
    }
    return true;
}

/* A folder with solutions of several problems cannot have a problem.ini: it could be for any. */
static bool check_shared_folder(Arena *arena, const Location *location, Error *error) {
    static const char *const names[] = {"problem.ini", "input.spec", "testdata"};
    if (!location->source || location->second_folder ||
        path_inside(location->folder, location->source) || folder_exists(location->folder))
        return true;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *path = path_join(arena, path_parent(arena, location->source), names[i]);
        if (folder_exists(path) ? cases_lie_directly_in(arena, path) : file_exists(path))
            return FAIL(
                error,
                "%s lies beside solutions of several problems; if it is for %s, move it into %s/",
                path_shown(arena, path), path_name(location->source),
                path_shown(arena, location->folder));
    }
    return true;
}

bool problem_files_find(Arena *arena, const Location *location, ProblemFiles *files, Error *error) {
    *files = (ProblemFiles){};
    return add_folder(arena, files, location->folder, error) &&
           add_folder(arena, files, location->second_folder, error) &&
           check_shared_folder(arena, location, error);
}

bool problem_files_find_ini(Arena *arena, const char *folder, const char **ini, Error *error) {
    FolderEntries entries;
    *ini = nullptr;
    if (!folder_list_all(arena, folder, &entries, error)) return false;
    VEC_EACH (entry, entries)
        if (str_is_any_case(str_from(entry->name), "problem.ini") &&
            !store(arena, ini, path_join(arena, folder, entry->name), error))
            return false;
    return true;
}
