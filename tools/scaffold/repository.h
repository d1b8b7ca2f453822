/* Starts a repository of solutions, or adopts one that has solutions already. */
#pragma once

#include "scaffold/template.h"

typedef struct {
    const char *judge;
    const char *source;   /* where the workflow gets ojpack from, or "" */
    const char *encoding; /* of the sources, or null */
} RepositoryOptions;

typedef struct {
    WrittenFiles written;
    size_t adopted; /* the solutions that were there, in a layout of their own */
    const char *workflow;
} NewRepository;

bool repository_create(Arena *arena, const char *folder, const RepositoryOptions *options,
                       NewRepository *result, Error *error);
