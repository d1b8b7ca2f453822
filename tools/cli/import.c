/* `import` and `listen` hand over to ojpack-import, which alone needs libraries. */
#include "base/file.h"
#include "base/path.h"
#include "cli/cli.h"
#include "system/os.h"
#include "system/process.h"

#include <unistd.h>

#define IMPORTER "ojpack-import"

static uint64_t port = 10043;

static Status hand_over(Arena *arena, const char *mode, Strings operands) {
    const char *self = path_real(arena, os_own_program());
    const char *importer =
        self ? process_find(arena, path_join(arena, path_parent(arena, self), IMPORTER)) : nullptr;
    if (!importer) {
        cli_note(
            "importing needs jansson, libxml2 and libmicrohttpd 0.9.74 or newer. One of them was "
            "missing when ojpack was built.\n"
            "Install them as below (Debian, Ubuntu, WSL), then build and install ojpack again:\n"
            "  sudo apt-get install pkg-config libjansson-dev libxml2-dev libmicrohttpd-dev");
        return STATUS_ERROR;
    }
    Strings command = {};
    Error error;
    VEC_PUSH(arena, command, importer);
    VEC_PUSH(arena, command, mode);
    VEC_EACH (operand, operands) VEC_PUSH(arena, command, *operand);
    VEC_PUSH(arena, command, nullptr);
    execv(importer, (char **)command.at);
    error_set_errno(&error, "cannot start %s", importer);
    return cli_fail(&error);
}

static Status run_import(Arena *arena, Strings operands) {
    VEC_EACH (operand, operands) {
        if (!str_contains(str_from(*operand), "://") || file_exists(*operand)) continue;
        cli_note("import reads saved files and contacts no judge. Open %s in your browser.\n"
                 "Then save the page and import that file, or run `ojpack listen` and click "
                 "Competitive Companion's +.",
                 *operand);
        return STATUS_ERROR;
    }
    if (operands.count) return hand_over(arena, "files", operands);
    cli_note("name a saved BOJ page or a Competitive Companion payload");
    return STATUS_ERROR;
}

static Status run_listen(Arena *arena, Strings operands) {
    VEC_PUSH(arena, operands, str_format(arena, "%u", (unsigned)port));
    return hand_over(arena, "listen", operands);
}

const Command IMPORT_COMMAND = {
    .name = "import",
    .operands = "FILE...",
    .summary = "Take samples and limits from a saved BOJ page or a Companion payload",
    .details = "It keeps the title, link, limits and samples, and overwrites nothing.",
    .most_operands = SIZE_MAX,
    .run = run_import,
};

const Command LISTEN_COMMAND = {
    .name = "listen",
    .operands = "",
    .summary = "Import what the Competitive Companion browser extension sends",
    .details = "It listens on 127.0.0.1 only, and refuses requests from web pages. Ctrl-C ends it.",
    .options = (const Option[]){{"--port", "N", "listen there (default: 10043; 0 takes a free one)",
                                 OPTION_NUMBER, &port, 0, UINT16_MAX},
                                {}},
    .run = run_listen,
};
