/* The one set of workers that all compiles and runs share. */
#pragma once

#include <stddef.h>

enum { POOL_MAX_WORKERS = 256 };

/* Counts the calling thread. Call it before the first pool_for; the default is one worker. */
void pool_set_workers(size_t count);
size_t pool_workers();
/* Which worker the calling thread is, from 0. */
size_t pool_current_worker();

typedef void Task(void *context, size_t index);

/* Runs the task for each index below `count`, starting them in order, and returns when all have
   ended. A task may call pool_for itself; idle workers then help with that. */
void pool_for(size_t count, Task *task, void *context);
