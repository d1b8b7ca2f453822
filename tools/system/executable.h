/* Reads the sizes of a built program's global and static variables from its file.
   linux_elf.c does that for Linux's format. */
#pragma once

#include "base/str.h"

/* The address space that the program takes before it starts; 0 if the file cannot be read. */
uint64_t executable_loaded_bytes(const char *path);

typedef struct {
    const char *name; /* as the source spells it */
    uint64_t bytes;
} StaticVariable;

typedef VEC(StaticVariable) StaticVariables;

/* The variables of at least `least_bytes`, largest first. */
StaticVariables executable_large_variables(Arena *arena, const char *path, uint64_t least_bytes);
