/* The Z function, for a text or any other array whose items compare with ==. O(count). */
#ifndef OJPACK_Z_FUNCTION_H
#define OJPACK_Z_FUNCTION_H

#include <assert.h>

/* Sets z[i] to the length of the longest common prefix of the array and its part from i on.
   Items left..right-1 are the match that reaches furthest so far. They repeat the array's start,
   so z[i - left] tells how much is known to match at i. */
#define Z_FUNCTION(items, count, z) \
    do { \
        __typeof__(*(items)) *items_ = (items); \
        int count_ = (count), *z_ = (z); \
        assert(count_ >= 0); \
        if (count_ > 0) z_[0] = count_; \
        for (int i_ = 1, left_ = 0, right_ = 0; i_ < count_; i_++) { \
            if (i_ < right_ && z_[i_ - left_] < right_ - i_) { \
                z_[i_] = z_[i_ - left_]; \
                continue; \
            } \
            left_ = i_; \
            if (right_ < i_) right_ = i_; \
            while (right_ < count_ && items_[right_] == items_[right_ - i_]) right_++; \
            z_[i_] = right_ - i_; \
        } \
    } while (0)

#endif
