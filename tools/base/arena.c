#include "base/arena.h"

#include <stdckdint.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An allocation of LARGE bytes or more has a block to itself, which realloc can grow. Sanitized
   builds treat them all so, to let ASan see where each one ends. */
#ifdef OJPACK_SANITIZED
enum { LARGE = 1 };
#else
enum { LARGE = 8 << 10 };
#endif
/* The first block is small, because a check keeps one nearly empty arena for each solution. */
enum { FIRST_BLOCK_SIZE = 2 << 10, SHARED_BLOCK_SIZE = 32 << 10 };

typedef struct ArenaBlock {
    struct ArenaBlock *older, *newer;
    alignas(max_align_t) char bytes[];
} ArenaBlock;

[[noreturn]] static void out_of_memory() {
    fputs("ojpack: out of memory\n", stderr);
    _Exit(2);
}

static ArenaBlock *resize_block(ArenaBlock *block, size_t size) {
    block = size <= PTRDIFF_MAX - sizeof *block ? realloc(block, sizeof *block + size) : nullptr;
    if (!block) out_of_memory();
    return block;
}

static char *link_block(Arena *arena, ArenaBlock *block) {
    if (block->older) block->older->newer = block;
    *(block->newer ? &block->newer->older : &arena->blocks) = block;
    return block->bytes;
}

static char *add_block(Arena *arena, size_t size) {
    ArenaBlock *block = resize_block(nullptr, size);
    block->older = arena->blocks;
    block->newer = nullptr;
    return link_block(arena, block);
}

void *arena_alloc(Arena *arena, size_t size) {
    if (size >= LARGE) return add_block(arena, size);
    size = (size + alignof(max_align_t) - 1) & -alignof(max_align_t);
    if (size >= arena->room) {
        bool is_first = !arena->blocks && size < FIRST_BLOCK_SIZE;
        arena->room = is_first ? FIRST_BLOCK_SIZE : SHARED_BLOCK_SIZE;
        arena->next = add_block(arena, arena->room);
    }
    arena->next += size;
    arena->room -= size;
    return arena->next - size;
}

void *arena_zeroed(Arena *arena, size_t count, size_t size) {
    size_t total;
    if (ckd_mul(&total, count, size)) out_of_memory();
    return memset(arena_alloc(arena, total), 0, total);
}

void *arena_resize(Arena *arena, void *old, size_t old_size, size_t new_size) {
    if (old_size >= LARGE && new_size >= LARGE) {
        ArenaBlock *block = (ArenaBlock *)((char *)old - offsetof(ArenaBlock, bytes));
        return link_block(arena, resize_block(block, new_size));
    }
    void *moved = arena_alloc(arena, new_size);
    return old ? memcpy(moved, old, old_size < new_size ? old_size : new_size) : moved;
}

void arena_free(Arena *arena) {
    for (ArenaBlock *block = arena->blocks, *older; block; block = older) {
        older = block->older;
        free(block);
    }
    *arena = (Arena){};
}
