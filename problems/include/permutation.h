/* Steps through the arrangements of an array in dictionary order. Equal items give no repeats.
   A step is O(count) at worst, and O(1) on average when the items differ. */
#ifndef OJPACK_PERMUTATION_H
#define OJPACK_PERMUTATION_H

#include "order.h"

#include <assert.h>

/* Makes the next arrangement and returns 1. After the last one, sorts the items and returns 0.
   The longest falling tail cannot grow. So the item before that tail changes places with the least
   larger item in it, and the tail starts again in rising order. */
#define PERMUTATION_NEXT(items, count, before) \
    __extension__({ \
        __auto_type items_ = (items); \
        ptrdiff_t count_ = (count); \
        assert(count_ >= 0); \
        __typeof__(items_) last_ = count_ ? items_ + count_ - 1 : items_, tail_ = last_; \
        while (tail_ != items_ && !ORDER_HOLDS_(before, tail_[-1], tail_[0])) tail_--; \
        if (tail_ != items_) { \
            __typeof__(items_) larger_ = last_; \
            while (!before(tail_[-1], larger_[0])) larger_--; \
            ORDER_SWAP(tail_[-1], larger_[0]); \
        } \
        for (__typeof__(items_) low_ = tail_; low_ < last_; low_++, last_--) \
            ORDER_SWAP(*low_, *last_); \
        tail_ != items_; \
    })

#endif
