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

/* Where a walk down the folders stops, as links can make a circle. */
enum { FOLDER_MAX_DEPTH = 16 };

/* In natural order, without hidden files and what editors and archivers leave lying around. */
bool folder_list(Arena *arena, const char *path, FolderEntries *entries, Error *error);
/* In no order, with everything but "." and "..". */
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
