/* The process's environment. */
#pragma once

#include <stdlib.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

/* Returns null if the variable is unset or empty. Users mean the same by both. */
static inline const char *environment_value(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : nullptr;
}
