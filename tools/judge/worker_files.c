#include "judge/worker_files.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "program/scratch.h"
#include "system/os.h"

#include <unistd.h>

const WorkerFiles *worker_files(Error *error) {
    static _Thread_local WorkerFiles files;
    static _Thread_local size_t made;
    static _Thread_local Arena arena;
    int *fds[] = {&files.input,     &files.answer,   &files.output,   &files.remarks,
                  &files.generated, &files.answered, &files.replayed, &files.recorded};
    for (; made < COUNT_OF(fds); made++)
        if ((*fds[made] = os_memory_file(error)) < 0) return NULL;
    if (files.folder) return &files;
    const char *parent = scratch_name(&arena, error);
    const char *folder = parent ? path_join(&arena, parent, "run") : NULL;
    if (!folder || !folder_make(folder, error)) return NULL;
    files.folder = folder;
    return &files;
}

void worker_files_empty_folder(const WorkerFiles *files) {
    Arena arena = {0};
    FolderEntries entries = {0};
    Error ignored;
    folder_list_all(&arena, files->folder, &entries, &ignored);
    VEC_EACH (entry, entries) {
        const char *path = path_join(&arena, files->folder, entry->name);
        if (unlink(path)) folder_remove(path);
    }
    arena_free(&arena);
}

bool worker_files_write(int fd, Str text, Error *error) {
    return (!lseek(fd, 0, SEEK_SET) && file_write_all(fd, text) &&
            !ftruncate(fd, (off_t)text.size)) ||
           FAIL_ERRNO(error, "cannot write a file in memory");
}
