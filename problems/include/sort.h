/* Sorting, selection and binary search for an array of any type, rows of a matrix included. Both
   sorts are stable, and take room for a second copy. */
#ifndef OJPACK_SORT_H
#define OJPACK_SORT_H

#include "order.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* An assignment that also works for items that are arrays. */
#define SORT_MOVE_(to, from) memcpy(&(to), &(from), sizeof(to))

/* Merges from[start..middle-1] and from[middle..end-1] into `to`, from both ends at once.
   Their lengths differ by one at most, so neither can run out and no step has to branch. */
#define SORT_MERGE_(to, from, start, middle, end, before) \
    do { \
        __typeof__(from) left_ = (from) + (start), right_ = (from) + (middle); \
        __typeof__(from) left_end_ = right_, right_end_ = (from) + (end); \
        __typeof__(to) front_ = (to) + (start), back_ = (to) + (end) - 1; \
        for (; front_ < back_; front_++, back_--) { \
            size_t swap_ = ORDER_HOLDS_(before, right_[0], left_[0]); \
            SORT_MOVE_(*front_, *(swap_ ? right_ : left_)); \
            right_ += swap_; \
            left_ += 1 - swap_; \
            swap_ = ORDER_HOLDS_(before, right_end_[-1], left_end_[-1]); \
            SORT_MOVE_(*back_, (swap_ ? left_end_ : right_end_)[-1]); \
            left_end_ -= swap_; \
            right_end_ -= 1 - swap_; \
        } \
        if (front_ == back_) SORT_MOVE_(*front_, *(left_ < left_end_ ? left_ : right_)); \
    } while (0)

/* Items that only rise or only fall need no merging. Returns whether they did, and are sorted. */
#define SORT_ONE_RUN_(items, count, before) \
    __extension__({ \
        int falls_ = ORDER_HOLDS_(before, (items)[1], (items)[0]); \
        size_t run_ = 2; \
        while (run_ < (count) && falls_ == ORDER_HOLDS_(before, (items)[run_], (items)[run_ - 1])) \
            run_++; \
        if (falls_) ORDER_REVERSE(items, run_); \
        run_ == (count); \
    })

/* A merge sort: O(n log n) on every input. Each pass sees the array as 2^depth even parts, and
   merges the two halves of each. */
#define SORT_BY(items, count, before) \
    do { \
        __typeof__(*(items)) *items_ = (items); \
        unsigned long long count_ = (count); \
        assert((long long)count_ >= 0); \
        if (count_ < 2 || SORT_ONE_RUN_(items_, count_, before)) break; \
        __typeof__(items_) spare_ = malloc(count_ * sizeof *items_), from_ = items_, to_ = spare_; \
        for (int depth_ = 63 - __builtin_clzll(count_ - 1); depth_ >= 0; depth_--) { \
            for (size_t part_ = 0, start_ = 0, end_; start_ < count_; part_++, start_ = end_) { \
                size_t middle_ = (2 * part_ + 1) * count_ >> (depth_ + 1); \
                end_ = (part_ + 1) * count_ >> depth_; \
                if (end_ - start_ > 64 && \
                    !ORDER_HOLDS_(before, from_[middle_], from_[middle_ - 1])) \
                    memcpy(to_ + start_, from_ + start_, (end_ - start_) * sizeof *items_); \
                else \
                    SORT_MERGE_(to_, from_, start_, middle_, end_, before); \
            } \
            ORDER_SWAP(from_, to_); \
        } \
        if (from_ == spare_) memcpy(items_, spare_, count_ * sizeof *items_); \
        free(spare_); \
    } while (0)

