/* A segment tree that also updates whole ranges of its items, 0..count-1. Building is O(count), and
   each other operation O(log count).

   Item i belongs to the leaf numbered leaves + i, and node i combines nodes 2i and 2i + 1. A node's
   `pending` update is part of its own item already, but has not reached its children. Each item is
   stored in its node's parent, so the leaves take no room of their own. Node 0's item is the
   identity. */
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
        struct { \
            Item children[2]; \
            Update pending; \
        } * nodes; \
        int count, leaves, height; /* leaves is 2^height */ \
    }

/* The macros that end in `_` work on the tree in lazy_. */
#define LAZY_SEGMENT_TREE_ITEM_(node) lazy_.nodes[(size_t)(node) / 2].children[(size_t)(node) % 2]

#define LAZY_SEGMENT_TREE_PULL_(rules, node) \
    (LAZY_SEGMENT_TREE_ITEM_(node) = \
         (rules).combine(lazy_.nodes[node].children[0], lazy_.nodes[node].children[1]))

#define LAZY_SEGMENT_TREE_GIVE_(rules, node, height, update) \
    (LAZY_SEGMENT_TREE_ITEM_(node) = \
         (rules).apply(update, LAZY_SEGMENT_TREE_ITEM_(node), 1 << (height)), \
     (height) > 0 \
         ? (void)(lazy_.nodes[node].pending = (rules).compose(update, lazy_.nodes[node].pending)) \
         : (void)0)

/* `initial` gives the item at index i_. */
#define LAZY_SEGMENT_TREE_FILL_(tree, rules, item_count, initial) \
    do { \
        __typeof__(tree) lazy_ = {NULL, (item_count), 1, 0}; \
        assert(lazy_.count > 0); \
        for (; lazy_.leaves < lazy_.count; lazy_.leaves *= 2) lazy_.height++; \
        lazy_.nodes = malloc(sizeof *lazy_.nodes * lazy_.leaves); \
        for (int node_ = 2 * lazy_.leaves - 1; node_ >= 0; node_--) { \
            int i_ = node_ - lazy_.leaves; \
            if (i_ < 0) lazy_.nodes[node_].pending = (rules).no_update; \
            if (node_ == 0 || i_ >= lazy_.count) \
                LAZY_SEGMENT_TREE_ITEM_(node_) = (rules).identity; \
            else if (i_ >= 0) \
                LAZY_SEGMENT_TREE_ITEM_(node_) = (initial); \
            else \
                LAZY_SEGMENT_TREE_PULL_(rules, node_); \
        } \
        (tree) = lazy_; \
    } while (0)

/* Every item starts as the last argument. */
#define LAZY_SEGMENT_TREE_INIT(tree, rules, item_count, ...) \
    do { \
        __typeof__((tree).nodes->children[0]) item_ = (__VA_ARGS__); \
        LAZY_SEGMENT_TREE_FILL_(tree, rules, item_count, item_); \
    } while (0)

/* Starts from an array, in place of LAZY_SEGMENT_TREE_INIT. */
#define LAZY_SEGMENT_TREE_BUILD(tree, rules, items, item_count) \
    do { \
        __extension__ __auto_type items_ = (items); \
        LAZY_SEGMENT_TREE_FILL_(tree, rules, item_count, items_[i_]); \
    } while (0)

/* Walks down to a leaf from its ancestor at height `top`, and takes along the pending updates that
   it meets. Each sibling of the path gets them. The leaf also gets `update`, as do the siblings
   that lie between the leaves `first` and `last`. The items on the path are then out of date. */
#define LAZY_SEGMENT_TREE_DESCEND_(rules, leaf, top, first, last, update) \
    do { \
        __typeof__(lazy_.nodes->pending) carried_ = (rules).no_update; \
        for (int height_ = (top)-1; height_ >= 0; height_--) { \
            size_t sibling_ = ((leaf) >> height_) ^ 1, parent_ = sibling_ / 2; \
            carried_ = (rules).compose(carried_, lazy_.nodes[parent_].pending); \
            lazy_.nodes[parent_].pending = (rules).no_update; \
            /* Choosing from an array avoids a branch that is hard to predict. */ \
            __typeof__(carried_) choices_[] = {carried_, (rules).compose(update, carried_)}; \
            int is_between_ = ((first) >> height_ < sibling_) & (sibling_ < (last) >> height_); \
            __extension__ __auto_type given_ = choices_[is_between_]; \
            LAZY_SEGMENT_TREE_GIVE_(rules, sibling_, height_, given_); \
        } \
        carried_ = (rules).compose(update, carried_); \
        LAZY_SEGMENT_TREE_ITEM_(leaf) = (rules).apply(carried_, LAZY_SEGMENT_TREE_ITEM_(leaf), 1); \
    } while (0)

