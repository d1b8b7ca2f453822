#include "system/launcher.h"

#include "base/file.h"
#include "base/vec.h"
#include "system/clock.h"
#include "system/os.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ERRORS_KEPT = 64 << 10, LONGEST_ERROR_LINE = 4 << 10 };

static int null_file, error_pipe[2];
static sigset_t no_signals;

/* The end of what the current run wrote to standard error. */
static struct {
    char bytes[2 * ERRORS_KEPT];
    size_t size, column;
} errors;

bool launcher_receive(int socket, void *bytes, size_t size) {
    return !size || recv(socket, bytes, size, MSG_WAITALL) == (ssize_t)size;
}

static char **split_strings(Arena *arena, char **text, size_t count) {
    char **strings = ARENA_NEW(arena, char *, count + 1);
    for (size_t i = 0; i < count; i++, *text += strlen(*text) + 1) strings[i] = *text;
    return strings;
}

/* A child starts on its parent's cores. */
static void move_to(int core) {
    static int current = -1;
    if (core != current) os_keep_on_core(0, current = core);
}

static bool receive_spec(Arena *arena, ProcessSpec *spec) {
    LaunchRequest request;
    alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof spec->files)] = {};
    struct msghdr message = {.msg_iov = &(struct iovec){&request, sizeof request},
                             .msg_iovlen = 1,
                             .msg_control = control,
                             .msg_controllen = sizeof control};
    if (os_receive_files(LAUNCHER_SOCKET, &message) != sizeof request ||
        message.msg_flags & MSG_CTRUNC)
        return false;
    char *text = arena_alloc(arena, request.text_size);
    if (!launcher_receive(LAUNCHER_SOCKET, text, request.text_size)) return false;

    move_to(request.core);
    *spec = (ProcessSpec){.limits = request.limits,
                          .extra_files = request.file_count - 3,
                          .starts_on_own_core = request.core >= 0,
                          .fixed_addresses = request.fixed_addresses};
    spec->folder = split_strings(arena, &text, 1)[0];
    spec->arguments = (const char **)split_strings(arena, &text, request.argument_count);
    spec->environment = (const char **)split_strings(arena, &text, request.variable_count);
    const int *sent = (const int *)CMSG_DATA((struct cmsghdr *)control);
    for (int i = 0; i < PROCESS_MAX_FILES; i++)
        spec->files[i] = request.sent_files >> i & 1 ? *sent++ : NO_FILE;
    return true;
}

/* Sets a resource limit. If the machine's hard limit is lower than `value`, it sets that. */
static void set_limit(int resource, rlim_t value) {
    struct rlimit limit = {value, value};
    if (!setrlimit(resource, &limit) || getrlimit(resource, &limit)) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(resource, &limit);
}

/* Runs between vfork and exec, and returns only on failure. */
static int exec_child(const ProcessSpec *spec) {
    const Limits *limits = &spec->limits;
    setpgid(0, 0);
    os_die_with_parent();
    for (int i = 0; i < 3 + spec->extra_files; i++) {
        int standby = i == STDERR_FILENO ? error_pipe[1] : null_file;
        if (dup2(spec->files[i] == NO_FILE ? standby : spec->files[i], i) < 0) return errno;
    }
    if (chdir(spec->folder)) return errno;
    if (limits->stack_bytes) set_limit(RLIMIT_STACK, limits->stack_bytes);
    /* One byte more, so that the size tells a full output from a cut one. */
    if (limits->output_bytes) set_limit(RLIMIT_FSIZE, limits->output_bytes + 1);
    /* RLIMIT_CPU counts whole seconds, so it is only a backstop. */
    if (limits->cpu_us) set_limit(RLIMIT_CPU, limits->cpu_us / SECOND + 2);
    if (spec->fixed_addresses) os_disable_random_addresses();
    sigprocmask(SIG_SETMASK, &no_signals, nullptr);
    execve(spec->arguments[0], (char **)spec->arguments, (char **)spec->environment);
    return errno;
}

