#include "base/encoding.h"
#include "base/path.h"
#include "cli/judging.h"
#include "system/clipboard.h"

static Status run(Arena *arena, Strings operands) {
    Location solution;
    Paste paste = {};
    Error error;
    if (!locate_one(arena, judging_selection(operands), &solution, &error)) return cli_fail(&error);
    Status status = judging_check(arena, (Locations){&solution, 1, 1}, &paste);
    if (status != STATUS_PASSED) {
        cli_say("Nothing was copied.%s",
                paste.is_unjudged ? " To copy it without a verdict, add --unjudged." : "");
        return status;
    }
    if (!paste.text.size) {
        cli_say("Nothing was copied.");
        return STATUS_FAILED;
    }
    if (!text_is_utf8(paste.text)) cli_note("%s", NOT_UTF8_ADVICE);
    /* dist/ holds only files that passed. */
    const char *what = paste.is_unjudged
                           ? str_format(arena, "%s, unjudged,", path_shown(arena, solution.source))
                           : path_shown(arena, solution.dist);
    switch (clipboard_put(arena, paste.text)) {
    case CLIPBOARD_COPIED: cli_say("Copied %s to the clipboard.", what); break;
    case CLIPBOARD_ASKED_TERMINAL:
        cli_say("Sent %s to your terminal's clipboard (OSC 52), if it allows that.", what);
        break;
    case CLIPBOARD_NONE:
        cli_say("No clipboard took it (wl-copy, xclip, xsel, powershell.exe, pbcopy). %s%s",
                paste.is_unjudged ? "`ojpack bundle` prints the file." : "The file is ",
                paste.is_unjudged ? "" : solution.dist);
    }
    return STATUS_PASSED;
}

const Command COPY_COMMAND = {
    .name = "copy",
    .operands = "[PROBLEM]",
    .summary = "Check, then put the file on the clipboard",
    .options =
        (const Option[]){CHECK_OPTIONS,
                         {"--unjudged", nullptr, "copy a file that has no cases, if it compiles",
                          OPTION_SWITCH, .value = &judging.check.accept_unjudged},
                         {}},
    .most_operands = 1,
    .run = run,
};