/* One pass of a counting sort, by the `bits` bits at `shift` of each key's distance from `low`. */
#define SORT_BY_DIGIT_(to, from, count, key, low, shift, bits) \
    do { \
        unsigned starts_[(1 << SORT_MAX_DIGIT_BITS) + 1], mask_ = (1u << (bits)) - 1; \
        memset(starts_, 0, (mask_ + 2) * sizeof *starts_); \
        for (size_t i_ = 0; i_ < (count); i_++) \
            starts_[((key((from)[i_]) - (low)) >> (shift) & mask_) + 1]++; \
        for (unsigned digit_ = 0; digit_ < mask_; digit_++) \
            starts_[digit_ + 1] += starts_[digit_]; \
        for (size_t i_ = 0; i_ < (count); i_++) { \
            unsigned place_ = starts_[(key((from)[i_]) - (low)) >> (shift) & mask_]++; \
            SORT_MOVE_((to)[place_], (from)[i_]); \
        } \
    } while (0)

enum { SORT_MAX_DIGIT_BITS = 11 };

/* Sorts by the integer that the function or macro `key` gives for each item, smallest first.
   A radix sort: O(n) for each 11 bits in the spread of the keys. */
#define SORT_BY_KEY(items, count, key) \
    do { \
        __typeof__(*(items)) *items_ = (items); \
        size_t count_ = (count); \
        assert((ptrdiff_t)count_ >= 0); \
        if (count_ < 2) break; \
        size_t rises_ = 0, falls_ = 0; \
        __extension__ __auto_type least_ = key(items_[0]) | 0; /* refuses a double */ \
        __typeof__(least_) most_ = least_; \
        for (size_t i_ = 1; i_ < count_; i_++) { \
            __typeof__(least_) key_ = key(items_[i_]); \
            rises_ += key_ >= most_; \
            falls_ += key_ < least_; \
            least_ = ORDER_MIN(least_, key_); \
            most_ = ORDER_MAX(most_, key_); \
        } \
        if (falls_ == count_ - 1) ORDER_REVERSE(items_, count_); \
        if (falls_ == count_ - 1 || rises_ == count_ - 1) break; \
        unsigned long long low_ = least_, spread_ = most_ - low_; \
        int bits_ = ORDER_MIN(64 - __builtin_clzll(count_), SORT_MAX_DIGIT_BITS); \
        __typeof__(items_) spare_ = malloc(count_ * sizeof *items_), from_ = items_, to_ = spare_; \
        for (int shift_ = 0; shift_ < 64 && spread_ >> shift_; shift_ += bits_) { \
            SORT_BY_DIGIT_(to_, from_, count_, key, low_, shift_, bits_); \
            ORDER_SWAP(from_, to_); \
        } \
        if (from_ == spare_) memcpy(items_, spare_, count_ * sizeof *items_); \
        free(spare_); \
    } while (0)

#define SORT_ITSELF_(item) (item)

/* Sorts integers of any type, smallest first, by radix. */
#define SORT_INTEGERS(items, count) SORT_BY_KEY(items, count, SORT_ITSELF_)

/* Keeps the first of each run of equal items in a sorted array, and returns their count. O(n).
   The items before the first repeat stay where they are. */
#define SORT_UNIQUE(items, count, before) \
    __extension__({ \
        __typeof__(*(items)) *items_ = (items); \
        ptrdiff_t count_ = (count), kept_ = count_ > 0; \
        while (kept_ < count_ && ORDER_HOLDS_(before, items_[kept_ - 1], items_[kept_])) kept_++; \
        for (ptrdiff_t i_ = kept_ + 1; i_ < count_; i_++) { \
            if (!ORDER_HOLDS_(before, items_[kept_ - 1], items_[i_])) continue; \
            SORT_MOVE_(items_[kept_], items_[i_]); \
            kept_++; \
        } \
        (int)kept_; \
    })

#define SORT_VALUE_(pair) ((pair).value)

/* Coordinate compression of integers. Sets ranks[i] to the number of distinct values below
   values[i]. Leaves the distinct values sorted at the start of `values`, and returns their count.
   It costs one SORT_BY_KEY. */
