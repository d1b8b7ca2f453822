/* A double-ended queue of `count` items, in a ring. A zeroed one is empty. Each operation is O(1),
   amortised; a push may move the items. */
#ifndef OJPACK_DEQUE_H
#define OJPACK_DEQUE_H

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define DEQUE_OF(Item) \
    struct { \
        Item *ring; \
        int count, capacity, front; \
    }

/* Doubles a full ring. The items that had wrapped round now follow the others. */
static inline void *deque_grow(void *ring, int *capacity, int front, size_t item_size) {
    size_t old_size = *capacity * item_size;
    *capacity = *capacity ? 2 * *capacity : 8;
    char *grown = realloc(ring, *capacity * item_size);
    memcpy(grown + old_size, grown, front * item_size);
    return grown;
}

#define DEQUE_PUSH_AT_END_(deque, at_front, ...) \
    do { \
        __typeof__(*(deque).ring) pushed_ = (__VA_ARGS__); \
        __typeof__(deque) *deque_ = &(deque); \
        if (deque_->count == deque_->capacity) \
            deque_->ring = \
                deque_grow(deque_->ring, &deque_->capacity, deque_->front, sizeof pushed_); \
        int slot_ = (deque_->front + ((at_front) ? -1 : deque_->count)) & (deque_->capacity - 1); \
        deque_->ring[slot_] = pushed_; \
        if (at_front) deque_->front = slot_; \
        deque_->count++; \
    } while (0)

#define DEQUE_PUSH_FRONT(deque, ...) DEQUE_PUSH_AT_END_(deque, 1, __VA_ARGS__)
#define DEQUE_PUSH_BACK(deque, ...) DEQUE_PUSH_AT_END_(deque, 0, __VA_ARGS__)

/* The item that is `index` places from the front. It can be assigned to. */
#define DEQUE_AT(deque, index) \
    (*__extension__({ \
        int index_ = (index); \
        __typeof__(deque) *indexed_ = &(deque); \
        assert(0 <= index_ && index_ < indexed_->count); \
        &indexed_->ring[(indexed_->front + index_) & (indexed_->capacity - 1)]; \
    }))

#define DEQUE_POP_FRONT(deque) \
    __extension__({ \
        __typeof__(deque) *deque_ = &(deque); \
        __auto_type popped_ = DEQUE_AT(*deque_, 0); \
        deque_->front = (deque_->front + 1) & (deque_->capacity - 1); \
        deque_->count--; \
        popped_; \
    })

#define DEQUE_POP_BACK(deque) \
    __extension__({ \
        __typeof__(deque) *deque_ = &(deque); \
        __auto_type popped_ = DEQUE_AT(*deque_, deque_->count - 1); \
        deque_->count--; \
        popped_; \
    })

/* Leaves it empty, and keeps its memory for new items. */
#define DEQUE_CLEAR(deque) ((void)((deque).count = 0))

/* Leaves it empty. */
#define DEQUE_FREE(deque) \
    do { \
        __typeof__(deque) *deque_ = &(deque); \
        free(deque_->ring); \
        memset(deque_, 0, sizeof *deque_); \
    } while (0)

#endif
