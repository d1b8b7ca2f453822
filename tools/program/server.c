#include "program/server.h"

#include "assets/runtime/protocol.h"
#include "base/vec.h"
#include "system/clock.h"
#include "system/os.h"
#include "system/pool.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

struct Server {
    Process *process; /* null while it is not running */
    int control;
};

Server *servers_make(Arena *arena) { return ARENA_NEW(arena, Server, pool_workers()); }

static bool start(Server *server, ProcessSpec spec) {
    int ends[2];
    if (!os_socket_pair(ends)) return false;
    Arena arena = {};
    Strings environment = {};
    VEC_PUSH(&arena, environment, SERVER_VARIABLE);
    do VEC_PUSH(&arena, environment, *spec.environment);
    while (*spec.environment++);
    spec.environment = environment.at;
    spec.fixed_addresses = true; /* then each fork has fewer page tables to copy */
    while (3 + spec.extra_files < SERVER_SOCKET) spec.files[3 + spec.extra_files++] = NO_FILE;
    spec.files[3 + spec.extra_files++] = ends[1];
    spec.limits.cpu_us = spec.limits.wall_us = spec.limits.counts_address_space = 0;

    Error ignored;
    *server = (Server){process_start(&spec, &ignored), ends[0]};
    arena_free(&arena);
    close(ends[1]);
    if (!server->process) close(ends[0]);
    return server->process;
}

/* An idle server leaves when its socket closes, which keeps its launcher for other work. */
static void stop(Server *server, bool busy) {
    Arena arena = {};
    Error ignored;
    close(server->control);
    if (busy) process_kill(server->process);
    process_wait(&arena, server->process, &(ProcessResult){}, &ignored);
    server->process = nullptr;
    arena_free(&arena);
}

void servers_stop(Server *servers) {
    for (size_t i = 0; i < pool_workers(); i++)
        if (servers[i].process) stop(&servers[i], false);
}

bool server_run(Server *servers, const ProcessSpec *spec, uint64_t patience_us,
                ProcessResult *result) {
    Server *server = &servers[pool_current_worker()];
    if (!server->process && !start(server, *spec)) return false;
    ServerRequest request = {};
    for (size_t i = 0; i < COUNT_OF(request.arguments) && spec->arguments[i + 1]; i++)
        if (strlen(spec->arguments[i + 1]) < sizeof request.arguments[i])
            memcpy(request.arguments[i], spec->arguments[i + 1], strlen(spec->arguments[i + 1]));

    for (const char *const *variable = spec->environment; *variable; variable++)
        if (str_starts_with(str_from(*variable), FILL_VARIABLE "="))
            strncpy(request.variable, *variable, sizeof request.variable - 1);

    ServerReply reply;
    struct pollfd answer = {.fd = server->control, .events = POLLIN};
    if (send(server->control, &request, sizeof request, MSG_NOSIGNAL) != sizeof request ||
        poll(&answer, 1, (int)(patience_us / MILLISECOND) + 1) != 1 ||
        read(server->control, &reply, sizeof reply) != sizeof reply) {
        stop(server, true);
        return false;
    }
    int status = (int)reply.status;
    *result = (ProcessResult){.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
                              .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
                              .cpu_us = reply.cpu_us,
                              .memory_kb = reply.memory_kb};
    result->overrun = process_find_overrun(&spec->limits, result->cpu_us, result->memory_kb);
    return true;
}
