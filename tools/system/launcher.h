/* A launcher is a second, tiny ojpack process that starts programs for the first, one at a time.
   A child inherits its parent's peak memory, so only a parent this small can measure one. And as
   it sees its socket close however ojpack ends, it can always clean up. */
#pragma once

#include "system/process.h"

/* Every program that uses process.h calls this first in main. In a launcher it never returns. */
void launcher_take_over(int argc, char **argv);

/* The rest is the protocol between process.c and launcher.c. */

#define LAUNCHER_NAME "oj-launcher"
enum { LAUNCHER_SOCKET = PROCESS_MAX_FILES };

/* Sent with the open files, and followed by the folder, the arguments and the environment as
   NUL-terminated strings. */
typedef struct {
    Limits limits;
    size_t argument_count, variable_count, text_size;
    int file_count;
    int core; /* to start on, or -1 for any */
    bool fixed_addresses;
    unsigned sent_files; /* bit i: files[i] is among them */
} LaunchRequest;

/* Followed by the bytes of result.errors. */
typedef struct {
    int start_errno;
    ProcessResult result;
} LaunchReply;

/* Returns false at the end of the stream. */
bool launcher_receive(int socket, void *bytes, size_t size);
