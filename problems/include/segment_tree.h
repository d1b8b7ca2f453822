/* A segment tree over the items at 0..count-1. `combine` is a function or macro of two items, the
   same in every call; it must be associative, and need not commute. Building is O(count), and each
   other operation O(log count).

   Item i is the leaf nodes[count + i], and node i combines nodes 2i and 2i + 1. So the 2^h leaves
   from a multiple p of 2^h on are combined in node p >> h. nodes[0] is the identity. */
#ifndef OJPACK_SEGMENT_TREE_H
#define OJPACK_SEGMENT_TREE_H

#include <assert.h>
#include <stdlib.h>

#define SEGMENT_TREE_OF(Item) \
    struct { \
        Item *nodes; \
        int count; \
    }

/* Declares tree_ and identity_. */
#define SEGMENT_TREE_ALLOCATE_(tree, item_count, ...) \
    __typeof__(*(tree).nodes) identity_ = (__VA_ARGS__); \
    __typeof__(tree) *tree_ = &(tree); \
    tree_->count = (item_count); \
    assert(tree_->count >= 0); \
    tree_->nodes = malloc(2 * sizeof identity_ * (tree_->count + 1)); \
    tree_->nodes[0] = identity_;

/* Every item starts as the identity: what leaves another unchanged when combined with it. */
#define SEGMENT_TREE_INIT(tree, item_count, ...) \
    do { \
        SEGMENT_TREE_ALLOCATE_(tree, item_count, __VA_ARGS__) \
        for (int node_ = 1; node_ < 2 * tree_->count; node_++) tree_->nodes[node_] = identity_; \
    } while (0)

/* Starts from an array, in place of SEGMENT_TREE_INIT. The last argument is the identity. */
#define SEGMENT_TREE_BUILD(tree, combine, items, item_count, ...) \
    do { \
        __extension__ __auto_type items_ = (items); \
        SEGMENT_TREE_ALLOCATE_(tree, item_count, __VA_ARGS__) \
        __extension__ __auto_type nodes_ = tree_->nodes; \
        for (int i_ = 0; i_ < tree_->count; i_++) nodes_[tree_->count + i_] = items_[i_]; \
        for (int node_ = tree_->count - 1; node_ > 0; node_--) \
            nodes_[node_] = combine(nodes_[2 * node_], nodes_[2 * node_ + 1]); \
    } while (0)

#define SEGMENT_TREE_GET(tree, index) \
    __extension__({ \
        int index_ = (index); \
        __typeof__(tree) indexed_ = (tree); \
        assert(0 <= index_ && index_ < indexed_.count); \
        indexed_.nodes[indexed_.count + index_]; \
    })

/* The nodes up to this one are used so often that they stay in the cache. SEGMENT_TREE_SET asks for
   the others on its path at once, so that it waits for them only one time. */
enum { SEGMENT_TREE_CACHED = 4096 };

#define SEGMENT_TREE_SET(tree, combine, index, ...) \
    do { \
        __typeof__(*(tree).nodes) item_ = (__VA_ARGS__); \
        int place_ = (index); \
        __typeof__(tree) tree_ = (tree); \
        assert(0 <= place_ && place_ < tree_.count); \
        size_t node_ = tree_.count + place_; \
        for (size_t above_ = node_; above_ > SEGMENT_TREE_CACHED; above_ /= 2) \
            __builtin_prefetch(tree_.nodes + above_); \
        tree_.nodes[node_] = item_; \
        while (node_ /= 2) \
            tree_.nodes[node_] = combine(tree_.nodes[2 * node_], tree_.nodes[2 * node_ + 1]); \
    } while (0)

/* The items at start..end-1, combined from left to right. Each end moves inwards by its lowest set
   bit, which is the size of the largest node that starts or ends there. */
