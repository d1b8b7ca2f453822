/* Lets ojpack run a program many times from one start. Before main, the server forks a fresh copy
   of the program for each request. It calls nothing but syscall, because a solution may have its
   own `read`, `wait` or `fork`. */
#include "protocol.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **server_environment __asm__("__environ");

static int is_asked_to_serve(const char *variable) {
    for (const char *name = SERVER_VARIABLE; *name; name++)
        if (!variable || *variable++ != *name) return 0;
    return 1;
}

/* Only glibc passes argv to a constructor. But the kernel lays out argc, the arguments, NULL and
   the environment in a row, so argv can be found from the environment. */
static char **find_arguments(long *count) {
    char **end = server_environment - 1;
    for (*count = 1; (long)end[-*count - 1] != *count;) ++*count;
    return end - *count;
}

/* Fails if the run left a process behind. The launcher ends those once the server has gone. */
static int reply_when_ended(long child) {
    int status;
    struct rusage used;
    if (child < 0 || syscall(SYS_wait4, child, &status, 0L, &used) != child) return 0;
    if (syscall(SYS_wait4, -1L, 0L, (long)WNOHANG, 0L) >= 0) return 0;
    long long cpu_us = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000LL +
                       used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    ServerReply reply = {status, cpu_us, used.ru_maxrss};
    return syscall(SYS_write, SERVER_SOCKET, &reply, sizeof reply) == sizeof reply;
}

__attribute__((constructor(102))) static void serve(void) {
    static ServerRequest request;
    if (!is_asked_to_serve(server_environment[0])) return;
    long argc;
    char **argv = find_arguments(&argc);
    server_environment[0] = request.variable;
    syscall(SYS_prctl, (long)PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L);
    while (syscall(SYS_read, SERVER_SOCKET, &request, sizeof request) == sizeof request) {
        for (int i = 0; i < 2 && i + 1 < argc; i++)
            if (request.arguments[i][0]) argv[i + 1] = request.arguments[i];
        syscall(SYS_lseek, STDIN_FILENO, 0L, SEEK_SET);
        syscall(SYS_lseek, STDOUT_FILENO, 0L, SEEK_SET);
        syscall(SYS_ftruncate, STDOUT_FILENO, 0L);
        long child = syscall(SYS_clone, (long)SIGCHLD, 0L, 0L, 0L, 0L);
        if (!child) {
            syscall(SYS_close, SERVER_SOCKET);
            return;
        }
        if (!reply_when_ended(child)) break;
    }
    syscall(SYS_exit_group, 0L);
}
