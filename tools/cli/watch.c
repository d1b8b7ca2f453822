#include "cli/judging.h"
#include "problem/changes.h"
#include "system/clock.h"
#include "system/os.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Listing the files means bundling each source. So most polls only look at the known files. */
enum { LOOK_EVERY_US = 15 * MILLISECOND, LOOKS_PER_LISTING = 16 };

typedef struct {
    Selection selection;
    Arena arena; /* holds `paths` */
    Strings paths;
    pid_t check; /* 0 between checks */
} Watch;

static Hash list_again(Watch *watch) {
    arena_free(&watch->arena);
    watch->paths = (Strings){};
    Locations solutions;
    Error ignored;
    /* The solutions are located anew, because the user may have added one. */
    if (locate_solutions(&watch->arena, watch->selection, &solutions, &ignored))
        VEC_EACH (solution, solutions)
            changes_list_files(&watch->arena, solution, &judging.check.problem, &watch->paths);
    if (judging.check.tests) changes_list_folder(&watch->arena, judging.check.tests, &watch->paths);
    return changes_fingerprint(watch->paths);
}

/* Each check is a process of its own, so that a stale one can be killed at any point and leaves no
   memory behind. */
static bool start_check(Arena *arena, Watch *watch, Error *error) {
    if (isatty(STDOUT_FILENO)) fputs("\x1B[H\x1B[2J", stdout);
    fflush(stdout);
    if ((watch->check = fork()))
        return watch->check > 0 || FAIL_ERRNO(error, "cannot start a check");
    os_die_with_parent();
    Locations solutions;
    if (locate_solutions(arena, watch->selection, &solutions, error))
        judging_check(arena, solutions, nullptr);
    else
        cli_fail(error);
    cli_say("Watching for changes. Ctrl-C ends it.");
    arena_free(&watch->arena);
    arena_free(arena);
    exit(ferror(stdout) ? STATUS_ERROR : STATUS_PASSED);
}

/* Returns false if the check could not print, which means that nobody is reading. */
static bool wait_for_change(Watch *watch, Hash checked) {
    for (unsigned looks = 1;; looks++) {
        uint64_t start = clock_now_us();
        Hash now =
            looks % LOOKS_PER_LISTING ? changes_fingerprint(watch->paths) : list_again(watch);
        if (!hash_equal(now, checked)) return true;
        /* Sleep 20 times as long as the poll took, so that many files cost little CPU time. */
        clock_sleep_us(LOOK_EVERY_US + size_min(20 * (clock_now_us() - start), SECOND));
        int status;
        if (!watch->check || waitpid(watch->check, &status, WNOHANG) <= 0) continue;
        watch->check = 0;
        if (WIFEXITED(status) && WEXITSTATUS(status)) return false;
    }
}

/* An editor may save in several steps, with the file missing or empty in between. */
static Hash wait_until_settled(Watch *watch) {
    for (Hash before = list_again(watch), after;; before = after) {
        clock_sleep_us(LOOK_EVERY_US / 3);
        if (hash_equal(before, after = list_again(watch))) return after;
    }
}

static Status run(Arena *arena, Strings operands) {
    Watch watch = {.selection = judging_selection(operands)};
    Locations solutions;
    Error error;
    if (!locate_solutions(arena, watch.selection, &solutions, &error)) return cli_fail(&error);
    for (;;) {
        Hash checked = wait_until_settled(&watch);
        if (!start_check(arena, &watch, &error)) break;
        if (!wait_for_change(&watch, checked)) {
            error_set(&error, "cannot write to standard output");
            break;
        }
        if (watch.check && !kill(watch.check, SIGKILL)) waitpid(watch.check, nullptr, 0);
    }
    arena_free(&watch.arena);
    return cli_fail(&error);
}

const Command WATCH_COMMAND = {
    .name = "watch",
    .operands = "[PROBLEM...]",
    .summary = "Check again on every save",
    .details = "A save during a check drops that check. Ctrl-C ends it.",
    .options = (const Option[]){CHECK_OPTIONS, {}},
    .most_operands = SIZE_MAX,
    .run = run,
};
