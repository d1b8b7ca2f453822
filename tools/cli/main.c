#include "base/spelling.h"
#include "cli/cli.h"
#include "problem/role.h"
#include "report/display.h"
#include "system/launcher.h"
#include "system/os.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define VERSION "0.2.0"

enum { MOST_IN_GROUP = 6 };

/* The commands, grouped by what a person wants to do. */
static const struct {
    const char *heading;
    const Command *commands[MOST_IN_GROUP + 1]; /* ends in null */
} GROUPS[] = {
    {"Judge a solution and submit it",
     {&CHECK_COMMAND, &WATCH_COMMAND, &COPY_COMMAND, &BUNDLE_COMMAND, &LIST_COMMAND}},
    {"Find out why it fails", {&STRESS_COMMAND, &DEBUG_COMMAND, &RUN_COMMAND}},
    {"Get test cases",
     {&BANK_COMMAND, &GEN_COMMAND, &ADD_COMMAND, &IMPORT_COMMAND, &LISTEN_COMMAND}},
    {"Set up a repository", {&INIT_COMMAND, &NEW_COMMAND, &HEADERS_COMMAND}},
};

/* What other tools call these jobs. */
static const struct {
    const char *words, *advice;
} OTHER_NAMES[] = {
    {"test t judge verify build compile", "`ojpack check` compiles a solution and judges it"},
    {"submit s paste",
     "ojpack submits nothing; `ojpack copy` checks a solution and puts it on the clipboard"},
    {"download d fetch get", "ojpack contacts no judge; `ojpack import` reads a saved page, and "
                             "`ojpack listen` takes a problem from your browser"},
    {"update upgrade", "`ojpack headers` updates the library, and `ojpack bank update` the bank"},
    {"version", "`ojpack --version` prints the version"},
};

static void print_overview(FILE *stream) {
    fputs("ojpack judges a C or C++ solution as the online judge would, and says why it fails.\n\n"
          "Usage: ojpack COMMAND [OPTION...] [PROBLEM]\n"
          "For example: ojpack check 1753.c\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) {
        fprintf(stream, "\n%s:\n", GROUPS[i].heading);
        for (const Command *const *command = GROUPS[i].commands; *command; command++)
            fprintf(stream, "  %-8s %s\n", (*command)->name, (*command)->summary);
    }
    fputs("\nPROBLEM is a source file, a folder of them, or an id such as 1753.\n"
          "Without one, a command takes the solutions where you stand.\n"
          "Exit status: 0 all passed, 1 a solution failed, 2 ojpack could not judge.\n"
          "`ojpack COMMAND --help` tells more.\n",
          stream);
}

static void suggest_command(const char *name, const Guess *guess) {
    enum { MOST_TYPING_MISTAKES = 2 };
    for (size_t i = 0; i < COUNT_OF(OTHER_NAMES); i++) {
        if (!str_is_among_any_case(str_from(name), OTHER_NAMES[i].words)) continue;
        cli_note("unknown command `%s`; %s", name, OTHER_NAMES[i].advice);
        return;
    }
    if (role_can_be_solution(name) || is_digit(name[0]))
        cli_note("a command must come first, as in `ojpack check %s`", name);
    else if (guess->distance <= size_min(MOST_TYPING_MISTAKES, strlen(name) / 2))
        cli_note("unknown command `%s`; did you mean `%s`?", name, guess->nearest);
    else
        cli_note("unknown command `%s`; `ojpack --help` lists the commands", name);
}

static const Command *find_command(const char *name) {
    Guess guess = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) {
        for (const Command *const *command = GROUPS[i].commands; *command; command++) {
            if (!strcmp((*command)->name, name)) return *command;
            guess_consider(&guess, (*command)->name);
        }
    }
    suggest_command(name, &guess);
    return nullptr;
}

static Status dispatch(Arena *arena, char **arguments) {
    if (!arguments[0]) {
        print_overview(stderr);
        return STATUS_ERROR;
    }
    Str first = str_from(arguments[0]);
    if (str_is(first, "--version")) {
        puts("ojpack " VERSION);
        return STATUS_PASSED;
    }
    bool wants_help = str_is(first, "help") || str_is(first, "--help") || str_is(first, "-h");
    if (wants_help && !*++arguments) {
        print_overview(stdout);
        return STATUS_PASSED;
    }
    const Command *command = find_command(arguments[0]);
    Strings operands = {};
    Error error;
    if (!command) return STATUS_ERROR;
    if (!options_parse(arena, command, arguments + 1, &operands, &wants_help, &error))
        return cli_fail(&error);
    if (!wants_help) return command->run(arena, operands);
    options_print_help(command);
    return STATUS_PASSED;
}

static void prepare_process() {
    /* If a standard stream is closed, the next file that we open would get its number. */
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    /* A closed pipe and a file-size limit become errors that we can report. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    os_keep_freed_memory();
    display_start();
}

int main(int argc, char **argv) {
    launcher_take_over(argc, argv);
    prepare_process();
    Arena arena = {};
    Status status = dispatch(&arena, argv + (argc > 0));
    if (fflush(stdout) || ferror(stdout)) {
        cli_note("cannot write to standard output: it is closed, or the disk is full");
        status = STATUS_ERROR;
    }
    arena_free(&arena);
    return status;
}
