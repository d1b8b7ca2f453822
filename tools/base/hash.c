#include "base/hash.h"

#include "base/vec.h"

#include <inttypes.h>

/* The fractional bits of the square roots of 2, 3 and 5, made odd. */
static const uint64_t ROOT2 = 0x6A09E667F3BCC909, ROOT3 = 0xBB67AE8584CAA73B,
                      ROOT5 = 0x3C6EF372FE94F82B;

static uint64_t scramble(uint64_t value, uint64_t factor) {
    __uint128_t product = (__uint128_t)(value + ROOT5) * factor;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* Two Feistel rounds: a permutation, so a difference in one block never cancels itself. */
static Hash absorb(Hash state, Hash words) {
    state.low ^= words.low;
    state.high += words.high + scramble(state.low, ROOT2);
    state.low += scramble(state.high, ROOT3);
    return state;
}

static void absorb_blocks(Hash *state, const char *bytes, size_t count) {
    Hash lanes[HASH_LANES];
    memcpy(lanes, state, sizeof lanes);
    for (; count; count--) {
#pragma GCC unroll 4
        for (int i = 0; i < HASH_LANES; i++, bytes += sizeof(Hash)) {
            Hash words;
            memcpy(&words, bytes, sizeof words);
            lanes[i] = absorb(lanes[i], words);
        }
    }
    memcpy(state, lanes, sizeof lanes);
}

void hasher_add(Hasher *hasher, Str bytes) {
    while (bytes.size) {
        size_t held = hasher->size % HASH_BLOCK, taken;
        if (!held && bytes.size >= HASH_BLOCK) {
            taken = bytes.size - bytes.size % HASH_BLOCK;
            absorb_blocks(hasher->lanes, bytes.data, taken / HASH_BLOCK);
        } else {
            taken = size_min(bytes.size, HASH_BLOCK - held);
            memcpy(hasher->pending + held, bytes.data, taken);
            if (held + taken == HASH_BLOCK) absorb_blocks(hasher->lanes, hasher->pending, 1);
        }
        hasher->size += taken;
        bytes = str_drop(bytes, taken);
    }
}

Hash hasher_result(const Hasher *hasher) {
    Hasher padded = *hasher;
    size_t held = padded.size % HASH_BLOCK;
    memset(padded.pending + held, 0, HASH_BLOCK - held);
    absorb_blocks(padded.lanes, padded.pending, 1);
    Hash result = {};
    for (int i = 0; i < HASH_LANES; i++)
        result = absorb(absorb(result, padded.lanes[i]), (Hash){padded.size, i});
    return result;
}

Hash hash_of(Str bytes) { return hash_with((Hash){}, bytes); }

Hash hash_with(Hash key, Str field) {
    Hasher hasher = {};
    hasher_add(&hasher, (Str){(const char *)&key, sizeof key});
    hasher_add(&hasher, field);
    return hasher_result(&hasher);
}

const char *hash_hex(Arena *arena, Hash hash) {
    return str_format(arena, "%016" PRIx64 "%016" PRIx64, hash.high, hash.low);
}
