#include "scaffold/template.h"

#include "base/buffer.h"
#include "base/file.h"

#include <errno.h>

static const Blank *find_blank(Arena *arena, Str text, const Blank *blanks) {
    for (; blanks && blanks->name; blanks++)
        if (str_starts_with(text, str_format(arena, "%s}}", blanks->name))) return blanks;
    return nullptr;
}

static Str fill(Arena *arena, Str text, const Blank *blanks) {
    Buffer out = {.arena = arena};
    Str before;
    while (str_cut(text, "{{", &before, &text)) {
        const Blank *blank = find_blank(arena, text, blanks);
        buffer_add(&out, before);
        buffer_add(&out, str_from(blank ? blank->value : "{{"));
        if (blank) text = str_drop(text, strlen(blank->name) + strlen("}}"));
    }
    buffer_add(&out, before);
    return buffer_str(&out);
}

bool template_write(Arena *arena, const char *path, Str text, const Blank *blanks,
                    WrittenFiles *written, Error *error) {
    if (!file_exists(path)) {
        if (file_create(path, fill(arena, text, blanks), error)) {
            VEC_PUSH(arena, written->made, path);
            return true;
        }
        if (errno != EEXIST) return false;
    }
    VEC_PUSH(arena, written->kept, path);
    return true;
}
