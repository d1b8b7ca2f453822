#include "problem/bank.h"

#include "base/buffer.h"
#include "base/environment.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "problem/language.h"
#include "problem/quantity.h"

const char *bank_added_folder(Arena *arena) {
    const char *data = environment_value("XDG_DATA_HOME"), *home = environment_value("HOME");
    if (data) return path_join(arena, data, "ojpack/bank");
    return home ? path_join(arena, home, ".local/share/ojpack/bank") : nullptr;
}

const char *bank_folder(Arena *arena) {
    const char *named = environment_value("OJPACK_BANK"), *added = bank_added_folder(arena);
    if (named) return named;
    return added && folder_exists(added) ? added : nullptr;
}

bool bank_is_installed() {
    Arena arena = {};
    bool is_installed = bank_folder(&arena);
    arena_free(&arena);
    return is_installed;
}

bool bank_is_at(Arena *arena, const char *folder) {
    return folder_exists(path_join(arena, folder, "testcase"));
}

/* A YAML line `key: value` at the left margin is also an INI line. All others are left blank,
   which keeps the line numbers right. */
static Str flat_lines(Arena *arena, Str yaml) {
    Buffer flat = {.arena = arena};
    for (Str rest = str_drop_bom(yaml), line, key, value; str_next_line(&rest, &line);) {
        if (str_cut(line, ":", &key, &value) &&
            str_is_among_any_case(key, "title timeLimitMs memoryLimitMb isSpecialJudge outputOnly"))
            buffer_add(&flat, line);
        buffer_add_char(&flat, '\n');
    }
    return buffer_str(&flat);
}

static Str metadata_value(const Ini *metadata, const char *key) {
    const IniEntry *entry = ini_find(metadata, key);
    return entry ? ini_bare(entry->value) : STR("");
}

static bool read_limit(Arena *arena, const Ini *metadata, const char *key, const char *unit,
                       bool (*parse)(Str, uint64_t *, Error *), uint64_t *limit, Error *error) {
    const IniEntry *entry = ini_find(metadata, key);
    if (!entry) return true;
    const char *text = str_format(arena, "%.*s %s", STR_ARG(ini_bare(entry->value)), unit);
    return parse(str_from(text), limit, error) || ini_blame(arena, metadata, entry->line, error);
}

static bool read_metadata(Arena *arena, const char *path, BankProblem *problem, Error *error) {
    Str text;
    Ini metadata;
    if (!file_read(arena, path, INI_MAX_BYTES, &text, error) ||
        !ini_parse(arena, path, flat_lines(arena, text), &metadata, error))
        return false;
    problem->title = str_copy(arena, metadata_value(&metadata, "title"));
    problem->is_special_judge =
        str_is_any_case(metadata_value(&metadata, "isspecialjudge"), "true");
    problem->has_no_input = str_is_any_case(metadata_value(&metadata, "outputonly"), "true");
    return read_limit(arena, &metadata, "timelimitms", "ms", quantity_time, &problem->time_us,
                      error) &&
           read_limit(arena, &metadata, "memorylimitmb", "MB", quantity_size,
                      &problem->memory_bytes, error);
}

/* The answer's name is the input's, with .out in place of the first .in. */
static void add_input(Arena *arena, BankProblem *problem, Str name) {
    Str stem, ending;
    TestCase test = {.input = path_join(arena, problem->folder, name.data)};
    if (str_cut(name, ".in", &stem, &ending)) {
        const char *answer =
            str_format(arena, "%s/%.*s.out%.*s", problem->folder, STR_ARG(stem), STR_ARG(ending));
        if (file_exists(answer)) test.answer = answer;
    } else {
        stem.size -= strlen(path_extension(name.data));
    }
    test.name = str_copy(arena, stem);
    bool is_sample = test.answer && str_starts_with(name, "sample");
    TestCases *cases = is_sample ? &problem->samples : &problem->fixed_inputs;
    VEC_PUSH(arena, *cases, test);
}

/* The list in which a source of this name belongs, or null. */
static Strings *programs_named(BankProblem *problem, Str name) {
    if (str_starts_with(name, "correct")) return &problem->references;
    if (str_starts_with(name, "generator")) return &problem->generators;
    return str_starts_with(name, "singlegen") ? &problem->fixed_generators : nullptr;
}

static void add_programs(Arena *arena, BankProblem *problem, FolderEntries entries,
                         const char *extensions) {
    VEC_EACH (entry, entries) {
        Strings *programs = programs_named(problem, str_from(entry->name));
        if (programs && str_is_among_any_case(str_from(path_extension(entry->name)), extensions))
            VEC_PUSH(arena, *programs, path_join(arena, problem->folder, entry->name));
    }
}

static bool read_problem(Arena *arena, BankProblem *problem, Error *error) {
    FolderEntries entries;
    if (!folder_list(arena, problem->folder, &entries, error)) return false;
    add_programs(arena, problem, entries, ".cpp .c");
    add_programs(arena, problem, entries, ".py");
    VEC_EACH (entry, entries)
        if (programs_named(problem, str_from(entry->name)) == &problem->references &&
            language_is_bank_only(language_of_reference(entry->name)))
            VEC_PUSH(arena, problem->references, path_join(arena, problem->folder, entry->name));
    VEC_EACH (entry, entries) {
        Str name = str_from(entry->name);
        const char *path = path_join(arena, problem->folder, entry->name);
        if (entry->is_folder || programs_named(problem, name) || str_contains(name, ".out"))
            continue;
        if (str_is(name, "validator.cpp")) problem->validator = path;
        if (str_is(name, "checker.cpp")) problem->checker = path;
        if (str_is(name, "metadata.yaml") && !read_metadata(arena, path, problem, error))
            return false;
        if (str_starts_with(name, "testcase") || str_contains(name, ".in"))
            add_input(arena, problem, name);
    }
    return true;
}

bool bank_find(Arena *arena, const char *id, BankProblem *problem, Error *error) {
    *problem = (BankProblem){.title = ""};
    const char *bank = bank_folder(arena);
    if (!bank || !*id || strchr(id, '.')) return true;
    const char *root = bank_is_at(arena, bank) ? path_real(arena, bank) : nullptr;
    if (!root) return FAIL(error, "%s is not a bank: it has no testcase folder", bank);

    const char *folder =
        str_format(arena, "%s/testcase/%s%s", root, strchr(id, '/') ? "" : "boj/", id);
    if (!folder_exists(folder)) return true;
    problem->folder = folder;
    const char *testlib = path_join(arena, root, "third_party/testlib");
    if (folder_exists(testlib)) problem->testlib_folder = testlib;
    return read_problem(arena, problem, error);
}

void bank_apply_settings(const BankProblem *problem, Settings *settings) {
    if (!problem->folder) return;
    if (*problem->title) settings->title = problem->title;
    if (problem->time_us) settings->time_us = problem->time_us;
    if (problem->memory_bytes) settings->memory_bytes = problem->memory_bytes;
}
