#include "problem/settings.h"

#include "base/environment.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/spelling.h"
#include "problem/quantity.h"

#include <stdlib.h>

/* One line of a file, and the field of the settings that it is for. */
typedef struct {
    Arena *arena;
    const Ini *ini;
    const IniEntry *entry;
    Str value; /* without comment or quotes */
    void *field;
} Line;

static bool read_text(const Line *line, Error *) {
    *(const char **)line->field = str_copy(line->arena, ini_prose(line->entry->value));
    return true;
}

static bool read_words(const Line *line, Error *) {
    *(Strings *)line->field = str_words(line->arena, line->value);
    return true;
}

static const char *path_from(const Line *line, Str name) {
    return path_join(line->arena, path_parent(line->arena, line->ini->path),
                     str_copy(line->arena, str_trim(name)));
}

static bool read_path(const Line *line, Error *error) {
    *(const char **)line->field = path_from(line, line->value);
    return line->value.size || FAIL(error, "`%s` needs a file's name", line->entry->key);
}

static bool read_folders(const Line *line, Error *error) {
    for (Str rest = line->value, name; rest.size;) {
        str_cut(rest, ",", &name, &rest);
        const char *folder = path_from(line, name);
        if (!folder_exists(folder)) return FAIL(error, "there is no folder %s", folder);
        VEC_PUSH(line->arena, *(Strings *)line->field, folder);
    }
    return true;
}

static bool read_time(const Line *line, Error *error) {
    return quantity_time(line->value, line->field, error);
}

static bool read_size(const Line *line, Error *error) {
    return quantity_size(line->value, line->field, error);
}

static bool read_stack(const Line *line, Error *error) {
    *(uint64_t *)line->field = 0;
    return str_is_any_case(line->value, "memory") || read_size(line, error);
}

/* Finds the value among `choices`, which are separated by spaces, and stores its position. */
static bool read_choice(const Line *line, const char *choices, int *position, Error *error) {
    *position = 0;
    for (Str rest = str_from(choices), word; str_next_word(&rest, &word); ++*position)
        if (str_is_any_case(line->value, str_copy(line->arena, word))) return true;
    return FAIL(error, "`%s` is one of: %s", line->entry->key, choices);
}

static bool read_switch(const Line *line, Error *error) {
    int position;
    bool known = read_choice(line, "false true no yes off on 0 1", &position, error);
    *(bool *)line->field = position % 2;
    return known || FAIL(error, "`%s` is true or false", line->entry->key);
}

static bool read_spacing(const Line *line, Error *error) {
    return read_choice(line, "exact lines tokens", line->field, error) ||
           FAIL(error, "`compare` is exact, lines or tokens");
}

static bool read_memory_rule(const Line *line, Error *error) {
    return read_choice(line, "address-space resident", line->field, error);
}

static bool read_platform(const Line *line, Error *error) {
    return read_choice(line, "linux windows-32", line->field, error);
}

static bool read_name(const Line *line, Error *error) {
    *(const char **)line->field = str_copy(line->arena, line->value);
    return line->value.size || FAIL(error, "`%s` needs a value", line->entry->key);
}

/* A bare name is looked for on PATH. A path may start with ~/, or at the file's folder. */
static bool read_command(const Line *line, Error *error) {
    const char *home = environment_value("HOME");
    if (!str_contains(line->value, "/")) return read_name(line, error);
    if (!home || !str_starts_with(line->value, "~/")) return read_path(line, error);
    *(const char **)line->field =
        path_join(line->arena, home, str_copy(line->arena, str_drop(line->value, 2)));
    return true;
}

static bool read_major_version(const Line *line, Error *error) {
    Str rest = line->value;
    uint64_t major;
    if (!str_next_number(&rest, &major) || major > 99 || (rest.size && rest.data[0] != '.'))
        return FAIL(error, "write GCC's version like `11.1`");
    *(unsigned *)line->field = major;
    return true;
}

static bool read_tolerance(const Line *line, Error *error) {
    char *text = str_copy(line->arena, line->value), *end;
    double tolerance = strtod(text, &end);
    *(double *)line->field = tolerance;
    if (end != text && !*end && tolerance >= 1e-18 && tolerance <= 0.1) return true;
    return FAIL(error, "a tolerance is a number from 1e-18 to 0.1, like `1e-6`, not `%.40s`", text);
}

/* Takes `NAME`, `NAME =` or `NAME:`, if a value follows. */
static bool next_name(Str *rest, const char *name) {
    if (!str_is_any_case(str_take(*rest, strlen(name)), name)) return false;
    Str text = str_trim(str_drop(*rest, strlen(name)));
    *rest = str_trim(str_drop(text, str_starts_with(text, "=") || str_starts_with(text, ":")));
    return rest->size;
}

/* Takes a name, its number, and a comma after that. */
static bool next_named_number(Str *rest, const char *name, uint64_t *number) {
    Str text = *rest;
    if (!next_name(&text, name) || !str_next_number(&text, number)) return false;
    text = str_trim(text);
    *rest = str_trim(str_drop(text, str_starts_with(text, ",")));
    return true;
}

/* Takes a name and its word, up to the next comma. Returns null if another name comes first. */
static const char *next_named_word(Arena *arena, Str *rest, const char *name) {
    Str text = *rest, word;
    if (!next_name(&text, name)) return nullptr;
    str_cut(text, ",", &word, &text);
    *rest = str_trim(text);
    return str_copy(arena, str_trim(word));
}

