/* CHECK_ASSERTS(statement) fails unless the statement stops at an assert. */
#pragma once

#include "tests/harness.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHECK_ASSERTS(...) \
    do { \
        int child_status; \
        pid_t child = fork(); \
        if (child == 0) { \
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); \
            close(STDERR_FILENO); \
            __VA_ARGS__; \
            _exit(0); \
        } \
        CHECK(waitpid(child, &child_status, 0) == child); \
        CHECK(WIFSIGNALED(child_status) && WTERMSIG(child_status) == SIGABRT); \
    } while (0)
