/* One run of a program on one case: its verdict and, if asked, what a report shows of a failure. */
#pragma once

#include "judge/case_files.h"
#include "judge/difference.h"

/* Every part may be empty. */
typedef struct {
    const char *label; /* of the case */
    Str input;         /* its start */
    uint64_t input_bytes;
    const char *ending; /* "exited with status 3" */
    Difference difference;
    Str printed, answer; /* the start of the solution's output, and of the answer */
    Str output;          /* `printed`, where a report should show it in place of a difference */
    const char *judge;   /* "checker" or "interactor", and what it said */
    Str remark;
    Str transcript;
    Str errors;
    Cause cause;
    const char *hint;
} Explanation;

typedef struct {
    Verdict verdict;
    ProcessResult process;
    bool had_answer; /* else AC only means that it ended well, within the limits */
    Hash behaviour;  /* of its output and its ending, if the trial asked for that */
    /* Why the search for undefined behaviour did not finish, as the end of a sentence; or null. */
    const char *unsearched;
    Explanation explanation;
} Outcome;

typedef struct {
    Program *program;
    const Variant *variant;
    Limits limits;
    const char *const *environment; /* ends in null; null for the usual one */
    const char *const *wrapper;     /* a command to run it under, ending in null; or null */
    bool may_serve;                 /* through its fork server, which keeps no standard error */
    bool fixed_addresses;
    bool skips_answer; /* judge only how it ended, and not what it printed */
    bool hashes;       /* fill in `behaviour` */
    bool explains;     /* fill in `explanation` if it fails */
} Trial;

/* The trial that a judge would hold. Change its fields for any other. */
Trial trial_as_judge(const CaseFiles *files, Program *program);

/* A variant that the compiler rejects is an error. What the outcome holds lies in the case's arena,
   and the whole output stays in the worker's output file until its next run. */
bool trial_run(const Trial *trial, CaseFiles *files, Outcome *outcome, Error *error);

/* Adds the case's label and the start of its input. */
bool trial_show_input(CaseFiles *files, Explanation *explanation, Error *error);
