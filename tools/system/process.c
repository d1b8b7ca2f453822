#include "system/process.h"

#include "base/buffer.h"
#include "base/environment.h"
#include "base/file.h"
#include "base/path.h"
#include "system/clock.h"
#include "system/launcher.h"
#include "system/os.h"
#include "system/pool.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A launcher, and the run that it is busy with. */
struct Process {
    Arena arena;
    pid_t launcher;
    int socket, core;
    bool killed;
    Buffer request; /* the strings of the last request */
    struct Process *next_idle;
};

static pthread_mutex_t idle_lock = PTHREAD_MUTEX_INITIALIZER;
static Process *idle;

/* Returns an errno. The launcher starts with default signals, which its children inherit. */
static int spawn_launcher(pid_t *launcher, int socket) {
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t all;
    sigfillset(&all);
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, LAUNCHER_SOCKET);
    posix_spawn_file_actions_addclose(&files, STDIN_FILENO);
    posix_spawn_file_actions_addclose(&files, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
    int failure = posix_spawn(launcher, os_own_program(), &files, &attributes,
                              (char *[]){LAUNCHER_NAME, nullptr}, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

static Process *open_launcher(Error *error) {
    int ends[2];
    pid_t launcher;
    if (os_socket_pair(ends)) {
        int failure = spawn_launcher(&launcher, ends[1]);
        close(ends[1]);
        if (!failure) {
            Arena arena = {};
            Process *process = ARENA_NEW(&arena, Process, 1);
            *process = (Process){arena, launcher, ends[0], .request = {.arena = &process->arena}};
            return process;
        }
        close(ends[0]);
        errno = failure;
    }
    error_set_errno(error, "cannot start a launcher");
    return nullptr;
}

static void close_launcher(Process *process) {
    close(process->socket);
    waitpid(process->launcher, nullptr, 0);
    Arena arena = process->arena;
    arena_free(&arena);
}

static size_t add_strings(Buffer *text, const char *const *strings) {
    size_t count = 0;
    for (; strings[count]; count++)
        buffer_add(text, (Str){strings[count], strlen(strings[count]) + 1});
    return count;
}

static bool send_spec(Process *process, const ProcessSpec *spec) {
    LaunchRequest request = {.limits = spec->limits,
                             .file_count = 3 + spec->extra_files,
                             .core = process->core,
                             .fixed_addresses = spec->fixed_addresses};
    Buffer *text = &process->request;
    text->size = 0;
    add_strings(text, (const char *[]){spec->folder, nullptr});
    request.argument_count = add_strings(text, spec->arguments);
    request.variable_count = add_strings(text, spec->environment);
    request.text_size = text->size;

    alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof spec->files)] = {};
    struct cmsghdr *header = (struct cmsghdr *)control;
    size_t size = 0;
    for (int i = 0; i < request.file_count; i++) {
        if (spec->files[i] == NO_FILE) continue;
        request.sent_files |= 1U << i;
        memcpy(CMSG_DATA(header) + size, &spec->files[i], sizeof(int));
        size += sizeof(int);
    }
    header->cmsg_len = CMSG_LEN(size);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    struct iovec parts[] = {{&request, sizeof request}, {text->data, text->size}};
    struct msghdr message = {.msg_iov = parts,
                             .msg_iovlen = 2,
                             .msg_control = size ? control : nullptr,
                             .msg_controllen = size ? CMSG_SPACE(size) : 0};
    return sendmsg(process->socket, &message, MSG_NOSIGNAL) ==
           (ssize_t)(sizeof request + text->size);
}

/* Prefers a launcher that is on that core already. */
static Process *take_idle(int core) {
    pthread_mutex_lock(&idle_lock);
    Process **link = &idle;
    while (*link && (*link)->core != core && (*link)->next_idle) link = &(*link)->next_idle;
    Process *process = *link;
    if (process) *link = process->next_idle;
    pthread_mutex_unlock(&idle_lock);
    return process;
}

Process *process_start(const ProcessSpec *spec, Error *error) {
    /* With fewer workers than cores, the kernel knows better which are free. */
    bool has_core = spec->starts_on_own_core && pool_workers() == os_core_count();
    int core = has_core ? os_nth_core(pool_current_worker()) : -1;
    Process *process = take_idle(core);
    if (!process && !(process = open_launcher(error))) return nullptr;
    process->core = core;
    if (send_spec(process, spec)) return process;
    error_set_errno(error, "cannot start %s", spec->arguments[0]);
    close_launcher(process);
    return nullptr;
}

int process_end_signal(const Process *process) { return process->socket; }

