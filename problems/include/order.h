/* Orders for the containers, and small tools that compare. An order is a function or macro that
   says whether its first argument comes strictly before its second. */
#ifndef OJPACK_ORDER_H
#define OJPACK_ORDER_H

#include "misuse.h"

#include <stddef.h>
#include <string.h>

/* The unary plus refuses strings, of which `<` would compare the addresses. */
#define ORDER_LESS(a, b) (+(a) < +(b))    /* for strings, use ORDER_TEXT_LESS */
#define ORDER_GREATER(a, b) (+(a) > +(b)) /* for strings, use ORDER_TEXT_GREATER */

#define ORDER_TEXT_LESS(a, b) (strcmp(a, b) < 0)
#define ORDER_TEXT_GREATER(a, b) (strcmp(a, b) > 0)

/* before(a, b), as 0 or 1. */
#define ORDER_HOLDS_(before, a, b) \
    __extension__({ \
        int holds_ = !!before(a, b); \
        MISUSE_IF(holds_ && before(b, a), "an order must be like a < b, not a - b or a <= b"); \
        holds_; \
    })

#define ORDER_MIN(a, b) \
    __extension__({ \
        __auto_type min_a_ = +(a); \
        __auto_type min_b_ = +(b); \
        min_b_ < min_a_ ? min_b_ : min_a_; \
    })

#define ORDER_MAX(a, b) \
    __extension__({ \
        __auto_type max_a_ = +(a); \
        __auto_type max_b_ = +(b); \
        max_b_ > max_a_ ? max_b_ : max_a_; \
    })

/* Exchanges two variables of one type, which may be an array. */
#define ORDER_SWAP(a, b) \
    __extension__({ \
        __auto_type swap_a_ = &(a); \
        __auto_type swap_b_ = &(b); \
        _Static_assert(__builtin_types_compatible_p(__typeof__(*swap_a_), __typeof__(*swap_b_)), \
                       "ORDER_SWAP needs two variables of one type"); \
        char held_[sizeof *swap_a_]; \
        memcpy(held_, swap_a_, sizeof held_); \
        memmove(swap_a_, swap_b_, sizeof held_); \
        (void)memcpy(swap_b_, held_, sizeof held_); \
    })

/* Reverses items[0..count-1]. O(count). */
#define ORDER_REVERSE(items, count) \
    do { \
        __extension__ __auto_type reversed_ = (items); \
        for (ptrdiff_t head_ = 0, tail_ = (ptrdiff_t)(count) - 1; head_ < tail_; head_++, tail_--) \
            ORDER_SWAP(reversed_[head_], reversed_[tail_]); \
    } while (0)

/* The first `index` in 0..count-1 at which the condition is false, or count. The condition must
   stay false from there on. The answer is one of span_ numbers from first_ on, and each step keeps
   half of them. O(log count), with no branch to mispredict. */
#define ORDER_FIRST_FALSE(index, count, condition) \
    __extension__({ \
        int first_ = 0, limit_ = (count); \
        for (unsigned span_ = ORDER_MAX(limit_, 0) + 1u; span_ > 1; span_ -= span_ / 2) { \
            int(index) = first_ + span_ / 2 - 1; \
            first_ = (condition) ? (index) + 1 : first_; \
        } \
        first_; \
    })

#endif
