/* A hash map of `count` entries. Each bucket is a linked list, and the entries lie in blocks that
   never move. A zeroed map is empty. Each operation is O(1), expected.
   A `char *` key is a string, of which the map keeps its own copy. Other keys are compared as
   bytes: integers, or structs with no padding. */
#ifndef OJPACK_HASH_MAP_H
#define OJPACK_HASH_MAP_H

#include "misuse.h"

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct HashMapLink {
    struct HashMapLink *next;
} HashMapLink;

typedef struct {
    HashMapLink **buckets;
    size_t capacity;      /* the number of buckets, and of entries in all the blocks */
    int bits;             /* capacity is 2^bits */
    HashMapLink *blocks;  /* the first entry of each block only links to the block before */
    HashMapLink *removed; /* entries to use again */
    char *unused;         /* the rest of the newest block */
} HashMapTable;

#define HASH_MAP_OF(Key, Value) \
    struct { \
        HashMapTable table; \
        int count; \
        struct { \
            HashMapLink link; \
            Key key; \
            Value value; \
        } *type; /* never set: the macros take the entry's type from it */ \
    }

/* A map without its types. Inlining the functions that take one makes its sizes constants. */
typedef struct {
    HashMapTable *table;
    int *count;
    size_t entry_size, key_offset, key_size;
    int has_strings;
} HashMapView;

#define HASH_MAP_INLINE_ __attribute__((always_inline)) static inline

#define HASH_MAP_HAS_STRINGS_(map) \
    (__extension__ _Generic((map).type->key, \
         char *: 1, \
         const char *: 1, \
         unsigned char *: 1, \
         const unsigned char *: 1, \
         default: 0))

#define HASH_MAP_VIEW_(map) \
    ((HashMapView){(HashMapTable *)&(map).table, (int *)&(map).count, sizeof *(map).type, \
                   offsetof(__typeof__(*(map).type), key), sizeof(map).type->key, \
                   HASH_MAP_HAS_STRINGS_(map)})

/* Where rivals can write tests against your code, set this from the clock before using any map. */
static uint64_t hash_map_seed;

HASH_MAP_INLINE_ void *hash_map_key(HashMapView map, const HashMapLink *entry) {
    return (char *)entry + map.key_offset;
}

HASH_MAP_INLINE_ char *hash_map_string(const void *key) {
    char *string;
    memcpy(&string, key, sizeof string);
    return string;
}

HASH_MAP_INLINE_ uint64_t hash_map_mix(uint64_t hash) {
    hash *= 0x9E3779B97F4A7C15;
    return (hash ^ hash >> 32) * 0xD6E8FEB86659FD93 >> 32;
}

/* An integer's low bits are added after its high bits are mixed. So consecutive keys never collide,
   and get neighbouring buckets, which the cache serves fastest. */
HASH_MAP_INLINE_ HashMapLink **hash_map_bucket(HashMapView map, const void *key) {
    const unsigned char *bytes = map.has_strings ? hash_map_string(key) : key;
    size_t size = map.has_strings ? strlen((const char *)bytes) : map.key_size;
    uint64_t hash = hash_map_seed, word = 0;
    for (; size > 8; size -= 8, bytes += 8) {
        memcpy(&word, bytes, 8);
        hash = hash_map_mix(hash ^ word) << 24 ^ hash_map_seed;
    }
    word = 0;
    if (map.has_strings)
        while (size--) word = word << 8 | *bytes++;
    else
        memcpy(&word, bytes, size);
    hash = hash_map_mix(hash ^ word >> map.table->bits) + word;
    return &map.table->buckets[hash & (map.table->capacity - 1)];
}

/* The pointer to the key's entry, or the NULL that ends its bucket. */
HASH_MAP_INLINE_ HashMapLink **hash_map_seek(HashMapView map, const void *key) {
    HashMapLink **place = hash_map_bucket(map, key);
    for (; *place; place = &(*place)->next) {
        const void *other = hash_map_key(map, *place);
        if (map.has_strings ? !strcmp(hash_map_string(other), hash_map_string(key))
                            : !memcmp(other, key, map.key_size))
            break;
    }
    return place;
}

HASH_MAP_INLINE_ void *hash_map_find(HashMapView map, const void *key) {
    return *map.count ? *hash_map_seek(map, key) : NULL;
}

HASH_MAP_INLINE_ void hash_map_link(HashMapView map, HashMapLink *entry) {
    HashMapLink **bucket = hash_map_bucket(map, hash_map_key(map, entry));
    entry->next = *bucket;
    *bucket = entry;
}

/* Doubles a full map. Every entry of every block is in use, so the blocks list them in the order
   of memory. The first block has 8 entries, and each later one as many as all before it. */
HASH_MAP_INLINE_ void hash_map_grow(HashMapView map) {
    HashMapTable *table = map.table;
    size_t added = table->capacity ? table->capacity : 8, size = added;
    table->capacity += added;
    table->bits = __builtin_ctz(table->capacity);
    table->buckets = realloc(table->buckets, table->capacity * sizeof *table->buckets);
    memset(table->buckets, 0, table->capacity * sizeof *table->buckets);
    for (HashMapLink *block = table->blocks; block; block = block->next) {
        if (block->next) size /= 2;
        for (size_t i = 1; i <= size; i++)
            hash_map_link(map, (HashMapLink *)((char *)block + i * map.entry_size));
    }
    HashMapLink *block = malloc((added + 1) * map.entry_size);
    block->next = table->blocks;
    table->blocks = block;
    table->unused = (char *)block + map.entry_size;
}

