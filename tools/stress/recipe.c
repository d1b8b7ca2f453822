#include "stress/recipe.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/path.h"

#include <errno.h>

enum { MAX_INI_BYTES = 1 << 20 };

bool recipe_can_make(const Case *test) {
    return test->generator->spec || test->generator->kind == GENERATOR_SIZED;
}

static bool is_same_word(const char *a, const char *b) {
    return a && b ? str_is_any_case(str_from(a), b) : a == b;
}

static bool is_same(const Recipe *a, const Recipe *b) {
    return a->seed == b->seed && a->size == b->size && is_same_word(a->shape, b->shape) &&
           is_same_word(a->spec, b->spec);
}

/* The text of --input goes into a file that is named for its hash, so no other spec is replaced. */
static bool save_spec(Arena *arena, const char *folder, const char *text, Recipe *recipe,
                      Error *error) {
    Str line = str_from(str_format(arena, "%s\n", text));
    recipe->spec = str_format(arena, "%s/stress-%.8s.spec", folder, hash_hex(arena, hash_of(line)));
    return file_create(recipe->spec, line, error) || errno == EEXIST;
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
    Str old = {};
    if (file_exists(path) && !file_read(arena, path, MAX_INI_BYTES, &old, error)) return false;
    const char *ending = str_contains(old, "\r\n") ? "\r\n" : "\n";
    Buffer text = {.arena = arena};
    buffer_add(&text, old);
    buffer_format(&text, "%srecipe.%s = seed %u, size %u",
                  old.size && !str_ends_with(old, "\n") ? ending : "", recipe->name,
                  (unsigned)recipe->seed, (unsigned)recipe->size);
    if (recipe->shape) buffer_format(&text, ", shape %s", recipe->shape);
    if (recipe->spec) buffer_format(&text, ", spec %s", path_name(recipe->spec));
    buffer_add(&text, str_from(ending));
    return file_deliver(arena, path, buffer_str(&text), error);
}

bool recipe_save(Arena *arena, const ProblemPrograms *programs, const Case *test, TestCase *saved,
                 bool *is_new, Error *error) {
    const Problem *problem = programs->problem;
    const char *path =
        problem->ini ? problem->ini : path_join(arena, problem->location.folder, "problem.ini");
    /* A recipe with a shape keeps using the spec, even if a generator.c is added later. */
    Recipe recipe = {
        .seed = test->seed, test->size, test->generator->spec ? shape_name(test->shape) : nullptr};
    if (test->generator->spec && problem->spec_text &&
        !save_spec(arena, path_parent(arena, path), problem->spec_text, &recipe, error))
        return false;
    VEC_EACH (known, problem->settings.recipes)
        if (is_same(known, &recipe)) recipe.name = known->name;
    if ((*is_new = !recipe.name)) {
        recipe.name = free_name(arena, &problem->settings);
        if (!append_recipe(arena, path, &recipe, error)) return false;
    }
    *saved = (TestCase){str_format(arena, "recipe.%s", recipe.name), .input = path};
    return true;
}
