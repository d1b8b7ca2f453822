/* Usage: peak LABEL COMMAND...   Prints a Markdown row with the command's peak resident memory. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child;
    int status;
    struct rusage used;
    if (argc < 3 || posix_spawnp(&child, argv[2], &files, nullptr, argv + 2, environ) ||
        wait4(child, &status, 0, &used) != child || status)
        return 1;
    printf("| %s | %.1f MB | | | |\n", argv[1], (double)used.ru_maxrss / 1024);
    return 0;
}
