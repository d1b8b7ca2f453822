#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "cli/cli.h"
#include "problem/problem.h"
#include "program/size_limit.h"

#include <stdio.h>

static const char *output_path, *problem_id;
static BundleOptions asked;
static bool asks_to_minify;

static bool find_source(Arena *arena, Strings operands, const char **source, Settings *settings,
                        Error *error) {
    const char *name = operands.count ? operands.at[0] : "";
    Location location;
    /* A header can be bundled too, though it is no solution. */
    if (!role_can_be_solution(name) && *path_extension(name) && file_exists(name) &&
        !folder_exists(name)) {
        const char *folder = path_real(arena, path_parent(arena, *source = name));
        return problem_settings(arena, layout_root(arena, folder), folder, asked.include_dirs,
                                settings, error);
    }
    if (!locate_one(arena, (Selection){operands, .problem_id = problem_id}, &location, error))
        return false;
    *source = role_can_be_solution(name) ? name : path_shown(arena, location.source);
    return problem_settings_at(arena, &location, asked.include_dirs, settings, error);
}

static bool write_output(Arena *arena, const Bundle *bundle, Error *error) {
    if (!output_path || !strcmp(output_path, "-")) {
        fwrite(bundle->text.data, 1, bundle->text.size, stdout);
        return true;
    }
    VEC_EACH (file, bundle->files)
        if (file_same(file->path, output_path))
            return FAIL(error, "-o %s would overwrite one of the bundle's sources", output_path);
    return file_deliver(arena, output_path, bundle->text, error);
}

static Status run(Arena *arena, Strings operands) {
    Error error;
    Settings settings;
    Bundle bundle;
    const char *source;
    if (!find_source(arena, operands, &source, &settings, &error)) return cli_fail(&error);
    BundleOptions options = problem_bundle_options(arena, &settings, source);
    options.keep_unused = asked.keep_unused;
    if (!bundle_make(arena, source, &options, &bundle, &error)) return cli_fail(&error);
    bool minifies = asks_to_minify || settings.minify;
    if (minifies) bundle.text = bundle_minified(arena, &bundle);
    if (!write_output(arena, &bundle, &error)) return cli_fail(&error);
    const char *too_large = size_limit_complaint(arena, &bundle, minifies, &settings);
    if (too_large) cli_note("%s", too_large);
    return STATUS_PASSED;
}

const Command BUNDLE_COMMAND = {
    .name = "bundle",
    .operands = "[PROBLEM]",
    .summary = "Print the single file, without judging it",
    .options =
        (const Option[]){
            {"-o", "FILE", "write it there", OPTION_TEXT, .value = &output_path},
            {"--problem", "ID", "the problem that the file solves", OPTION_TEXT,
             .value = &problem_id},
            {"-I", "DIR", "also take headers from here, <angle> ones too", OPTION_LIST,
             .value = &asked.include_dirs},
            {"--minify", nullptr, "drop comments and needless white space", OPTION_SWITCH,
             .value = &asks_to_minify},
            {"--keep-unused", nullptr, "keep header code that the solution does not use",
             OPTION_SWITCH, .value = &asked.keep_unused},
            {},
        },
    .most_operands = 1,
    .run = run,
};
