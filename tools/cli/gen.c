#include "base/file.h"
#include "base/path.h"
#include "base/spelling.h"
#include "cli/judging.h"
#include "judge/case_files.h"

#include <stdio.h>

enum { DEFAULT_SIZE = 10 };

static uint64_t seed = 1, size;
static const char *shape;

static bool choose_case(Case *test, Error *error) {
    *test = (Case){.seed = (uint32_t)seed, .size = size ? (uint32_t)size : DEFAULT_SIZE};
    if (!shape) return true;
    if (shape_from_name(str_from(shape), &test->shape)) {
        if (!size && test->shape != SHAPE_RANDOM) test->size = SIZE_AT_LIMITS;
        return true;
    }
    Guess guess = {.typed = shape};
    for (Shape known = 0; known < SHAPE_COUNT; known++) guess_consider(&guess, shape_name(known));
    return FAIL(error, "there is no shape named `%s`; did you mean `%s`?", shape, guess.nearest);
}

/* As in a recipe, a shape asks for a generator that knows shapes. */
static const Generator *choose_generator(const ProblemPrograms *programs) {
    VEC_EACH (generator, programs->generators)
        if (!shape || generator_has_shapes(*generator)) return *generator;
    return nullptr;
}

/* A problem may have an input.spec and no solution yet. */
static bool find_problem(Arena *arena, Strings operands, Location *location, Error *error) {
    if (locate_problem(arena, judging_selection(operands), location, error)) return true;
    const char *here = path_real(arena, ".");
    if (operands.count || judging.problem_id || !here || !file_exists("input.spec")) return false;
    *location = (Location){path_name(here), .folder = here, .root = here};
    return true;
}

static bool generate_for_problem(Arena *arena, ProblemPrograms *programs, Strings operands,
                                 Case *test, Str *input, Error *error) {
    Location location;
    Problem *problem = ARENA_NEW(arena, Problem, 1);
    if (!find_problem(arena, operands, &location, error) || !judging_start(error) ||
        !problem_load(arena, &location, &judging.check.problem, problem, error) ||
        !programs_prepare(arena, programs, problem, 1U << GENERATOR, false, error))
        return false;
    if (!(test->generator = choose_generator(programs)))
        return FAIL(error, "%s has no input.spec%s; write one, or give it as --input 'SPEC'",
                    location.id, shape ? "" : " or generator.c");
    CaseFiles files = {arena, programs, .test = test};
    TextFile *file = case_input(&files, error);
    return file && text_file_read(arena, file, input, error);
}

/* A spec on the command line needs no problem, no cache and no compiler. */
static bool generate_from_option(Arena *arena, const Case *test, Str *input, Error *error) {
    const Spec *spec;
    SpecRequest request = {test->seed, test->size, .shape = test->shape};
    return spec_parse(arena, "--input", str_from(judging.check.problem.spec_text), true, &spec,
                      error) &&
           spec_generate(arena, spec, &request, input, error);
}

static Status run(Arena *arena, Strings operands) {
    ProblemPrograms programs = {};
    Case test;
    Str input;
    Error error;
    bool ok = choose_case(&test, &error) &&
              (judging.check.problem.spec_text
                   ? generate_from_option(arena, &test, &input, &error)
                   : generate_for_problem(arena, &programs, operands, &test, &input, &error));
    programs_free(&programs);
    if (!ok) return cli_fail(&error);
    fwrite(input.data, 1, input.size, stdout);
    return STATUS_PASSED;
}

const Command GEN_COMMAND = {
    .name = "gen",
    .operands = "[PROBLEM]",
    .summary = "Print one generated input",
    .details = "The input comes from generator.c, input.spec or the bank, in that order.\n"
               "The shapes are random, smallest, many-tests, largest, all-highest, all-lowest,\n"
               "all-equal, ascending, descending, one-letter, short-first, path, star, dense,\n"
               "full-grid and empty-grid.",
    .options =
        (const Option[]){
            {"--seed", "N", "the same seed gives the same input (default: 1)", OPTION_NUMBER, &seed,
             0, MAX_SEED},
            {"--size", "N", "from 1, tiny, to 100, at the limits (default: 10, or 100 for a shape)",
             OPTION_NUMBER, &size, SIZE_TINY, SIZE_AT_LIMITS},
            {"--shape", "NAME", "an input of this shape, such as all-equal", OPTION_TEXT,
             .value = &shape},
            PROBLEM_ID_OPTION,
            INPUT_OPTION,
            INCLUDE_OPTION,
            {},
        },
    .most_operands = 1,
    .run = run,
};