/* The child shares the launcher's memory until exec. That copies no page tables, and lets the child
   hand back why exec failed. */
typedef struct {
    const ProcessSpec *spec;
    volatile int *start_errno;
} Child;

static int run_child(void *context) {
    const Child *child = context;
    *child->start_errno = exec_child(child->spec);
    return 127;
}

static pid_t start(Child *child) {
    pid_t pid = child->spec->limits.counts_address_space ? os_start_traced(run_child, child) : -1;
    /* NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.vfork,bugprone-unsafe-functions) */
    if (pid < 0) pid = vfork();
    if (!pid) _exit(run_child(child)); /* NOLINT(clang-analyzer-unix.Vfork) */
    if (pid < 0) *child->start_errno = errno;
    return pid;
}

/* Long lines are cut. ASan quotes a whole overrun string, which would push out its own report. */
static bool collect_errors() {
    if (errors.size == sizeof errors.bytes) {
        memcpy(errors.bytes, errors.bytes + ERRORS_KEPT, ERRORS_KEPT);
        errors.size = ERRORS_KEPT;
    }
    ssize_t got =
        read(error_pipe[0], errors.bytes + errors.size, sizeof errors.bytes - errors.size);
    for (size_t i = errors.size, end = i + (got > 0 ? got : 0); i < end; i++) {
        errors.column = errors.bytes[i] == '\n' ? 0 : errors.column + 1;
        if (errors.column <= LONGEST_ERROR_LINE) errors.bytes[errors.size++] = errors.bytes[i];
    }
    return got > 0;
}

static Overrun find_overrun(const ProcessSpec *spec, uint64_t cpu_us, uint64_t memory_kb,
                            uint64_t asleep_us) {
    const Limits *limits = &spec->limits;
    struct stat output;
    if (limits->output_bytes && !fstat(spec->files[STDOUT_FILENO], &output) &&
        (uint64_t)output.st_size > limits->output_bytes)
        return PAST_OUTPUT;
    Overrun overrun = process_find_overrun(limits, cpu_us, memory_kb);
    return !overrun && limits->wall_us && cpu_us + asleep_us > limits->wall_us ? PAST_WALL
                                                                               : overrun;
}

/* Leaves the child unreaped. A traced child that has stopped is resumed. */
static bool has_ended(pid_t child, uint64_t started_us, ProcessResult *result) {
    siginfo_t info = {};
    if (waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT)) return true;
    if (!info.si_pid || info.si_code != CLD_TRAPPED) return info.si_pid;
    /* Reading the count of writes is slow, and a short run cannot have made many. */
    if (clock_now_us() - started_us > 3 * MILLISECOND) result->write_calls = os_write_calls(child);
    os_resume_traced(child, info.si_status, &result->memory_kb);
    return false;
}

/* Returns when the child has ended, has passed a limit, or is no longer wanted. It takes samples,
   because the kernel's own limits are coarse, can be ignored, or make overuse look like a crash. */
static Overrun supervise(const ProcessSpec *spec, pid_t child, ProcessResult *result) {
    const Limits *limits = &spec->limits;
    uint64_t period = (limits->cpu_us ? 10 : 50) * MILLISECOND, asleep_us = 0;
    for (uint64_t started_us = clock_now_us(), now = started_us, next_sample = now + period;;) {
        fd_set ready;
        FD_ZERO(&ready);
        FD_SET(LAUNCHER_SOCKET, &ready);
        FD_SET(error_pipe[0], &ready);
        struct timespec wait = clock_span(next_sample - now);
        if (pselect(error_pipe[0] + 1, &ready, nullptr, nullptr, &wait, &no_signals) > 0) {
            if (FD_ISSET(LAUNCHER_SOCKET, &ready)) return WITHIN_LIMITS;
            collect_errors();
        }
        if (has_ended(child, started_us, result)) return WITHIN_LIMITS;
        if ((now = clock_now_us()) < next_sample) continue;
        next_sample = now + period;
        if (spec->starts_on_own_core && limits->cpu_us) os_keep_on_core(child, -1);
        Usage usage =
            os_descendants_usage(getpid(), limits->counts_address_space ? 0 : limits->memory_kb);
        uint64_t used_kb =
            limits->counts_address_space ? usage.address_space_kb : usage.resident_kb;
        if (!usage.runnable) asleep_us += period;
        Overrun overrun = find_overrun(spec, usage.cpu_us, used_kb, asleep_us);
        if (!overrun) continue;
        result->memory_kb = used_kb;
        return overrun;
    }
}

