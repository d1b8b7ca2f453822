/* Growable arrays in an arena. A zeroed VEC is empty; a push may move its elements. */
#pragma once

#include "base/arena.h"

#define VEC(Type) \
    struct { \
        Type *at; /* NOLINT(bugprone-macro-parentheses): a type */ \
        size_t count, capacity; \
    }

/* The element must not be read from the same vector, which may have moved by then. */
#define VEC_PUSH(arena, vec, ...) \
    do { \
        if ((vec).count == (vec).capacity) \
            (vec).at = vec_grow(arena, (vec).at, &(vec).capacity, sizeof *(vec).at); \
        (vec).at[(vec).count] = (__VA_ARGS__); \
        (vec).count++; \
    } while (0)

/* Loops with `item` pointing at each element in turn. */
#define VEC_EACH(item, vec) \
    for (auto item = (vec).at; /* NOLINT(bugprone-macro-parentheses): a name to declare */ \
         (item) && (item) < (vec).at + (vec).count; (item)++)

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef VEC(const char *) Strings;

static inline void *vec_grow(Arena *arena, void *elements, size_t *capacity, size_t size) {
    size_t old = *capacity;
    *capacity = old ? old * 2 : 8;
    return arena_resize(arena, elements, old * size, *capacity * size);
}

static inline size_t size_min(size_t a, size_t b) { return a < b ? a : b; }
static inline size_t size_max(size_t a, size_t b) { return a > b ? a : b; }
