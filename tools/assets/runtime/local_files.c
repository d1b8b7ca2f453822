/* Stops a solution that reads a file of this machine. It works here, but not on the judge. */
#include "linux.h"
#include "protocol.h"
#include "report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

FILE *real_fopen(const char *path, const char *mode) WRAPPED(fopen);
FILE *real_freopen(const char *path, const char *mode, FILE *stream) WRAPPED(freopen);

FILE *guarded_fopen(const char *path, const char *mode) WRAPPER(fopen);
FILE *guarded_freopen(const char *path, const char *mode, FILE *stream) WRAPPER(freopen);
int guarded_open(const char *path, int flags, ...) WRAPPER(open);
/* libstdc++ opens an ifstream with fopen64, from a shared library that --wrap does not reach. */
__attribute__((weak)) FILE *guarded_ifstream(const char *path, const char *mode) __asm__("fopen64");

/* A solution runs in an empty folder, so a plain relative name is a file that it made itself. */
static void check_reading(const char *function, const char *path) {
    static const char *const system_folders[] = {"/dev/", "/proc/", "/sys/"};
    if (!path || getenv(LOCAL_VARIABLE) || (path[0] != '/' && !strstr(path, "../"))) return;
    for (size_t i = 0; i < sizeof system_folders / sizeof *system_folders; i++)
        if (!strncmp(path, system_folders[i], strlen(system_folders[i]))) return;
    if (raw_can_read(path)) ojpack_report("local-file", function, path);
}

FILE *guarded_fopen(const char *path, const char *mode) {
    if (mode[0] == 'r') check_reading("fopen", path);
    return real_fopen(path, mode);
}

FILE *guarded_ifstream(const char *path, const char *mode) {
    if (mode[0] == 'r') check_reading("ifstream", path);
    return real_fopen(path, mode);
}

FILE *guarded_freopen(const char *path, const char *mode, FILE *stream) {
    if (mode[0] == 'r') check_reading("freopen", path);
    return real_freopen(path, mode, stream);
}

int guarded_open(const char *path, int flags, ...) {
    va_list arguments;
    va_start(arguments, flags);
    long mode = flags & O_CREAT ? va_arg(arguments, int) : 0;
    va_end(arguments);
    if ((flags & O_ACCMODE) != O_WRONLY && !(flags & O_CREAT)) check_reading("open", path);
    return raw_open(path, flags, mode);
}