/* Adds a key that is not there yet, with a zeroed value. */
HASH_MAP_INLINE_ void *hash_map_add(HashMapView map, const void *key) {
    HashMapTable *table = map.table;
    if ((size_t)(*map.count)++ == table->capacity) hash_map_grow(map);
    HashMapLink *entry = table->removed;
    if (entry) {
        table->removed = entry->next;
    } else {
        entry = (HashMapLink *)table->unused;
        table->unused += map.entry_size;
    }
    char *copy = NULL;
    if (map.has_strings) {
        size_t size = strlen(hash_map_string(key)) + 1;
        copy = memcpy(malloc(size), hash_map_string(key), size);
    }
    memset(entry, 0, map.entry_size);
    memcpy(hash_map_key(map, entry), map.has_strings ? &copy : key, map.key_size);
    hash_map_link(map, entry);
    return entry;
}

HASH_MAP_INLINE_ int hash_map_remove(HashMapView map, const void *key) {
    if (!*map.count) return 0;
    HashMapLink **place = hash_map_seek(map, key), *entry = *place;
    if (!entry) return 0;
    if (map.has_strings) free(hash_map_string(hash_map_key(map, entry)));
    *place = entry->next;
    entry->next = map.table->removed;
    map.table->removed = entry;
    --*map.count;
    return 1;
}

/* Whether a key of chars holds a word followed by the end of the longer word in the key before it.
   That is what scanf leaves in a buffer that is used twice. */
static inline int hash_map_has_old_letters(const void *key, size_t size) {
    static unsigned char previous[1024];
    const unsigned char *bytes = key;
    if (size > sizeof previous) size = sizeof previous;
    size_t length = 0, old_length = 0;
    while (length < size && bytes[length] >= ' ') length++;
    while (old_length < size && previous[old_length] >= ' ') old_length++;
    int has = length > 0 && length + 1 < old_length && old_length < size && !bytes[length] &&
              !previous[old_length] &&
              !memcmp(bytes + length + 1, previous + length + 1, size - length - 1);
    memcpy(previous, key, size);
    return has;
}

/* Declares wanted_, which holds the key, and view_. */
#define HASH_MAP_PREPARE_(map, ...) \
    __typeof__(__builtin_choose_expr(HASH_MAP_HAS_STRINGS_(map), (const char *)"", \
                                     (map).type->key)) wanted_ = (__VA_ARGS__); \
    __typeof__(map) *map_ = &(map); \
    HashMapView view_ = HASH_MAP_VIEW_(*map_); \
    MISUSE_IF(MISUSE_HAS_PADDING(__typeof__(wanted_)), "a key's struct must have no padding"); \
    MISUSE_IF(__alignof__(__typeof__(wanted_)) == 1 && \
                  hash_map_has_old_letters(&wanted_, sizeof wanted_), \
              "the key holds the end of an older word: use HASH_MAP_OF(char *, ...)");

/* The key's value, which can be assigned to. A new key is added, with a zeroed value. */
#define HASH_MAP_AT(map, ...) \
    (*__extension__({ \
        HASH_MAP_PREPARE_(map, __VA_ARGS__) \
        __typeof__(map_->type) entry_ = hash_map_find(view_, &wanted_); \
        if (!entry_) entry_ = hash_map_add(view_, &wanted_); \
        &entry_->value; \
    }))

/* A pointer to the key's value, or NULL. It stays valid until that key is removed. */
#define HASH_MAP_FIND(map, ...) \
    __extension__({ \
        HASH_MAP_PREPARE_(map, __VA_ARGS__) \
        __typeof__(map_->type) entry_ = hash_map_find(view_, &wanted_); \
        entry_ ? &entry_->value : NULL; \
    })

/* Returns whether the key was there. */
#define HASH_MAP_REMOVE(map, ...) \
    __extension__({ \
        HASH_MAP_PREPARE_(map, __VA_ARGS__) \
        hash_map_remove(view_, &wanted_); \
    })

/* The entry after `current`, or the first one after NULL; NULL at the end. */
HASH_MAP_INLINE_ void *hash_map_next(HashMapView map, const void *current) {
    const HashMapLink *entry = current;
    if (entry && entry->next) return entry->next;
    HashMapLink **buckets = map.table->buckets;
    size_t index = entry ? hash_map_bucket(map, hash_map_key(map, entry)) - buckets + 1 : 0;
    while (index < map.table->capacity && !buckets[index]) index++;
    return index < map.table->capacity ? buckets[index] : NULL;
}

/* Loops with `entry` pointing at each key and value, in no useful order. Add and remove none. */
#define HASH_MAP_EACH(entry, map) \
    for (__typeof__((map).type) entry = NULL; \
         ((entry) = hash_map_next(HASH_MAP_VIEW_(map), entry));)

static inline void hash_map_free(HashMapView map) {
    HashMapTable *table = map.table;
    for (size_t i = 0; map.has_strings && i < table->capacity; i++)
        for (HashMapLink *entry = table->buckets[i]; entry; entry = entry->next)
            free(hash_map_string(hash_map_key(map, entry)));
    while (table->blocks) {
        HashMapLink *block = table->blocks;
        table->blocks = block->next;
        free(block);
    }
    free(table->buckets);
    memset(table, 0, sizeof *table);
    *map.count = 0;
}

/* Leaves it empty. */
#define HASH_MAP_FREE(map) \
    do { \
        __typeof__(map) *map_ = &(map); \
        hash_map_free(HASH_MAP_VIEW_(*map_)); \
    } while (0)

/* Frees the buckets too, so that one large test case does not slow the clearing of later ones. */
#define HASH_MAP_CLEAR(map) HASH_MAP_FREE(map)

#endif
