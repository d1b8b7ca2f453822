/* What earlier runs worked out, by content key. It lives in $OJPACK_CACHE, or else in
   $XDG_CACHE_HOME/ojpack or ~/.cache/ojpack, and stays under $OJPACK_CACHE_SIZE (2 GB).
   Every entry carries a checksum, so a damaged or missing one is only a miss, and a failure to
   store is no error. A key that depends on ojpack's own logic must include BUILD_ID. Any thread,
   and any number of ojpacks, may use it at once. */
#pragma once

#include "base/error.h"
#include "base/hash.h"

/* Call once, before the rest. With `fresh`, every lookup misses. */
bool cache_open(bool fresh, Error *error);

bool cache_get(Arena *arena, Hash key, Str *value);
void cache_put(Hash key, Str value);

/* An entry with a file, which comes back as a new name in the scratch folder. */
bool cache_get_file(Arena *arena, Hash key, const char **path, Str *value);
/* `path` must lie in the scratch folder, and not change afterwards. */
void cache_put_file(Hash key, const char *path, Str value);

/* Precompiled headers take 100 MB or more, and reading one for a checksum would cost a tenth of
   the compile that it speeds up. So they have none, and the caller drops one that does not work.
   Use the other three calls only if this first one returns true. */
bool cache_keeps_large_files();
bool cache_get_large_file(Arena *arena, Hash key, const char **path);
void cache_put_large_file(Hash key, const char *path);
void cache_drop_large_file(Hash key);
