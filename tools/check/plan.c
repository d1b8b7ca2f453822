#include "check/plan.h"

#include "base/folder.h"
#include "base/path.h"
#include "base/spelling.h"

enum { RANDOM_CASES = 100 };

static void add_own(Arena *arena, TestCases stored, Cases *cases) {
    VEC_EACH (test, stored)
        VEC_PUSH(arena, *cases, (Case){test->name, test->input, test->answer, .is_own = true});
}

static bool add_folder(Arena *arena, const ProblemPrograms *programs, const char *folder,
                       Cases *cases, Error *error) {
    TestCases stored = {};
    if (!cases_find(arena, folder, !programs->interactor, &stored, error)) return false;
    add_own(arena, stored, cases);
    return true;
}

/* DIR/ID holds one problem's cases. If DIR has such folders only for other problems, its cases are
   not for this one. */
static bool choose_tests(Arena *arena, const Location *location, const char **folder,
                         Error *error) {
    const char *own = path_join(arena, *folder, location->id);
    FolderEntries entries;
    if (folder_exists(own)) {
        *folder = own;
        return true;
    }
    if (!folder_list(arena, *folder, &entries, error)) return false;
    VEC_EACH (entry, entries) {
        size_t digits = strspn(entry->name, "0123456789");
        bool is_boj_number = digits >= 4 && !entry->name[digits];
        bool is_neighbour =
            location->root &&
            folder_exists(str_format(arena, "%s/problems/%s", location->root, entry->name));
        if (entry->is_folder && (is_boj_number || is_neighbour))
            return FAIL(error, "%s has cases for other problems, such as %s, but no folder %s",
                        *folder, entry->name, location->id);
    }
    return true;
}

static bool add_recipe(Arena *arena, const ProblemPrograms *programs, const Recipe *recipe,
                       Cases *cases, Error *error) {
    Case test = {str_format(arena, "recipe.%s", recipe->name), .seed = recipe->seed,
                 .size = recipe->size, .is_own = true};
    if (!recipe->spec)
        test.generator = recipe->shape ? programs->spec : programs->generators.at[0];
    else if (!(test.generator = generator_from_spec(arena, recipe->spec, nullptr, error)))
        return FAIL(error, "%s: %s", test.name, error->message);
    if (recipe->shape && !shape_from_name(str_from(recipe->shape), &test.shape))
        return FAIL(error, "%s: there is no shape named `%s`", test.name, recipe->shape);
    if (!test.generator) return FAIL(error, "%s has a shape, so it needs an input.spec", test.name);
    VEC_PUSH(arena, *cases, test);
    return true;
}

static void add_bank_files(Arena *arena, TestCases stored, bool keeps_answers, Cases *cases) {
    VEC_EACH (test, stored)
        VEC_PUSH(arena, *cases,
                 (Case){str_format(arena, "bank/%s", test->name), test->input,
                        keeps_answers ? test->answer : nullptr, .is_from_bank = true});
}

static Case generated_case(const Generator *generator, const char *name, uint32_t seed,
                           uint32_t size, Shape shape) {
    return (Case){name,  .generator = generator,          seed, size,
                  shape, .is_from_bank = !generator->spec};
}

/* Most sizes are small, because those runs are quick and their failures are easy to read. */
static void add_random(Arena *arena, const ProblemPrograms *programs, Cases *cases) {
    enum { SMALL_CASES = 90, LARGEST_SMALL_SIZE = 15, MEDIUM_SIZE_STEP = 4 };
    VEC(const Generator *) makers = {};
    VEC_EACH (generator, programs->generators)
        if ((*generator)->kind == GENERATOR_SPEC || (*generator)->kind == GENERATOR_SEEDED)
            VEC_PUSH(arena, makers, *generator);
    for (uint32_t i = 0; makers.count && i < RANDOM_CASES; i++) {
        uint32_t size = i < SMALL_CASES
                            ? SIZE_TINY + i * LARGEST_SMALL_SIZE / SMALL_CASES
                            : LARGEST_SMALL_SIZE + (i - SMALL_CASES + 1) * MEDIUM_SIZE_STEP;
        VEC_PUSH(arena, *cases,
                 generated_case(makers.at[i % makers.count], str_format(arena, "random-%u", i + 1),
                                i + 1, size, SHAPE_RANDOM));
    }
}