bool process_is_asleep(const Process *process) {
    return !os_descendants_usage(process->launcher, 0).runnable;
}

bool process_has_timer(const Process *process) {
    return os_grandchild_has_timer(process->launcher);
}

void process_kill(Process *process) {
    process->killed = true;
    shutdown(process->socket, SHUT_WR);
}

bool process_wait(Arena *arena, Process *process, ProcessResult *result, Error *error) {
    LaunchReply reply;
    bool answered = launcher_receive(process->socket, &reply, sizeof reply);
    if (answered) {
        char *errors = arena_alloc(arena, reply.result.errors.size);
        answered = launcher_receive(process->socket, errors, reply.result.errors.size);
        *result = reply.result;
        result->errors.data = errors;
    }
    const char *folder = buffer_str(&process->request).data, *program = strchr(folder, '\0') + 1;
    if (!answered)
        error_set(error, "the process that started %s was killed", path_name(program));
    else if (reply.start_errno)
        error_set(error, "cannot start %s: %s", program, strerror(reply.start_errno));

    if (!answered || process->killed) {
        close_launcher(process);
    } else {
        pthread_mutex_lock(&idle_lock);
        process->next_idle = idle;
        idle = process;
        pthread_mutex_unlock(&idle_lock);
    }
    return answered && !reply.start_errno;
}

bool process_run(Arena *arena, const ProcessSpec *spec, ProcessResult *result, Error *error) {
    Process *process = process_start(spec, error);
    return process && process_wait(arena, process, result, error);
}

Overrun process_find_overrun(const Limits *limits, uint64_t cpu_us, uint64_t memory_kb) {
    if (limits->memory_kb && memory_kb > limits->memory_kb) return PAST_MEMORY;
    return limits->cpu_us && cpu_us > limits->cpu_us ? PAST_CPU : WITHIN_LIMITS;
}

uint64_t process_largest_stack() {
    struct rlimit limit;
    return getrlimit(RLIMIT_STACK, &limit) ? UINT64_MAX : limit.rlim_max;
}

static const char *signal_in_words(int signal) {
    switch (signal) {
    case SIGSEGV: return "a segmentation fault (SIGSEGV)";
    case SIGBUS: return "a bus error (SIGBUS)";
    case SIGFPE: return "an arithmetic fault, such as division by zero (SIGFPE)";
    case SIGILL: return "an illegal instruction (SIGILL)";
    case SIGABRT: return "an abort, such as a failed assert (SIGABRT)";
    case SIGPIPE: return "a write to a closed pipe (SIGPIPE)";
    case SIGKILL: return "a kill (SIGKILL)";
    default: return nullptr;
    }
}

const char *process_describe(Arena *arena, const ProcessResult *result, const Limits *limits) {
    switch (result->overrun) {
    case PAST_CPU:
        return str_format(arena, "ran past the time limit of %g s",
                          (double)limits->cpu_us / SECOND);
    case PAST_WALL:
        return str_format(arena, "was still asleep or waiting after %g s",
                          (double)limits->wall_us / SECOND);
    case PAST_MEMORY:
        return str_format(arena, "went past the memory limit of %g MB",
                          (double)limits->memory_kb / 1024);
    case PAST_OUTPUT:
        return str_format(arena, "printed more than the limit of %.4g MB",
                          (double)limits->output_bytes / (1 << 20));
    case WITHIN_LIMITS: break;
    }
    if (!result->signal) return str_format(arena, "exited with status %d", result->exit_code);
    const char *words = signal_in_words(result->signal);
    return words ? str_format(arena, "was ended by %s", words)
                 : str_format(arena, "was ended by signal %d (%s)", result->signal,
                              strsignal(result->signal));
}

/* Symbolic links are not resolved, because ccache and busybox look at the name that started them.
 */
static const char *if_executable(Arena *arena, const char *path) {
    struct stat status;
    if (stat(path, &status) || !S_ISREG(status.st_mode) || access(path, X_OK)) return nullptr;
    const char *folder = path[0] == '/' ? "/" : path_real(arena, ".");
    return folder ? path_join(arena, folder, path) : nullptr;
}

const char *process_find(Arena *arena, const char *name) {
    if (strchr(name, '/')) return if_executable(arena, name);
    const char *search = getenv("PATH"), *found = nullptr;
    for (Str rest = str_from(search ? search : "/usr/bin:/bin"), folder; rest.size && !found;) {
        str_cut(rest, ":", &folder, &rest);
        found = if_executable(arena, path_join(arena, str_copy(arena, folder), name));
    }
    return found;
}