static bool read_recipe(const Line *line, Error *error) {
    Str rest = line->value;
    uint64_t seed, size;
    const char *name = strchr(line->entry->key, '.') + 1;
    bool size_first = next_named_number(&rest, "size", &size);
    bool has_numbers = next_named_number(&rest, "seed", &seed) &&
                       (size_first || next_named_number(&rest, "size", &size));
    const char *shape = next_named_word(line->arena, &rest, "shape");
    const char *spec = next_named_word(line->arena, &rest, "spec");
    if (spec) spec = path_from(line, str_from(spec));
    if (!*name || !has_numbers || rest.size)
        return FAIL(error, "write a recipe like `recipe.largest = seed 1, size 100`");
    if (seed > MAX_SEED || size < SIZE_TINY || size > SIZE_AT_LIMITS)
        return FAIL(error, "a seed is at most %d, and a size is from %d to %d", MAX_SEED, SIZE_TINY,
                    SIZE_AT_LIMITS);
    Settings *settings = line->field;
    VEC_PUSH(line->arena, settings->recipes, (Recipe){name, seed, size, shape, spec});
    return true;
}

enum { ANYWHERE = IN_PROFILE | IN_REPOSITORY | IN_PROBLEM };

static const struct Key {
    const char *name; /* one that ends in a dot takes any ending */
    int files;
    bool (*read)(const Line *line, Error *error);
    size_t field;
} KEYS[] = {
    {"title", IN_PROBLEM, read_text, offsetof(Settings, title)},
    {"url", IN_PROBLEM, read_text, offsetof(Settings, url)},
    {"judge", ANYWHERE, nullptr, 0},
    {"name", IN_PROFILE, read_text, offsetof(Settings, judge_name)},
    {"flags", IN_PROFILE, read_words, offsetof(Settings, flags)},
    {"cxx_flags", IN_PROFILE, read_words, offsetof(Settings, cxx_flags)},
    {"compiler", ANYWHERE, read_command, offsetof(Settings, compiler)},
    {"cxx_compiler", ANYWHERE, read_command, offsetof(Settings, cxx_compiler)},
    {"gcc_version", IN_PROFILE, read_major_version, offsetof(Settings, gcc_version)},
    {"headers", IN_PROFILE, read_words, offsetof(Settings, extra_headers)},
    {"platform", IN_PROFILE, read_platform, offsetof(Settings, platform)},
    {"memory_rule", ANYWHERE, read_memory_rule, offsetof(Settings, memory_rule)},
    {"encoding", IN_REPOSITORY | IN_PROBLEM, read_name, offsetof(Settings, encoding)},
    {"needs_checker", IN_PROBLEM, read_switch, offsetof(Settings, needs_checker)},
    {"source", IN_PROFILE, read_size, offsetof(Settings, source_bytes)},
    {"time", ANYWHERE, read_time, offsetof(Settings, time_us)},
    {"memory", ANYWHERE, read_size, offsetof(Settings, memory_bytes)},
    {"output", ANYWHERE, read_size, offsetof(Settings, output_bytes)},
    {"stack", ANYWHERE, read_stack, offsetof(Settings, stack_bytes)},
    {"compare", ANYWHERE, read_spacing, offsetof(Settings, compare.spacing)},
    {"ignore_case", ANYWHERE, read_switch, offsetof(Settings, compare.ignore_case)},
    {"tolerance", IN_PROBLEM, read_tolerance, offsetof(Settings, compare.tolerance)},
    {"minify", ANYWHERE, read_switch, offsetof(Settings, minify)},
    {"include", IN_REPOSITORY | IN_PROBLEM, read_folders, offsetof(Settings, include_dirs)},
    {"testlib_checker", IN_PROBLEM, read_path, offsetof(Settings, testlib_checker)},
    {"recipe.", IN_PROBLEM, read_recipe, 0},
};

static const struct Key *find_key(const char *name) {
    for (const struct Key *key = KEYS; key < KEYS + COUNT_OF(KEYS); key++) {
        size_t size = strlen(key->name);
        if (!strncmp(name, key->name, size) && (!name[size] || key->name[size - 1] == '.'))
            return key;
    }
    return nullptr;
}

static bool apply_line(Line *line, Settings *settings, SettingsFile kind, Error *error) {
    const char *name = line->entry->key;
    const struct Key *key = find_key(name);
    if (!key) {
        Guess guess = {.typed = name};
        for (key = KEYS; key < KEYS + COUNT_OF(KEYS); key++)
            if (key->files & kind) guess_consider(&guess, key->name);
        return FAIL(error, "unknown key `%.60s`; did you mean `%s%s`?", name, guess.nearest,
                    strchr(guess.nearest, '.') ? "NAME" : "");
    }
    if (!(key->files & kind))
        return FAIL(error, "`%s` belongs in %s", name,
                    key->files & IN_PROBLEM ? "problem.ini" : "a judge's profile");
    line->field = (char *)settings + key->field;
    return !key->read || key->read(line, error);
}

bool settings_apply(Arena *arena, Settings *settings, const Ini *ini, SettingsFile kind,
                    Error *error) {
    VEC_EACH (entry, ini->entries) {
        Line line = {arena, ini, entry, ini_bare(entry->value), nullptr};
        if (!apply_line(&line, settings, kind, error))
            return ini_blame(arena, ini, entry->line, error);
    }
    return true;
}
