#include "spec/shape.h"

static const struct {
    const char *name, *words;
} SHAPES[SHAPE_COUNT] = {
    [SHAPE_RANDOM] = {"random", "random"},
    [SHAPE_SMALLEST] = {"smallest", "smallest"},
    [SHAPE_MANY_TESTS] = {"many-tests", "many small tests"},
    [SHAPE_LARGEST] = {"largest", "largest, random"},
    [SHAPE_ALL_HIGHEST] = {"all-highest", "largest, all highest"},
    [SHAPE_ALL_LOWEST] = {"all-lowest", "largest, all lowest"},
    [SHAPE_ALL_EQUAL] = {"all-equal", "largest, all equal"},
    [SHAPE_ASCENDING] = {"ascending", "largest, ascending"},
    [SHAPE_DESCENDING] = {"descending", "largest, descending"},
    [SHAPE_ONE_LETTER] = {"one-letter", "largest, one letter repeated"},
    [SHAPE_ONE_LETTER_FIRST] = {"short-first", "largest, one letter, short word first"},
    [SHAPE_PATH] = {"path", "largest, a path"},
    [SHAPE_STAR] = {"star", "largest, a star"},
    [SHAPE_DENSE] = {"dense", "largest, a dense graph"},
    [SHAPE_FULL_GRID] = {"full-grid", "largest, a full grid"},
    [SHAPE_EMPTY_GRID] = {"empty-grid", "largest, an empty grid"},
};

const char *shape_name(Shape shape) { return SHAPES[shape].name; }

const char *shape_words(Shape shape) { return SHAPES[shape].words; }

bool shape_from_name(Str name, Shape *shape) {
    for (Shape known = 0; known < SHAPE_COUNT; known++)
        if (str_is_any_case(name, SHAPES[known].name)) {
            *shape = known;
            return true;
        }
    return false;
}
