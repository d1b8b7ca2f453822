/* What POSIX does not offer. linux.c is the one place with Linux's own calls. */
#pragma once

#include "base/error.h"

#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/types.h>

/* The number of cores that this process may use. */
size_t os_core_count();
/* The system's number for one of those cores, counting from 0; -1 if there are not so many. */
int os_nth_core(size_t index);
/* Keeps a process (0: this one) on that core. With -1 it may use all of our cores again. */
void os_keep_on_core(pid_t pid, int core);
/* A path that starts this very program, even if its file has been replaced since. */
const char *os_own_program();
/* Asks malloc to keep some freed memory, so that each job need not get it from the kernel again. */
void os_keep_freed_memory();

/* Every descriptor that these calls make is closed on exec. */

/* A nameless file in memory; -1 on failure. */
int os_memory_file(Error *error);
/* Opens the file behind `fd` again, with an offset and flags of its own; -1 on failure. */
int os_reopen(int fd, int flags, Error *error);
/* These two return false with errno set. */
bool os_pipe(int ends[2]);
bool os_socket_pair(int ends[2]);
/* recvmsg, for a whole message that carries descriptors. */
ssize_t os_receive_files(int socket, struct msghdr *message);

/* Orphaned descendants become children of this process, and none of them dumps core. */
void os_become_reaper(const char *name);

/* These two are safe between vfork and exec. */
void os_die_with_parent();
void os_disable_random_addresses();

/* Calls `run` in a child that shares this process's memory until it calls exec, while the parent
   goes on. The parent will see it stop at each signal, and just before its end. Returns -1 on
   failure. Only one such child may exist at a time. */
pid_t os_start_traced(int (*run)(void *context), void *context);
/* Lets a traced child go on after a stop. If the child is about to end, its peak address space
   goes to `peak_kb`: once it has ended, nothing can tell that. */
void os_resume_traced(pid_t child, int stop_status, uint64_t *peak_kb);
/* How often a child that has not yet ended has called `write`; 0 if that is not known. */
uint64_t os_write_calls(pid_t child);
/* The peak resident memory that wait4 reported. */
uint64_t os_resident_kb(const struct rusage *used);

typedef struct {
    uint64_t cpu_us;
    uint64_t resident_kb;      /* of all the processes */
    uint64_t address_space_kb; /* of the largest process */
    bool runnable;             /* one of them is working, or waits for a core or the disk */
} Usage;

/* The use by all living descendants of a process. Telling shared pages apart is slow, so that is
   done only when the sum would pass `resident_limit_kb`. */
Usage os_descendants_usage(pid_t ancestor, uint64_t resident_limit_kb);
/* Whether a process below the children of `ancestor` waits for a timer, and not only for input. */
bool os_grandchild_has_timer(pid_t ancestor);
/* Sends SIGKILL to each descendant of this process, and returns how many there were. */
size_t os_kill_descendants();
