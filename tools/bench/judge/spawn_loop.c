/* Usage: spawn_loop WORKERS RUNS PROGRAM INPUT   The least that running a case can cost: each
   worker starts the program on the input and waits for it, and nothing is limited or compared. */
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int run_many(int runs, char *program, const char *input) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input, O_RDONLY, 0);
    int status = 0;
    for (pid_t child; runs-- && !status;)
        if (posix_spawn(&child, program, &files, nullptr, (char *[]){program, nullptr},
                        (char *[]){nullptr}) ||
            waitpid(child, &status, 0) != child)
            return 1;
    return status != 0;
}

int main(int argc, char **argv) {
    if (argc != 5) return 2;
    int workers = atoi(argv[1]), runs = atoi(argv[2]), failures = 0;
    for (int i = 0; i < workers; i++)
        if (!fork()) return run_many((runs + i) / workers, argv[3], argv[4]);
    for (int status; workers--;) failures += wait(&status) < 0 || status;
    return failures != 0;
}
