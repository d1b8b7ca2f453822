/* Whole files, read and written safely. Every descriptor is closed on exec. */
#pragma once

#include "base/error.h"

#include <sys/stat.h>

/* macOS has its own names for these two members of `struct stat`. */
#ifdef __APPLE__
#define st_ctim st_ctimespec
#define st_mtim st_mtimespec
#endif

/* Opens a regular file for reading, or returns -1 with errno set. Refuses devices, pipes and
   folders without waiting on them. */
int file_open(const char *path, struct stat *status, Error *error);
/* Refuses a file over `limit` bytes. The contents are followed by a NUL. */
bool file_read(Arena *arena, const char *path, size_t limit, Str *contents, Error *error);
/* The same for a file that file_open gave; leaves it open. */
bool file_read_open(Arena *arena, int fd, const char *path, const struct stat *status, size_t limit,
                    Str *contents, Error *error);

bool file_exists(const char *path); /* of any kind; a dangling link counts */
bool file_same(const char *a, const char *b);

/* Differs once a file has been written or replaced. All zero for a missing file. */
typedef struct {
    uint64_t inode, size, seconds, nanoseconds;
} FileStamp;

FileStamp file_stamp(const char *path);
FileStamp file_stamp_of(const struct stat *status);

/* Retries short writes. Returns false with errno set. */
bool file_write_all(int fd, Str bytes);

/* These make the folders above `path`, and the file appears whole or not at all. */
bool file_replace(const char *path, Str contents, Error *error);
/* Never overwrites: fails with errno EEXIST instead. */
bool file_create(const char *path, Str contents, Error *error);
/* For a path that the user named: like file_replace, but writes through a link, and into a device
   or pipe such as /dev/stdout. */
bool file_deliver(Arena *arena, const char *path, Str contents, Error *error);
