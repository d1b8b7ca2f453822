/* How a program is built and run under AddressSanitizer and UndefinedBehaviorSanitizer. */
#pragma once

#include "bundle/bundle.h"
#include "program/compiler.h"
#include "program/finding.h"
#include "system/process.h"

/* The judge's flags, changed as little as a sanitized build allows. */
Strings sanitizer_flags(Arena *arena, Strings judge_flags);

/* Naming lines in an ASan report takes twenty times as long as the run, so it is asked for. */
const char *const *sanitizer_environment(Arena *arena, bool name_lines);

/* Room for a build that is many times larger. With `all_stack` it gets the most that ASan takes;
   without, little enough that an endless recursion is found quickly. */
Limits sanitizer_limits(const Limits *judged, uint64_t time_us, bool all_stack);

/* Whether a sanitized run ended in a finding, and if so which. */
bool sanitizer_found(Arena *arena, const ProcessResult *result, Finding *finding);
bool sanitizer_exit_is_finding(int exit_code);

/* Tries them on a known fault, once for each compiler. NULL if they work, else why not. */
const char *sanitizer_obstacle(void);
/* The same, but NULL without trying if nothing has needed them yet. */
const char *sanitizer_known_obstacle(void);
