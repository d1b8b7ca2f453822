/* A growable array: at[0..count-1]. A zeroed one is empty. Pushing is O(1), amortised, and may
   move the items. A sanitized build catches any use of at[count] and beyond. */
#ifndef OJPACK_ARRAY_H
#define OJPACK_ARRAY_H

#include "misuse.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define ARRAY_OF(Item) \
    struct { \
        Item *at; \
        int count, capacity; \
    }

/* Makes room for `count` items. */
static inline void *array_reserve(void *items, int *capacity, int count, size_t item_size) {
    if (count <= *capacity) return items;
    *capacity = count > 2 * *capacity ? count : 2 * *capacity;
    char *grown = realloc(items, *capacity * item_size);
    MISUSE_FORBID(grown + count * item_size, (*capacity - count) * item_size);
    return grown;
}

#define ARRAY_PUSH(array, ...) \
    do { \
        __typeof__(*(array).at) pushed_ = (__VA_ARGS__); \
        __typeof__(array) *array_ = &(array); \
        if (array_->count == array_->capacity) \
            array_->at = \
                array_reserve(array_->at, &array_->capacity, array_->count + 1, sizeof pushed_); \
        MISUSE_ALLOW(array_->at + array_->count, sizeof pushed_); \
        array_->at[array_->count++] = pushed_; \
    } while (0)

/* The last item. It can be assigned to. */
#define ARRAY_LAST(array) \
    (*__extension__({ \
        __typeof__(array) *ended_ = &(array); \
        assert(ended_->count > 0); \
        &ended_->at[ended_->count - 1]; \
    }))

/* Removes the last item and returns it. */
#define ARRAY_POP(array) \
    __extension__({ \
        __typeof__(array) *popped_ = &(array); \
        assert(popped_->count > 0); \
        __auto_type removed_ = popped_->at[--popped_->count]; \
        MISUSE_FORBID(popped_->at + popped_->count, sizeof removed_); \
        removed_; \
    })

static inline void array_change_count(void *items, int *count, int new_count, size_t item_size) {
    size_t old_size = *count * item_size, new_size = new_count * item_size;
    if (new_size > old_size) {
        MISUSE_ALLOW((char *)items + old_size, new_size - old_size);
        memset((char *)items + old_size, 0, new_size - old_size);
    } else if (new_size < old_size) {
        MISUSE_FORBID((char *)items + new_size, old_size - new_size);
    }
    *count = new_count;
}

/* New items are zeroed. */
#define ARRAY_RESIZE(array, new_count) \
    do { \
        int count_ = (new_count); \
        __typeof__(array) *array_ = &(array); \
        assert(count_ >= 0); \
        array_->at = array_reserve(array_->at, &array_->capacity, count_, sizeof *array_->at); \
        array_change_count(array_->at, &array_->count, count_, sizeof *array_->at); \
    } while (0)

/* Leaves it empty, and keeps its memory for new items. */
#define ARRAY_CLEAR(array) ARRAY_RESIZE(array, 0)

/* Leaves it empty. */
#define ARRAY_FREE(array) \
    do { \
        __typeof__(array) *array_ = &(array); \
        free(array_->at); \
        memset(array_, 0, sizeof *array_); \
    } while (0)

#endif
