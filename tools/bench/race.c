/* Times a job against its baseline, turn about, and prints a Markdown row of their medians:

       race RUNS LABEL TARGET -- JOB... -- BASELINE...

   TARGET is the ratio to stay within, or - for none. The commands start without a shell, and must
   exit with 0. Each may begin with `<FILE`, `>FILE` and `!SHELL COMMAND` words: its input, its
   output (else /dev/null), and something to do, untimed, before each run. `-- IDLE...` as a third
   command is timed too, and subtracted from the job. */
#include "system/clock.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { JOB, BASELINE, IDLE, COMMANDS, MAX_RUNS = 10000 };

[[noreturn]] static void give_up(const char *why, const char *what) {
    fprintf(stderr, "race: %s %s\n", why, what);
    exit(1);
}

static double time_once(char **words) {
    const char *input = "/dev/null", *output = "/dev/null";
    for (; *words && **words && strchr("<>!", **words); words++) {
        if (**words == '<') input = *words + 1;
        if (**words == '>') output = *words + 1;
        /* NOLINTNEXTLINE(bugprone-command-processor): the word is a shell command */
        if (**words == '!' && system(*words + 1)) give_up("failed:", *words);
    }
    int in = open(input, O_RDONLY | O_CLOEXEC);
    int out = open(output, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (!*words || in < 0 || out < 0) give_up("has no command, or cannot open", input);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, in, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, out, STDOUT_FILENO);

    pid_t child;
    int status;
    uint64_t start = clock_now_us();
    if (posix_spawnp(&child, words[0], &files, nullptr, words, environ) ||
        waitpid(child, &status, 0) != child || status)
        give_up("failed:", words[0]);
    double milliseconds = (double)(clock_now_us() - start) / MILLISECOND;
    posix_spawn_file_actions_destroy(&files);
    close(in);
    close(out);
    return milliseconds;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times, int count) {
    qsort(times, count, sizeof *times, ascending);
    return times[count / 2];
}

int main(int argc, char **argv) {
    static double times[COMMANDS][MAX_RUNS];
    char **commands[COMMANDS];
    int count = 0, runs = argc > 4 ? atoi(argv[1]) : 0;
    for (int i = 4; i < argc && count < COMMANDS; i++) {
        if (strcmp(argv[i], "--")) continue;
        argv[i] = nullptr;
        commands[count++] = argv + i + 1;
    }
    if (count < 2 || runs < 1 || runs > MAX_RUNS)
        give_up("usage:", "race RUNS LABEL TARGET -- JOB... -- BASELINE...");

    for (int i = 0; i < count; i++) time_once(commands[i]); /* warms the caches */
    for (int run = 0; run < runs; run++)
        for (int i = 0; i < count; i++) times[i][run] = time_once(commands[i]);

    double job = median(times[JOB], runs) - median(times[IDLE], runs);
    double baseline = median(times[BASELINE], runs), target = atof(argv[3]);
    printf("| %s | %.2f ms | %.2f ms | %.3f | %s%s |\n", argv[2], job, baseline, job / baseline,
           argv[3], target && job / baseline > target ? " missed" : "");
    return 0;
}