#define SEGMENT_TREE_RANGE(tree, combine, start, end) \
    __extension__({ \
        int start_ = (start), end_ = (end); \
        __typeof__(tree) ranged_ = (tree); \
        assert(0 <= start_ && start_ <= end_ && end_ <= ranged_.count); \
        __typeof__(*ranged_.nodes) left_ = ranged_.nodes[0], right_ = left_; \
        unsigned low_ = ranged_.count + start_, high_ = ranged_.count + end_; \
        for (; low_ < high_ && low_ + (low_ & -low_) <= high_; low_ += low_ & -low_) \
            left_ = combine(left_, ranged_.nodes[low_ >> __builtin_ctz(low_)]); \
        for (; high_ > low_; high_ &= high_ - 1) \
            right_ = combine(ranged_.nodes[(high_ >> __builtin_ctz(high_)) - 1], right_); \
        left_ = combine(left_, right_); \
        left_; \
    })

/* Moves border_ over the node of height_ that lies next to it, if that node ends within the limit
   and the condition holds with it. Returns whether it did. `read` gives the item of node_. */
#define SEGMENT_TREE_TRY_(direction, combine, read, total, condition) \
    __extension__({ \
        int node_ = (border_ >> height_) - ((direction) < 0); \
        __typeof__(passed_) next_ = (read); \
        int passes_ = (limit_ - border_) * (direction) >= 1 << height_; \
        if (passes_) { \
            __typeof__(passed_) total = \
                (direction) > 0 ? combine(passed_, next_) : combine(next_, passed_); \
            passes_ = !!(condition); \
            passed_ = passes_ ? total : passed_; \
            border_ += (direction) * (passes_ << height_); \
        } \
        passes_; \
    })

/* Moves from one border between leaves towards another while the condition holds, and gives the
   border where it stops. It tries ever larger nodes until one fails, then ever smaller ones. */
#define SEGMENT_TREE_EXTEND_(from, limit, direction, combine, identity, read, total, condition) \
    __extension__({ \
        int border_ = (from), limit_ = (limit), height_ = border_ ? __builtin_ctz(border_) : 0; \
        __auto_type passed_ = (identity); \
        while (border_ != limit_ && SEGMENT_TREE_TRY_(direction, combine, read, total, condition)) \
            height_ = __builtin_ctz(border_); \
        while (border_ != limit_ && height_-- > 0) \
            (void)SEGMENT_TREE_TRY_(direction, combine, read, total, condition); \
        border_; \
    })

/* Gives a node's item, and prefetches the nodes three levels below it. */
#define SEGMENT_TREE_READ_AHEAD_(tree, node) \
    (__builtin_prefetch((tree).nodes + ((node) < (tree).count / 4 ? 8 * (node) : 0)), \
     (tree).nodes[node])

#define SEGMENT_TREE_SEARCH_(tree, combine, index, direction, total, condition) \
    __extension__({ \
        int index_ = (index); \
        __typeof__(tree) searched_ = (tree); \
        int leaves_ = searched_.count; \
        assert(0 <= index_ && index_ <= leaves_); \
        SEGMENT_TREE_EXTEND_(leaves_ + index_, (direction) > 0 ? 2 * leaves_ : leaves_, direction, \
                             combine, searched_.nodes[0], \
                             SEGMENT_TREE_READ_AHEAD_(searched_, node_), total, condition) - \
            leaves_; \
    })

/* The largest end for which the condition holds, where `total` is start..end-1 combined. Once the
   condition fails, it must fail for every longer range. */
#define SEGMENT_TREE_EXTEND_RIGHT(tree, combine, start, total, condition) \
    SEGMENT_TREE_SEARCH_(tree, combine, start, 1, total, condition)

/* The smallest start for which the condition holds, in the same way. */
#define SEGMENT_TREE_EXTEND_LEFT(tree, combine, end, total, condition) \
    SEGMENT_TREE_SEARCH_(tree, combine, end, -1, total, condition)

#define SEGMENT_TREE_FREE(tree) free((tree).nodes)

#endif
