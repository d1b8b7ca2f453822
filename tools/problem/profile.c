#include "problem/profile.h"

#include "base/assets.h"
#include "base/buffer.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"

#define DEFAULT_JUDGE "boj"
enum { MAX_CHAIN = 8 };

static bool names_profile(Str file_name, Str name, Buffer *known) {
    if (!str_ends_with(file_name, ".ini")) return false;
    char *stem = str_copy(known->arena, str_take(file_name, file_name.size - strlen(".ini")));
    buffer_format(known, "%s%s", known->size ? ", " : "", stem);
    return str_is_any_case(name, stem);
}

/* `except` is the file that asks, so that judges/boj.ini can build on the built-in one. */
static const char *find_own(Arena *arena, const char *root, Str name, const char *except,
                            Buffer *known) {
    FolderEntries files;
    const char *folder = root ? path_join(arena, root, "judges") : nullptr;
    Error ignored;
    if (!folder || !folder_list(arena, folder, &files, &ignored)) return nullptr;
    VEC_EACH (file, files) {
        const char *path = path_join(arena, folder, file->name);
        if (names_profile(str_from(file->name), name, known) && strcmp(path, except)) return path;
    }
    return nullptr;
}

static const Asset *find_built_in(Str name, Buffer *known) {
    for (const Asset *asset = ASSETS; asset < ASSETS + ASSET_COUNT; asset++)
        if (str_starts_with(str_from(asset->name), "judges/") &&
            names_profile(str_from(path_name(asset->name)), name, known))
            return asset;
    return nullptr;
}

static bool apply_chain(Arena *arena, Settings *settings, const char *root, const Ini *chooser,
                        int length, Error *error) {
    const IniEntry *entry = ini_find(chooser, "judge");
    Str name = entry ? ini_bare(entry->value) : STR(DEFAULT_JUDGE);
    Buffer known = {.arena = arena};
    const char *own = find_own(arena, root, name, chooser->path, &known);
    const Asset *built_in = own ? nullptr : find_built_in(name, &known);
    if (length == MAX_CHAIN || (!own && !built_in)) {
        if (length == MAX_CHAIN)
            error_set(error, "judge profiles build on each other in a circle");
        else
            error_set(error, "unknown judge `%.*s`; choose from %s, or write it in judges/",
                      STR_ARG(str_take(name, 40)), buffer_str(&known).data);
        return entry && entry->line && ini_blame(arena, chooser, entry->line, error);
    }
    Ini profile;
    if (own ? !ini_read(arena, own, &profile, error)
            : !ini_parse(arena, built_in->name, built_in->text, &profile, error))
        return false;
    /* A user's profile need only say how it differs from another. */
    if ((own || ini_find(&profile, "judge")) &&
        !apply_chain(arena, settings, own ? root : nullptr, &profile, length + 1, error))
        return false;
    if (own && !ini_find(&profile, "judge")) settings->judge_name = str_copy(arena, name);
    return settings_apply(arena, settings, &profile, IN_PROFILE, error);
}

bool profile_apply(Arena *arena, Settings *settings, const char *root, const Ini *chooser,
                   Error *error) {
    return apply_chain(arena, settings, root, chooser, 0, error);
}

bool profile_load(Arena *arena, Settings *settings, const char *root, const char *name,
                  Error *error) {
    IniEntry entry = {"judge", str_from(name), 0};
    *settings = (Settings){};
    return profile_apply(arena, settings, root, &(Ini){"", {&entry, 1, 1}}, error);
}
