#include "base/path.h"

#include "base/buffer.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

const char *path_join(Arena *arena, const char *folder, const char *name) {
    if (name[0] == '/' || !strcmp(folder, ".")) return str_copy(arena, str_from(name));
    Buffer path = {.arena = arena};
    buffer_reserve(&path, strlen(folder) + 1 + strlen(name));
    buffer_add(&path, str_from(folder));
    if (path.size && path.data[path.size - 1] != '/') buffer_add_char(&path, '/');
    buffer_add(&path, str_from(name));
    return buffer_str(&path).data;
}

const char *path_parent(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) return ".";
    return slash == path ? "/" : str_copy(arena, (Str){path, slash - path});
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

Str path_stem(const char *path) {
    const char *name = path_name(path);
    return (Str){name, path_extension(name) - name};
}

const char *path_inside(const char *folder, const char *path) {
    size_t size = strcmp(folder, "/") ? strlen(folder) : 0;
    if (strncmp(folder, path, size)) return nullptr;
    return path[size] == '/' ? path + size + 1 : path[size] ? nullptr : "";
}

const char *path_real(Arena *arena, const char *path) {
    char real[PATH_MAX];
    return realpath(path, real) ? str_copy(arena, str_from(real)) : nullptr;
}

const char *path_shown(Arena *arena, const char *path) {
    static const char *const climbs[] = {".", "..", "../..", "../../.."};
    char current[PATH_MAX];
    const char *real = path_real(arena, path);
    if (real) path = real;
    const char *folder = getcwd(current, sizeof current);
    for (size_t i = 0; folder && i < sizeof climbs / sizeof *climbs; i++) {
        const char *rest = path_inside(folder, path);
        if (rest) return *rest ? path_join(arena, climbs[i], rest) : climbs[i];
        folder = path_parent(arena, folder);
        if (!strcmp(folder, "/")) break;
    }
    return path;
}
