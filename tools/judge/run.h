/* Starts a built program on a worker's files. */
#pragma once

#include "program/program.h"

/* A spec with no files yet. `arguments` ends in null, and may be null. */
bool run_prepare(Arena *arena, const Build *build, const Limits *limits,
                 const char *const *arguments, ProcessSpec *spec, Error *error);

/* Standard input and output must be worker files: the one is rewound, and the other is emptied.
   With `may_serve`, a build that has a fork server runs through it, and keeps no standard error. */
bool run_program(Arena *arena, const Build *build, ProcessSpec spec, bool may_serve,
                 ProcessResult *result, Error *error);