/* Brings a leaf's ancestors up to date, as far as height `top`. */
#define LAZY_SEGMENT_TREE_ASCEND_(rules, leaf, top) \
    for (int height_ = 1; height_ <= (top); height_++) \
    LAZY_SEGMENT_TREE_PULL_(rules, (leaf) >> height_)

/* The greatest height at which two different leaves have different ancestors. */
static inline int lazy_segment_tree_fork(size_t first, size_t last) {
    return 31 - __builtin_clz(first ^ last);
}

/* Asks early for the nodes near two leaves. In a large tree those are seldom in the cache. */
#define LAZY_SEGMENT_TREE_PREFETCH_(first, last) \
    for (int height_ = 1; height_ < lazy_.height - 11; height_++) { \
        __builtin_prefetch(&lazy_.nodes[(first) >> height_]); \
        __builtin_prefetch(&lazy_.nodes[(last) >> height_]); \
    }

/* Applies the last argument to each item at start..end-1. */
#define LAZY_SEGMENT_TREE_UPDATE(tree, rules, start, end, ...) \
    do { \
        __typeof__((tree).nodes->pending) update_ = (__VA_ARGS__); \
        int start_ = (start), end_ = (end); \
        __typeof__(tree) lazy_ = (tree); \
        assert(0 <= start_ && start_ <= end_ && end_ <= lazy_.count); \
        if (start_ == end_) break; \
        size_t first_ = lazy_.leaves + start_, last_ = lazy_.leaves + end_ - 1; \
        LAZY_SEGMENT_TREE_PREFETCH_(first_, last_) \
        LAZY_SEGMENT_TREE_DESCEND_(rules, first_, lazy_.height, first_, last_, update_); \
        if (first_ != last_) { \
            int fork_ = lazy_segment_tree_fork(first_, last_); \
            LAZY_SEGMENT_TREE_DESCEND_(rules, last_, fork_, first_, last_, update_); \
            LAZY_SEGMENT_TREE_ASCEND_(rules, last_, fork_); \
        } \
        LAZY_SEGMENT_TREE_ASCEND_(rules, first_, lazy_.height); \
    } while (0)

#define LAZY_SEGMENT_TREE_SET(tree, rules, index, ...) \
    do { \
        __typeof__((tree).nodes->children[0]) item_ = (__VA_ARGS__); \
        int index_ = (index); \
        __typeof__(tree) lazy_ = (tree); \
        assert(0 <= index_ && index_ < lazy_.count); \
        size_t leaf_ = lazy_.leaves + index_; \
        LAZY_SEGMENT_TREE_DESCEND_(rules, leaf_, lazy_.height, leaf_, leaf_, (rules).no_update); \
        LAZY_SEGMENT_TREE_ITEM_(leaf_) = item_; \
        LAZY_SEGMENT_TREE_ASCEND_(rules, leaf_, lazy_.height); \
    } while (0)

/* The leaves first..last combined. It changes no node: it climbs from both leaves, takes in the
   siblings between them, and applies each ancestor's pending update to the result so far. Where
   there is no sibling to take, it takes node 0, which avoids a branch. */
