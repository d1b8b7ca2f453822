#include "program/size_limit.h"

#include "base/buffer.h"
#include "base/path.h"

#include <inttypes.h>
#include <stdlib.h>

enum { FILES_LISTED = 3 };

static int largest_first(const void *a, const void *b) {
    size_t x = ((const BundleFile *)a)->bytes, y = ((const BundleFile *)b)->bytes;
    return (x < y) - (x > y);
}

const char *size_limit_complaint(Arena *arena, const Bundle *bundle, bool is_minified,
                                 const Settings *settings) {
    if (bundle->text.size <= settings->source_bytes) return nullptr;
    Buffer text = {.arena = arena};
    buffer_format(&text,
                  "the bundle is %zu bytes, over %s's limit of %" PRIu64 "; its largest parts:",
                  bundle->text.size, settings->judge_name, settings->source_bytes);
    size_t count = bundle->files.count;
    BundleFile *files = ARENA_NEW(arena, BundleFile, count);
    qsort(memcpy(files, bundle->files.at, count * sizeof *files), count, sizeof *files,
          largest_first);
    for (size_t i = 0; i < size_min(count, FILES_LISTED); i++)
        buffer_format(&text, "\n%9zu  %s", files[i].bytes, path_shown(arena, files[i].path));

    if (is_minified) {
        buffer_format(&text, "\nit is minified already");
    } else {
        size_t size = bundle_minified(arena, bundle).size;
        buffer_format(&text, "\nminified it is %zu bytes, which %s", size,
                      size <= settings->source_bytes ? "fits: set `minify = true` in problem.ini"
                                                     : "would still not fit");
    }
    return buffer_str(&text).data;
}
