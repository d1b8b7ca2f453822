#include "stress/recipe.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/path.h"

enum { MAX_INI_BYTES = 1 << 20 };

bool recipe_can_make(const ProblemPrograms *programs, const Case *test) {
    return test->generator->spec ? programs->problem->spec != NULL
                                 : test->generator->kind == GENERATOR_SIZED;
}

static bool is_same(const Recipe *a, const Recipe *b) {
    bool has_same_shape =
        a->shape && b->shape ? str_is_any_case(str_from(a->shape), b->shape) : a->shape == b->shape;
    return a->seed == b->seed && a->size == b->size && has_same_shape;
}

static const char *free_name(Arena *arena, const Settings *settings) {
    for (int number = 1;; number++) {
        const char *name = str_format(arena, "stress%d", number);
        bool is_taken = false;
        VEC_EACH (recipe, settings->recipes)
            is_taken |= str_is_any_case(str_from(recipe->name), name);
        if (!is_taken) return name;
    }
}

/* The new line ends as the file's other lines do. */
static bool append_recipe(Arena *arena, const char *path, const Recipe *recipe, Error *error) {
    Str old = {0};
    if (file_exists(path) && !file_read(arena, path, MAX_INI_BYTES, &old, error)) return false;
    const char *ending = str_contains(old, "\r\n") ? "\r\n" : "\n";
    Buffer text = {.arena = arena};
    buffer_add(&text, old);
    buffer_format(&text, "%srecipe.%s = seed %u, size %u%s%s%s",
                  old.size && !str_ends_with(old, "\n") ? ending : "", recipe->name,
                  (unsigned)recipe->seed, (unsigned)recipe->size, recipe->shape ? ", shape " : "",
                  recipe->shape ? recipe->shape : "", ending);
    return file_deliver(arena, path, buffer_str(&text), error);
}

bool recipe_save(Arena *arena, const ProblemPrograms *programs, const Case *test, TestCase *saved,
                 bool *is_new, Error *error) {
    const Problem *problem = programs->problem;
    Recipe *recipe = ARENA_NEW(arena, Recipe, 1);
    /* A recipe with a shape keeps using the spec, even if a generator.c is added later. */
    *recipe = (Recipe){NULL, test->seed, test->size,
                       test->generator->spec ? shape_name(test->shape) : NULL};
    VEC_EACH (known, problem->settings.recipes)
        if (is_same(known, recipe)) recipe->name = known->name;
    const char *path =
        problem->ini ? problem->ini : path_join(arena, problem->location.folder, "problem.ini");
    if ((*is_new = !recipe->name)) {
        recipe->name = free_name(arena, &problem->settings);
        if (!append_recipe(arena, path, recipe, error)) return false;
    }
    *saved = (TestCase){str_format(arena, "recipe.%s", recipe->name), path, .recipe = recipe};
    return true;
}
