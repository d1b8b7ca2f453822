/* Lists the items 0..count-1 by their labels, such as the vertices of each component. It is a
   counting sort: O(count + label_count). */
#ifndef OJPACK_GROUPS_H
#define OJPACK_GROUPS_H

#include <assert.h>
#include <stdlib.h>

/* The items with label g are members[start[g]..start[g + 1] - 1], in rising order. */
typedef struct {
    int *start, *members;
} Groups;

/* Loops with the int `item` as each item that has the label. */
#define GROUPS_EACH(item, groups, label) \
    for (int place_ = (groups)->start[label], item; \
         place_ < (groups)->start[(label) + 1] && ((item) = (groups)->members[place_], 1); \
         place_++)

static inline Groups groups_new(const int *labels, int count, int label_count) {
    assert(count >= 0 && label_count >= 0);
    Groups groups = {calloc(label_count + 1, sizeof(int)), malloc((count + 1) * sizeof(int))};
    for (int item = 0; item < count; item++) {
        assert(0 <= labels[item] && labels[item] < label_count);
        groups.start[labels[item]]++;
    }
    for (int label = 0; label < label_count; label++)
        groups.start[label + 1] += groups.start[label];
    for (int item = count - 1; item >= 0; item--)
        groups.members[--groups.start[labels[item]]] = item;
    return groups;
}

static inline int groups_size(const Groups *groups, int label) {
    return groups->start[label + 1] - groups->start[label];
}

static inline void groups_free(Groups *groups) {
    free(groups->start);
    free(groups->members);
}

#endif
