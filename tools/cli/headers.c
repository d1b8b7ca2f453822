#include "scaffold/headers.h"

#include "base/path.h"
#include "cli/cli.h"
#include "scaffold/new_problem.h"

static Status run(Arena *arena, Strings) {
    HeaderChanges changes;
    Error error;
    const char *root = new_problem_root(arena, &error);
    if (!root) return cli_fail(&error);
    bool ok = headers_update(arena, root, &changes, &error);
    cli_say_written(arena, &(WrittenFiles){.made = changes.added});
    VEC_EACH (path, changes.updated) cli_say("updated %s", path_shown(arena, *path));
    VEC_EACH (path, changes.edited)
        cli_say("kept %s, which you have edited", path_shown(arena, *path));
    if (!ok) return cli_fail(&error);
    if (changes.edited.count)
        cli_say("\nThe other headers may need the new version of an edited one. To get it, move "
                "yours away and run this again.");
    else if (!changes.added.count && !changes.updated.count)
        cli_say("The headers are up to date.");
    return STATUS_PASSED;
}

const Command HEADERS_COMMAND = {
    .name = "headers",
    .operands = "",
    .summary = "Bring the library in problems/include/ up to date",
    .details = "A header that you have edited stays as it is.",
    .run = run,
};
