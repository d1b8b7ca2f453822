#include "program/scratch.h"

#include "base/environment.h"
#include "base/folder.h"
#include "base/path.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static Arena scratch_arena;
static const char *preferred, *scratch;
static Error failure;

void scratch_place_in(const char *folder) { preferred = folder; }

/* A folder in use is locked; the kernel lets go of that however its owner ends. */
static int try_lock(const char *folder) {
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    struct stat status;
    if (fd < 0 || (!flock(fd, LOCK_EX | LOCK_NB) && !fstat(fd, &status) && status.st_nlink))
        return fd;
    close(fd);
    return -1;
}

static void sweep(const char *parent) {
    FolderEntries entries;
    if (!folder_list(&scratch_arena, parent, &entries, &failure)) return;
    VEC_EACH (entry, entries) {
        const char *folder = path_join(&scratch_arena, parent, entry->name);
        int lock = try_lock(folder);
        if (lock < 0) continue;
        folder_remove(folder);
        close(lock);
    }
}

static void remove_scratch() { folder_remove(scratch); }

static bool make_in(const char *parent) {
    /* Another ojpack may sweep the new folder before it is locked. */
    for (int tries = 0; tries < 10 && !scratch; tries++) {
        const char *folder = mkdtemp(str_format(&scratch_arena, "%s/ojpack-XXXXXX", parent));
        if (folder && try_lock(folder) >= 0) scratch = path_real(&scratch_arena, folder);
    }
    if (!scratch) return FAIL_ERRNO(&failure, "cannot make a temporary folder in %s", parent);
    atexit(remove_scratch);
    return true;
}

static void make_scratch() {
    const char *own = preferred ? path_join(&scratch_arena, preferred, "tmp") : nullptr;
    const char *shared = environment_value("TMPDIR");
    if (own && folder_make(own, &failure) && make_in(own))
        sweep(own);
    else
        make_in(shared ? shared : "/tmp");
}

const char *scratch_name(Arena *arena, Error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    static atomic_uint serial;
    pthread_once(&once, make_scratch);
    if (!scratch) *error = failure;
    return scratch ? str_format(arena, "%s/%u", scratch, serial++) : nullptr;
}

const char *scratch_folder(Arena *arena, Error *error) {
    const char *folder = scratch_name(arena, error);
    return folder && folder_make(folder, error) ? folder : nullptr;
}
