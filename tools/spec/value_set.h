/* A hash set of 64-bit values. A zeroed ValueSet is empty. */
#pragma once

#include "spec/syntax.h"

typedef struct {
    Arena arena;
    uint64_t *slots; /* 0 marks a free one */
    size_t count, capacity;
    bool has_zero;
} ValueSet;

bool value_set_has(const ValueSet *set, uint64_t value);
void value_set_add(ValueSet *set, uint64_t value);
/* Frees its memory too. */
void value_set_clear(ValueSet *set);