#define SORT_COMPRESS(values, count, ranks) \
    __extension__({ \
        __typeof__(*(values)) *values_ = (values); \
        int total_ = (count), *ranks_ = (ranks), distinct_ = 0; \
        assert(total_ >= 0); \
        struct { \
            __typeof__(*values_) value; \
            int index; \
        } *pairs_ = malloc((total_ + 1u) * sizeof *pairs_); \
        for (int i_ = 0; i_ < total_; i_++) pairs_[i_] = (__typeof__(*pairs_)){values_[i_], i_}; \
        SORT_BY_KEY(pairs_, total_, SORT_VALUE_); \
        for (int i_ = 0; i_ < total_; i_++) { \
            distinct_ += !i_ || pairs_[i_].value != pairs_[i_ - 1].value; \
            values_[distinct_ - 1] = pairs_[i_].value; \
            ranks_[pairs_[i_].index] = distinct_ - 1; \
        } \
        free(pairs_); \
        distinct_; \
    })

/* Moves the items of start..end-1 for which `goes_first` holds to the front, and returns where they
   end. The condition sees each item as items[i_]. Always swapping leaves no branch to mispredict.
 */
#define SORT_PARTITION_(items, start, end, goes_first) \
    __extension__({ \
        size_t border_ = (start); \
        for (size_t i_ = border_; i_ < (end); i_++) { \
            int moves_ = (goes_first); \
            ORDER_SWAP((items)[border_], (items)[i_]); \
            border_ += moves_; \
        } \
        border_; \
    })

/* Puts at `index` the item that a sort would put there, with no later item on its left and no
   earlier item on its right. Quickselect with a pseudo-random pivot: O(n), expected. */
#define SORT_SELECT(items, count, before, index) \
    do { \
        __typeof__(*(items)) *items_ = (items), pivot_[1]; \
        size_t start_ = 0, end_ = (count), index_ = (index); \
        assert(index_ < end_); \
        if (end_ < 2 || SORT_ONE_RUN_(items_, end_, before)) break; \
        for (unsigned long long random_ = end_; start_ <= index_ && end_ - start_ > 1;) { \
            random_ = random_ * 6364136223846793005 + 1442695040888963407; \
            SORT_MOVE_(pivot_[0], items_[start_ + (random_ >> 33) % (end_ - start_)]); \
            size_t split_ = SORT_PARTITION_(items_, start_, end_, \
                                            ORDER_HOLDS_(before, items_[i_], pivot_[0])); \
            if (index_ < split_) \
                end_ = split_; \
            else if (split_ > start_) \
                start_ = split_; \
            else /* nothing comes before the pivot, so pass the items that equal it */ \
                start_ = SORT_PARTITION_(items_, start_, end_, \
                                         !ORDER_HOLDS_(before, pivot_[0], items_[i_])); \
        } \
    } while (0)

/* In a long range, a step of a binary search prefetches both items that may come next. */
#define SORT_PREFETCH_(item, span) \
    __extension__({ \
        if ((span) > 32) __builtin_prefetch((item) - (span) / 4); \
        if ((span) > 32) __builtin_prefetch((item) + (span) / 4); \
    })

/* How many of the sorted items come before the key. O(log n). */
#define SORT_LOWER_BOUND(items, count, before, ...) \
    __extension__({ \
        __auto_type key_ = (__VA_ARGS__); \
        __auto_type sorted_ = (items); \
        ORDER_FIRST_FALSE(i_, count, \
                          (SORT_PREFETCH_(sorted_ + i_, span_), before(sorted_[i_], key_))); \
    })

/* How many of the sorted items do not come after the key. O(log n). */
#define SORT_UPPER_BOUND(items, count, before, ...) \
    __extension__({ \
        __auto_type key_ = (__VA_ARGS__); \
        __auto_type sorted_ = (items); \
        ORDER_FIRST_FALSE(i_, count, \
                          (SORT_PREFETCH_(sorted_ + i_, span_), !before(key_, sorted_[i_]))); \
    })

#endif
