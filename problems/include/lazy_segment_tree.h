/* A segment tree that also updates whole ranges of its items, 0..count-1. Building is O(count), and
   each other operation O(log count).

   The items lie in blocks of 8, which keeps the tree small enough for the cache. Block b belongs to
   the leaf numbered leaves + b, and node i combines nodes 2i and 2i + 1. A node's `pending` update
   is part of its own total already, but has not reached its children, or a leaf's items. Node 0's
   total is the identity. */
#ifndef OJPACK_LAZY_SEGMENT_TREE_H
#define OJPACK_LAZY_SEGMENT_TREE_H

#include "segment_tree.h"

#include <assert.h>
#include <stdlib.h>

/* What the items and updates mean. Make the rules `static const`, so that their functions are
   inlined, and give a tree the same rules in every call. */
#define LAZY_SEGMENT_TREE_RULES(Item, Update) \
    struct { \
        Item (*combine)(Item left, Item right); \
        Item (*apply)(Update update, Item item, int length); /* `item` combines `length` items */ \
        Update (*compose)(Update newer, Update older); \
        Item identity;    /* changes no item that it is combined with */ \
        Update no_update; /* changes nothing when applied or composed */ \
    }

#define LAZY_SEGMENT_TREE_OF(Item, Update) \
    struct { \
        Item *items; \
        struct { \
            Item total; \
            Update pending; \
        } *nodes; \
        int count, leaves, height; /* leaves is 2^height */ \
    }

enum { LAZY_SEGMENT_TREE_BLOCK_BITS = 3, LAZY_SEGMENT_TREE_BLOCK = 8 };

/* The macros that end in `_` work on the tree in lazy_. These two give the leaf of an item, and the
   first item of a node. A leaf has the height 0. */
#define LAZY_SEGMENT_TREE_LEAF_(index) (lazy_.leaves + (size_t)(index) / LAZY_SEGMENT_TREE_BLOCK)
#define LAZY_SEGMENT_TREE_START_(node, height) \
    ((((node) << (height)) - lazy_.leaves) * LAZY_SEGMENT_TREE_BLOCK)

/* Combines one or more stored items of a block. */
#define LAZY_SEGMENT_TREE_FOLD_(rules, start, length) \
    __extension__({ \
        __auto_type run_ = lazy_.items + (start); \
        __auto_type folded_ = run_[0]; \
        for (int k_ = 1; k_ < (int)(length); k_++) folded_ = (rules).combine(folded_, run_[k_]); \
        folded_; \
    })

/* To pull is to set a total from the items or the children below it. */
#define LAZY_SEGMENT_TREE_PULL_LEAF_(rules, leaf) \
    (lazy_.nodes[leaf].total = LAZY_SEGMENT_TREE_FOLD_(rules, LAZY_SEGMENT_TREE_START_(leaf, 0), \
                                                       LAZY_SEGMENT_TREE_BLOCK))

#define LAZY_SEGMENT_TREE_PULL_(rules, node) \
    (lazy_.nodes[node].total = \
         (rules).combine(lazy_.nodes[2 * (node)].total, lazy_.nodes[2 * (node) + 1].total))

/* Updates a whole node. What lies below it gets the update later. */
#define LAZY_SEGMENT_TREE_GIVE_(rules, node, height, update) \
    (lazy_.nodes[node].total = \
         (rules).apply(update, lazy_.nodes[node].total, LAZY_SEGMENT_TREE_BLOCK << (height)), \
     lazy_.nodes[node].pending = (rules).compose(update, lazy_.nodes[node].pending))

/* `initial` gives the item at index i_. The identity fills the rest of the blocks. */
#define LAZY_SEGMENT_TREE_FILL_(tree, rules, item_count, initial) \
    do { \
        __typeof__(tree) lazy_ = {.count = (item_count), .leaves = 1}; \
        assert(lazy_.count >= 0); \
        int size_ = LAZY_SEGMENT_TREE_BLOCK; \
        for (; size_ < lazy_.count; size_ *= 2, lazy_.leaves *= 2) lazy_.height++; \
        lazy_.items = malloc(sizeof *lazy_.items * size_); \
        lazy_.nodes = malloc(sizeof *lazy_.nodes * 2 * lazy_.leaves); \
        for (int i_ = 0; i_ < lazy_.count; i_++) lazy_.items[i_] = (initial); \
        for (int i_ = lazy_.count; i_ < size_; i_++) lazy_.items[i_] = (rules).identity; \
        for (int node_ = 2 * lazy_.leaves - 1; node_ > 0; node_--) { \
            lazy_.nodes[node_].pending = (rules).no_update; \
            if (node_ < lazy_.leaves) \
                LAZY_SEGMENT_TREE_PULL_(rules, node_); \
            else \
                LAZY_SEGMENT_TREE_PULL_LEAF_(rules, node_); \
        } \
        lazy_.nodes[0].total = (rules).identity; \
        (tree) = lazy_; \
    } while (0)

