/* Reads a bank: the user's own clone of a collection of problems, laid out as testcase.ac's is.
   Nothing here writes into it or runs any of it. */
#pragma once

#include "problem/cases.h"
#include "problem/settings.h"

/* All paths are absolute. */
typedef struct {
    const char *folder;             /* null if the bank lacks the problem, or there is no bank */
    const char *title;              /* "" if not given */
    const char *testlib_folder;     /* holds testlib.h; null if the bank has none */
    uint64_t time_us, memory_bytes; /* 0 if not given */
    bool is_special_judge;
    bool has_no_input;
    /* These three hold C and C++ sources, and then Python. References in Rust or C# come last. */
    Strings references;
    Strings generators;              /* each takes a seed */
    Strings fixed_generators;        /* each prints one large input */
    const char *validator, *checker; /* for testlib; null where there is none */
    TestCases samples;               /* from the statement, each with its answer */
    TestCases fixed_inputs;          /* an answer may be null */
} BankProblem;

/* The folder into which `ojpack bank add` clones, or null if the user has no home folder. */
const char *bank_added_folder(Arena *arena);
/* The bank in use: OJPACK_BANK, or else the added one. Null if there is none. */
const char *bank_folder(Arena *arena);
bool bank_is_installed();
/* Whether the folder is laid out as a bank. */
bool bank_is_at(Arena *arena, const char *folder);

/* `id` is a BOJ number, or a path below the bank's testcase/ such as koi/2019/1/elem/1.
   Having no bank, or no such problem, is not an error. */
bool bank_find(Arena *arena, const char *id, BankProblem *problem, Error *error);
/* Sets the title and the limits that the bank gives. Call it before the user's files apply. */
void bank_apply_settings(const BankProblem *problem, Settings *settings);
