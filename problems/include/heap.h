/* A binary heap of `count` items, where at[0] is the first in the order given to every call.
   A zeroed one is empty. Pushing and popping are O(log count). */
#ifndef OJPACK_HEAP_H
#define OJPACK_HEAP_H

#include "array.h"
#include "order.h"

#define HEAP_OF(Item) ARRAY_OF(Item)

/* Lowers parents into the hole until the item fits there. */
#define HEAP_FILL_HOLE_(items, hole, before, item) \
    do { \
        for (; (hole) > 0 && ORDER_HOLDS_(before, item, (items)[((hole) - 1) / 2]); \
             (hole) = ((hole) - 1) / 2) \
            (items)[hole] = (items)[((hole) - 1) / 2]; \
        (items)[hole] = (item); \
    } while (0)

#define HEAP_PUSH(heap, before, ...) \
    do { \
        __typeof__(*(heap).at) item_ = (__VA_ARGS__); \
        __typeof__(heap) *heap_ = &(heap); \
        size_t hole_ = heap_->count; \
        ARRAY_PUSH(*heap_, item_); \
        HEAP_FILL_HOLE_(heap_->at, hole_, before, item_); \
    } while (0)

/* The first item, which stays in the heap. */
#define HEAP_TOP(heap) \
    __extension__({ \
        __typeof__(heap) *topped_ = &(heap); \
        assert(topped_->count > 0); \
        topped_->at[0]; \
    })

/* Removes the first item and returns it. The hole sinks all the way before the last item fills it,
   since that item nearly always belongs near the bottom. The loop prefetches four levels ahead. */
#define HEAP_POP(heap, before) \
    __extension__({ \
        __typeof__(heap) *heap_ = &(heap); \
        __auto_type items_ = heap_->at; \
        __auto_type top_ = HEAP_TOP(*heap_); \
        size_t hole_ = 0, count_ = heap_->count - 1; \
        __auto_type last_ = items_[count_]; \
        for (size_t child_ = 1; child_ < count_; hole_ = child_, child_ = 2 * hole_ + 1) { \
            if (child_ < count_ / 16) __builtin_prefetch(items_ + 16 * child_ + 15); \
            child_ += ORDER_HOLDS_(before, items_[child_ + 1], items_[child_]); \
            items_[hole_] = items_[child_]; \
        } \
        HEAP_FILL_HOLE_(items_, hole_, before, last_); \
        (void)ARRAY_POP(*heap_); \
        top_; \
    })

/* Leaves it empty, and keeps its memory for new items. */
#define HEAP_CLEAR(heap) ARRAY_CLEAR(heap)

/* Leaves it empty. */
#define HEAP_FREE(heap) ARRAY_FREE(heap)

#endif
