#include "../../../problems/include/lazy_segment_tree.h"

#include "tests/harness.h"

#include <string.h>

enum { MAX_COUNT = 140, STEPS = 150 };

/* The hash of a sequence, and the powers of its base. Neither the items nor the updates commute,
   so a wrong order shows. `sum` shows a wrong length. */
typedef struct {
    unsigned hash, power, powers, sum, length;
} Span;

/* x -> scale * x + shift */
typedef struct {
    unsigned scale, shift;
} Line;

static Span span_of(unsigned value) { return (Span){value, 1000003, 1, value, 1}; }

static Span join(Span a, Span b) {
    return (Span){a.hash * b.power + b.hash, a.power * b.power, a.powers * b.power + b.powers,
                  a.sum + b.sum, a.length + b.length};
}

static Span apply(Line line, Span span, int length) {
    span.hash = span.hash * line.scale + span.powers * line.shift;
    span.sum = span.sum * line.scale + length * line.shift;
    return span;
}

static Line compose(Line newer, Line older) {
    return (Line){older.scale * newer.scale, older.shift * newer.scale + newer.shift};
}

static const LAZY_SEGMENT_TREE_RULES(Span,
                                     Line) rules = {join, apply, compose, {.power = 1}, {1, 0}};
typedef LAZY_SEGMENT_TREE_OF(Span, Line) Tree;

static Span model[MAX_COUNT];

static int matches(Span actual, int start, int end) {
    Span expected = rules.identity;
    for (int i = start; i < end; i++) expected = join(expected, model[i]);
    return !memcmp(&actual, &expected, sizeof actual);
}

/* The conditions also check each total that a search tries. */
static void check_searches(Tree *tree, int start, int end) {
    unsigned length = end - start;
    CHECK_INT(LAZY_SEGMENT_TREE_EXTEND_RIGHT(
                  *tree, rules, start, total,
                  (CHECK(matches(total, start, start + total.length)), total.length <= length)),
              end);
    CHECK_INT(LAZY_SEGMENT_TREE_EXTEND_LEFT(
                  *tree, rules, end, total,
                  (CHECK(matches(total, end - total.length, end)), total.length <= length)),
              start);
}

static void take_a_step(Tree *tree) {
    int start = test_random_between(0, tree->count), end = test_random_between(start, tree->count);
    int index = test_random() % tree->count, action = test_random() % 8;
    if (action < 3) {
        Line line = {test_random() | 1, 0};
        line.shift = test_random();
        LAZY_SEGMENT_TREE_UPDATE(*tree, rules, start, end, line);
        for (int i = start; i < end; i++) model[i] = apply(line, model[i], 1);
    } else if (action == 3) {
        model[index] = span_of(test_random());
        LAZY_SEGMENT_TREE_SET(*tree, rules, index, model[index]);
    } else if (action == 4) {
        check_searches(tree, start, end);
    } else {
        CHECK(matches(LAZY_SEGMENT_TREE_RANGE(*tree, rules, start, end), start, end));
        CHECK(matches(LAZY_SEGMENT_TREE_GET(*tree, rules, index), index, index + 1));
    }
}

TEST(matches_a_loop) {
    for (int round = 0; round < MAX_COUNT; round++) {
        int count = round + 1;
        for (int i = 0; i < count; i++) model[i] = span_of(round % 2 ? test_random() : 7);
        Tree tree;
        if (round % 2)
            LAZY_SEGMENT_TREE_BUILD(tree, rules, model, count);
        else
            LAZY_SEGMENT_TREE_INIT(tree, rules, count, span_of(7));
        for (int step = 0; step < STEPS; step++) take_a_step(&tree);
        LAZY_SEGMENT_TREE_FREE(tree);
    }
}
