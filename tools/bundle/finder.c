/* The search order is the compiler's: for a "quoted" name the folder of the including file, then
   each -I folder. Last comes the library that is embedded in the program.

   A file is known by its device and inode. So it is read once, however many paths lead to it. */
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

static SourceFile *find_loaded(TranslationUnit *unit, FileIdentity identity) {
    unit->macros.steps += unit->files.count / 16;
    VEC_EACH (file, unit->files)
        if (!memcmp(&(*file)->identity, &identity, sizeof identity)) return *file;
    return nullptr;
}

static bool load(TranslationUnit *unit, FileIdentity identity, Str bytes, FoundFile *found,
                 Error *error) {
    unit->macros.steps += bytes.size / 2;
    found->source = source_from_file(&unit->names, found->path, bytes, unit->options->encoding,
                                     unit->macros.dialect, error);
    if (!found->source) return false;
    found->source->identity = identity;
    found->source->index = unit->files.count;
    VEC_PUSH(unit->arena, unit->files, found->source);
    return true;
}

/* Sets `found->source` from an open file, and closes that. */
static bool load_file(TranslationUnit *unit, int fd, const struct stat *status, FoundFile *found,
                      Error *error) {
    FileIdentity identity = {status->st_dev, status->st_ino, nullptr};
    Str bytes;
    bool ok =
        (found->source = find_loaded(unit, identity)) ||
        (file_read_open(unit->arena, fd, found->path, status, MAX_FILE_BYTES, &bytes, error) &&
         load(unit, identity, bytes, found, error));
    close(fd);
    return ok;
}

static bool try_path(TranslationUnit *unit, const char *path, FoundFile *found, Error *error) {
    enum { STEPS_TO_LOOK = 16 };
    unit->macros.steps += STEPS_TO_LOOK + strlen(path);
    Name *key = names_intern(&unit->paths, str_from(path));
    *found = (FoundFile){key->source, .path = path};
    if (found->source) return true;
    struct stat status;
    int fd = file_open(path, &status, error);
    /* Compilers pass over a folder that has the header's name. */
    if (fd < 0)
        return errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG || errno == EISDIR;
    if (!load_file(unit, fd, &status, found, error)) return false;
    key->source = found->source;
    return true;
}

static bool try_embedded(TranslationUnit *unit, const char *path, FoundFile *found, Error *error) {
    if (!str_starts_with(str_from(path), LIBRARY_FOLDER)) return true;
    const Asset *asset =
        asset_find(path_join(unit->arena, ASSET_FOLDER, path + strlen(LIBRARY_FOLDER)));
    *found = (FoundFile){nullptr, path, unit->options->include_dirs.count, .is_embedded = true};
    FileIdentity identity = {.asset = asset};
    return !asset || (found->source = find_loaded(unit, identity)) ||
           load(unit, identity, asset->text, found, error);
}

bool finder_read_solution(TranslationUnit *unit, const char *path, FoundFile *found, Error *error) {
    struct stat status;
    int fd = file_open(path, &status, error);
    *found = (FoundFile){.path = path};
    return fd >= 0 && load_file(unit, fd, &status, found, error);
}

bool finder_search(TranslationUnit *unit, const FoundFile *from, HeaderName header,
                   FoundFile *found, Error *error) {
    Arena *arena = unit->arena;
    *found = (FoundFile){};
    if (unit->macros.steps >= MAX_STEPS)
        return FAIL(error, "%.*s: the limit of %d steps is reached", STR_ARG(header.name),
                    MAX_STEPS);
    const char *name = str_copy(arena, header.name);
    if (unit->options->stays_inside && (name[0] == '/' || strstr(name, ".."))) return true;
    if ((header.is_quoted && !header.is_next) || name[0] == '/') {
        const char *beside = path_join(arena, path_parent(arena, from->path), name);
        if (!(from->is_embedded ? try_embedded : try_path)(unit, beside, found, error))
            return false;
    }
    Strings folders = unit->options->include_dirs;
    for (size_t i = header.is_next ? from->next_dir : 0; !found->source && i < folders.count; i++) {
        if (!try_path(unit, path_join(arena, folders.at[i], name), found, error)) return false;
        found->next_dir = i + 1;
    }
    return found->source || try_embedded(unit, name, found, error);
}

bool finder_is_missing(const TranslationUnit *unit, HeaderName header) {
    Str name = header.name;
    if (str_starts_with(name, LIBRARY_FOLDER)) return true;
    if (!header.is_quoted || platform_provides_header(name, unit->macros.dialect.is_cxx))
        return false;
    if (unit->options->stays_inside || str_contains(name, "..")) return true;
    return !file_exists(str_format(unit->arena, "/usr/include/%.*s", STR_ARG(name)));
}

bool header_name_read(Arena *arena, Lexemes lexemes, HeaderName *header) {
    if (!lexemes.count) return false;
    const Lexeme *first = lexemes.at, *end = first + lexemes.count;
    Str text = lexeme_text(first);
    if (first->symbol == '<') {
        if (end[-1].symbol != '>') return false;
        text = lexemes_spell(arena, lexemes);
    } else if (first->kind != TOKEN_HEADER && (first->kind != TOKEN_STRING || *text.data != '"')) {
        return false;
    }
    *header = (HeaderName){{text.data + 1, text.size - 2}, *text.data == '"', false};
    return header->name.size > 0;
}
