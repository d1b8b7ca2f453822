#include "system/os.h"

#include "base/vec.h"

#include <dirent.h>
#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <unistd.h>

static cpu_set_t given_cores;

static void read_cores() { sched_getaffinity(0, sizeof given_cores, &given_cores); }

/* The set is read once, because a launcher later narrows its own. */
static const cpu_set_t *our_cores() {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_cores);
    return &given_cores;
}

size_t os_core_count() { return size_max(1, CPU_COUNT(our_cores())); }

int os_nth_core(size_t index) {
    for (int core = 0; core < CPU_SETSIZE; core++)
        if (CPU_ISSET(core, our_cores()) && !index--) return core;
    return -1;
}

void os_keep_on_core(pid_t pid, int core) {
    cpu_set_t cores = *our_cores();
    if (core >= 0) {
        CPU_ZERO(&cores);
        CPU_SET(core, &cores);
    }
    sched_setaffinity(pid, sizeof cores, &cores);
}

const char *os_own_program() { return "/proc/self/exe"; }

void os_keep_freed_memory() {
#ifdef M_TOP_PAD
    mallopt(M_TOP_PAD, 1 << 20);
#endif
}

int os_memory_file(Error *error) {
    int fd = memfd_create("ojpack", MFD_CLOEXEC);
    if (fd < 0) error_set_errno(error, "cannot make a file in memory");
    return fd;
}

int os_reopen(int fd, int flags, Error *error) {
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
    int again = open(path, flags | O_CLOEXEC);
    if (again < 0) error_set_errno(error, "%s", path);
    return again;
}

bool os_pipe(int ends[2]) { return !pipe2(ends, O_CLOEXEC); }

bool os_socket_pair(int ends[2]) {
    return !socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends);
}

ssize_t os_receive_files(int socket, struct msghdr *message) {
    return recvmsg(socket, message, MSG_WAITALL | MSG_CMSG_CLOEXEC);
}

void os_become_reaper(const char *name) {
    prctl(PR_SET_NAME, name);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    /* Linux ignores a limit of 0 if core dumps go to a handler program. A limit of 1 always works.
     */
    setrlimit(RLIMIT_CORE, &(struct rlimit){1, 1});
}

void os_die_with_parent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

void os_disable_random_addresses() { personality(ADDR_NO_RANDOMIZE); }

uint64_t os_resident_kb(const struct rusage *used) { return used->ru_maxrss; }

/* Reads one of a thread's files in /proc; with thread 0, one of the whole process. `data` is null
   if there is no such file. */
static Str read_thread_file(pid_t pid, pid_t thread, const char *name, char *text, size_t room) {
    char path[64];
    if (thread)
        snprintf(path, sizeof path, "/proc/%d/task/%d/%s", pid, thread, name);
    else
        snprintf(path, sizeof path, "/proc/%d/%s", pid, name);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return (Str){};
    ssize_t size = read(fd, text, room);
    close(fd);
    return (Str){text, size < 0 ? 0 : size};
}

/* Reads the number in a line such as `VmPeak:  1024 kB`; 0 if it is not there. */
static uint64_t read_field(pid_t pid, const char *file, const char *label) {
    char text[2048];
    Str before, rest;
    uint64_t number = 0;
    if (!str_cut(read_thread_file(pid, 0, file, text, sizeof text), label, &before, &rest))
        return 0;
    rest = str_trim(rest);
    str_next_number(&rest, &number);
    return number;
}

typedef struct {
    int (*run)(void *context);
    void *context;
    atomic_bool is_traced;
} TracedStart;

static int run_once_traced(void *start_pointer) {
    TracedStart *start = start_pointer;
    while (!start->is_traced) sched_yield();
    return start->run(start->context);
}

/* After vfork, only the child could ask to be traced, and it would then stop at exec as well.
   That stop costs a tenth of a short run. */
pid_t os_start_traced(int (*run)(void *context), void *context) {
    static alignas(max_align_t) char stack[64 << 10];
    static TracedStart start;
    start = (TracedStart){run, context, false};
    pid_t child = clone(run_once_traced, stack + sizeof stack, CLONE_VM | SIGCHLD, &start);
    if (child > 0) ptrace(PTRACE_SEIZE, child, nullptr, (long)PTRACE_O_TRACEEXIT);
    start.is_traced = true;
    return child;
}
uint64_t os_write_calls(pid_t child) { return read_field(child, "io", "syscw:"); }

void os_resume_traced(pid_t child, int stop_status, uint64_t *peak_kb) {
    long signal = stop_status & 0xFF, event = stop_status >> 8;
    if (event == PTRACE_EVENT_EXIT) *peak_kb = read_field(child, "status", "VmPeak:");
    ptrace(PTRACE_CONT, child, nullptr, event ? 0 : signal);
}

/* The fields of /proc/PID/stat, numbered as in proc(5). */
enum { STATE = 3, PARENT, UTIME = 14, STIME, CUTIME, CSTIME, VSIZE = 23, RSS, FIELD_COUNT };

