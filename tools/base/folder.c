#include "base/folder.h"

#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static FolderEntry describe(Arena *arena, int folder, const struct dirent *found) {
    FolderEntry entry = {str_copy(arena, str_from(found->d_name)), found->d_type == DT_DIR,
                         found->d_type == DT_LNK};
    struct stat status;
    if (folder < 0) return entry; /* POSIX lets dirfd fail */
    if (found->d_type == DT_UNKNOWN && !fstatat(folder, entry.name, &status, AT_SYMLINK_NOFOLLOW)) {
        entry.is_folder = S_ISDIR(status.st_mode);
        entry.is_link = S_ISLNK(status.st_mode);
    }
    if (entry.is_link && !fstatat(folder, entry.name, &status, 0))
        entry.is_folder = S_ISDIR(status.st_mode);
    return entry;
}

bool folder_list_some(Arena *arena, const char *path, size_t most, FolderEntries *entries,
                      Error *error) {
    *entries = (FolderEntries){};
    DIR *folder = opendir(path);
    if (!folder) return FAIL_ERRNO(error, "%s", path);
    for (const struct dirent *found; errno = 0, entries->count < most && (found = readdir(folder));)
        if (strcmp(found->d_name, ".") && strcmp(found->d_name, ".."))
            VEC_PUSH(arena, *entries, describe(arena, dirfd(folder), found));
    bool ok = !errno || FAIL_ERRNO(error, "%s", path);
    closedir(folder);
    return ok;
}

bool folder_list_all(Arena *arena, const char *path, FolderEntries *entries, Error *error) {
    return folder_list_some(arena, path, SIZE_MAX, entries, error);
}

bool folder_is_litter(const char *name) {
    Str text = str_from(name);
    return name[0] == '.' || (name[0] == '#' && str_ends_with(text, "#")) ||
           str_starts_with(text, "~$") || str_ends_with(text, "~") || str_is(text, "__MACOSX");
}

static int by_name(const void *a, const void *b) {
    return str_natural_order(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

bool folder_list(Arena *arena, const char *path, FolderEntries *entries, Error *error) {
    if (!folder_list_all(arena, path, entries, error)) return false;
    size_t kept = 0;
    VEC_EACH (entry, *entries)
        if (!folder_is_litter(entry->name)) entries->at[kept++] = *entry;
    entries->count = kept;
    if (kept) qsort(entries->at, kept, sizeof *entries->at, by_name);
    return true;
}

bool folder_exists(const char *path) {
    struct stat status;
    return !stat(path, &status) && S_ISDIR(status.st_mode);
}

static bool make_with_parents(Arena *arena, const char *path) {
    if (!mkdir(path, 0777)) return true;
    if (errno == ENOENT) {
        const char *parent = path_parent(arena, path);
        if (!strcmp(parent, path) || !make_with_parents(arena, parent)) return false;
        if (!mkdir(path, 0777)) return true;
    }
    if (errno != EEXIST) return false;
    errno = ENOTDIR;
    return folder_exists(path);
}

bool folder_make(const char *path, Error *error) {
    Arena arena = {};
    bool ok = make_with_parents(&arena, path) || FAIL_ERRNO(error, "cannot make %s", path);
    arena_free(&arena);
    return ok;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *) {
    remove(path);
    return 0;
}

void folder_remove(const char *path) { nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }
