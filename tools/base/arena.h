/* Memory that is freed all at once. A zeroed Arena is empty; one thread uses it at a time.
   Running out of memory ends the program with status 2, so no caller checks for null. */
#pragma once

#include <stddef.h>

typedef struct {
    struct ArenaBlock *blocks;
    char *next;
    size_t room;
} Arena;

/* The bytes are not cleared. */
void *arena_alloc(Arena *arena, size_t size);
void *arena_zeroed(Arena *arena, size_t count, size_t size);
/* May move the bytes. `old` may be null. */
void *arena_resize(Arena *arena, void *old, size_t old_size, size_t new_size);
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_zeroed(arena, count, sizeof(Type)))
