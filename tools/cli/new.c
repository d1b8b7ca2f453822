#include "cli/cli.h"
#include "scaffold/new_problem.h"

static bool wanted[ROLE_COUNT];

static const char *guess_url(Arena *arena, const char *root, const char *id) {
    Settings settings;
    Error ignored;
    bool is_boj = problem_settings(arena, root, root, (Strings){0}, &settings, &ignored) &&
                  !strcmp(settings.judge_name, "BOJ");
    return is_boj && !id[strspn(id, "0123456789")] ? str_format(arena, BOJ_PROBLEM_URL "%s", id)
                                                   : "";
}

static Status run(Arena *arena, Strings operands) {
    NewProblem problem = {.id = operands.count ? operands.at[0] : NULL};
    Written written = {0};
    Location here;
    Error error;
    const char *root = new_problem_root(arena, &error);
    if (!root) return cli_fail(&error);
    for (Role role = 0; role < ROLE_COUNT; role++) problem.roles |= wanted[role] << role;
    if (!problem.id && problem.roles &&
        locate_one(arena, (Selection){.names = operands}, &here, &error))
        problem.id = here.id;
    if (!problem.id) {
        cli_note("name the problem, as in `ojpack new 1000`");
        return STATUS_ERROR;
    }
    problem.url = guess_url(arena, root, problem.id);
    bool ok = new_problem_create(arena, root, &problem, &written, &error);
    cli_say_written(arena, &written);
    return ok ? STATUS_PASSED : cli_fail(&error);
}

const Command NEW_COMMAND = {
    .name = "new",
    .operands = "ID",
    .summary = "Make a problem's folder, or add skeletons to one",
    .details =
        "Files in the repository's templates/ replace the built-in ones. Nothing is overwritten.",
    .options =
        (const Option[]){
            {"--generator", NULL, "add generator.c", OPTION_SWITCH, .value = &wanted[GENERATOR]},
            {"--reference", NULL, "add reference.c", OPTION_SWITCH, .value = &wanted[REFERENCE]},
            {"--validator", NULL, "add validator.c", OPTION_SWITCH, .value = &wanted[VALIDATOR]},
            {"--checker", NULL, "add checker.c", OPTION_SWITCH, .value = &wanted[CHECKER]},
            {"--interactor", NULL, "add interactor.c", OPTION_SWITCH, .value = &wanted[INTERACTOR]},
            {0},
        },
    .most_operands = 1,
    .run = run,
};
