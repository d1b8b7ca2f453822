#include "base/path.h"
#include "cli/judging.h"
#include "system/clipboard.h"

static Status run(Arena *arena, Strings operands) {
    Location problem;
    Str pasted = {0};
    Error error;
    if (!locate_one(arena, judging_selection(operands), &problem, &error)) return cli_fail(&error);
    Status status = judging_check(arena, (Locations){&problem, 1, 1}, &pasted);
    if (status != STATUS_PASSED) {
        cli_say("Nothing was copied.");
        return status;
    }
    const char *dist = path_shown(arena, problem.dist);
    switch (clipboard_put(arena, pasted)) {
    case CLIPBOARD_COPIED: cli_say("Copied %s to the clipboard.", dist); break;
    case CLIPBOARD_ASKED_TERMINAL:
        cli_say("Sent %s to your terminal's clipboard (OSC 52), if it allows that.", dist);
        break;
    case CLIPBOARD_NONE:
        cli_say(
            "No clipboard took it (wl-copy, xclip, xsel, powershell.exe, pbcopy). The file is %s",
            problem.dist);
    }
    return STATUS_PASSED;
}

const Command COPY_COMMAND = {
    .name = "copy",
    .operands = "[PROBLEM]",
    .summary = "Check, then put the file on the clipboard",
    .options = (const Option[]){CHECK_OPTIONS, {0}},
    .most_operands = 1,
    .run = run,
};
