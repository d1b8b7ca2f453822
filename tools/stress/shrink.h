/* Makes a failing sequence of numbers shorter, and its numbers lower, for as long as it still
   fails. It knows nothing of what they mean. */
#pragma once

#include "base/vec.h"

#include <stdint.h>

typedef struct {
    uint64_t value;
    size_t tag; /* the caller's; it stays with its item */
} Item;

typedef struct {
    Item *at;
    size_t count;
} Items;

typedef enum { TRY_FAILS, TRY_PASSES, TRY_ILLEGAL, TRY_GIVE_UP } TryResult;

/* Tries a candidate. It may rewrite the items into what was really used: fewer of them, or lower.
   A candidate that fails without needing more items than the best so far becomes the best. */
typedef TryResult Trier(void *context, Items *candidate, const Items *best);

/* Whether `a` comes before `b`: shorter, or else lower at the first difference. */
bool shrink_is_simpler(Items a, Items b);

/* Shrinks `items` in place. The same answers lead to the same candidates, and their number is
   bounded. */
void shrink(Items *items, Trier *trier, void *context);
