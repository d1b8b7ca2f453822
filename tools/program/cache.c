#include "program/cache.h"

#include "base/buffer.h"
#include "base/environment.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "problem/quantity.h"
#include "problem/text_file.h"
#include "program/scratch.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

/* Entries are spread over SHARDS folders, so that a store has to trim only one of them. They share
   half of the cache. The other half is one more folder, for precompiled headers. */
enum { SHARDS = 16, MAX_VALUE_BYTES = 256 << 20, DISK_BLOCK = 4096 };

static Arena cache_arena;
static const char *home; /* null if there is nowhere to keep a cache */
static uint64_t size_limit = UINT64_C(2) << 30;
static bool always_miss;
static atomic_uint_fast64_t
    bytes_since_trim[SHARDS]; /* bytes stored since the shard was last trimmed */

static const char *choose_home(Arena *arena) {
    const char *own = environment_value("OJPACK_CACHE"), *xdg = environment_value("XDG_CACHE_HOME");
    const char *user = environment_value("HOME");
    return own    ? own
           : xdg  ? path_join(arena, xdg, "ojpack")
           : user ? path_join(arena, user, ".cache/ojpack")
                  : nullptr;
}

bool cache_open(bool fresh, Error *error) {
    const char *size = environment_value("OJPACK_CACHE_SIZE"), *chosen = choose_home(&cache_arena);
    if (size && !quantity_size(str_from(size), &size_limit, error))
        return FAIL(error, "OJPACK_CACHE_SIZE: %s", error->message);
    always_miss = fresh;
    /* A folder of our own inside it: trimming must never meet a file that is someone else's. */
    if (chosen) chosen = path_join(&cache_arena, chosen, "ojpack-v1");
    if (chosen && folder_make(chosen, error)) home = path_real(&cache_arena, chosen);
    scratch_place_in(home);
    return true;
}

static const char *shard_path(Arena *arena, Hash key) {
    return str_format(arena, "%s/%x", home, (unsigned)(key.low % SHARDS));
}

static const char *entry_path(Arena *arena, Hash key, const char *extension) {
    return str_format(arena, "%s/%s%s", shard_path(arena, key), hash_hex(arena, key), extension);
}

typedef struct {
    const char *path;
    uint64_t size, used;
} Stored;

static int newest_first(const void *a, const void *b) {
    uint64_t x = ((const Stored *)a)->used, y = ((const Stored *)b)->used;
    return (x < y) - (x > y);
}

/* Keeps the most recently used entries that fit. Programs are large and quickly rebuilt, so they
   may not take the last `kept_for_results` bytes. */
static void trim(Arena *arena, const char *shard, uint64_t budget, uint64_t kept_for_results) {
    FolderEntries entries;
    VEC(Stored) files = {};
    Error ignored;
    if (!folder_list_all(arena, shard, &entries, &ignored)) return;
    VEC_EACH (entry, entries) {
        struct stat status;
        const char *path = path_join(arena, shard, entry->name);
        if (lstat(path, &status)) continue;
        uint64_t used = status.st_mtim.tv_sec * UINT64_C(1000000000) + status.st_mtim.tv_nsec;
        VEC_PUSH(arena, files, (Stored){path, status.st_size + DISK_BLOCK, used});
    }
    if (files.count) qsort(files.at, files.count, sizeof *files.at, newest_first);
    VEC_EACH (file, files) {
        bool is_result = !*path_extension(file->path);
        if (file->size <= budget && (is_result || budget - file->size > kept_for_results))
            budget -= file->size;
        else
            unlink(file->path);
    }
}

/* Trims at a process's first store in a shard, and then whenever its slack is used up. */
static void account_for(Arena *arena, Hash key, uint64_t size) {
    uint64_t budget = size_limit / 2 / SHARDS, slack = budget / 8;
    atomic_uint_fast64_t *pending = &bytes_since_trim[key.low % SHARDS];
    uint64_t before = atomic_fetch_add(pending, size + 2 * DISK_BLOCK);
    if (before && before + size + 2 * DISK_BLOCK < slack) return;
    *pending = 1;
    trim(arena, shard_path(arena, key), budget - slack, budget / 4);
}

