/* The lowest of a growing set of lines, at any integer x in low..high. Lines and queries may come
   in any order. Each operation is O(log(high - low)). For the highest line, negate the lines and
   the answer. Every line's value must fit in a long long on all of low..high.

   It is a Li Chao tree. Each node covers a range of x, and keeps the line that is lowest at its
   middle. Two lines cross at most once, so the other line can only be lower in one half, and moves
   down to that child. */
#ifndef OJPACK_LINE_MINIMUM_H
#define OJPACK_LINE_MINIMUM_H

#include "array.h"
#include "order.h"

#include <assert.h>
#include <limits.h>

typedef struct {
    long long slope, intercept;
} LineMinimumLine;

typedef struct {
    LineMinimumLine line;
    int children[2]; /* 0 where there is none; node 0 is the root */
} LineMinimumNode;

typedef struct {
    long long low, high;
    ARRAY_OF(LineMinimumNode) nodes;
} LineMinimum;

static inline LineMinimum line_minimum_new(long long low, long long high) {
    assert(LLONG_MIN / 2 < low && low <= high && high < LLONG_MAX / 2);
    return (LineMinimum){.low = low, .high = high};
}

static inline void line_minimum_free(LineMinimum *lines) { ARRAY_FREE(lines->nodes); }

static inline long long line_minimum_value(LineMinimumLine line, long long x) {
    return line.slope * x + line.intercept;
}

static inline int line_minimum_is_below(LineMinimumLine a, LineMinimumLine b, long long x) {
    return line_minimum_value(a, x) < line_minimum_value(b, x);
}

/* Adds the line y = slope * x + intercept. */
static inline void line_minimum_add(LineMinimum *lines, long long slope, long long intercept) {
    LineMinimumLine line = {slope, intercept};
    long long low = lines->low, high = lines->high;
    for (int index = 0; index < lines->nodes.count;) {
        LineMinimumNode *node = &lines->nodes.at[index];
        long long middle = low + (high - low) / 2;
        if (line_minimum_is_below(line, node->line, middle)) ORDER_SWAP(line, node->line);
        int goes_right = line.slope < node->line.slope;
        if (!line_minimum_is_below(line, node->line, goes_right ? high : low)) return;
        low = goes_right ? middle + 1 : low;
        high = goes_right ? high : middle - 1;
        if (!node->children[goes_right]) node->children[goes_right] = lines->nodes.count;
        index = node->children[goes_right];
    }
    ARRAY_PUSH(lines->nodes, (LineMinimumNode){line, {0, 0}});
}

/* The least y at x. There must be a line. */
static inline long long line_minimum_at(const LineMinimum *lines, long long x) {
    assert(lines->nodes.count > 0 && lines->low <= x && x <= lines->high);
    long long low = lines->low, high = lines->high, least = LLONG_MAX;
    int index = 0;
    do {
        const LineMinimumNode *node = &lines->nodes.at[index];
        least = ORDER_MIN(least, line_minimum_value(node->line, x));
        long long middle = low + (high - low) / 2;
        low = x > middle ? middle + 1 : low;
        high = x > middle ? high : middle - 1;
        index = node->children[x > middle];
    } while (index);
    return least;
}

#endif
