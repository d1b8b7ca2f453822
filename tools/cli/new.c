#include "cli/cli.h"
#include "scaffold/new_problem.h"

static bool wanted[ROLE_COUNT];

static const char *guess_url(Arena *arena, const char *root, const char *id) {
    Settings settings;
    Error ignored;
    bool is_boj = problem_settings(arena, root, root, (Strings){}, &settings, &ignored) &&
                  !strcmp(settings.judge_name, "BOJ");
    return is_boj && !id[strspn(id, "0123456789")] ? str_format(arena, BOJ_PROBLEM_URL "%s", id)
                                                   : "";
}

static Status run(Arena *arena, Strings operands) {
    NewProblem problem = {.id = operands.count ? operands.at[0] : nullptr, .wants_solution = true};
    WrittenFiles written = {};
    Error error;
    for (Role role = 0; role < ROLE_COUNT; role++) problem.roles |= wanted[role] << role;
    if (!problem.id && !problem.roles) {
        cli_note("name the problem, as in `ojpack new 1000`");
        return STATUS_ERROR;
    }
    const char *root;
    if (!problem.id || role_can_be_solution(problem.id)) {
        Location location;
        if (!locate_problem(arena, (Selection){.names = operands}, &location, &error))
            return cli_fail(&error);
        problem = (NewProblem){location.id, problem.roles, .folder = location.folder};
        root = location.root;
    } else if (!(root = new_problem_root(arena, &error))) {
        return cli_fail(&error);
    }
    problem.url = guess_url(arena, root, problem.id);
    bool ok = new_problem_create(arena, root, &problem, &written, &error);
    cli_say_written(arena, &written);
    return ok ? STATUS_PASSED : cli_fail(&error);
}

const Command NEW_COMMAND = {
    .name = "new",
    .operands = "ID or FILE",
    .summary = "Make a problem's folder, or add helpers to fill in",
    .details =
        "Files in the repository's templates/ replace the built-in ones. Nothing is overwritten.",
    .options =
        (const Option[]){
            {"--generator", nullptr, "add generator.c", OPTION_SWITCH, .value = &wanted[GENERATOR]},
            {"--reference", nullptr, "add reference.c", OPTION_SWITCH, .value = &wanted[REFERENCE]},
            {"--validator", nullptr, "add validator.c", OPTION_SWITCH, .value = &wanted[VALIDATOR]},
            {"--checker", nullptr, "add checker.c", OPTION_SWITCH, .value = &wanted[CHECKER]},
            {"--interactor", nullptr, "add interactor.c", OPTION_SWITCH,
             .value = &wanted[INTERACTOR]},
            {"--grader", nullptr, "add grader.c, for a problem that asks only for a function",
             OPTION_SWITCH, .value = &wanted[GRADER]},
            {},
        },
    .most_operands = 1,
    .run = run,
};