/* Every item starts as the last argument. */
#define LAZY_SEGMENT_TREE_INIT(tree, rules, item_count, ...) \
    do { \
        __typeof__(*(tree).items) item_ = (__VA_ARGS__); \
        LAZY_SEGMENT_TREE_FILL_(tree, rules, item_count, item_); \
    } while (0)

/* Starts from an array, in place of LAZY_SEGMENT_TREE_INIT. */
#define LAZY_SEGMENT_TREE_BUILD(tree, rules, items, item_count) \
    do { \
        __extension__ __auto_type items_ = (items); \
        LAZY_SEGMENT_TREE_FILL_(tree, rules, item_count, items_[i_]); \
    } while (0)

/* Walks down to a leaf from its ancestor at height `top`, and carries along the pending updates
   that it meets. Each sibling of the path gets them, and gets `update` too if the bit for its
   height is set in `covered`. Choosing from an array avoids a branch that is hard to predict. The
   totals on the path are then out of date. */
#define LAZY_SEGMENT_TREE_DESCEND_(rules, leaf, top, covered, update) \
    do { \
        __typeof__(update) carried_ = (rules).no_update, extras_[] = {carried_, update}; \
        for (int height_ = (top) - 1; height_ >= 0; height_--) { \
            size_t sibling_ = ((leaf) >> height_) ^ 1, parent_ = sibling_ / 2; \
            carried_ = (rules).compose(carried_, lazy_.nodes[parent_].pending); \
            lazy_.nodes[parent_].pending = (rules).no_update; \
            __typeof__(update) given_ = \
                (rules).compose(extras_[(covered) >> height_ & 1], carried_); \
            LAZY_SEGMENT_TREE_GIVE_(rules, sibling_, height_, given_); \
        } \
        lazy_.nodes[leaf].pending = (rules).compose(carried_, lazy_.nodes[leaf].pending); \
    } while (0)

/* Passes a leaf's pending update on to its items. Those in start..end-1 get `update` too. */
#define LAZY_SEGMENT_TREE_PUSH_LEAF_(rules, leaf, start, end, update) \
    do { \
        __typeof__(update) pending_ = lazy_.nodes[leaf].pending; \
        __typeof__(update) choices_[] = {pending_, (rules).compose(update, pending_)}; \
        lazy_.nodes[leaf].pending = (rules).no_update; \
        for (size_t k_ = 0; k_ < LAZY_SEGMENT_TREE_BLOCK; k_++) { \
            size_t i_ = LAZY_SEGMENT_TREE_START_(leaf, 0) + k_; \
            size_t is_inside_ = i_ - (start) < (size_t)(end) - (start); /* wraps below start */ \
            lazy_.items[i_] = (rules).apply(choices_[is_inside_], lazy_.items[i_], 1); \
        } \
    } while (0)

/* Brings the totals of a leaf and its ancestors up to date, as far as height `top`. */
#define LAZY_SEGMENT_TREE_ASCEND_(rules, leaf, top) \
    do { \
        LAZY_SEGMENT_TREE_PULL_LEAF_(rules, leaf); \
        for (int height_ = 1; height_ <= (top); height_++) \
            LAZY_SEGMENT_TREE_PULL_(rules, (leaf) >> height_); \
    } while (0)

/* Applies the last argument to each item at start..end-1. The paths to the first and the last leaf
   are apart from the height fork_ down. Below that, the range covers the first path's right
   siblings and the last path's left siblings. */
