/* How a program is built and run under AddressSanitizer, UndefinedBehaviorSanitizer, and the checks
   that ojpack adds to those (instrument.h). */
#pragma once

#include "assets/runtime/protocol.h"
#include "program/finding.h"
#include "program/program.h"

/* The usual build is not optimized, because that compiles fastest. It falls back to the optimized
   one, and that falls back to one whose source is not instrumented. */
extern const Variant VARIANT_SANITIZED, VARIANT_SANITIZED_OPTIMIZED, VARIANT_SANITIZED_UNEDITED;
/* UBSan's checks keep the optimizer from moving a call such as strlen out of a loop. This build has
   ASan only, for a program that is quick only because of that. */
extern const Variant VARIANT_SANITIZED_ADDRESS_ONLY;
/* The compiler fills the locals that instrument.h misses. In this build it fills them with zeros.
 */
extern const Variant VARIANT_SANITIZED_ZEROED;

/* Changes a judge's compilation as VARIANT_SANITIZED does, for variants that build on it. */
void sanitizer_adapt(Arena *arena, const Program *program, Compilation *job);

/* The sanitized build. If this machine has no sanitizers, `*build` is null and that is no error.
   If it has them and this program cannot be built with them, that is an error. */
bool sanitizer_build(Arena *arena, Program *program, const Variant *variant, const Build **build,
                     Error *error);
/* Why this machine has no sanitizers; null if it has them, or if nothing has needed them yet. */
const char *sanitizer_unavailable_reason();

static inline FillPlan fill_all(Fill fill) { return (FillPlan){fill, fill, 0, FILL_ONLY}; }

#define FILL_PLAN_WATCHING ((FillPlan){FILL_NEGATIVE, FILL_NEGATIVE, 0, FILL_AND_WATCH})

/* Naming the lines in a report takes twenty times as long as a short run, so it must be asked for.
 */
const char **sanitizer_environment(Arena *arena, FillPlan fills, bool name_lines);

/* Room for a build that is many times larger. With `all_stack` it gets the most that ASan takes.
   Without, it gets so little that an endless recursion is found quickly. */
Limits sanitizer_limits(const Limits *judged, uint64_t time_us, bool all_stack);

/* Whether a sanitized run ended in a finding, and if so which. */
bool sanitizer_found(Arena *arena, const ProcessResult *result, Finding *finding);
