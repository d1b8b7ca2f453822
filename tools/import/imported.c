#include "import/imported.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "cli/messages.h"
#include "import/address.h"
#include "problem/cases.h"
#include "problem/problem_files.h"
#include "problem/profile.h"
#include "problem/text_file.h"
#include "problem/walk.h"
#include "report/display.h"
#include "scaffold/new_problem.h"
#include "system/clock.h"

enum { MAX_TITLE_BYTES = 200 };
#define NEEDS_CHECKER_LINE "needs_checker = true\n"

/* Makes the title one line of valid UTF-8, so that it cannot add a setting to problem.ini. */
static const char *clean_title(Arena *arena, Str title) {
    Buffer clean = {.arena = arena};
    for (size_t size; title.size && clean.size < MAX_TITLE_BYTES;
         title = str_drop(title, size ? size : 1)) {
        size = display_character_size(title);
        if (size && (unsigned char)title.data[0] > ' ' && title.data[0] != 0x7F)
            buffer_add(&clean, str_take(title, size));
        else if (clean.size && clean.data[clean.size - 1] != ' ')
            buffer_add_char(&clean, ' ');
    }
    return str_copy(arena, str_trim(buffer_str(&clean)));
}

/* Null if the repository's default is a profile of this same judge, such as BOJ's C99. */
static const char *judge_to_name(Arena *arena, const char *root, const char *judge) {
    Settings usual, wanted;
    Error ignored;
    bool same = problem_settings(arena, root, root, (Strings){}, &usual, &ignored) &&
                profile_load(arena, &wanted, nullptr, judge, &ignored) &&
                !strcmp(usual.judge_name, wanted.judge_name);
    return same ? nullptr : judge;
}

static bool needs_checker(const Imported *problem) {
    return problem->has_special_judge && !problem->interactive;
}

static const char *ini_text(Arena *arena, const char *title, const Address *address,
                            const char *judge, const Imported *problem) {
    Buffer ini = {.arena = arena};
    const char *quote = str_is(ini_prose(str_from(title)), title) ? "" : "\"";
    buffer_format(&ini, "title = %s%s%s\nurl = %s\n", quote, title, quote, address->url);
    if (judge) buffer_format(&ini, "judge = %s\n", judge);
    if (problem->time_us) buffer_format(&ini, "time = %.7g s\n", (double)problem->time_us / SECOND);
    if (problem->memory_bytes)
        buffer_format(&ini, "memory = %.9g MB\n", (double)problem->memory_bytes / (1 << 20));
    return buffer_str(&ini).data;
}

/* Adds the setting to problem.ini, also to one that was there already, unless it has the key. */
static bool remember_checker(Arena *arena, const char *folder, Error *error) {
    const char *path;
    Str text;
    Ini ini;
    if (!problem_files_find_ini(arena, folder, &path, error) ||
        !file_read(arena, path, INI_MAX_BYTES, &text, error) ||
        !ini_parse(arena, path, text, &ini, error))
        return false;
    if (ini_find(&ini, "needs_checker")) return true;
    const char *line_end = text.size && !str_ends_with(text, "\n") ? "\n" : "";
    return file_deliver(arena, path,
                        str_from(str_format(arena, "%s%s" NEEDS_CHECKER_LINE, text.data, line_end)),
                        error);
}

static bool has_fraction(const Imported *problem) {
    VEC_EACH (sample, problem->samples)
        for (size_t i = 2; i < sample->answer.size; i++)
            if (is_digit(sample->answer.data[i - 2]) && sample->answer.data[i - 1] == '.' &&
                is_digit(sample->answer.data[i]))
                return true;
    return false;
}

