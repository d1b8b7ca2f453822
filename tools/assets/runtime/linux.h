/* The runtime's system calls. It cannot use the C library's `read`, `fork` or `open`: a solution
   may well have a global of that name, and the linker would give the runtime that one. */
#ifndef OJPACK_LINUX_H
#define OJPACK_LINUX_H

#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

extern char **raw_environment __asm__("__environ");

static inline long raw_read(long fd, void *bytes, long size) {
    return syscall(SYS_read, fd, bytes, size);
}

static inline long raw_write(long fd, const void *bytes, long size) {
    return syscall(SYS_write, fd, bytes, size);
}

static inline int raw_open(const char *path, long flags, long mode) {
    return (int)syscall(SYS_openat, (long)AT_FDCWD, path, flags, mode);
}

static inline int raw_can_read(const char *path) {
    return !syscall(SYS_faccessat, (long)AT_FDCWD, path, (long)R_OK);
}

static inline void raw_close(long fd) { syscall(SYS_close, fd); }
static inline void raw_rewind(long fd) { syscall(SYS_lseek, fd, 0L, (long)SEEK_SET); }
static inline void raw_empty(long fd) { syscall(SYS_ftruncate, fd, 0L); }
static inline void raw_dup2(long fd, long copy) { syscall(SYS_dup3, fd, copy, 0L); }

/* Returns a copy whose number is at least `lowest`. */
static inline long raw_dup_from(long fd, long lowest) {
    return syscall(SYS_fcntl, fd, (long)F_DUPFD, lowest);
}

static inline long raw_fork(void) { return syscall(SYS_clone, (long)SIGCHLD, 0L, 0L, 0L, 0L); }

static inline long raw_wait4(long child, int *status, long flags, struct rusage *used) {
    return syscall(SYS_wait4, child, status, flags, used);
}

static inline long raw_resident_kb(const struct rusage *used) { return used->ru_maxrss; }

/* Orphaned descendants become children of this process. */
static inline void raw_become_reaper(void) {
    syscall(SYS_prctl, (long)PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L);
}

#endif
