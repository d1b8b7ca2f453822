/* Finds a smaller legal input on which the solution still fails. For a spec or a generator that
   uses gen.h, it edits the recorded choices. For any other generator, it tries other seeds and
   sizes, and then edits the text as far as the validator or the spec allows. */
#pragma once

#include "judge/trial.h"

/* A larger input is too long to read, and too large to keep in git. */
enum { LARGE_INPUT_BYTES = 64 << 10 };

/* `input` is what `found` generated, and `verdict` is what the solution got on it. Returns the
   smallest failing input that was found, which may be `input` itself. */
Str reduce_failure(Arena *arena, ProblemPrograms *programs, const Case *found, Str input,
                   Verdict verdict);
