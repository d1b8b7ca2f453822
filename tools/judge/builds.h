/* Builds several programs side by side, before the cases that would otherwise wait for each. */
#pragma once

#include "judge/helper.h"

typedef struct {
    Program *program;
    const Variant *variant;
} BuildRequest;

typedef VEC(BuildRequest) Builds;

void builds_add(Arena *arena, Builds *builds, Program *program, const Variant *variant);
/* Adds nothing for a helper that is null or set aside. */
void builds_add_helper(Arena *arena, Builds *builds, Helper *helper, const Variant *variant);

/* A build keeps its failure, and gives it to whoever asks for that build later. */
void builds_run(Builds builds);
