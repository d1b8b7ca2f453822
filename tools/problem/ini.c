#include "problem/ini.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/path.h"

#include <ctype.h>
#include <errno.h>

bool ini_blame(Arena *arena, const Ini *ini, size_t line, Error *error) {
    return FAIL(error, "%s:%zu: %s", path_shown(arena, ini->path), line, error->message);
}

const IniEntry *ini_find(const Ini *ini, const char *key) {
    VEC_EACH (entry, ini->entries)
        if (!strcmp(entry->key, key)) return entry;
    return nullptr;
}

static bool is_quoted(Str value) {
    return value.size >= 2 && (value.data[0] == '"' || value.data[0] == '\'') &&
           value.data[value.size - 1] == value.data[0];
}

static Str strip(Str value, bool is_prose) {
    for (size_t i = 1; i < value.size && !is_quoted(value); i++)
        if (is_space(value.data[i - 1]) && (value.data[i] == '#' || value.data[i] == ';') &&
            (!is_prose || (i + 1 < value.size && is_space(value.data[i + 1]))))
            value = str_trim(str_take(value, i));
    return is_quoted(value) ? (Str){value.data + 1, value.size - 2} : value;
}

Str ini_bare(Str value) { return strip(value, false); }
Str ini_prose(Str value) { return strip(value, true); }

static bool add_line(Arena *arena, Ini *ini, Str line, size_t number, Error *error) {
    if (memchr(line.data, '\0', line.size)) return FAIL(error, "the file is not plain text");
    line = str_trim(text_with_plain_spaces(arena, line));
    if (!line.size || line.data[0] == '#' || line.data[0] == ';') return true;
    size_t split = 0;
    while (split < line.size && line.data[split] != '=' && line.data[split] != ':') split++;
    if (!split || split == line.size)
        return FAIL(error, "expected `key = value`, not `%.*s`", STR_ARG(str_take(line, 60)));

    char *key = str_copy(arena, str_trim(str_take(line, split)));
    for (char *c = key; *c; c++) *c = (char)tolower((unsigned char)*c);
    const IniEntry *earlier = ini_find(ini, key);
    if (earlier) return FAIL(error, "`%s` is already set on line %zu", key, earlier->line);
    VEC_PUSH(arena, ini->entries, (IniEntry){key, str_trim(str_drop(line, split + 1)), number});
    return true;
}

bool ini_parse(Arena *arena, const char *path, Str text, Ini *ini, Error *error) {
    *ini = (Ini){.path = path};
    size_t number = 1;
    if (text_is_utf16(text)) {
        error_set(error, "the file is UTF-16; save it as UTF-8");
        return ini_blame(arena, ini, number, error);
    }
    for (Str rest = str_drop_bom(text), line; str_next_line(&rest, &line); number++)
        if (!add_line(arena, ini, line, number, error)) return ini_blame(arena, ini, number, error);
    return true;
}

bool ini_read(Arena *arena, const char *path, Ini *ini, Error *error) {
    Str text = {};
    if (!file_read(arena, path, INI_MAX_BYTES, &text, error) &&
        (errno != ENOENT || file_exists(path)))
        return false;
    return ini_parse(arena, path, text, ini, error);
}
