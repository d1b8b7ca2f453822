/* A Fenwick tree: sums over the numbers at 0..count-1. Node i adds up the i & -i numbers that end
   just before index i. Building is O(count), and each other operation O(log count). */
#ifndef OJPACK_FENWICK_H
#define OJPACK_FENWICK_H

#include <assert.h>
#include <stdlib.h>

#define FENWICK_OF(Number) \
    struct { \
        Number *sums; \
        int count; \
    }

/* Where a node is kept. The busiest nodes are multiples of large powers of two, and would compete
   for the same few places in the cache. A gap after every 512 nodes spreads them out. */
static inline size_t fenwick_slot(size_t node) { return node + node / 512; }

/* All the numbers start as 0. */
#define FENWICK_INIT(tree, number_count) \
    do { \
        __typeof__(tree) *tree_ = &(tree); \
        tree_->count = (number_count); \
        assert(tree_->count >= 0); \
        tree_->sums = calloc(fenwick_slot(tree_->count) + 1, sizeof *tree_->sums); \
    } while (0)

/* Starts from an array, in place of FENWICK_INIT. */
#define FENWICK_BUILD(tree, numbers, number_count) \
    do { \
        __extension__ __auto_type numbers_ = (numbers); \
        __typeof__(tree) *built_ = &(tree); \
        FENWICK_INIT(*built_, number_count); \
        for (size_t node_ = 1, count_ = built_->count; node_ <= count_; node_++) { \
            __extension__ __auto_type sum_ = built_->sums[fenwick_slot(node_)] += \
                numbers_[node_ - 1]; \
            size_t parent_ = node_ + (node_ & -node_); \
            if (parent_ <= count_) built_->sums[fenwick_slot(parent_)] += sum_; \
        } \
    } while (0)

#define FENWICK_ADD(tree, index, amount) \
    do { \
        __typeof__(*(tree).sums) amount_ = (amount); \
        int index_ = (index); \
        __typeof__(tree) tree_ = (tree); \
        assert(0 <= index_ && index_ < tree_.count); \
        for (size_t node_ = index_ + 1; node_ <= (size_t)tree_.count; node_ += node_ & -node_) \
            tree_.sums[fenwick_slot(node_)] += amount_; \
    } while (0)

/* The sum of the numbers at start..end-1. One loop walks down from both ends; node 0 holds 0. */
#define FENWICK_SUM(tree, start, end) \
    __extension__({ \
        int start_ = (start), end_ = (end); \
        __typeof__(tree) summed_ = (tree); \
        assert(0 <= start_ && start_ <= end_ && end_ <= summed_.count); \
        __typeof__(*summed_.sums) sum_ = 0; \
        for (size_t left_ = start_, right_ = end_; left_ != right_;) { \
            sum_ += summed_.sums[fenwick_slot(right_)] - summed_.sums[fenwick_slot(left_)]; \
            left_ &= left_ - 1; \
            right_ &= right_ - 1; \
        } \
        sum_; \
    })

/* The first index at which the running sum reaches `goal`, or count. No number may be negative. */
#define FENWICK_SEARCH(tree, goal) \
    __extension__({ \
        __typeof__(*(tree).sums) rest_ = (goal); \
        __typeof__(tree) searched_ = (tree); \
        int index_ = 0; \
        for (int step_ = 1 << (31 - __builtin_clz(searched_.count | 1)); step_; step_ /= 2) \
            if (index_ + step_ <= searched_.count && \
                searched_.sums[fenwick_slot(index_ + step_)] < rest_) \
                rest_ -= searched_.sums[fenwick_slot(index_ += step_)]; \
        index_; \
    })

#define FENWICK_FREE(tree) free((tree).sums)

#endif
