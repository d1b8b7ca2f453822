/* The search order is the compiler's: for a "quoted" name the folder of the including file, then
   each -I folder. Last comes the library that is embedded in the program.

   One table remembers every path that was tried, and the device and inode of every file that was
   read. So a file is read once, however many paths lead to it. */
#include "bundle/finder.h"

#include "base/assets.h"
#include "base/file.h"
#include "base/path.h"
#include "bundle/bounds.h"
#include "bundle/platform.h"

#include <errno.h>
#include <unistd.h>

/* A program includes <ojpack/heap.h>, and the asset's name is include/heap.h. */
static const char LIBRARY_FOLDER[] = "ojpack/", ASSET_FOLDER[] = "include/";

Finder finder_new(TranslationUnit *unit, const BundleOptions *options) {
    return (Finder){unit, options, names_new(unit->arena, 16),
                    ARENA_NEW(unit->arena, LibraryHeader, ASSET_COUNT)};
}

static Name *identity_of(Finder *finder, const struct stat *status) {
    /* This key starts with a NUL, so it cannot be equal to a path. */
    uint64_t identity[] = {0, status->st_dev, status->st_ino};
    Str key = {(const char *)identity, sizeof identity};
    return names_intern(&finder->keys, (Str){str_copy(finder->unit->arena, key), key.size});
}

static bool add_source(Finder *finder, const char *path, Str bytes, SourceFile **result,
                       Error *error) {
    TranslationUnit *unit = finder->unit;
    SourceFile *source = ARENA_NEW(unit->arena, SourceFile, 1);
    unit->macros.steps += bytes.size / 2;
    if (!source_from_file(&unit->names, path, bytes, finder->options->encoding,
                          unit->macros.dialect, source, error))
        return false;
    /* A repository has its own copy of the library, and a program may reach both. */
    for (size_t i = 0; i < ASSET_COUNT; i++)
        if (str_equal(ASSETS[i].text, source->text)) source->once = &finder->library[i].once;
    source->index = unit->files.count;
    VEC_PUSH(unit->arena, unit->files, source);
    *result = source;
    return true;
}

static bool read_source(Finder *finder, int fd, const char *path, const struct stat *status,
                        SourceFile **result, Error *error) {
    Str bytes;
    return file_read_open(finder->unit->arena, fd, path, status, MAX_FILE_BYTES, &bytes, error) &&
           add_source(finder, path, bytes, result, error);
}

/* Compilers pass over a folder that has the header's name. */
static bool means_absent(int cause) {
    return cause == ENOENT || cause == ENOTDIR || cause == EISDIR || cause == ENAMETOOLONG;
}

static bool try_path(Finder *finder, const char *path, FoundFile *found, Error *error) {
    enum { STEPS_TO_OPEN = 200 };
    Name *key = names_intern(&finder->keys, str_from(path));
    finder->unit->macros.steps += key->text.size / 4;
    if (!key->is_absent && !key->source) {
        finder->unit->macros.steps += STEPS_TO_OPEN + key->text.size;
        struct stat status;
        int fd = file_open(path, &status, error);
        if (fd < 0 && !means_absent(errno)) return false;
        key->is_absent = fd < 0;
        if (fd >= 0) {
            Name *file = identity_of(finder, &status);
            bool ok = file->source || read_source(finder, fd, path, &status, &file->source, error);
            close(fd);
            if (!ok) return false;
            key->source = file->source;
        }
    }
    *found = (FoundFile){.source = key->source, .path = path};
    return true;
}

static bool try_embedded(Finder *finder, const char *path, FoundFile *found, Error *error) {
    Arena *arena = finder->unit->arena;
    if (!str_starts_with(str_from(path), LIBRARY_FOLDER)) return true;
    const Asset *asset = asset_find(path_join(arena, ASSET_FOLDER, path + strlen(LIBRARY_FOLDER)));
    if (!asset) return true;
    SourceFile **source = &finder->library[asset - ASSETS].embedded;
    if (!*source &&
        !add_source(finder, path, str_from(str_copy(arena, asset->text)), source, error))
        return false;
    *found = (FoundFile){*source, path, finder->options->include_dirs.count, .is_embedded = true};
    return true;
}

static bool try_beside(Finder *finder, const FoundFile *from, const char *name, FoundFile *found,
                       Error *error) {
    Arena *arena = finder->unit->arena;
    const char *path = path_join(arena, path_parent(arena, from->path), name);
    return (from->is_embedded ? try_embedded : try_path)(finder, path, found, error);
}

bool finder_read_solution(Finder *finder, const char *path, FoundFile *found, Error *error) {
    return try_path(finder, str_copy(finder->unit->arena, str_from(path)), found, error) &&
           found->source;
}

bool finder_search(Finder *finder, const FoundFile *from, HeaderName header, FoundFile *found,
                   Error *error) {
    Arena *arena = finder->unit->arena;
    *found = (FoundFile){0};
    if (finder->unit->macros.steps >= MAX_STEPS)
        return FAIL(error, "%.*s: the limit of %d steps is reached", STR_ARG(header.name),
                    MAX_STEPS);
    const char *name = str_copy(arena, header.name);
    if (finder->options->stays_inside && (name[0] == '/' || strstr(name, ".."))) return true;
    bool looks_beside = (header.is_quoted && !header.is_next) || name[0] == '/';
    if (looks_beside && !try_beside(finder, from, name, found, error)) return false;
    for (size_t i = header.is_next ? from->next_dir : 0;
         !found->source && i < finder->options->include_dirs.count; i++) {
        if (!try_path(finder, path_join(arena, finder->options->include_dirs.at[i], name), found,
                      error))
            return false;
        found->next_dir = i + 1;
    }
    return found->source || try_embedded(finder, name, found, error);
}

bool finder_is_missing(const Finder *finder, HeaderName header) {
    Str name = header.name;
    if (str_starts_with(name, LIBRARY_FOLDER)) return true;
    if (!header.is_quoted || platform_provides_header(name, finder->unit->macros.dialect.is_cxx))
        return false;
    if (finder->options->stays_inside || str_contains(name, "..")) return true;
    return !file_exists(str_format(finder->unit->arena, "/usr/include/%.*s", STR_ARG(name)));
}

bool header_name_read(Arena *arena, Lexemes lexemes, HeaderName *header) {
    if (!lexemes.count) return false;
    const Lexeme *first = lexemes.at, *end = first + lexemes.count;
    Str text = lexeme_text(first);
    if (first->symbol == '<') {
        if (end[-1].symbol != '>') return false;
        text = lexemes_spell(arena, first, end);
    } else if (first->kind != TOKEN_HEADER && (first->kind != TOKEN_STRING || *text.data != '"')) {
        return false;
    }
    *header = (HeaderName){{text.data + 1, text.size - 2}, *text.data == '"', false};
    return header->name.size > 0;
}