static void add_remarks(Arena *arena, Imported *problem, const Address *address,
                        const Problem *saved) {
    const Settings *settings = &saved->settings;
    const char *id = address->id, *remarks[8];
    size_t count = 0;
    bool is_judged = saved->sources[CHECKER] || saved->bank.checker || settings->testlib_checker ||
                     settings->compare.tolerance;
    if (problem->interactive && !saved->sources[INTERACTOR])
        remarks[count++] = str_format(
            arena,
            "it is interactive, so it needs an interactor (`ojpack new %s "
            "--interactor`) and inputs for that; its samples are dialogues, and were not saved",
            id);
    else if (needs_checker(problem) && !is_judged)
        remarks[count++] =
            str_format(arena,
                       "it has a special judge, so it needs a checker (`ojpack new %s "
                       "--checker`), or `tolerance` in problem.ini",
                       id);
    else if (has_fraction(problem) && !is_judged)
        remarks[count++] =
            "its answers have fractions; if an error is allowed, set `tolerance` in problem.ini";
    if (!problem->interactive && !problem->samples.count)
        remarks[count++] = "it has no samples; `ojpack add` takes a case";
    if (!address->judge)
        remarks[count++] = str_format(arena, "its judge has no profile, so it is judged as on %s",
                                      settings->judge_name);
    if (!problem->time_us || !problem->memory_bytes)
        remarks[count++] = "a limit could not be read; set `time` and `memory` in problem.ini";
    else if (problem->time_us != settings->time_us ||
             problem->memory_bytes != settings->memory_bytes)
        remarks[count++] = str_format(
            arena,
            "its limits are %g s and %g MB, and the problem.ini that was there says otherwise",
            (double)problem->time_us / SECOND, (double)problem->memory_bytes / (1 << 20));
    for (size_t i = 0; i < count; i++) VEC_PUSH(arena, problem->remarks, remarks[i]);
}

static bool save_samples(Arena *arena, const Imported *problem, const Problem *saved, size_t *count,
                         Error *error) {
    VEC_EACH (sample, problem->samples) {
        Str answer = text_as_judged(arena, sample->answer);
        TestCase test;
        bool added;
        if (!cases_save(arena, problem_testdata(arena, saved), "sample",
                        text_as_judged(arena, sample->input), &answer, &test, &added, error))
            return false;
        *count += added;
    }
    return true;
}

/* On a site that we do not know, several problems may share one address. */
static const char *keep_apart(Arena *arena, const char *root, const char *id, const char *title) {
    Settings stored;
    Error ignored;
    bool is_another = problem_settings(arena, root, layout_problem_folder(arena, root, id),
                                       (Strings){}, &stored, &ignored) &&
                      strcmp(stored.title, title);
    return is_another ? str_format(arena, "%s-%.6s", id, hash_hex(arena, hash_of(str_from(title))))
                      : id;
}

bool imported_save(Arena *arena, const char *root, Imported *problem, Error *error) {
    Address address;
    if (problem->samples.count > IMPORT_MAX_SAMPLES)
        return FAIL(error, "it has more than %d samples", IMPORT_MAX_SAMPLES);
    if (!address_parse(arena, problem->url, problem->title, &address, error)) return false;
    const char *title = clean_title(arena, problem->title);
    const char *judge = address.judge ? judge_to_name(arena, root, address.judge) : nullptr;
    if (!address.judge) address.id = keep_apart(arena, root, address.id, title);
    /* A repository without our headers has its own layout, so we write no solution.c there.
     */
    NewProblem new = {
        address.id, .url = address.url, .ini = ini_text(arena, title, &address, judge, problem),
        .wants_solution = folder_exists(layout_problem_folder(arena, root, "include")) ||
                          walk_finds_solution_files(arena, root)};
    Location location = layout_bare_problem(arena, root, address.id);
    WrittenFiles written = {};
    Problem saved;
    size_t added = 0;
    if (!new_problem_create(arena, root, &new, &written, error) ||
        (needs_checker(problem) && !remember_checker(arena, location.folder, error)) ||
        !problem_load(arena, &location, &(ProblemOptions){}, &saved, error) ||
        (!problem->interactive && !save_samples(arena, problem, &saved, &added, error)))
        return false;

    cli_say("%s %s: %s (%s, %g s, %g MB, %zu %ssample%s)", written.kept.count ? "kept" : "made",
            path_shown(arena, location.folder), title, saved.settings.judge_name,
            (double)saved.settings.time_us / SECOND,
            (double)saved.settings.memory_bytes / (1 << 20), added,
            written.kept.count ? "new " : "", plural(added));
    add_remarks(arena, problem, &address, &saved);
    VEC_EACH (remark, problem->remarks) cli_say("  note: %s", *remark);
    return true;
}