#define LAZY_SEGMENT_TREE_UPDATE(tree, rules, start, end, ...) \
    do { \
        __typeof__((tree).nodes->pending) update_ = (__VA_ARGS__); \
        int start_ = (start), end_ = (end); \
        __typeof__(tree) lazy_ = (tree); \
        assert(0 <= start_ && start_ <= end_ && end_ <= lazy_.count); \
        if (start_ == end_) break; \
        size_t first_ = LAZY_SEGMENT_TREE_LEAF_(start_), \
               last_ = LAZY_SEGMENT_TREE_LEAF_(end_ - 1); \
        int fork_ = 31 - __builtin_clz((first_ ^ last_) | 1); \
        LAZY_SEGMENT_TREE_DESCEND_(rules, first_, lazy_.height, ~first_ % (1 << fork_), update_); \
        LAZY_SEGMENT_TREE_PUSH_LEAF_(rules, first_, start_, end_, update_); \
        if (first_ != last_) { \
            LAZY_SEGMENT_TREE_DESCEND_(rules, last_, fork_, last_, update_); \
            LAZY_SEGMENT_TREE_PUSH_LEAF_(rules, last_, start_, end_, update_); \
            LAZY_SEGMENT_TREE_ASCEND_(rules, last_, fork_); \
        } \
        LAZY_SEGMENT_TREE_ASCEND_(rules, first_, lazy_.height); \
    } while (0)

/* Brings the items of a leaf up to date, and leaves no update pending above them. */
#define LAZY_SEGMENT_TREE_OPEN_(rules, leaf) \
    do { \
        __typeof__(lazy_.nodes->pending) nothing_ = (rules).no_update; \
        LAZY_SEGMENT_TREE_DESCEND_(rules, leaf, lazy_.height, 0, nothing_); \
        LAZY_SEGMENT_TREE_PUSH_LEAF_(rules, leaf, 0, 1, nothing_); \
    } while (0)

#define LAZY_SEGMENT_TREE_SET(tree, rules, index, ...) \
    do { \
        __typeof__(*(tree).items) item_ = (__VA_ARGS__); \
        int index_ = (index); \
        __typeof__(tree) lazy_ = (tree); \
        assert(0 <= index_ && index_ < lazy_.count); \
        size_t leaf_ = LAZY_SEGMENT_TREE_LEAF_(index_); \
        LAZY_SEGMENT_TREE_OPEN_(rules, leaf_); \
        lazy_.items[index_] = item_; \
        LAZY_SEGMENT_TREE_ASCEND_(rules, leaf_, lazy_.height); \
    } while (0)

/* Items start..end-1 of one block combined, with their leaf's pending update. */
#define LAZY_SEGMENT_TREE_PART_(rules, leaf, start, end) \
    (rules).apply(lazy_.nodes[leaf].pending, \
                  LAZY_SEGMENT_TREE_FOLD_(rules, start, (end) - (start)), (end) - (start))

/* Combines a range that is not empty, and changes no node. It climbs from the first and the last
   leaf, takes in the siblings between them, and applies each ancestor's pending update to the
   result so far. Where there is no sibling to take, it takes node 0, which avoids a branch. */
#define LAZY_SEGMENT_TREE_CLIMB_(rules, start, end) \
    __extension__({ \
        size_t low_ = LAZY_SEGMENT_TREE_LEAF_(start), high_ = LAZY_SEGMENT_TREE_LEAF_((end) - 1); \
        int stop_ = low_ == high_ ? (end) : (int)LAZY_SEGMENT_TREE_START_(low_ + 1, 0); \
        __auto_type left_ = LAZY_SEGMENT_TREE_PART_(rules, low_, start, stop_); \
        if (low_ != high_) { \
            __auto_type right_ = \
                LAZY_SEGMENT_TREE_PART_(rules, high_, LAZY_SEGMENT_TREE_START_(high_, 0), end); \
            for (int height_ = 1; low_ / 2 != high_ / 2; height_++) { \
                left_ = (rules).combine(left_, lazy_.nodes[(low_ + 1) * (~low_ & 1)].total); \
                right_ = (rules).combine(lazy_.nodes[(high_ - 1) * (high_ & 1)].total, right_); \
                low_ /= 2; \
                high_ /= 2; \
                left_ = (rules).apply(lazy_.nodes[low_].pending, left_, \
                                      LAZY_SEGMENT_TREE_START_(low_ + 1, height_) - (start)); \
                right_ = (rules).apply(lazy_.nodes[high_].pending, right_, \
                                       (end) - LAZY_SEGMENT_TREE_START_(high_, height_)); \
            } \
            left_ = (rules).combine(left_, right_); \
        } \
        while (low_ /= 2) \
            left_ = (rules).apply(lazy_.nodes[low_].pending, left_, (end) - (start)); \
        left_; \
    })

