/* Manacher's method finds all palindromes of a text, or of any other array whose items compare
   with ==, in O(count). Centre 2i is item i, and centre 2i + 1 is the gap after it. */
#ifndef OJPACK_PALINDROME_H
#define OJPACK_PALINDROME_H

#include <assert.h>

/* Sets lengths[c] to the length of the longest palindrome around each of the 2 * count - 1 centres.
   Inside the palindrome that reaches furthest so far, a centre starts from its mirror's length. */
#define PALINDROME_LENGTHS(items, count, lengths) \
    do { \
        __typeof__(*(items)) *items_ = (items); \
        int count_ = (count), *lengths_ = (lengths); \
        assert(count_ >= 0); \
        for (int centre_ = 0, best_ = 0, reach_ = 0; centre_ < 2 * count_ - 1; centre_++) { \
            int end_ = centre_ / 2 + 1; /* the palindrome is centre_ + 1 - end_..end_ - 1 */ \
            if (end_ < reach_) { \
                end_ += lengths_[2 * best_ - centre_] / 2; \
                if (end_ > reach_) end_ = reach_; \
            } \
            while (end_ < count_ && end_ <= centre_ && items_[end_] == items_[centre_ - end_]) \
                end_++; \
            lengths_[centre_] = 2 * end_ - centre_ - 1; \
            if (end_ > reach_) best_ = centre_, reach_ = end_; \
        } \
    } while (0)

/* Whether items start..end-1 are a palindrome. O(1). */
static inline int palindrome_test(const int *lengths, int start, int end) {
    assert(0 <= start && start <= end);
    return start == end || lengths[start + end - 1] >= end - start;
}

#endif
