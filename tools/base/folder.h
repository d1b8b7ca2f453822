/* Listing, making and removing folders. */
#pragma once

#include "base/error.h"
#include "base/vec.h"

typedef struct {
    const char *name;
    bool is_folder; /* or a link to one */
    bool is_link;
} FolderEntry;

typedef VEC(FolderEntry) FolderEntries;

/* A walk down the folders stops at this depth, because links can make a circle. */
enum { FOLDER_MAX_DEPTH = 16 };

/* Lists in natural order. Leaves out hidden files, and the backups of editors and archivers. */
bool folder_list(Arena *arena, const char *path, FolderEntries *entries, Error *error);
/* Lists in no order. Leaves out only "." and "..". */
bool folder_list_all(Arena *arena, const char *path, FolderEntries *entries, Error *error);
/* The same, but no more than `most` of them. */
bool folder_list_some(Arena *arena, const char *path, size_t most, FolderEntries *entries,
                      Error *error);
/* Whether folder_list leaves out an entry of this name. */
bool folder_is_litter(const char *name);

bool folder_exists(const char *path);
/* Makes the folders above it too. One that is already there is fine. */
bool folder_make(const char *path, Error *error);
/* Removes what it can of the folder and its contents, following no link. */
void folder_remove(const char *path);
