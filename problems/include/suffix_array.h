/* The suffixes of a text in sorted order, and their common prefixes. O(count), by induced sorting
   (SA-IS, of Nong, Zhang and Chan).

   A suffix "rises" if it is smaller than the next one, and otherwise "falls". A valley is a rising
   suffix after a falling one. Once the valleys are sorted, two scans sort all the suffixes. The
   same scans, started from unsorted valleys, sort the pieces of text between valleys; the valleys
   are then sorted by recursion, on a text that has one letter for each piece. */
#ifndef OJPACK_SUFFIX_ARRAY_H
#define OJPACK_SUFFIX_ARRAY_H

#include "sort.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    int *start; /* start[r] is where the r-th smallest suffix begins */
    int *keys;
    int count;
} SuffixArray;

/* A suffix's key is 4 * its first letter + its shape. The shape is 2 if the suffix rises, plus 1 if
   the one before it rises or does not exist. */
enum { SUFFIX_ARRAY_DOWN, SUFFIX_ARRAY_PEAK, SUFFIX_ARRAY_VALLEY, SUFFIX_ARRAY_UP };

typedef struct {
    const int *keys;
    int count, letters;
    int *sizes;   /* how many suffixes have each key */
    int *cursors; /* where in `queue` the next suffix with each key goes */
    int *queue;
} SuffixArraySort;

/* Gives each key its bucket in the queue. Suffixes that follow a falling one lie in the front part
   and the others in the back part, so each scan reads only what it needs and has no branch to
   mispredict. Returns the size of the front part. */
static inline int suffix_array_lay_out_(SuffixArraySort sort) {
    int front = 0, back = sort.count;
    for (int key = 0, last = 4 * sort.letters - 4; last >= 0; key += 4, last -= 4) {
        sort.cursors[key + SUFFIX_ARRAY_DOWN] = front;
        front += sort.sizes[key + SUFFIX_ARRAY_DOWN];
        sort.cursors[key + SUFFIX_ARRAY_VALLEY] = front;
        front += sort.sizes[key + SUFFIX_ARRAY_VALLEY];
        sort.cursors[last + SUFFIX_ARRAY_UP] = back;
        back -= sort.sizes[last + SUFFIX_ARRAY_UP] + sort.sizes[last + SUFFIX_ARRAY_PEAK];
        sort.cursors[last + SUFFIX_ARRAY_PEAK] = back;
    }
    return front;
}

/* The two scans. Each suffix that they read puts the suffix before it in that one's bucket. The
   valleys end up sorted at the queue's start. Given `ranks`, all suffixes also go to `order`: for
   each letter, falling ones from ranks[2 * letter] up, and rising ones from the next entry down. */
static inline void suffix_array_induce_(SuffixArraySort sort, const int *valleys, int valley_count,
                                        int *ranks, int *order) {
    const int *keys = sort.keys;
    int *queue = sort.queue, *cursors = sort.cursors, front = suffix_array_lay_out_(sort);
    for (int i = 0; i < valley_count; i++) queue[cursors[keys[valleys[i]]]++] = valleys[i];
    /* Forward: the falling suffixes, from the last suffix on. */
    for (int i = 0, at = sort.count - 1;; at = queue[i++] - 1) {
        int key = keys[at];
        queue[cursors[key]++] = at;
        if (ranks) order[ranks[key >> 1]++] = at;
        if (i == front) break;
    }
    /* Backward: the rising ones. The front part is free now, so it takes the valleys. */
    for (int key = SUFFIX_ARRAY_VALLEY, end = 0; key < 4 * sort.letters; key += 4) {
        end += sort.sizes[key];
        cursors[key] = end;
    }
    for (int i = sort.count - 1; i >= front; i--) {
        int at = queue[i] - 1;
        if (at < 0) continue;
        int key = keys[at];
        queue[--cursors[key]] = at;
        if (ranks) order[--ranks[key >> 1]] = at;
    }
}

/* Turns the letters into keys, counts each key, and lists the valleys. Returns where the list
   starts; it ends at `end`. */
static inline int *suffix_array_classify_(int *text, int count, int *sizes, int *end) {
    text[count] = -1;
    for (int i = count - 1, rises = 0; i >= 0; i--) {
        int before_rises = i == 0 || text[i - 1] < text[i] + rises;
        int shape = 2 * rises + before_rises;
        text[i] = 4 * text[i] + shape;
        sizes[text[i]]++;
        end[-1] = i; /* kept only if it is a valley, which saves a branch */
        end -= shape == SUFFIX_ARRAY_VALLEY;
        rises = before_rises;
    }
    return end;
}

