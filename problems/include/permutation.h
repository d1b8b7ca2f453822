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
        ptrdiff_t count_ = (count), rise_ = count_ - 2; \
        assert(count_ >= 0); \
        while (rise_ >= 0 && !ORDER_HOLDS_(before, items_[rise_], items_[rise_ + 1])) rise_--; \
        if (rise_ >= 0) { \
            ptrdiff_t larger_ = count_ - 1; \
            while (!before(items_[rise_], items_[larger_])) larger_--; \
            ORDER_SWAP(items_[rise_], items_[larger_]); \
        } \
        if (count_ > 1) ORDER_REVERSE(items_ + rise_ + 1, count_ - rise_ - 1); \
        rise_ >= 0; \
    })

#endif
