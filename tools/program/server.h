/* Runs a program again and again without starting it anew, through the fork server inside it
   (assets/runtime/fork_server.c). That is several times as fast, but it is not how a judge runs
   it, so a plain run must confirm whatever goes wrong here. */
#pragma once

#include "system/process.h"

typedef struct Server Server;

/* One for each worker; none starts before its first run. */
Server *servers_make(Arena *arena);
void servers_stop(Server *servers);

/* Runs the calling worker's server once, as process_run would, but gives up at `patience_us` by the
   clock and keeps no standard error. Returns false if that left no result.
   Only the first spec starts it. Later specs change only its two arguments, if they are short, and
   FILL_VARIABLE. The same files are rewound, and standard output is emptied. Memory is measured as
   resident memory. */
bool server_run(Server *servers, const ProcessSpec *spec, uint64_t patience_us,
                ProcessResult *result);
