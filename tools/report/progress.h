/* A line on the terminal that shows a long job moving, and is gone when it ends. */
#pragma once

#include <stddef.h>

/* Called from another thread, a few times a second. */
typedef void Describe(void *context, char *line, size_t size);

/* Shows nothing in the first moments, or if standard error is no terminal. One job at a time. */
void progress_start(Describe *describe, void *context);
void progress_stop();
