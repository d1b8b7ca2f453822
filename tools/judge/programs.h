/* A solution, its problem's helpers, and their limits: all that it takes to judge one case. */
#pragma once

#include "judge/helper.h"
#include "problem/problem.h"
#include "spec/spec.h"

typedef enum {
    GENERATOR_SPEC,      /* input.spec or --input */
    GENERATOR_SIZED,     /* the user's program: SEED SIZE */
    GENERATOR_SEEDED,    /* the bank's program: SEED */
    GENERATOR_FIXED,     /* the bank's program that prints one large input */
    GENERATOR_BACKWARDS, /* the bank's validator, run backwards: SEED SIZE SHAPE */
} GeneratorKind;

/* One way to make inputs. */
typedef struct {
    GeneratorKind kind;
    const Spec *spec; /* for GENERATOR_SPEC; the other kinds have a helper */
    Helper *helper;
    Hash key;
} Generator;

/* Whether it quickly makes a new input from each seed. */
static inline bool generator_is_random(const Generator *generator) {
    return generator->kind <= GENERATOR_SEEDED;
}

static inline bool generator_has_shapes(const Generator *generator) {
    return generator->spec || generator->kind == GENERATOR_BACKWARDS;
}

static inline bool generator_allows_shape(const Generator *generator, Shape shape) {
    if (generator->spec) return spec_allows_shape(generator->spec, shape);
    /* A validator reads a grid as a list, so the grid shapes would only repeat two others. */
    return generator_has_shapes(generator) && shape != SHAPE_FULL_GRID && shape != SHAPE_EMPTY_GRID;
}

/* How a checker is called, and how it gives its ruling. */
typedef struct {
    bool output_before_answer; /* testlib's order of arguments, and not BOJ's */
    bool has_testlib_statuses;
} CheckerProtocol;

typedef VEC(Helper *) Helpers;

/* The user's helpers come first, and the bank's fill in what the user lacks. */
typedef struct {
    const Problem *problem;
    bool sanitize;
    Limits limits; /* the solution's */
    Program solution, grader;

    /* Null where there is none. */
    Helper *checker, *interactor, *validator;
    const Generator *spec; /* it also validates */
    CheckerProtocol checker_protocol;
    Helpers references;          /* the first usable one gives the answers */
    VEC(Generator *) generators; /* the first one makes recipes */
    Helpers helpers;             /* all of the above */
} ProblemPrograms;

enum { ALL_ROLES = (1 << ROLE_COUNT) - 1 };

/* Reads the programs in `roles`, a set of 1 << Role. Free them even if this fails. */
bool programs_prepare(Arena *arena, ProblemPrograms *programs, const Problem *problem,
                      unsigned roles, bool sanitize, Error *error);
/* Prepares another solution of the same problem. */
bool programs_prepare_solution(Arena *arena, const ProblemPrograms *programs, const char *source,
                               Program *solution, Error *error);
void programs_free(ProblemPrograms *programs);

/* Reads the spec in the file at `path`, or if that is null, in the text of --input. A `;` ends a
   line, except in input.spec. Returns null on failure. */
Generator *generator_from_spec(Arena *arena, const char *path, const char *option, Error *error);

/* For bank_helpers.c. The helper is put in its role's place, and is yet to be prepared. */
Helper *programs_add_helper(Arena *arena, ProblemPrograms *programs, Role role);
void programs_add_generator(Arena *arena, ProblemPrograms *programs, GeneratorKind kind,
                            Helper *helper);

/* The usable reference after `previous`, or with null the first; null if there is none. */
Helper *programs_next_reference(const ProblemPrograms *programs, const Helper *previous);
/* Whether a right output may differ from the answer, with no checker to tell which ones are right.
 */
bool programs_lack_checker(const ProblemPrograms *programs);

/* Changes with anything besides the solution and the case that could change a verdict. */
Hash programs_rules_key(const ProblemPrograms *programs);
/* Changes with any of the programs. */
Hash programs_key(const ProblemPrograms *programs);
