#include "base/path.h"
#include "cli/cli.h"
#include "scaffold/repository.h"

static RepositoryOptions options = {.judge = "boj", .source = ""};

static Status run(Arena *arena, Strings operands) {
    const char *folder = operands.count ? operands.at[0] : ".";
    NewRepository repository = {};
    Error error;
    bool ok = *folder ? repository_create(arena, folder, &options, &repository, &error)
                      : FAIL(&error, "the folder's name is empty");
    cli_say_written(arena, &repository.written);
    if (!ok) return cli_fail(&error);
    if (!repository.written.made.count) return STATUS_PASSED;
    if (repository.adopted)
        cli_say("\nFound %zu solution%s, and moved nothing. Next: `ojpack check FILE`, or `ojpack "
                "check` for all.",
                repository.adopted, plural(repository.adopted));
    else
        cli_say(
            "\nNext, in that folder: `ojpack new 1000`, `ojpack import FILE` or `ojpack listen`.");
    if (!*options.source)
        cli_say("For CI, set OJPACK_SOURCE in %s.", path_shown(arena, repository.workflow));
    return STATUS_PASSED;
}

const Command INIT_COMMAND = {
    .name = "init",
    .operands = "[DIR]",
    .summary = "Start a repository of solutions, or adopt the one that you have",
    .details = "Files that are there already stay as they are.",
    .options =
        (const Option[]){
            {"--judge", "NAME", "the default judge (default: boj)", OPTION_TEXT,
             .value = &options.judge},
            {"--source", "URL", "the git URL or tarball that CI builds ojpack from", OPTION_TEXT,
             .value = &options.source},
            {"--encoding", "NAME", "the encoding of your sources, such as CP949", OPTION_TEXT,
             .value = &options.encoding},
            {},
        },
    .most_operands = 1,
    .run = run,
};
