#include "spec/value_set.h"

/* The slot that holds the value, or the free one where it belongs. */
static uint64_t *find_slot(const ValueSet *set, uint64_t value) {
    size_t mask = set->capacity - 1, slot = mix_bits(value) & mask;
    while (set->slots[slot] && set->slots[slot] != value) slot = (slot + 1) & mask;
    return &set->slots[slot];
}

bool value_set_has(const ValueSet *set, uint64_t value) {
    return value ? set->capacity && *find_slot(set, value) : set->has_zero;
}

static void grow(ValueSet *set) {
    ValueSet old = *set;
    set->arena = (Arena){};
    set->capacity = size_max(64, 4 * old.capacity);
    set->slots = ARENA_NEW(&set->arena, uint64_t, set->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i]) *find_slot(set, old.slots[i]) = old.slots[i];
    arena_free(&old.arena);
}

void value_set_add(ValueSet *set, uint64_t value) {
    set->has_zero |= !value;
    if (2 * set->count >= set->capacity) grow(set);
    uint64_t *slot = find_slot(set, value);
    set->count += *slot != value;
    *slot = value;
}

void value_set_clear(ValueSet *set) {
    arena_free(&set->arena);
    *set = (ValueSet){};
}
