/* A header may be replaced only if we know that ojpack wrote it. So the hash of each header that we
   write goes into a hidden list in the repository. Version 0.1.0 kept no list, and its hashes are
   an asset. Line ends do not count, because git on Windows changes them. */
#include "scaffold/headers.h"

#include "base/assets.h"
#include "base/buffer.h"
#include "base/file.h"
#include "base/path.h"
#include "problem/layout.h"
#include "problem/text_file.h"

enum { MAX_FILE_BYTES = 16 << 20 };

typedef struct {
    const char *path;
    Buffer lines; /* each is a hash and a header's name */
    size_t saved_size;
} HashList;

static bool is_header(const Asset *asset) {
    return str_starts_with(str_from(asset->name), "include/");
}

static const char *line_for(Arena *arena, const Asset *header, Str text) {
    return str_format(arena, "%s %s\n", hash_hex(arena, hash_of(text_as_judged(arena, text))),
                      header->name);
}

static bool load_list(Arena *arena, const char *root, HashList *list, Error *error) {
    Str text = {};
    *list =
        (HashList){layout_problem_folder(arena, root, ".header-hashes"), .lines = {.arena = arena}};
    if (file_exists(list->path) && !file_read(arena, list->path, MAX_FILE_BYTES, &text, error))
        return false;
    buffer_add(&list->lines, text_as_judged(arena, text));
    list->saved_size = list->lines.size;
    return true;
}

/* The list is saved before the headers, so that it knows them even if the command is interrupted.
 */
static bool add_own_hashes(Arena *arena, HashList *list, Error *error) {
    for (const Asset *header = ASSETS; header < ASSETS + ASSET_COUNT; header++) {
        if (!is_header(header)) continue;
        const char *line = line_for(arena, header, header->text);
        if (!str_contains(buffer_str(&list->lines), line)) buffer_add(&list->lines, str_from(line));
    }
    return list->lines.size == list->saved_size ||
           file_replace(list->path, buffer_str(&list->lines), error);
}

bool headers_add_missing(Arena *arena, const char *root, WrittenFiles *written, Error *error) {
    HashList list;
    if (!load_list(arena, root, &list, error) || !add_own_hashes(arena, &list, error)) return false;
    for (const Asset *header = ASSETS; header < ASSETS + ASSET_COUNT; header++)
        if (is_header(header) &&
            !template_write(arena, layout_problem_folder(arena, root, header->name), header->text,
                            nullptr, written, error))
            return false;
    return true;
}

static bool update_one(Arena *arena, const char *path, const Asset *header, Str known,
                       HeaderChanges *changes, Error *error) {
    Str text;
    if (!file_read(arena, path, MAX_FILE_BYTES, &text, error)) return false;
    const char *line = line_for(arena, header, text);
    if (!strcmp(line, line_for(arena, header, header->text))) return true;
    if (!str_contains(known, line) &&
        !str_contains(asset_find("released-headers.txt")->text, line)) {
        VEC_PUSH(arena, changes->edited, path);
        return true;
    }
    if (!file_deliver(arena, path, header->text, error)) return false;
    VEC_PUSH(arena, changes->updated, path);
    return true;
}

bool headers_update(Arena *arena, const char *root, HeaderChanges *changes, Error *error) {
    WrittenFiles written = {};
    HashList list;
    bool ok =
        headers_add_missing(arena, root, &written, error) && load_list(arena, root, &list, error);
    *changes = (HeaderChanges){.added = written.made};
    for (const Asset *header = ASSETS; ok && header < ASSETS + ASSET_COUNT; header++)
        ok = !is_header(header) ||
             update_one(arena, layout_problem_folder(arena, root, header->name), header,
                        buffer_str(&list.lines), changes, error);
    return ok;
}
