/* What `run` and `debug` share: a solution that is built for its author, with LOCAL defined, and
   the case to give it. */
#pragma once

#include "cli/judging.h"
#include "judge/case_files.h"

typedef struct {
    const char *case_name;
    Strings macros;
} LocalOptions;

extern LocalOptions local_options;

#define LOCAL_OPTIONS \
    {"--case", "NAME", "take the input from this case", OPTION_TEXT, \
     .value = &local_options.case_name}, \
        {"-D", "NAME[=VALUE]", "define a macro, besides LOCAL", OPTION_LIST, \
         .value = &local_options.macros}, \
        PROBLEM_OPTIONS, INCLUDE_OPTION, NO_SANITIZE_OPTION

typedef struct {
    Problem problem;
    ProblemPrograms programs;
    Settings settings; /* the problem's, and the macros */
    Program solution;
    Case test;
    CaseFiles files; /* of that case, once it is open */
} Local;

/* Prepares the solution that the operands name, and calls `use` on it. */
Status local_start(Arena *arena, Strings operands, bool needs_cases,
                   Status (*use)(Arena *arena, Local *local));

/* The sanitized build if there can be one, else the judge's. If there is neither, this says why and
   returns the status to exit with. */
Status local_build(Arena *arena, Local *local, const Build **build);

/* Opens the case of that name. `*input` is a new descriptor of its input. */
bool local_open_case(Arena *arena, Local *local, const char *name, int *input, Error *error);

/* A new descriptor of the text as a judge would give it. */
bool local_copy_input(TextFile *text, int *input, Error *error);

/* The variables that the sanitized build runs with. The list ends in null. */
const char *const *local_environment(Arena *arena);

void local_show_cause(Arena *arena, const Cause *cause);
