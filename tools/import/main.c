/* ojpack-import files FILE... | listen PORT. ojpack starts it, and has checked the arguments. */
#include "base/file.h"
#include "cli/messages.h"
#include "import/imported.h"
#include "import/listener.h"
#include "import/page.h"
#include "import/payload.h"
#include "report/display.h"
#include "scaffold/new_problem.h"

#include <stdlib.h>

static bool import_file(const char *root, const char *path, Error *error) {
    Arena arena = {};
    Str text;
    bool ok = file_read(&arena, path, IMPORT_MAX_BYTES, &text, error);
    if (ok) {
        text = str_drop_bom(text);
        bool is_json = str_starts_with(str_trim(text), "{") || str_starts_with(str_trim(text), "[");
        ok = (is_json && !memchr(text.data, 0, text.size) ? payload_import : page_import)(
            &arena, root, path, text, error);
    }
    arena_free(&arena);
    return ok;
}

static Status run(Arena *arena, int argc, char **argv) {
    Error error;
    const char *root = new_problem_root(arena, &error);
    if (argc < 3) error_set(&error, "run this as `ojpack import` or `ojpack listen`");
    if (argc < 3 || !root) return cli_fail(&error);
    if (!strcmp(argv[1], "listen")) {
        listener_run(root, (uint16_t)atoi(argv[2]), &error);
        return cli_fail(&error);
    }
    Status status = STATUS_PASSED;
    for (int i = 2; i < argc; i++)
        if (!import_file(root, argv[i], &error)) status = cli_fail(&error);
    return status;
}

int main(int argc, char **argv) {
    Arena arena = {};
    display_start();
    Status status = run(&arena, argc, argv);
    arena_free(&arena);
    return status;
}
