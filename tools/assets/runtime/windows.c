/* Makes qsort and rand behave as they may on Windows. glibc's qsort is a merge sort, which is
   stable and only ever asks "is a > b?". Windows has a quicksort, which is not, and asks both ways.
   Its rand gives only 15 bits. */
#include "report.h"

#include <stddef.h>

typedef int Comparator(const void *, const void *);

void real_qsort(void *items, size_t count, size_t size, Comparator *compare) WRAPPED(qsort);
int real_rand(void) WRAPPED(rand);
void unstable_qsort(void *items, size_t count, size_t size, Comparator *compare) WRAPPER(qsort);
int short_rand(void) WRAPPER(rand);

/* Only a sanitized build can report. */
#pragma weak ojpack_report

static _Thread_local Comparator *user_compare;

static int checked_compare(const void *a, const void *b) {
    int order = user_compare(a, b), reverse = user_compare(b, a);
    if ((order > 0 && reverse == 0) || (reverse > 0 && order == 0))
        ojpack_report("bad-comparator", "", "");
    return order;
}

/* Sorting the reversed items gives equal ones in an order that a stable sort never does. */
void unstable_qsort(void *items, size_t count, size_t size, Comparator *compare) {
    for (size_t i = 0; i < count / 2; i++) {
        char *a = (char *)items + i * size, *b = (char *)items + (count - 1 - i) * size;
        for (size_t j = 0; j < size; j++) {
            char byte = a[j];
            a[j] = b[j];
            b[j] = byte;
        }
    }
    Comparator *outer = user_compare;
    user_compare = compare;
    real_qsort(items, count, size, ojpack_report ? checked_compare : compare);
    user_compare = outer;
}

int short_rand(void) { return real_rand() & 0x7FFF; }
