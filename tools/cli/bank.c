/* `bank add` and `bank update` keep a shallow git clone of a bank. Nothing else uses the network.
 */
#include "problem/bank.h"
#include "base/environment.h"
#include "base/folder.h"
#include "base/path.h"
#include "cli/cli.h"
#include "system/process.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *commit = "HEAD";

#define GIT(arena, folder, error, ...) \
    run_git(arena, folder, (const char *const[]){__VA_ARGS__, nullptr}, error)

/* git keeps the terminal, so that it can show its progress and ask for a password. */
static bool run_git(Arena *arena, const char *folder, const char *const *arguments, Error *error) {
    const char *git = process_find(arena, "git");
    if (!git) return FAIL(error, "a bank is fetched with git, which is not installed");
    Strings command = {};
    VEC_PUSH(arena, command, git);
    VEC_PUSH(arena, command, "-C");
    VEC_PUSH(arena, command, folder);
    /* Without these, git could work on a repository around the folder, or on a hook's. */
    VEC_PUSH(arena, command, "--git-dir=.git");
    VEC_PUSH(arena, command, "--work-tree=.");
    unsetenv("GIT_INDEX_FILE");
    for (const char *const *next = arguments; *next; next++) VEC_PUSH(arena, command, *next);
    VEC_PUSH(arena, command, nullptr);
    pid_t child;
    int status;
    errno = posix_spawn(&child, git, nullptr, nullptr, (char **)command.at, environ);
    if (errno || waitpid(child, &status, 0) != child) return FAIL_ERRNO(error, "cannot run git");
    return !status || FAIL(error, "`git %s` failed", arguments[0]);
}

static bool fetch(Arena *arena, const char *folder, Error *error) {
    return GIT(arena, folder, error, "fetch", "--depth=1", "--no-tags", "--", "origin", commit) &&
           GIT(arena, folder, error, "checkout", "--quiet", "--detach", "FETCH_HEAD");
}

/* The clone is made beside its place and then renamed, so half a bank is never used. */
static bool add(Arena *arena, const char *source, const char *folder, Error *error) {
    if (folder_exists(folder))
        return FAIL(error, "there is a bank already: run `ojpack bank update`, or remove %s",
                    folder);
    const char *local = path_real(arena, source), *draft = str_format(arena, "%s.part", folder);
    folder_remove(draft);
    bool added =
        folder_make(draft, error) && GIT(arena, draft, error, "init", "--quiet") &&
        GIT(arena, draft, error, "remote", "add", "--", "origin", local ? local : source) &&
        fetch(arena, draft, error) &&
        (bank_is_at(arena, draft) ||
         FAIL(error, "%s is not a bank: it has no testcase folder", source)) &&
        (!rename(draft, folder) || FAIL_ERRNO(error, "cannot make %s", folder));
    folder_remove(draft);
    if (!added) return false;
    cli_say("Added the bank at %s", folder);
    cli_say("`check` and `stress` will build its programs and run them as you, with no sandbox.");
    cli_say("If you do not trust its authors, remove that folder.");
    return true;
}

static bool update(Arena *arena, const char *folder, Error *error) {
    if (!folder_exists(folder))
        return FAIL(error, "there is no bank to update; add one with `ojpack bank add URL`");
    if (!fetch(arena, folder, error)) return false;
    cli_say("Updated the bank at %s", folder);
    return true;
}

static Status run(Arena *arena, Strings operands) {
    const char *folder = bank_added_folder(arena);
    Error error;
    bool done;
    if (!folder)
        done = FAIL(&error, "set HOME or XDG_DATA_HOME, so that the bank has a place");
    else if (operands.count == 2 && !strcmp(operands.at[0], "add"))
        done = add(arena, operands.at[1], folder, &error);
    else if (operands.count == 1 && !strcmp(operands.at[0], "update"))
        done = update(arena, folder, &error);
    else
        done = FAIL(&error, "write `ojpack bank add URL` or `ojpack bank update`");
    if (!done) return cli_fail(&error);
    const char *named = environment_value("OJPACK_BANK");
    if (named) cli_note("OJPACK_BANK is set, so %s is used instead", named);
    return STATUS_PASSED;
}

const Command BANK_COMMAND = {
    .name = "bank",
    .operands = "add URL-or-DIR | update",
    .summary = "Get or refresh a bank, which has limits, samples and tests for many problems",
    .details = "For BOJ: ojpack bank add https://github.com/testcase-ac/testcase-ac\n"
               "A bank's programs run as you. OJPACK_BANK=DIR names a folder to use instead.",
    .options =
        (const Option[]){{"--commit", "HASH", "take this commit, tag or branch, not the newest",
                          OPTION_TEXT, .value = &commit},
                         {}},
    .most_operands = 2,
    .run = run,
};
