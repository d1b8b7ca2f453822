/* Puts a Compilation together. compiler.c runs it. */
#include "program/compiler.h"

#include "base/buffer.h"

/* Copies of a Compilation share their lists, so a list moves before it grows. */
#define APPEND(arena, list, item) \
    do { \
        void *old = (list).at; \
        (list).at = arena_alloc(arena, ((list).capacity = (list).count + 1) * sizeof *(list).at); \
        if (old) memcpy((list).at, old, (list).count * sizeof *(list).at); \
        (list).at[(list).count++] = (item); \
    } while (0)

void compilation_add_flags(Arena *arena, Strings *flags, const char *words) {
    for (Str rest = str_from(words), word; str_next_word(&rest, &word);)
        APPEND(arena, *flags, str_copy(arena, word));
}

void compilation_drop_flags(Arena *arena, Strings *flags, const char *words) {
    Strings kept = {};
    VEC_EACH (flag, *flags)
        if (!str_is_among(str_from(*flag), words)) VEC_PUSH(arena, kept, *flag);
    *flags = kept;
}

void compilation_add_header(Arena *arena, Compilation *job, const char *name, Str text) {
    APPEND(arena, job->headers, ((Asset){name, text}));
}

void compilation_add_object(Arena *arena, Compilation *job, Compilation object) {
    compilation_add_flags(arena, &object.extra_flags, "-c");
    APPEND(arena, job->objects, object);
}

void compilation_add_assets(Arena *arena, Compilation *job, const char *prefix) {
    for (const Asset *asset = ASSETS; asset < ASSETS + ASSET_COUNT; asset++)
        if (str_starts_with(str_from(asset->name), prefix))
            compilation_add_header(arena, job, asset->name + strlen(prefix), asset->text);
}

/* Adds the file, and the runtime's headers that it includes. */
static void add_runtime_file(Arena *arena, Compilation *job, Str name) {
    const Asset *asset = asset_find(str_format(arena, "runtime/%.*s", STR_ARG(name)));
    VEC_EACH (header, job->headers)
        if (str_is(name, header->name)) return;
    if (!asset) return;
    compilation_add_header(arena, job, str_copy(arena, name), asset->text);
    for (Str rest = asset->text, before, included; str_cut(rest, "#include \"", &before, &rest);)
        if (str_cut(rest, "\"", &included, &rest)) add_runtime_file(arena, job, included);
}

void compilation_add_runtime(Arena *arena, Compilation *job, const char *files,
                             const char *wrapped) {
    Compilation runtime = {job->toolchain, .language = LANGUAGE_C};
    Buffer source = {.arena = arena};
    for (Str rest = str_from(files), name; str_next_word(&rest, &name);) {
        add_runtime_file(arena, &runtime, name);
        buffer_format(&source, "#include \"%.*s\"\n", STR_ARG(name));
    }
    runtime.source = buffer_str(&source);
    /* Without built-ins, a memcpy stays a call, which ASan checks. */
    compilation_add_flags(arena, &runtime.flags, "-O1 -fPIC -fno-builtin -std=gnu11 -w");
    compilation_add_object(arena, job, runtime);
    for (Str rest = str_from(wrapped), name; str_next_word(&rest, &name);)
        compilation_add_flags(arena, &job->extra_flags,
                              str_format(arena, "-Wl,--wrap=%.*s", STR_ARG(name)));
}

Hash compilation_key(const Compilation *job) {
    Hash key = hash_with(HASH_WITH_VALUE(job->toolchain->identity, job->language), job->source);
    key = HASH_WITH_VALUE(key, job->older_version);
    VEC_EACH (flag, job->flags) key = hash_with(key, str_from(*flag));
    VEC_EACH (flag, job->extra_flags) key = hash_with(key, str_from(*flag));
    VEC_EACH (header, job->headers)
        key = hash_with(hash_with(key, str_from(header->name)), header->text);
    VEC_EACH (object, job->objects) {
        Hash object_key = compilation_key(object);
        key = HASH_WITH_VALUE(key, object_key);
    }
    return key;
}
