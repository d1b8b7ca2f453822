#include "judge/worker_files.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "program/scratch.h"
#include "system/os.h"
#include "system/process.h"

#include <fcntl.h>
#include <unistd.h>

const WorkerFiles *worker_files(Error *error) {
    static thread_local WorkerFiles files;
    static thread_local size_t made;
    static thread_local Arena arena;
    int *fds[] = {&files.input,     &files.answer,   &files.output,   &files.remarks,
                  &files.generated, &files.answered, &files.replayed, &files.recorded};
    for (; made < COUNT_OF(fds); made++)
        if ((*fds[made] = os_memory_file(error)) < 0) return nullptr;
    if (files.folder) return &files;
    const char *parent = scratch_name(&arena, error);
    const char *folder = parent ? path_join(&arena, parent, "run") : nullptr;
    if (!folder || !folder_make(folder, error)) return nullptr;
    files.folder = folder;
    files.open_folder = open(folder, O_RDONLY | O_CLOEXEC);
    return &files;
}

/* Opening a file again is slow, so each stream is kept, and only reset between runs. */
bool worker_files_rewind(int *fd, int access, Error *error) {
    typedef struct {
        int file, access, stream;
    } Stream;
    static thread_local VEC(Stream) streams;
    static thread_local Arena arena;
    const Stream *found = nullptr;
    if (*fd == NO_FILE) return true;
    VEC_EACH (known, streams)
        if (known->file == *fd && known->access == access) found = known;
    int stream = found ? found->stream : os_reopen(*fd, access, error);
    if (stream < 0) return false;
    if (!found) VEC_PUSH(&arena, streams, (Stream){*fd, access, stream});
    *fd = stream;
    return (!lseek(stream, 0, SEEK_SET) && !fcntl(stream, F_SETFL, 0) &&
            (access == O_RDONLY || !ftruncate(stream, 0))) ||
           FAIL_ERRNO(error, "cannot reset a file in memory");
}

/* An empty folder is dated 1970. Making a file in it changes the date, so one stat can tell. */
void worker_files_empty_folder(const WorkerFiles *files) {
    struct stat status;
    if (!fstat(files->open_folder, &status) && !status.st_mtime) return;
    Arena arena = {};
    FolderEntries entries = {};
    Error ignored;
    folder_list_all(&arena, files->folder, &entries, &ignored);
    VEC_EACH (entry, entries) {
        const char *path = path_join(&arena, files->folder, entry->name);
        if (unlink(path)) folder_remove(path);
    }
    futimens(files->open_folder, (struct timespec[2]){{}});
    arena_free(&arena);
}

bool worker_files_write(int fd, Str text, Error *error) {
    return (!lseek(fd, 0, SEEK_SET) && file_write_all(fd, text) &&
            !ftruncate(fd, (off_t)text.size)) ||
           FAIL_ERRNO(error, "cannot write a file in memory");
}
