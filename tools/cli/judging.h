/* What the commands that run solutions share: their common options, and the check itself. */
#pragma once

#include "check/check.h"
#include "cli/cli.h"

typedef struct {
    CheckOptions check;
    uint64_t jobs;
    bool no_cache, verbose, json;
    const char *junit, *problem_id;
} JudgingOptions;

extern JudgingOptions judging;

/* clang-format off */
#define JOBS_OPTION \
    {"-j", "N", "run N programs at once (default: one for each core)", OPTION_NUMBER, \
     &judging.jobs, 1, 256}
#define INCLUDE_OPTION \
    {"-I", "DIR", "also take headers from here, <angle> ones too", OPTION_LIST, \
     .value = &judging.check.problem.include_dirs}
#define NO_SANITIZE_OPTION \
    {"--no-sanitize", nullptr, "do not look for undefined behaviour", OPTION_SWITCH, \
     .value = &judging.check.no_sanitize}
#define PROBLEM_ID_OPTION \
    {"--problem", "ID", "the problem that the file solves", OPTION_TEXT, \
     .value = &judging.problem_id}
#define INPUT_OPTION \
    {"--input", "SPEC", "make inputs from this text, as from an input.spec", OPTION_TEXT, \
     .value = &judging.check.problem.spec_text}
#define PROBLEM_OPTIONS \
    PROBLEM_ID_OPTION, INPUT_OPTION, \
    {"--against", "FILE", "use this program as the reference", OPTION_TEXT, \
     .value = &judging.check.problem.against}, \
    {"--no-bank", nullptr, "take nothing from the bank", OPTION_SWITCH, \
     .value = &judging.check.problem.no_bank}
#define CHECK_OPTIONS \
    PROBLEM_OPTIONS, \
    {"--tests", "DIR", "judge the cases in DIR/ID or DIR, and no others", OPTION_TEXT, \
     .value = &judging.check.tests}, \
    JOBS_OPTION, INCLUDE_OPTION, NO_SANITIZE_OPTION, \
    {"--no-cache", nullptr, "compile and run everything again", OPTION_SWITCH, \
     .value = &judging.no_cache}, \
    {"--fail-fast", nullptr, "stop a problem at its first failing case", OPTION_SWITCH, \
     .value = &judging.check.fail_fast}, \
    {"-v", nullptr, "show each case's time and memory", OPTION_SWITCH, .value = &judging.verbose}
/* clang-format on */

/* The solutions that a command's operands and --problem ask for. */
static inline Selection judging_selection(Strings operands) {
    return (Selection){operands, judging.problem_id, .against = judging.check.problem.against};
}

/* Opens the cache and sizes the pool. */
bool judging_start(Error *error);
/* Says so if sanitizers were wanted and cannot run. */
void judging_note_missing_sanitizers();

#define NOT_UTF8_ADVICE \
    "the source is not UTF-8, so a judge would get broken text from it. Name its encoding in " \
    "ojpack.ini, as in `encoding = CP949`"

typedef struct {
    Str text;         /* empty unless it may be pasted */
    bool is_unjudged; /* it had no cases, or no main */
} Paste;

/* Checks and reports. If `paste` is not null, there must be exactly one solution. */
Status judging_check(Arena *arena, Locations problems, Paste *paste);
