/* A program that helps to judge: a reference, generator, validator, checker or interactor.

   A fault in one of the user's helpers is an error. A faulty helper from the bank is set aside
   instead: it is not run again, the report names it, and the check goes on without it. */
#pragma once

#include "program/program.h"

#include <stdatomic.h>

typedef struct {
    Program program;
    Limits limits;
    bool is_from_bank;
    bool runs_backwards;                 /* a validator that is built as a generator */
    atomic_bool is_too_slow_for_largest; /* a reference that need not try those inputs again */
    atomic_uint_fast64_t wasted_us;      /* by a backwards generator, on runs that gave no input */
    _Atomic(const char *) set_aside;     /* why, as a sentence; null while it is in use */
    Arena arena;
} Helper;

/* A helper from the bank that cannot be prepared is set aside, and that is no error. */
bool helper_prepare(Arena *arena, Helper *helper, const char *source, const ProgramOptions *options,
                    Error *error);
/* Sets it aside if an earlier check did. Call it again after a change of the program's key. */
void helper_recall_fault(Arena *arena, Helper *helper);
void helper_free(Helper *helper);

/* `helper` may be null. */
static inline bool helper_is_usable(const Helper *helper) { return helper && !helper->set_aside; }

/* The helper's name in messages. */
const char *helper_name(Arena *arena, const Helper *helper);

/* These three fail with the fault in `error`, and set a helper from the bank aside. */

/* `quick` asks for the build with a fork server. Null on failure. */
const Build *helper_build(Arena *arena, Helper *helper, bool quick, Error *error);
/* For a run that went wrong: "generator.c was ended by ... on OCCASION". */
bool helper_blame_run(Arena *arena, Helper *helper, const char *occasion,
                      const ProcessResult *result, Error *error);
/* For the fault that is in `error` already. With `is_lasting`, later checks remember it. */
bool helper_blame(Helper *helper, bool is_lasting, const Error *error);

/* What it wrote to standard error, with the places in it pointed at its own files. */
Str helper_errors(Arena *arena, const Helper *helper, Str errors);
