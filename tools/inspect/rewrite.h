/* Adds calls of assets/runtime/tracer.c to a solution, for what the linker cannot intercept. */
#pragma once

#include "program/code.h"

/* The source with one column for each byte, so that every compiler counts its columns alike. */
Str rewrite_for_columns(Arena *arena, Str source);

/* Traces each conversion that -Wconversion found in that text. */
void rewrite_conversions(Code *code, Str warnings);
/* Traces each return statement of main. */
void rewrite_returns_of_main(Code *code);
