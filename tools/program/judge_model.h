/* Makes this machine's compiler accept, refuse and build what the judge's compiler does. */
#pragma once

#include "problem/settings.h"
#include "program/cause.h"
#include "program/compiler.h"

/* Sets the job's flags: the profile's, and those that bridge the two compilers' versions. */
void judge_model_set_flags(Arena *arena, const Settings *settings, Compilation *job);
/* Changes the job's source and runtime, if the judge is not a 64-bit Linux machine. */
void judge_model_set_platform(Arena *arena, const Settings *settings, Compilation *job);

/* Why the judge would not compile this bundle although this machine can; no cause if it would. */
Cause judge_model_find_local_dependency(Arena *arena, const Settings *settings,
                                        const Bundle *bundle);