static bool read_stat(pid_t pid, pid_t thread, uint64_t fields[FIELD_COUNT]) {
    char text[1024];
    Str rest = read_thread_file(pid, thread, "stat", text, sizeof text), word;
    /* The program's name comes first, in brackets, and may hold any character. */
    const char *name_end = rest.size ? memrchr(text, ')', rest.size) : nullptr;
    if (!name_end) return false;
    rest = str_drop(rest, name_end + 1 - text);
    memset(fields, 0, FIELD_COUNT * sizeof *fields);
    for (int field = STATE; field < FIELD_COUNT && str_next_word(&rest, &word); field++)
        if (!str_next_number(&word, &fields[field])) fields[field] = (uint8_t)word.data[0];
    return true;
}

typedef struct {
    void (*visit)(void *context, pid_t pid, pid_t thread);
    void *context;
    int first_depth; /* 1 starts at the children */
} Visitor;

static void walk(pid_t pid, const Visitor *visitor, int depth);

static void walk_children(pid_t pid, pid_t thread, const Visitor *visitor, int depth) {
    char text[2048];
    Str children = read_thread_file(pid, thread, "children", text, sizeof text);
    /* Each id ends in a space. One without a space was cut short, and names another process. */
    for (uint64_t child; str_next_number(&children, &child) && str_starts_with(children, " ");
         children = str_drop(children, 1))
        walk((pid_t)child, visitor, depth);
    if (children.data || thread != pid) return;

    /* Without CONFIG_PROC_CHILDREN in the kernel, every process must be asked for its parent. */
    DIR *all = opendir("/proc");
    if (!all) return;
    for (const struct dirent *entry; (entry = readdir(all));) {
        pid_t other = atoi(entry->d_name);
        uint64_t fields[FIELD_COUNT];
        if (other && read_stat(other, other, fields) && fields[PARENT] == (uint64_t)pid)
            walk(other, visitor, depth);
    }
    closedir(all);
}

/* Visits every thread of every descendant of `pid`, children before their parents. */
static void walk(pid_t pid, const Visitor *visitor, int depth) {
    enum { MAX_DEPTH = 256 };
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/task", pid);
    DIR *threads = opendir(path);
    if (!threads) return;
    for (const struct dirent *entry; (entry = readdir(threads));) {
        pid_t thread = atoi(entry->d_name);
        if (thread && depth < MAX_DEPTH) walk_children(pid, thread, visitor, depth + 1);
        if (thread && depth >= visitor->first_depth) visitor->visit(visitor->context, pid, thread);
    }
    closedir(threads);
}

typedef struct {
    Usage usage;
    size_t processes;
} UsageSum;

static void add_usage(void *context, pid_t pid, pid_t thread) {
    UsageSum *sum = context;
    Usage *usage = &sum->usage;
    uint64_t fields[FIELD_COUNT];
    if (!read_stat(pid, thread, fields)) return;
    /* State `t` means stopped by ptrace. The launcher resumes such a process at once. */
    usage->runnable |= fields[STATE] == 'R' || fields[STATE] == 'D' || fields[STATE] == 't';
    uint64_t ticks = fields[UTIME] + fields[STIME];
    if (thread == pid) {
        ticks += fields[CUTIME] + fields[CSTIME];
        usage->resident_kb += fields[RSS] * (sysconf(_SC_PAGESIZE) >> 10);
        usage->address_space_kb = size_max(usage->address_space_kb, fields[VSIZE] >> 10);
        sum->processes++;
    }
    usage->cpu_us += ticks * 1000000 / sysconf(_SC_CLK_TCK);
}

static void add_share_of_memory(void *total_kb, pid_t pid, pid_t thread) {
    if (thread == pid) *(uint64_t *)total_kb += read_field(pid, "smaps_rollup", "Pss:");
}

Usage os_descendants_usage(pid_t ancestor, uint64_t resident_limit_kb) {
    UsageSum sum = {};
    walk(ancestor, &(Visitor){add_usage, &sum, 1}, 0);
    /* The quick sum counts a page once for each process that shares it. */
    if (sum.processes > 1 && resident_limit_kb && sum.usage.resident_kb > resident_limit_kb) {
        sum.usage.resident_kb = 0;
        walk(ancestor, &(Visitor){add_share_of_memory, &sum.usage.resident_kb, 1}, 0);
    }
    return sum.usage;
}

static void find_timer(void *found, pid_t pid, pid_t thread) {
    static const uint64_t timed_calls[] = {
        SYS_nanosleep, SYS_clock_nanosleep,
        SYS_pselect6,  SYS_ppoll,
#ifdef SYS_select
        SYS_select,    SYS_poll,
#endif
    };
    char text[32];
    Str call = read_thread_file(pid, thread, "syscall", text, sizeof text);
    uint64_t number;
    if (str_starts_with(call, "running")) *(bool *)found = true;
    if (!str_next_number(&call, &number)) return;
    for (size_t i = 0; i < COUNT_OF(timed_calls); i++) *(bool *)found |= number == timed_calls[i];
}

bool os_grandchild_has_timer(pid_t ancestor) {
    bool found = false;
    walk(ancestor, &(Visitor){find_timer, &found, 2}, 0);
    return found;
}

static void kill_process(void *count, pid_t pid, pid_t thread) {
    if (thread == pid && !kill(pid, SIGKILL)) ++*(size_t *)count;
}

size_t os_kill_descendants() {
    size_t count = 0;
    walk(getpid(), &(Visitor){kill_process, &count, 1}, 0);
    return count;
}
