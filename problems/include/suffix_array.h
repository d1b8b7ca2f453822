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
#include <string.h>

/* The letters lie in 0..alphabet-1. They are bytes where possible, since bytes fit the cache. */
typedef struct {
    void *letters;
    int has_ints, count, alphabet;
} SuffixArrayText;

typedef struct {
    int *start; /* start[r] is where the r-th smallest suffix begins */
    int count;
    SuffixArrayText text;
} SuffixArray;

/* Inlining makes has_ints a constant, so each kind of text gets its own copy of the loops. */
#define SUFFIX_ARRAY_INLINE_ __attribute__((always_inline)) static inline

SUFFIX_ARRAY_INLINE_ int suffix_array_letter_(SuffixArrayText text, int at) {
    return text.has_ints ? ((int *)text.letters)[at] : ((unsigned char *)text.letters)[at];
}

/* The suffixes that begin with letter c get the ranks bounds[c]..bounds[c + 1] - 1, its bucket.
   The falling ones come first. */
typedef struct {
    int *bounds, *cursors;
    int *valleys, valley_count;
} SuffixArrayBuckets;

/* Finds the bounds, and lists the valleys in the order of the text, just before `end`. */
SUFFIX_ARRAY_INLINE_ SuffixArrayBuckets suffix_array_classify_(SuffixArrayText text, int *end) {
    int *bounds = calloc(2 * (size_t)text.alphabet + 1, sizeof(int)), *valleys = end;
    bounds[suffix_array_letter_(text, 0) + 1]++;
    for (int at = text.count - 1, rises = 0; at > 0; at--) {
        int letter = suffix_array_letter_(text, at);
        int before_rises = suffix_array_letter_(text, at - 1) < letter + rises;
        bounds[letter + 1]++;
        valleys[-1] = at; /* kept only if it is a valley, which saves a branch */
        valleys -= rises > before_rises;
        rises = before_rises;
    }
    for (int letter = 0; letter < text.alphabet; letter++) bounds[letter + 1] += bounds[letter];
    return (SuffixArrayBuckets){bounds, bounds + text.alphabet + 1, valleys, (int)(end - valleys)};
}

/* ~at if the suffix has to wait, else at. A branch here would often be mispredicted. */
SUFFIX_ARRAY_INLINE_ int suffix_array_mark_(int at, int waits) { return at ^ -waits; }

/* The two scans. Each suffix that a scan reads puts the suffix before it in that one's bucket. A
   suffix waits as ~at, which is negative, if the one before it rises and so belongs to the second
   scan. Unless `keeps_all` is set, each used suffix becomes 0, and only the valleys remain. */
SUFFIX_ARRAY_INLINE_ void suffix_array_induce_(SuffixArrayText text, SuffixArrayBuckets buckets,
                                               int *order, int keeps_all) {
    int *cursors = buckets.cursors;
    size_t size = text.alphabet * sizeof *cursors;
    memset(order, 0, text.count * sizeof *order);
    memcpy(cursors, buckets.bounds + 1, size);
    for (int i = buckets.valley_count - 1; i >= 0; i--)
        order[--cursors[suffix_array_letter_(text, buckets.valleys[i])]] = buckets.valleys[i];

    /* Forwards: the falling suffixes. The empty suffix comes before all others, at rank -1. */
    memcpy(cursors, buckets.bounds, size);
    for (int rank = -1; rank < text.count; rank++) {
        int at = (rank < 0 ? text.count : order[rank]) - 1;
        if (at < 0) continue;
        if (!keeps_all && rank >= 0) order[rank] = 0;
        int letter = suffix_array_letter_(text, at);
        order[cursors[letter]++] =
            suffix_array_mark_(at, at > 0 && suffix_array_letter_(text, at - 1) < letter);
    }

    /* Backwards: the rising suffixes. */
    memcpy(cursors, buckets.bounds + 1, size);
    for (int rank = text.count - 1; rank >= 0; rank--) {
        if (order[rank] >= 0) continue;
        int at = ~order[rank] - 1, letter = suffix_array_letter_(text, at);
        order[rank] = keeps_all ? at + 1 : 0;
        order[--cursors[letter]] =
            suffix_array_mark_(at, at > 0 && suffix_array_letter_(text, at - 1) <= letter);
    }
}

/* Numbers the sorted pieces, equal ones alike, in names[valley / 2]. Returns how many differ. A
   piece includes the next valley. Each name's place first holds the piece's length; the last piece
   equals no other, so it gets the length 0. */