/* An entry is its value and then a checksum. */
bool cache_get(Arena *arena, Hash key, Str *value) {
    Str entry;
    Error ignored;
    if (!home || always_miss ||
        !file_read(arena, entry_path(arena, key, ""), MAX_VALUE_BYTES, &entry, &ignored) ||
        entry.size < sizeof(Hash))
        return false;
    *value = str_take(entry, entry.size - sizeof(Hash));
    Hash checksum = hash_with(key, *value);
    return !memcmp(&checksum, entry.data + value->size, sizeof checksum);
}

static void put(Arena *arena, Hash key, Str value, uint64_t file_size) {
    Buffer entry = {.arena = arena};
    Hash checksum = hash_with(key, value);
    Error ignored;
    buffer_add(&entry, value);
    buffer_add(&entry, (Str){(char *)&checksum, sizeof checksum});
    /* Removed first, so that a failed store leaves no older value, and because ext4 answers a
       rename over a file by writing to the disk at once. */
    const char *path = entry_path(arena, key, "");
    unlink(path);
    file_replace(path, buffer_str(&entry), &ignored);
    account_for(arena, key, entry.size + file_size);
}

void cache_put(Hash key, Str value) {
    Arena arena = {};
    if (home) put(&arena, key, value, 0);
    arena_free(&arena);
}

typedef struct {
    Hash contents;
    uint64_t size, mode;
} FileChecksum;

static bool checksum_file(const char *path, FileChecksum *checksum) {
    struct stat status;
    Error ignored;
    int fd = file_open(path, &status, &ignored);
    if (fd < 0) return false;
    TextFile file = text_file_from(fd, path, true);
    Reader reader;
    Hasher hasher = {};
    for (reader_start(&reader, &file); reader_refill(&reader); reader.next = reader.end)
        hasher_add(&hasher, (Str){reader.next, reader.end - reader.next});
    *checksum = (FileChecksum){hasher_result(&hasher), status.st_size, status.st_mode & S_IRWXU};
    close(fd);
    return reader_finish(&reader, &ignored);
}

/* The new name is a link of our own, which no other ojpack's trimming can take away. */
bool cache_get_file(Arena *arena, Hash key, const char **path, Str *value) {
    Str entry;
    FileChecksum checksum;
    Error ignored;
    if (!cache_get(arena, key, &entry) || entry.size < sizeof checksum) return false;
    *value = str_drop(entry, sizeof checksum);
    *path = scratch_name(arena, &ignored);
    if (!*path || link(entry_path(arena, key, ".file"), *path)) return false;
    if (!checksum_file(*path, &checksum) || memcmp(&checksum, entry.data, sizeof checksum)) {
        unlink(*path);
        return false;
    }
    utimensat(AT_FDCWD, *path, nullptr, 0);
    utimensat(AT_FDCWD, entry_path(arena, key, ""), nullptr, 0);
    return true;
}

void cache_put_file(Hash key, const char *path, Str value) {
    Arena arena = {};
    FileChecksum checksum;
    Error ignored;
    if (home && checksum_file(path, &checksum) && folder_make(shard_path(&arena, key), &ignored)) {
        Buffer entry = {.arena = &arena};
        buffer_add(&entry, (Str){(char *)&checksum, sizeof checksum});
        buffer_add(&entry, value);
        const char *stored = entry_path(&arena, key, ".file");
        unlink(stored);
        if (!link(path, stored)) put(&arena, key, buffer_str(&entry), checksum.size);
    }
    arena_free(&arena);
}

static const char *large_path(Arena *arena, Hash key) {
    return str_format(arena, "%s/large/%s", home, hash_hex(arena, key));
}

bool cache_get_large_file(Arena *arena, Hash key, const char **path) {
    Error ignored;
    *path = scratch_name(arena, &ignored);
    return *path && !link(large_path(arena, key), *path) && !utimensat(AT_FDCWD, *path, nullptr, 0);
}

void cache_put_large_file(Hash key, const char *path) {
    Arena arena = {};
    Error ignored;
    const char *folder = path_parent(&arena, large_path(&arena, key));
    if (folder_make(folder, &ignored) && !link(path, large_path(&arena, key)))
        trim(&arena, folder, size_limit / 2, 0);
    arena_free(&arena);
}

void cache_drop_large_file(Hash key) {
    Arena arena = {};
    unlink(large_path(&arena, key));
    arena_free(&arena);
}

bool cache_keeps_large_files() { return home && !always_miss && size_limit >= UINT64_C(512) << 20; }
