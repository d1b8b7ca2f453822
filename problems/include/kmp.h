/* Knuth, Morris and Pratt's search, for a text or any other array whose items compare with ==.
   O(length of the text + length of the pattern). */
#ifndef OJPACK_KMP_H
#define OJPACK_KMP_H

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Updates how much of the pattern is matched when `item` comes next. After a mismatch, the longest
   border of the matched part is still matched. */
#define KMP_STEP_(matched, pattern, borders, item) \
    do { \
        while ((matched) > 0 && (pattern)[matched] != (item)) \
            (matched) = (borders)[(matched) - 1]; \
        if ((pattern)[matched] == (item)) (matched)++; \
    } while (0)

/* The failure function. A border is a prefix that is also a suffix, and is not the whole.
   Sets borders[i] to the length of the longest border of items[0..i]. */
#define KMP_BORDERS(items, count, borders) \
    do { \
        __typeof__(*(items)) *kmp_items_ = (items); \
        int kmp_count_ = (count), *kmp_borders_ = (borders); \
        assert(kmp_count_ >= 0); \
        for (int end_ = 0, border_ = 0; end_ < kmp_count_; end_++) { \
            if (end_ > 0) KMP_STEP_(border_, kmp_items_, kmp_borders_, kmp_items_[end_]); \
            kmp_borders_[end_] = border_; \
        } \
    } while (0)

/* Returns how often the pattern occurs, overlaps included. Writes where each match starts, unless
   `starts` is NULL. While nothing is matched, it skips to a place where the pattern's first and
   last letters both fit. */
#define KMP_FIND_ALL(text, text_length, pattern, pattern_length, starts) \
    __extension__({ \
        __typeof__(*(text)) *text_ = (text); \
        __typeof__(*(pattern)) *pattern_ = (pattern); \
        int length_ = (text_length), goal_ = (pattern_length), *starts_ = (starts), found_ = 0; \
        assert(length_ >= 0 && goal_ > 0); \
        int *borders_ = malloc(goal_ * sizeof *borders_); \
        KMP_BORDERS(pattern_, goal_, borders_); \
        for (int at_ = 0, matched_ = 0; at_ < length_; at_++) { \
            if (sizeof *text_ == 1 && sizeof *pattern_ == 1 && matched_ == 0) { \
                __typeof__(text_) next_ = \
                    memchr(text_ + at_, *(const char *)pattern_, length_ - at_); \
                if (!next_ || (at_ = next_ - text_) > length_ - goal_) break; \
                if (next_[goal_ - 1] != pattern_[goal_ - 1]) continue; \
            } \
            KMP_STEP_(matched_, pattern_, borders_, text_[at_]); \
            if (matched_ < goal_) continue; \
            if (starts_) starts_[found_] = at_ + 1 - goal_; \
            found_++; \
            matched_ = borders_[goal_ - 1]; \
        } \
        free(borders_); \
        found_; \
    })

#endif
