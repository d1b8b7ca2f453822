#include "judge/bank_helpers.h"

#include "base/file.h"
#include "base/path.h"

enum { MAX_TESTLIB_BYTES = 4 << 20, MOST_REFERENCES = 3 };

/* These programs run on few or small inputs, so the time to compile them counts for most. */
#define TESTLIB_FLAGS "-O0 -std=gnu++20 -w"

static Helper *add(Arena *arena, ProblemPrograms *programs, Role role, const char *source,
                   const Asset *testlib) {
    ProgramOptions options = {.settings = &programs->problem->settings};
    if (testlib && language_of(source) == LANGUAGE_CXX) {
        options.flags = TESTLIB_FLAGS;
        options.testlib = testlib;
    }
    Helper *helper = programs_add_helper(arena, programs, role);
    Error ignored;
    helper->is_from_bank = true;
    helper_prepare(arena, helper, source, &options, &ignored);
    return helper;
}

static const Asset *read_testlib(Arena *arena, const BankProblem *bank) {
    Asset *headers = ARENA_NEW(arena, Asset, 2);
    Error ignored;
    if (bank->testlib_folder &&
        file_read(arena, path_join(arena, bank->testlib_folder, "testlib.h"), MAX_TESTLIB_BYTES,
                  &headers->text, &ignored))
        headers->name = "testlib.h";
    return headers;
}

static void add_generators(Arena *arena, ProblemPrograms *programs, GeneratorKind kind,
                           Strings sources, const Asset *testlib) {
    VEC_EACH (source, sources)
        programs_add_generator(arena, programs, kind,
                               add(arena, programs, GENERATOR, *source, testlib));
}

void bank_helpers_add(Arena *arena, ProblemPrograms *programs, unsigned roles) {
    const BankProblem *bank = &programs->problem->bank;
    const Asset *testlib = read_testlib(arena, bank);
    if (programs->interactor) return;
    if (roles & 1 << REFERENCE && !programs->references.count)
        for (size_t i = 0; i < size_min(bank->references.count, MOST_REFERENCES); i++)
            add(arena, programs, REFERENCE, bank->references.at[i], NULL);
    if (roles & 1 << VALIDATOR && !programs->validator && bank->validator)
        add(arena, programs, VALIDATOR, bank->validator, testlib);
    if (roles & 1 << CHECKER && !programs->checker && bank->checker &&
        !programs->problem->settings.compare.tolerance) {
        add(arena, programs, CHECKER, bank->checker, testlib);
        programs->checker_protocol = (CheckerProtocol){true, true};
    }
    if (!(roles & 1 << GENERATOR) || programs->spec) return;
    add_generators(arena, programs, GENERATOR_SEEDED, bank->generators, testlib);
    add_generators(arena, programs, GENERATOR_FIXED, bank->fixed_generators, testlib);
}
