#include "problem/dist.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

/* The folder that holds dist/. */
static const char *home_of(Arena *arena, const Location *location) {
    const char *at_root = path_join(arena, location->root, "dist");
    return path_inside(at_root, location->dist) ? location->root : location->folder;
}

/* The note holds the owner's path from the root, so that the repository can be moved. */
static const char *note_path(Arena *arena, const Location *location) {
    return str_format(arena, "%s/.sources/%s.txt", path_parent(arena, location->dist),
                      path_name(location->dist));
}

static const char *relative_source(const Location *location) {
    const char *relative = path_inside(location->root, location->source);
    return relative ? relative : location->source;
}

/* The solution that has the plain name without a note: solution.c in the problem's folder. */
static const char *natural_owner(Arena *arena, const Location *location) {
    const char *home = home_of(arena, location);
    bool is_own_folder = !strcmp(home, location->folder) && !strcmp(path_name(home), location->id);
    const char *folder = is_own_folder ? home : layout_problem_folder(arena, home, location->id);
    return str_format(arena, "%s/solution%s", folder, path_extension(location->dist));
}

/* The solution that the note names, if it still exists; else null. */
static const char *noted_owner(Arena *arena, const Location *location) {
    Str note;
    Error ignored;
    if (!file_read(arena, note_path(arena, location), PATH_MAX, &note, &ignored)) return nullptr;
    const char *owner = path_join(arena, location->root, note.data);
    return file_exists(owner) ? owner : nullptr;
}

static const char *hashed_name(Arena *arena, const Location *location) {
    const char *extension = path_extension(location->dist);
    return str_format(arena, "%.*s-%.8s%s", (int)(extension - location->dist), location->dist,
                      hash_hex(arena, hash_of(str_from(relative_source(location)))), extension);
}

static bool may_take_plain_name(Arena *arena, const Location *location) {
    const char *owner = noted_owner(arena, location), *natural = natural_owner(arena, location);
    if (!owner && file_exists(natural)) owner = natural;
    if (owner) return !strcmp(owner, location->source);
    /* A file with no note may be the user's own. And a solution that has a hashed name keeps it. */
    return (!file_exists(location->dist) || file_exists(note_path(arena, location))) &&
           !file_exists(hashed_name(arena, location));
}

static int by_dist_then_order(const void *a, const void *b) {
    const Location *x = *(Location *const *)a, *y = *(Location *const *)b;
    int order = strcmp(x->dist, y->dist);
    return order ? order : (x > y) - (x < y);
}

void dist_assign(Arena *arena, Locations locations) {
    Location **sorted = ARENA_NEW(arena, Location *, locations.count);
    size_t count = 0;
    VEC_EACH (location, locations)
        if (location->source) sorted[count++] = location;
    if (count) qsort(sorted, count, sizeof(Location *), by_dist_then_order);
    const Location *holder = nullptr; /* the last one that got its plain name */
    for (size_t i = 0; i < count; i++) {
        Location *location = sorted[i];
        bool is_taken = holder && !strcmp(holder->dist, location->dist) &&
                        strcmp(holder->source, location->source);
        if (!is_taken && may_take_plain_name(arena, location))
            holder = location;
        else
            location->dist = hashed_name(arena, location);
    }
}

/* Writes the note, and a .gitignore so that dist/ adds nothing to the user's `git status`. */
static bool claim(Arena *arena, const Location *location, Error *error) {
    const char *owner = noted_owner(arena, location), *note = note_path(arena, location);
    if (!owner) {
        if (!strcmp(natural_owner(arena, location), location->source)) return true;
        const char *ignore = str_format(arena, "%s/dist/.gitignore", home_of(arena, location));
        if (!file_exists(path_parent(arena, ignore)) && !file_create(ignore, STR("*\n"), error) &&
            errno != EEXIST)
            return false;
        Str source = str_from(relative_source(location));
        if ((file_exists(note) ? file_replace : file_create)(note, source, error)) return true;
        if (errno != EEXIST || !(owner = noted_owner(arena, location))) return false;
    }
    return !strcmp(owner, location->source) ||
           FAIL(error, "%s has just been written for %s; check again",
                path_shown(arena, location->dist), path_shown(arena, owner));
}

bool dist_write(Arena *arena, const Location *location, Str text, Error *error) {
    Str old;
    Error ignored;
    if (!claim(arena, location, error)) return false;
    return (file_read(arena, location->dist, text.size, &old, &ignored) && str_equal(old, text)) ||
           file_replace(location->dist, text, error);
}
