#include "program/script.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "bundle/lex.h"
#include "problem/language.h"

enum { MAX_PROGRAM_BYTES = 256 << 20, MAX_FILES = 256 };

static bool mentions(Str text, const char *word) {
    for (Str before, rest = text; *word && str_cut(rest, word, &before, &rest);)
        if ((!before.size || !lex_is_name_char(before.data[before.size - 1])) &&
            (!rest.size || !lex_is_name_char(rest.data[0])))
            return true;
    return false;
}

static void add_once(Arena *arena, Strings *paths, const char *path) {
    VEC_EACH (known, *paths)
        if (!strcmp(*known, path)) return;
    if (paths->count < MAX_FILES) VEC_PUSH(arena, *paths, path);
}

/* A folder that is mentioned is taken for a Python package. */
static void add_mentioned(Arena *arena, const char *folder, Str text, int depth, Strings *paths) {
    FolderEntries entries;
    Error ignored;
    if (depth > FOLDER_MAX_DEPTH || !folder_list(arena, folder, &entries, &ignored)) return;
    VEC_EACH (entry, entries) {
        const char *name = entry->name, *path = path_join(arena, folder, name);
        Language language = language_of(name);
        const char *stem = str_copy(arena, (Str){name, path_extension(name) - name});
        if (depth ? !entry->is_folder && language != LANGUAGE_PYTHON : !mentions(text, stem))
            continue;
        if (entry->is_folder)
            add_mentioned(arena, path, text, depth + 1, paths);
        else if (language >= LANGUAGE_PYTHON)
            add_once(arena, paths, path);
    }
}

bool script_key(const char *path, Hash *key, Error *error) {
    Arena arena = {};
    Strings paths = {};
    bool ok = true;
    *key = (Hash){};
    VEC_PUSH(&arena, paths, path);
    for (size_t i = 0; i < paths.count; i++) {
        Str text;
        if (!file_read(&arena, paths.at[i], MAX_PROGRAM_BYTES, &text, error)) {
            ok = ok && i;
            continue;
        }
        *key = hash_with(*key, text);
        if (language_of(paths.at[i]) == LANGUAGE_PYTHON || str_starts_with(text, "#!"))
            add_mentioned(&arena, path_parent(&arena, paths.at[i]), text, 0, &paths);
    }
    arena_free(&arena);
    return ok;
}
