/* Syntax that this machine's GCC takes, but the judge's older one does not. */
#pragma once

#include "program/compiler.h"

/* Asks the compiler to warn of such syntax, if it is newer than the judge's and able to. */
void newer_syntax_watch(Arena *arena, unsigned judge_version, Compilation *job);
/* Turns the warnings about such syntax into errors, and removes the others that were asked for.
   Returns whether it made an error. */
bool newer_syntax_find(Arena *arena, const Compilation *job, Str *messages);
