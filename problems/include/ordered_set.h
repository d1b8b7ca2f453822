/* A set of `count` items, kept in the order given to every call, as a list of sorted blocks.
   A zeroed one is empty. A search is O(log n). Adding or removing also shifts one block's items
   and, amortised, about n / 8,000 list entries; pointers to items do not outlive it. For a map,
   order a struct by one of its fields. */
#ifndef OJPACK_ORDERED_SET_H
#define OJPACK_ORDERED_SET_H

#include "array.h"
#include "order.h"

#include <assert.h>

enum { ORDERED_SET_BLOCK = 128 };

typedef struct {
    void *items;
    int count; /* never 0 */
} OrderedSetBlock;

typedef ARRAY_OF(OrderedSetBlock) OrderedSetBlocks;

/* A gap between items: the one before `index` in that block. */
typedef struct {
    int block, index;
} OrderedSetGap;

#define ORDERED_SET_OF(Item) \
    struct { \
        OrderedSetBlocks blocks; \
        int count; \
        Item *type; /* never set: the macros take the item's type from it */ \
    }

/* The item after the gap, or NULL. */
static inline void *ordered_set_after(const OrderedSetBlocks *blocks, OrderedSetGap gap,
                                      size_t size) {
    if (gap.block < blocks->count && gap.index == blocks->at[gap.block].count)
        gap = (OrderedSetGap){gap.block + 1, 0};
    if (gap.block >= blocks->count) return NULL;
    return (char *)blocks->at[gap.block].items + gap.index * size;
}

/* The item before the gap, or NULL. */
static inline void *ordered_set_before(const OrderedSetBlocks *blocks, OrderedSetGap gap,
                                       size_t size) {
    if (gap.index == 0 && gap.block == 0) return NULL;
    if (gap.index == 0) gap.index = blocks->at[--gap.block].count;
    return (char *)blocks->at[gap.block].items + (gap.index - 1) * size;
}

static inline OrderedSetBlock *ordered_set_new_block(OrderedSetBlocks *blocks, int place,
                                                     size_t size) {
    assert(0 <= place && place <= blocks->count);
    ARRAY_RESIZE(*blocks, blocks->count + 1);
    OrderedSetBlock *block = blocks->at + place;
    memmove(block + 1, block, (blocks->count - place - 1) * sizeof *block);
    *block = (OrderedSetBlock){malloc(ORDERED_SET_BLOCK * size), 0};
    return block;
}

static inline void ordered_set_insert(OrderedSetBlocks *blocks, OrderedSetGap gap, const void *item,
                                      size_t size) {
    OrderedSetBlock *block =
        blocks->count ? blocks->at + gap.block : ordered_set_new_block(blocks, 0, size);
    char *place = (char *)block->items + gap.index * size;
    memmove(place + size, place, (block->count - gap.index) * size);
    memcpy(place, item, size);
    if (++block->count < ORDERED_SET_BLOCK) return;

    OrderedSetBlock *upper = ordered_set_new_block(blocks, gap.block + 1, size), *lower = upper - 1;
    upper->count = lower->count = ORDERED_SET_BLOCK / 2;
    memcpy(upper->items, (char *)lower->items + lower->count * size, upper->count * size);
}

/* Removes the item before the gap, which must be in the gap's own block. */
static inline void ordered_set_erase(OrderedSetBlocks *blocks, OrderedSetGap gap, size_t size) {
    OrderedSetBlock *block = blocks->at + gap.block;
    char *place = (char *)block->items + gap.index * size;
    memmove(place - size, place, (block->count - gap.index) * size);
    if (--block->count > 0) return;
    free(block->items);
    memmove(block, block + 1, (--blocks->count - gap.block) * sizeof *block);
}

/* Declares set_, key_, and gap_: the gap just before the key's place, or just after it. The gap
   lies in the block of the item before it, if there is one. */
#define ORDERED_SET_SEEK_(set, before, past_key, ...) \
    __typeof__(*(set).type) key_ = (__VA_ARGS__); \
    __typeof__(set) *set_ = &(set); \
    OrderedSetGap gap_ = {0, 0}; \
    if (set_->count) { \
        const OrderedSetBlock *list_ = set_->blocks.at; \
        gap_.block = ORDER_FIRST_FALSE(b_, set_->blocks.count - 1, \
                                       ORDERED_SET_PASSES_(list_[b_ + 1], 0, before, past_key)); \
        gap_.index = \
            ORDER_FIRST_FALSE(i_, list_[gap_.block].count, \
                              ORDERED_SET_PASSES_(list_[gap_.block], i_, before, past_key)); \
    }

