#include "scaffold/repository.h"

#include "base/assets.h"
#include "base/buffer.h"
#include "base/encoding.h"
#include "base/file.h"
#include "base/path.h"
#include "problem/locate.h"
#include "problem/profile.h"
#include "problem/walk.h"
#include "scaffold/headers.h"

static const struct {
    const char *path, *asset;
} FILES[] = {
    {"Makefile", "repository/Makefile"},
    {"ojpack.ini", "repository/ojpack.ini"},
    {".gitignore", "repository/gitignore"},
};

/* The judge's flags, one to a line, as clangd reads them. */
static Str editor_flags(Arena *arena, const Settings *settings) {
    Buffer text = {.arena = arena};
    buffer_add(&text, STR("-xc\n"));
    VEC_EACH (flag, settings->flags) {
        Str word = str_from(*flag);
        if (str_starts_with(word, "-std") || str_starts_with(word, "-D") ||
            str_starts_with(word, "-W"))
            buffer_format(&text, "%s\n", *flag);
    }
    return buffer_str(&text);
}

/* Prepares text to stand between single quotes in a workflow. There, ${{ cannot be escaped. */
static const char *quote_for_workflow(Arena *arena, const char *text, Error *error) {
    Buffer quoted = {.arena = arena};
    for (const char *c = text; *c; c++) {
        if ((unsigned char)*c < ' ' || str_starts_with(str_from(c), "${{")) {
            error_set(error, "the source is a URL or a path, without control characters or ${{");
            return nullptr;
        }
        buffer_add(&quoted, *c == '\'' ? STR("''") : (Str){c, 1});
    }
    return buffer_str(&quoted).data;
}

/* The repository may have a check.yml of its own, for another purpose. */
static const char *workflow_path(Arena *arena, const char *folder) {
    enum { MAX_WORKFLOW_BYTES = 1 << 20 };
    const char *usual = path_join(arena, folder, ".github/workflows/check.yml");
    Str text;
    Error ignored;
    bool is_taken = file_read(arena, usual, MAX_WORKFLOW_BYTES, &text, &ignored) &&
                    !str_contains(text, "ojpack");
    return is_taken ? path_join(arena, folder, ".github/workflows/ojpack.yml") : usual;
}

/* Counts the solutions of a repository that is not laid out as problems/ID/solution.c. */
static bool count_adopted(Arena *arena, const char *folder, size_t *count, Error *error) {
    const char *real = path_real(arena, folder);
    Locations solutions = {};
    bool ok = !real || walk_finds_solution_files(arena, real) ||
              locate_in_repository(arena, real, nullptr, &solutions, error);
    *count = solutions.count;
    return ok;
}

bool repository_create(Arena *arena, const char *folder, const RepositoryOptions *options,
                       NewRepository *result, Error *error) {
    Settings settings;
    Str ignored;
    WrittenFiles *written = &result->written;
    const char *source = quote_for_workflow(arena, options->source, error),
               *encoding = options->encoding;
    if (!source || !profile_load(arena, &settings, folder, options->judge, error) ||
        (encoding && !text_to_utf8(arena, STR(""), encoding, "--encoding", &ignored, error)) ||
        !count_adopted(arena, folder, &result->adopted, error))
        return false;
    Blank blanks[] = {{"judge", options->judge},
                      {"source", source},
                      {"encoding", str_format(arena, "%sencoding = %s", encoding ? "" : "# ",
                                              encoding ? encoding : "CP949")},
                      {"options", result->adopted ? "--allow-unjudged" : ""},
                      {"commands", str_copy(arena, str_trim(asset_find("commands.mk")->text))},
                      {}};
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        if (!template_write(arena, path_join(arena, folder, FILES[i].path),
                            asset_find(FILES[i].asset)->text, blanks, written, error))
            return false;
    result->workflow = workflow_path(arena, folder);
    if (!template_write(arena, result->workflow, asset_find("repository/workflow.yml")->text,
                        blanks, written, error))
        return false;
    /* An adopted repository gets no C flags for editors, as most of its files may be C++. */
    return result->adopted ||
           (headers_add_missing(arena, folder, written, error) &&
            template_write(arena, path_join(arena, folder, "compile_flags.txt"),
                           editor_flags(arena, &settings), nullptr, written, error));
}