#define LAZY_SEGMENT_TREE_CLIMB_(rules, first, last) \
    __extension__({ \
        __typeof__(lazy_.nodes->children[0]) left_ = LAZY_SEGMENT_TREE_ITEM_(first), \
                                             right_ = LAZY_SEGMENT_TREE_ITEM_(last); \
        size_t low_ = (first), high_ = (last); \
        LAZY_SEGMENT_TREE_PREFETCH_(first, last) \
        for (int height_ = 1; low_ / 2 != high_ / 2; height_++) { \
            left_ = (rules).combine(left_, LAZY_SEGMENT_TREE_ITEM_((low_ + 1) * (~low_ & 1))); \
            right_ = (rules).combine(LAZY_SEGMENT_TREE_ITEM_((high_ - 1) * (high_ & 1)), right_); \
            low_ /= 2; \
            high_ /= 2; \
            left_ = (rules).apply(lazy_.nodes[low_].pending, left_, \
                                  ((low_ + 1) << height_) - (first)); \
            right_ = (rules).apply(lazy_.nodes[high_].pending, right_, \
                                   (last) + 1 - (high_ << height_)); \
        } \
        if (low_ != high_) left_ = (rules).combine(left_, right_); \
        while (low_ /= 2) \
            left_ = (rules).apply(lazy_.nodes[low_].pending, left_, (last) + 1 - (first)); \
        left_; \
    })

/* The items at start..end-1, combined from left to right. */
#define LAZY_SEGMENT_TREE_RANGE(tree, rules, start, end) \
    __extension__({ \
        int start_ = (start), end_ = (end); \
        __typeof__(tree) lazy_ = (tree); \
        assert(0 <= start_ && start_ <= end_ && end_ <= lazy_.count); \
        size_t first_ = lazy_.leaves + start_, last_ = lazy_.leaves + end_ - 1; \
        start_ == end_ ? (rules).identity : LAZY_SEGMENT_TREE_CLIMB_(rules, first_, last_); \
    })

#define LAZY_SEGMENT_TREE_GET(tree, rules, index) \
    __extension__({ \
        int only_ = (index); \
        LAZY_SEGMENT_TREE_RANGE(tree, rules, only_, only_ + 1); \
    })

/* Passes a node's pending update on to its children. */
#define LAZY_SEGMENT_TREE_PUSH_(rules, node, height) \
    (LAZY_SEGMENT_TREE_GIVE_(rules, 2 * (node), (height)-1, lazy_.nodes[node].pending), \
     LAZY_SEGMENT_TREE_GIVE_(rules, 2 * (node) + 1, (height)-1, lazy_.nodes[node].pending), \
     lazy_.nodes[node].pending = (rules).no_update)

/* The search tries siblings of the first leaf's path, whose ancestors are pushed beforehand. Then
   it goes down one level at a time, so only the parent of each node that it reads needs a push. */
#define LAZY_SEGMENT_TREE_SEARCH_(tree, rules, index, direction, total, condition) \
    __extension__({ \
        int index_ = (index); \
        __typeof__(tree) lazy_ = (tree); \
        assert(0 <= index_ && index_ <= lazy_.count); \
        int from_ = lazy_.leaves + index_, \
            to_ = lazy_.leaves + ((direction) > 0 ? lazy_.count : 0); \
        for (int above_ = lazy_.height; above_ > 0 && from_ != to_; above_--) \
            LAZY_SEGMENT_TREE_PUSH_(rules, (from_ - ((direction) < 0)) >> above_, above_); \
        SEGMENT_TREE_EXTEND_( \
            from_, to_, direction, (rules).combine, LAZY_SEGMENT_TREE_ITEM_(0), \
            (node_ > 1 ? (void)LAZY_SEGMENT_TREE_PUSH_(rules, node_ / 2, height_ + 1) : (void)0, \
             LAZY_SEGMENT_TREE_ITEM_(node_)), \
            total, condition) - \
            lazy_.leaves; \
    })

/* The largest end for which the condition holds, where `total` is start..end-1 combined. Once the
   condition fails, it must fail for every longer range. */
#define LAZY_SEGMENT_TREE_EXTEND_RIGHT(tree, rules, start, total, condition) \
    LAZY_SEGMENT_TREE_SEARCH_(tree, rules, start, 1, total, condition)

/* The smallest start for which the condition holds, in the same way. */
#define LAZY_SEGMENT_TREE_EXTEND_LEFT(tree, rules, end, total, condition) \
    LAZY_SEGMENT_TREE_SEARCH_(tree, rules, end, -1, total, condition)

#define LAZY_SEGMENT_TREE_FREE(tree) free((tree).nodes)

#endif
