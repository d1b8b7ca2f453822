/* Lets ojpack run a program many times from one start. Before main, the server forks a fresh copy
   of the program for each request. */
#include "linux.h"
#include "protocol.h"

#include <stdlib.h>
#include <sys/wait.h>

static int is_asked_to_serve(const char *variable) {
    for (const char *name = SERVER_VARIABLE; *name; name++)
        if (!variable || *variable++ != *name) return 0;
    return 1;
}

/* Only glibc passes argv to a constructor. But the kernel lays out argc, the arguments, NULL and
   the environment in a row, so argv can be found from the environment. */
static char **find_arguments(long *count) {
    char **end = raw_environment - 1;
    for (*count = 1; (long)end[-*count - 1] != *count;) ++*count;
    return end - *count;
}

/* Fails if the run left a process behind. The launcher ends those once the server has gone. */
static int reply_when_ended(long child) {
    int status;
    struct rusage used;
    if (child < 0 || raw_wait4(child, &status, 0, &used) != child) return 0;
    if (raw_wait4(-1, NULL, WNOHANG, NULL) >= 0) return 0;
    long long cpu_us = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000LL +
                       used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    ServerReply reply = {status, cpu_us, raw_resident_kb(&used)};
    return raw_write(SERVER_SOCKET, &reply, sizeof reply) == sizeof reply;
}

__attribute__((constructor(102))) static void serve(void) {
    static ServerRequest request;
    if (!is_asked_to_serve(raw_environment[0])) return;
    long argc;
    char **argv = find_arguments(&argc);
    raw_environment[0] = request.variable;
    raw_become_reaper();
    while (raw_read(SERVER_SOCKET, &request, sizeof request) == sizeof request) {
        for (int i = 0; i < 2 && i + 1 < argc; i++)
            if (request.arguments[i][0]) argv[i + 1] = request.arguments[i];
        raw_rewind(STDIN_FILENO);
        raw_rewind(STDOUT_FILENO);
        raw_empty(STDOUT_FILENO);
        long child = raw_fork();
        if (!child) {
            raw_close(SERVER_SOCKET);
            return;
        }
        if (!reply_when_ended(child)) break;
    }
    _Exit(0);
}