/* Numbers the sorted pieces, equal ones alike, in names[valley / 2]. Returns how many differ. */
static inline int suffix_array_name_(const int *keys, const int *valleys, int count, int *names) {
    int name = names[valleys[0] / 2] = 0;
    for (int i = 1; i < count; i++) {
        const int *a = keys + valleys[i - 1], *b = keys + valleys[i];
        while (*a == *b) {
            a++, b++;
            if ((*a & 3) == SUFFIX_ARRAY_VALLEY) break;
        }
        name += *a != *b;
        names[valleys[i] / 2] = name;
    }
    return name + 1;
}

/* The text has letters in 0..letters-1 and room for one more; it is turned into keys. Fewer than
   half of the suffixes are valleys. So until the last scans, `order` has room for their list and
   their names, and `queue` for the shorter text and its own queue. */
static inline void suffix_array_sort_(int *text, int count, int letters, int *order, int *queue) {
    int *sizes = calloc(10 * (size_t)letters, sizeof(int)); /* then the cursors and the ranks */
    int *cursors = sizes + 4 * letters, *ranks = cursors + 4 * letters;
    int *valleys = suffix_array_classify_(text, count, sizes, order + count);
    int pieces = (int)(order + count - valleys);
    SuffixArraySort sort = {text, count, letters, sizes, cursors, queue};
    if (pieces > 1) {
        suffix_array_induce_(sort, valleys, pieces, NULL, NULL);
        int names = suffix_array_name_(text, queue, pieces, order);
        if (names < pieces) {
            for (int i = 0; i < pieces; i++) queue[i] = order[valleys[i] / 2];
            suffix_array_sort_(queue, pieces, names, order, queue + pieces + 1);
            for (int i = 0; i < pieces; i++) queue[i] = valleys[order[i]];
        }
        memcpy(valleys, queue, pieces * sizeof(int));
    }
    for (int letter = 0, rank = 0; letter < letters; letter++) {
        const int *size = sizes + 4 * letter;
        ranks[2 * letter] = rank;
        rank += size[0] + size[1] + size[2] + size[3];
        ranks[2 * letter + 1] = rank;
    }
    suffix_array_induce_(sort, valleys, pieces, ranks, order);
    free(sizes);
}

static inline SuffixArray suffix_array_allocate_(int count) {
    assert(0 <= count && count < 1 << 28);
    return (SuffixArray){malloc((count + 1) * sizeof(int)), malloc((count + 1) * sizeof(int)),
                         count};
}

static inline SuffixArray suffix_array_finish_(SuffixArray suffixes, int letters) {
    if (suffixes.count == 0) return suffixes;
    int *queue = malloc(suffixes.count * sizeof *queue);
    suffix_array_sort_(suffixes.keys, suffixes.count, letters, suffixes.start, queue);
    free(queue);
    return suffixes;
}

/* Bytes compare as unsigned, as in strcmp. The text may hold any byte, '\0' too. */
static inline SuffixArray suffix_array_of_text(const char *text, int length) {
    SuffixArray suffixes = suffix_array_allocate_(length);
    for (int i = 0; i < length; i++) suffixes.keys[i] = (unsigned char)text[i];
    return suffix_array_finish_(suffixes, 256);
}

/* Values outside 0..count-1 are first replaced by their ranks. */
static inline SuffixArray suffix_array_of_ints(const int *values, int count) {
    SuffixArray suffixes = suffix_array_allocate_(count);
    unsigned largest = 0; /* a negative value counts as a large one */
    for (int i = 0; i < count; i++) {
        suffixes.keys[i] = values[i];
        largest = ORDER_MAX(largest, (unsigned)values[i]);
    }
    if (largest < (unsigned)count) return suffix_array_finish_(suffixes, (int)largest + 1);
    int *copy = memcpy(suffixes.start, suffixes.keys, count * sizeof *copy);
    return suffix_array_finish_(suffixes, SORT_COMPRESS(copy, count, suffixes.keys));
}

/* Sets lcp[r] to the length of the longest common prefix of suffixes r and r + 1 in sorted order,
   for r in 0..count-2. In the order of the text, each length is at least the one before minus 1
   (Kasai's lemma), so the comparisons take O(count) in all. */
static inline void suffix_array_lcp(const SuffixArray *suffixes, int *lcp) {
    int count = suffixes->count;
    if (count < 2) return;
    const int *start = suffixes->start, *keys = suffixes->keys;
    int *slot = malloc(count * sizeof *slot); /* first each suffix's successor, then their length */
    for (int r = 0; r < count; r++) slot[start[r]] = r + 1 < count ? start[r + 1] : count;
    for (int at = 0, length = 0; at < count; at++) {
        int successor = slot[at];
        if (successor == count) length = 0;
        while (keys[at + length] >> 2 == keys[successor + length] >> 2) length++;
        slot[at] = length;
        length -= length > 0;
    }
    for (int r = 0; r + 1 < count; r++) lcp[r] = slot[start[r]];
    free(slot);
}

static inline void suffix_array_free(SuffixArray *suffixes) {
    free(suffixes->start);
    free(suffixes->keys);
}

#endif
