/* A 128-bit fingerprint of content, for cache keys. It guards against accidents, not attackers. */
#pragma once

#include "base/str.h"

typedef struct {
    uint64_t low, high;
} Hash;

enum { HASH_LANES = 4, HASH_BLOCK = 16 * HASH_LANES };

/* A zeroed Hasher is ready. The result does not depend on how the bytes are split among calls. */
typedef struct {
    Hash lanes[HASH_LANES];
    uint64_t size;
    char pending[HASH_BLOCK];
} Hasher;

void hasher_add(Hasher *hasher, Str bytes);
Hash hasher_result(const Hasher *hasher);

Hash hash_of(Str bytes);
/* Returns the hash of `key` followed by `field`. */
Hash hash_with(Hash key, Str field);
#define HASH_WITH_VALUE(key, value) hash_with(key, (Str){(const char *)&(value), sizeof(value)})

static inline bool hash_equal(Hash a, Hash b) { return a.low == b.low && a.high == b.high; }
const char *hash_hex(Arena *arena, Hash hash);