SUFFIX_ARRAY_INLINE_ int suffix_array_name_(SuffixArrayText text, const int *valleys,
                                            const int *sorted, int count, int *names) {
    for (int i = 0; i < count; i++)
        names[valleys[i] / 2] = i + 1 < count ? valleys[i + 1] - valleys[i] + 1 : 0;
    int name = -1;
    for (int i = 0, previous = 0, previous_length = -1; i < count; i++) {
        int at = sorted[i], length = names[at / 2], is_same = length == previous_length;
        for (int k = 0; is_same && k < length; k++)
            is_same =
                suffix_array_letter_(text, at + k) == suffix_array_letter_(text, previous + k);
        name += !is_same;
        names[at / 2] = name;
        previous = at;
        previous_length = length;
    }
    return name + 1;
}

static inline void suffix_array_sort_ints_(int *letters, int count, int alphabet, int *order);

/* Fewer than half of the suffixes are valleys. So until the last scans, `order` has room for the
   sorted valleys and then their names, which become the shorter text. */
SUFFIX_ARRAY_INLINE_ void suffix_array_sort_(SuffixArrayText text, int *order) {
    if (text.count == 0) return;
    int room = text.count / 2 + 1, *list = malloc(room * sizeof *list);
    SuffixArrayBuckets buckets = suffix_array_classify_(text, list + room);
    int *valleys = buckets.valleys, count = buckets.valley_count, *names = order + count;
    if (count > 1) {
        suffix_array_induce_(text, buckets, order, 0);
        for (int rank = 0, found = 0; found < count; rank++) {
            order[found] = order[rank];
            found += order[found] > 0;
        }
        int name_count = suffix_array_name_(text, valleys, order, count, names);
        if (name_count < count) {
            for (int i = 0; i < count; i++) names[i] = names[valleys[i] / 2];
            suffix_array_sort_ints_(names, count, name_count, order);
            for (int i = 0; i < count; i++) order[i] = valleys[order[i]];
        }
        memcpy(valleys, order, count * sizeof *order);
    }
    suffix_array_induce_(text, buckets, order, 1);
    free(buckets.bounds);
    free(list);
}

static inline void suffix_array_sort_ints_(int *letters, int count, int alphabet, int *order) {
    suffix_array_sort_((SuffixArrayText){letters, 1, count, alphabet}, order);
}

/* Bytes compare as unsigned, as in strcmp. The text may hold any byte, '\0' too. */
static inline SuffixArray suffix_array_of_text(const char *text, int length) {
    assert(0 <= length && length < 1 << 29);
    SuffixArrayText copy = {memcpy(malloc(length + 1), text, length), 0, length, 256};
    int *start = malloc((length + 1) * sizeof *start);
    suffix_array_sort_(copy, start);
    return (SuffixArray){start, length, copy};
}

/* The values are any int. Their ranks become the letters. */
static inline SuffixArray suffix_array_of_ints(const int *values, int count) {
    assert(0 <= count && count < 1 << 29);
    int *start = malloc((count + 1) * sizeof(int)), *letters = malloc((count + 1) * sizeof(int));
    unsigned largest = 0; /* a negative value counts as a large one */
    for (int i = 0; i < count; i++) {
        start[i] = letters[i] = values[i];
        largest = ORDER_MAX(largest, (unsigned)values[i]);
    }
    /* Values in 0..count-1 can be letters as they are. */
    int alphabet =
        largest < (unsigned)count ? (int)largest + 1 : SORT_COMPRESS(start, count, letters);
    suffix_array_sort_ints_(letters, count, alphabet, start);
    return (SuffixArray){start, count, {letters, 1, count, alphabet}};
}

/* Sets lcp[r] to the length of the longest common prefix of suffixes r and r + 1 in sorted order,
   for r in 0..count-2. In the order of the text, each length is at least the one before minus 1
   (Kasai's lemma), so the comparisons take O(count) in all. */
static inline void suffix_array_lcp(const SuffixArray *suffixes, int *lcp) {
    int count = suffixes->count;
    if (count < 2) return;
    const int *start = suffixes->start;
    SuffixArrayText text = suffixes->text;
    int *slot = malloc(count * sizeof *slot); /* first each suffix's successor, then their length */
    for (int r = 0; r < count; r++) slot[start[r]] = r + 1 < count ? start[r + 1] : count;
    for (int at = 0, length = 0; at < count; at++) {
        int successor = slot[at], longest = count - ORDER_MAX(at, successor);
        if (successor == count) length = 0;
        while (length < longest && suffix_array_letter_(text, at + length) ==
                                       suffix_array_letter_(text, successor + length))
            length++;
        slot[at] = length;
        length -= length > 0;
    }
    for (int r = 0; r + 1 < count; r++) lcp[r] = slot[start[r]];
    free(slot);
}

static inline void suffix_array_free(SuffixArray *suffixes) {
    free(suffixes->start);
    free(suffixes->text.letters);
}

#endif