/* The items at start..end-1, combined from left to right. */
#define LAZY_SEGMENT_TREE_RANGE(tree, rules, start, end) \
    __extension__({ \
        int start_ = (start), end_ = (end); \
        __typeof__(tree) lazy_ = (tree); \
        assert(0 <= start_ && start_ <= end_ && end_ <= lazy_.count); \
        start_ == end_ ? (rules).identity : LAZY_SEGMENT_TREE_CLIMB_(rules, start_, end_); \
    })

#define LAZY_SEGMENT_TREE_GET(tree, rules, index) \
    __extension__({ \
        int only_ = (index); \
        LAZY_SEGMENT_TREE_RANGE(tree, rules, only_, only_ + 1); \
    })

/* The total of a node, after its parent has passed its pending update on. The search also asks for
   halves, quarters and eighths of a block, which it numbers as nodes with heights below 0. */
#define LAZY_SEGMENT_TREE_READ_(rules, node, height) \
    __extension__({ \
        __typeof__(lazy_.nodes->pending) nothing_ = (rules).no_update; \
        int above_ = (node) / 2, length_ = 1 << ((height) + LAZY_SEGMENT_TREE_BLOCK_BITS); \
        if ((height) == -1) LAZY_SEGMENT_TREE_PUSH_LEAF_(rules, above_, 0, 1, nothing_); \
        if ((height) >= 0 && above_) { \
            LAZY_SEGMENT_TREE_GIVE_(rules, node, height, lazy_.nodes[above_].pending); \
            LAZY_SEGMENT_TREE_GIVE_(rules, (node) ^ 1, height, lazy_.nodes[above_].pending); \
            lazy_.nodes[above_].pending = nothing_; \
        } \
        (height) >= 0 ? lazy_.nodes[node].total \
                      : LAZY_SEGMENT_TREE_FOLD_(rules, (node) * length_ - size_, length_); \
    })

/* The search tries siblings of the first item's path, which is brought up to date beforehand. Then
   it goes down one level at a time, so only the parent of each node that it reads needs a push. */
#define LAZY_SEGMENT_TREE_SEARCH_(tree, rules, index, direction, name, condition) \
    __extension__({ \
        int index_ = (index); \
        __typeof__(tree) lazy_ = (tree); \
        assert(0 <= index_ && index_ <= lazy_.count); \
        int size_ = lazy_.leaves * LAZY_SEGMENT_TREE_BLOCK, \
            to_ = (direction) > 0 ? lazy_.count : 0; \
        if (index_ != to_) { \
            size_t leaf_ = LAZY_SEGMENT_TREE_LEAF_(index_ - ((direction) < 0)); \
            LAZY_SEGMENT_TREE_OPEN_(rules, leaf_); \
            LAZY_SEGMENT_TREE_ASCEND_(rules, leaf_, lazy_.height); \
        } \
        SEGMENT_TREE_EXTEND_( \
            size_ + index_, size_ + to_, direction, (rules).combine, lazy_.nodes[0].total, \
            LAZY_SEGMENT_TREE_READ_(rules, node_, height_ - LAZY_SEGMENT_TREE_BLOCK_BITS), name, \
            condition) - \
            size_; \
    })

/* The largest end for which the condition holds, where `total` is start..end-1 combined. Once the
   condition fails, it must fail for every longer range. */
#define LAZY_SEGMENT_TREE_EXTEND_RIGHT(tree, rules, start, total, condition) \
    LAZY_SEGMENT_TREE_SEARCH_(tree, rules, start, 1, total, condition)

/* The smallest start for which the condition holds, in the same way. */
#define LAZY_SEGMENT_TREE_EXTEND_LEFT(tree, rules, end, total, condition) \
    LAZY_SEGMENT_TREE_SEARCH_(tree, rules, end, -1, total, condition)

#define LAZY_SEGMENT_TREE_FREE(tree) \
    do { \
        __typeof__(tree) lazy_ = (tree); \
        free(lazy_.items); \
        free(lazy_.nodes); \
    } while (0)

#endif