static uint64_t microseconds(struct timeval time) { return time.tv_sec * SECOND + time.tv_usec; }

/* Kills and reaps every descendant, counting their use as the child's. */
static void reap_all(pid_t child, ProcessResult *result) {
    for (int flags = WNOHANG;;) {
        int status;
        struct rusage used;
        pid_t ended = wait4(-1, &status, flags, &used);
        flags = ended ? WNOHANG : 0;
        if (ended < 0 || (!ended && !os_kill_descendants() && !child)) return;
        if (!ended) continue;
        if (WIFSTOPPED(status)) {
            os_resume_traced(ended, status >> 8, &(uint64_t){});
            continue;
        }
        result->cpu_us += microseconds(used.ru_utime) + microseconds(used.ru_stime);
        result->memory_kb = size_max(result->memory_kb, os_resident_kb(&used));
        if (ended != child) continue;
        result->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
        result->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        child = 0;
    }
}

static bool launch(const ProcessSpec *spec) {
    LaunchReply reply = {};
    ProcessResult *result = &reply.result;
    pid_t child = start(&(Child){spec, &reply.start_errno});
    if (child > 0) {
        result->overrun = supervise(spec, child, result);
        /* The child is not yet reaped, so its id still names its group and no other. */
        kill(-child, SIGKILL);
        reap_all(child, result);
        if (!result->overrun)
            result->overrun = find_overrun(spec, result->cpu_us, result->memory_kb, 0);
    }
    for (int i = 0; i < PROCESS_MAX_FILES; i++)
        if (spec->files[i] != NO_FILE) close(spec->files[i]);
    while (collect_errors()) continue;
    Str kept = str_drop((Str){errors.bytes, errors.size},
                        errors.size - size_min(errors.size, ERRORS_KEPT));
    errors.size = errors.column = 0;
    result->errors.size = kept.size;
    return file_write_all(LAUNCHER_SOCKET, (Str){(char *)&reply, sizeof reply}) &&
           file_write_all(LAUNCHER_SOCKET, kept);
}

static void wake(int) {}

static bool prepare() {
    sigset_t child_ended;
    sigemptyset(&no_signals);
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_SETMASK, &child_ended, nullptr);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, nullptr);
    /* Fill the low descriptors, so that dup2 in the child never overwrites a received file. */
    do null_file = open("/dev/null", O_RDWR | O_CLOEXEC);
    while (null_file >= 0 && null_file < LAUNCHER_SOCKET);
    return null_file >= 0 && !fcntl(LAUNCHER_SOCKET, F_SETFD, FD_CLOEXEC) && os_pipe(error_pipe) &&
           !fcntl(error_pipe[0], F_SETFL, O_NONBLOCK);
}

static void serve() {
    for (bool wanted = prepare(); wanted;) {
        Arena arena = {};
        ProcessSpec spec;
        wanted = receive_spec(&arena, &spec) && launch(&spec);
        arena_free(&arena);
    }
}

/* The launcher forks once, because a fork holds fewer pages than a newly loaded program. The parent
 * stays, to clean up if a program kills the forked launcher. */
void launcher_take_over(int argc, char **argv) {
    if (argc != 1 || strcmp(argv[0], LAUNCHER_NAME)) return;
    setsid();
    os_become_reaper(LAUNCHER_NAME);
    pid_t server = fork();
    if (!server) {
        os_become_reaper(LAUNCHER_NAME);
        serve();
    } else if (server > 0) {
        waitpid(server, nullptr, WUNTRACED);
        reap_all(0, &(ProcessResult){});
    }
    _exit(0);
}