/* The bank's generators rarely give extreme values, or anything of a middle size. Where an
   input can hold several tests, every second small one holds many. */
static void add_drawn(Arena *arena, const Generator *generator, Cases *cases) {
    enum { SMALL_CASES = 49, MEDIUM_CASES = 10, MEDIUM_SIZE = 30, MEDIUM_SIZE_STEP = 4 };
    VEC_PUSH(
        arena, *cases,
        generated_case(generator, shape_name(SHAPE_SMALLEST), 1, SIZE_AT_LIMITS, SHAPE_SMALLEST));
    for (uint32_t i = 0; i < SMALL_CASES + MEDIUM_CASES; i++) {
        uint32_t size = i < SMALL_CASES ? SIZE_TINY + i / 2
                                        : MEDIUM_SIZE + (i - SMALL_CASES) * MEDIUM_SIZE_STEP;
        Shape shape = i < SMALL_CASES && i % 2 ? SHAPE_MANY_TESTS : SHAPE_RANDOM;
        if (shape == SHAPE_MANY_TESTS) size = SIZE_TINY + (size + 1) / 2;
        VEC_PUSH(
            arena, *cases,
            generated_case(generator, str_format(arena, "drawn-%u", i + 1), i + 1, size, shape));
    }
}

static void add_shapes(Arena *arena, const Generator *generator, Shape from, Shape to,
                       Cases *cases) {
    for (Shape shape = from; shape < to; shape++)
        if (generator_allows_shape(generator, shape))
            VEC_PUSH(arena, *cases,
                     generated_case(generator, shape_name(shape), 1, SIZE_AT_LIMITS, shape));
}

static void add_generated(Arena *arena, const ProblemPrograms *programs, Cases *cases) {
    add_bank_files(arena, programs->problem->bank.fixed_inputs, false, cases);
    if (programs->spec) add_shapes(arena, programs->spec, SHAPE_SMALLEST, SHAPE_MANY_TESTS, cases);
    add_random(arena, programs, cases);
    VEC_EACH (generator, programs->generators)
        if ((*generator)->kind == GENERATOR_BACKWARDS) add_drawn(arena, *generator, cases);
    VEC_EACH (generator, programs->generators) {
        add_shapes(arena, *generator, SHAPE_MANY_TESTS, SHAPE_COUNT, cases);
        if ((*generator)->kind != GENERATOR_FIXED) continue;
        const char *name =
            str_format(arena, "bank/%s", path_name((*generator)->helper->program.source));
        VEC_PUSH(arena, *cases, generated_case(*generator, name, 1, SIZE_AT_LIMITS, SHAPE_RANDOM));
    }
}

bool plan_make(Arena *arena, const ProblemPrograms *programs, const char *tests, Plan *plan,
               Error *error) {
    const Problem *problem = programs->problem;
    *plan = (Plan){};
    if (tests)
        return choose_tests(arena, &problem->location, &tests, error) &&
               add_folder(arena, programs, tests, &plan->first, error);
    VEC_EACH (folder, problem->case_folders)
        if (!add_folder(arena, programs, *folder, &plan->first, error)) return false;
    add_own(arena, problem->loose_cases, &plan->first);
    VEC_EACH (recipe, problem->settings.recipes)
        if (!add_recipe(arena, programs, recipe, &plan->first, error)) return false;
    if (!programs->interactor) add_bank_files(arena, problem->bank.samples, true, &plan->first);
    add_generated(arena, programs, &plan->generated);
    return true;
}

bool plan_find_case(Arena *arena, const ProblemPrograms *programs, const char *name, Case *found,
                    Error *error) {
    Plan plan;
    Guess guess = {.typed = name};
    if (!plan_make(arena, programs, nullptr, &plan, error)) return false;
    VEC_EACH (test, plan.generated) VEC_PUSH(arena, plan.first, *test);
    VEC_EACH (test, plan.first) {
        *found = *test;
        if (str_is_any_case(str_from(name), test->name) ||
            (test->shape && str_is_any_case(str_from(name), shape_words(test->shape))))
            return true;
        guess_consider(&guess, test->name);
    }
    return guess.nearest
               ? FAIL(error, "there is no case named `%s`; did you mean `%s`?", name, guess.nearest)
               : FAIL(error, "there is no case named `%s`, nor any other", name);
}
