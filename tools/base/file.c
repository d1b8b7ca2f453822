#include "base/file.h"

#include "base/buffer.h"
#include "base/folder.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

int file_open(const char *path, struct stat *status, Error *error) {
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0) {
        error_set_errno(error, "%s", path);
        return -1;
    }
    if (!fstat(fd, status) && S_ISREG(status->st_mode)) return fd;
    close(fd);
    error_set(error, "%s: is a folder, device or pipe, not a regular file", path);
    errno = S_ISDIR(status->st_mode) ? EISDIR : EINVAL;
    return -1;
}

bool file_read_open(Arena *arena, int fd, const char *path, const struct stat *status, size_t limit,
                    Str *contents, Error *error) {
    Buffer text = {.arena = arena};
    /* Ask for one byte more than the size. A short read then shows that we have the whole file. */
    for (size_t wanted = status->st_size + 1; text.size + wanted - 1 <= limit; wanted = 1 << 12) {
        ssize_t got = read(fd, buffer_reserve(&text, wanted), wanted);
        if (got < 0) return FAIL_ERRNO(error, "%s", path);
        text.size += got;
        if (!got || text.size == (size_t)status->st_size) {
            *contents = buffer_str(&text);
            return true;
        }
    }
    errno = EFBIG;
    return FAIL(error, "%s: is larger than the limit of %zu KB", path, limit >> 10);
}

bool file_read(Arena *arena, const char *path, size_t limit, Str *contents, Error *error) {
    struct stat status;
    int fd = file_open(path, &status, error);
    if (fd < 0) return false;
    bool ok = file_read_open(arena, fd, path, &status, limit, contents, error);
    close(fd);
    return ok;
}

bool file_exists(const char *path) {
    struct stat status;
    return !lstat(path, &status);
}

bool file_same(const char *a, const char *b) {
    struct stat x, y;
    return !stat(a, &x) && !stat(b, &y) && x.st_dev == y.st_dev && x.st_ino == y.st_ino;
}

FileStamp file_stamp(const char *path) {
    struct stat status;
    return stat(path, &status) ? (FileStamp){} : file_stamp_of(&status);
}

FileStamp file_stamp_of(const struct stat *status) {
    return (FileStamp){status->st_ino, status->st_size, status->st_ctim.tv_sec,
                       status->st_ctim.tv_nsec};
}

bool file_write_all(int fd, Str bytes) {
    while (bytes.size) {
        ssize_t written = write(fd, bytes.data, bytes.size);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes = str_drop(bytes, written);
    }
    return true;
}

/* Opens a hidden temporary file in the same folder, so that one rename can put it in place. */
static int open_temporary(Arena *arena, const char *path, const char **temporary, Error *error) {
    static atomic_uint serial;
    const char *folder = path_parent(arena, path);
    for (bool made_folder = false;;) {
        *temporary = str_format(arena, "%s/.ojpack-%d-%u.tmp", folder, getpid(), serial++);
        int fd = open(*temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (fd >= 0) return fd;
        if (errno == EEXIST) continue;
        if (errno != ENOENT || made_folder) break;
        if (!folder_make(folder, error)) return -1;
        made_folder = true;
    }
    error_set_errno(error, "cannot write %s", path);
    return -1;
}

/* Like rename, but fails if `to` is taken. */
static int rename_to_new(const char *from, const char *to) {
    if (!link(from, to)) return unlink(from);
    /* FAT and shared folders have no links; link() has still told us that the name is free. */
    return errno == EPERM ? rename(from, to) : -1;
}

static bool write_whole(const char *path, Str contents, int (*move)(const char *, const char *),
                        Error *error) {
    Arena arena = {};
    const char *temporary;
    int fd = open_temporary(&arena, path, &temporary, error);
    bool ok = fd >= 0 && file_write_all(fd, contents);
    /* Some file systems report a full disk only at close. */
    if (fd >= 0)
        ok = (!close(fd) && ok && !move(temporary, path)) ||
             FAIL_ERRNO(error, "cannot write %s", path);
    int cause = errno;
    if (fd >= 0 && !ok) unlink(temporary);
    arena_free(&arena);
    errno = cause;
    return ok;
}

bool file_replace(const char *path, Str contents, Error *error) {
    return write_whole(path, contents, rename, error);
}

bool file_create(const char *path, Str contents, Error *error) {
    return write_whole(path, contents, rename_to_new, error);
}

bool file_deliver(Arena *arena, const char *path, Str contents, Error *error) {
    struct stat status;
    if (stat(path, &status)) return file_replace(path, contents, error);
    if (S_ISREG(status.st_mode) && !str_starts_with(str_from(path), "/dev/std")) {
        const char *real = path_real(arena, path);
        return file_replace(real ? real : path, contents, error);
    }
    int fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    bool ok =
        (fd >= 0 && file_write_all(fd, contents)) || FAIL_ERRNO(error, "cannot write %s", path);
    if (fd >= 0) close(fd);
    return ok;
}
