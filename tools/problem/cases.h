/* Test cases: pairs of files such as NAME.in and NAME.out, in subfolders too. */
#pragma once

#include "base/error.h"
#include "base/vec.h"

typedef struct {
    const char *name;           /* the path below the folder, without the extension */
    const char *input, *answer; /* paths; `answer` may be null */
} TestCase;

typedef VEC(TestCase) TestCases;

/* A case whose name starts with this needs no answer. */
#define NO_ANSWER_STEM "no-answer"

/* Appends the folder's cases in natural order. Half of a pair is an error, except for an input
   where no answer is needed. */
bool cases_find(Arena *arena, const char *folder, bool need_answers, TestCases *cases,
                Error *error);

/* Whether the folder itself, and not only its subfolders, holds a file of a case. */
bool cases_lie_directly_in(Arena *arena, const char *folder);

/* Saves a case in `folder` as STEM followed by the first number that is free. Both files appear or
   neither does, and nothing is overwritten. If a case there has this input already, `saved` is
   that case and `added` is false. `answer` is null for an interactive problem. */
bool cases_save(Arena *arena, const char *folder, const char *stem, Str input, const Str *answer,
                TestCase *saved, bool *added, Error *error);
