#include "base/spelling.h"
#include "cli/cli.h"
#include "report/display.h"
#include "system/launcher.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define VERSION "0.1.0"

static const Command *const COMMANDS[] = {
    &CHECK_COMMAND,  &COPY_COMMAND,   &BUNDLE_COMMAND, &RUN_COMMAND, &STRESS_COMMAND,
    &WATCH_COMMAND,  &LIST_COMMAND,   &INIT_COMMAND,   &NEW_COMMAND, &ADD_COMMAND,
    &IMPORT_COMMAND, &LISTEN_COMMAND, &BANK_COMMAND,
};

static void print_overview(FILE *stream) {
    fputs("ojpack joins a C solution and its headers into one file, and judges that file.\n\n"
          "Usage: ojpack COMMAND [OPTION...] [PROBLEM]\n\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(stream, "  %-8s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    fputs("\nPROBLEM is an id or a folder; without one, the problem you stand in, else all.\n"
          "Exit status: 0 all passed, 1 a solution failed, 2 ojpack could not judge.\n"
          "`ojpack COMMAND --help` tells more.\n",
          stream);
}

static const Command *find_command(const char *name) {
    Guess guess = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (!strcmp(COMMANDS[i]->name, name)) return COMMANDS[i];
        guess_consider(&guess, COMMANDS[i]->name);
    }
    cli_note("unknown command `%s`; did you mean `%s`?", name, guess.nearest);
    return NULL;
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
    Strings operands = {0};
    Error error;
    if (!command) return STATUS_ERROR;
    if (!options_parse(arena, command, arguments + 1, &operands, &wants_help, &error))
        return cli_fail(&error);
    if (!wants_help) return command->run(arena, operands);
    options_print_help(command);
    return STATUS_PASSED;
}

static void prepare_process(void) {
    /* A closed standard stream must not lend its number to a file of ours. */
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    /* A closed pipe and a file-size limit become errors that we can report. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    display_start();
}

int main(int argc, char **argv) {
    launcher_take_over(argc, argv);
    prepare_process();
    Arena arena = {0};
    Status status = dispatch(&arena, argv + (argc > 0));
    if (fflush(stdout) || ferror(stdout)) {
        cli_note("cannot write to standard output: it is closed, or the disk is full");
        status = STATUS_ERROR;
    }
    arena_free(&arena);
    return status;
}