#define ORDERED_SET_PASSES_(block, index, before, past_key) \
    ((past_key) ? !ORDER_HOLDS_(before, key_, ((__typeof__(key_) *)(block).items)[index]) \
                : ORDER_HOLDS_(before, ((__typeof__(key_) *)(block).items)[index], key_))

#define ORDERED_SET_NEIGHBOUR_(set, before, past_key, side, ...) \
    __extension__({ \
        ORDERED_SET_SEEK_(set, before, past_key, __VA_ARGS__) \
        (__typeof__(key_) *)side(&set_->blocks, gap_, sizeof key_); \
    })

/* After a seek past the key: the item that equals it, or NULL. */
#define ORDERED_SET_MATCH_(before) \
    __extension__({ \
        __typeof__(key_) *match_ = ordered_set_before(&set_->blocks, gap_, sizeof key_); \
        match_ && !ORDER_HOLDS_(before, match_[0], key_) ? match_ : NULL; \
    })

/* Returns whether the item is new. An equal one that is there already stays. */
#define ORDERED_SET_ADD(set, before, ...) \
    __extension__({ \
        ORDERED_SET_SEEK_(set, before, 1, __VA_ARGS__) \
        int is_new_ = !ORDERED_SET_MATCH_(before); \
        if (is_new_) ordered_set_insert(&set_->blocks, gap_, &key_, sizeof key_); \
        set_->count += is_new_; \
        is_new_; \
    })

/* Returns whether the item was there. */
#define ORDERED_SET_REMOVE(set, before, ...) \
    __extension__({ \
        ORDERED_SET_SEEK_(set, before, 1, __VA_ARGS__) \
        int found_ = !!ORDERED_SET_MATCH_(before); \
        if (found_) ordered_set_erase(&set_->blocks, gap_, sizeof key_); \
        set_->count -= found_; \
        found_; \
    })

/* A pointer to the item that equals the key, or NULL. */
#define ORDERED_SET_FIND(set, before, ...) \
    __extension__({ \
        ORDERED_SET_SEEK_(set, before, 1, __VA_ARGS__) \
        ORDERED_SET_MATCH_(before); \
    })

/* A pointer to the first item that is not before the key, or NULL. */
#define ORDERED_SET_AT_LEAST(set, before, ...) \
    ORDERED_SET_NEIGHBOUR_(set, before, 0, ordered_set_after, __VA_ARGS__)

/* A pointer to the first item after the key, or NULL. */
#define ORDERED_SET_ABOVE(set, before, ...) \
    ORDERED_SET_NEIGHBOUR_(set, before, 1, ordered_set_after, __VA_ARGS__)

/* A pointer to the last item that is not after the key, or NULL. */
#define ORDERED_SET_AT_MOST(set, before, ...) \
    ORDERED_SET_NEIGHBOUR_(set, before, 1, ordered_set_before, __VA_ARGS__)

/* A pointer to the last item before the key, or NULL. */
#define ORDERED_SET_BELOW(set, before, ...) \
    ORDERED_SET_NEIGHBOUR_(set, before, 0, ordered_set_before, __VA_ARGS__)

/* A pointer to the first item, or NULL. */
#define ORDERED_SET_FIRST(set) \
    ((__typeof__((set).type))ordered_set_after(&(set).blocks, (OrderedSetGap){0, 0}, \
                                               sizeof *(set).type))

/* A pointer to the last item, or NULL. */
#define ORDERED_SET_LAST(set) \
    __extension__({ \
        __typeof__(set) *set_ = &(set); \
        OrderedSetGap end_ = {set_->blocks.count, 0}; \
        (__typeof__(set_->type))ordered_set_before(&set_->blocks, end_, sizeof *set_->type); \
    })

/* Loops with `item` pointing at each item in order, at the cost of a search for each. */
#define ORDERED_SET_EACH(item, set, before) \
    for (__typeof__((set).type) item = ORDERED_SET_FIRST(set); item; \
         (item) = ORDERED_SET_ABOVE(set, before, *(item)))

/* Leaves it empty. */
#define ORDERED_SET_FREE(set) \
    do { \
        __typeof__(set) *set_ = &(set); \
        while (set_->blocks.count) free(ARRAY_POP(set_->blocks).items); \
        ARRAY_FREE(set_->blocks); \
        set_->count = 0; \
    } while (0)

#define ORDERED_SET_CLEAR(set) ORDERED_SET_FREE(set)

#endif
