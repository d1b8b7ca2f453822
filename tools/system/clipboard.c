#include "system/clipboard.h"

#include "base/buffer.h"
#include "base/encoding.h"
#include "base/environment.h"
#include "base/file.h"
#include "base/vec.h"
#include "system/os.h"
#include "system/process.h"

#include <fcntl.h>
#include <iconv.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum { ANYWHERE, ONLY_LOCAL, ONLY_OVER_SSH } Reach;
typedef enum { AS_IT_IS, AS_BASE64, AS_UTF16 } Transfer;

/* Base64 is plain ASCII, so no code page can change it on the way to PowerShell. */
static const char SET_CLIPBOARD[] =
    "Set-Clipboard -Value ([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String(-join "
    "@($input))))";

static const struct Tool {
    const char *needs; /* an environment variable, or null */
    Reach reach;
    Transfer transfer;
    const char *command[6];
} TOOLS[] = {
    {nullptr,
     ONLY_LOCAL,
     AS_BASE64,
     {"powershell.exe", "-NoProfile", "-NonInteractive", "-Command", SET_CLIPBOARD}},
    {nullptr, ONLY_LOCAL, AS_UTF16, {"clip.exe"}},
    {"WAYLAND_DISPLAY", ANYWHERE, AS_IT_IS, {"wl-copy", "--type", "text/plain"}},
    {"DISPLAY", ANYWHERE, AS_IT_IS, {"xclip", "-selection", "clipboard"}},
    {"DISPLAY", ANYWHERE, AS_IT_IS, {"xsel", "--clipboard", "--input"}},
    {nullptr, ONLY_LOCAL, AS_IT_IS, {"pbcopy"}},
    /* tmux drops a program's OSC 52 by default, but sends its own. */
    {"TMUX", ONLY_OVER_SSH, AS_IT_IS, {"tmux", "load-buffer", "-w", "-"}},
};

static void add_base64(Buffer *out, Str bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (; bytes.size; bytes = str_drop(bytes, 3)) {
        size_t count = size_min(bytes.size, 3), bits = 0;
        for (size_t i = 0; i < count; i++) bits |= (unsigned char)bytes.data[i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            buffer_add_char(out, i <= count ? digits[bits >> (18 - 6 * i) & 63] : '=');
    }
}

/* Without a BOM, clip.exe guesses the encoding and may garble the text. It puts the BOM on the
   clipboard too, which a compiler skips. That is why PowerShell is tried first. */
static bool to_utf16(Arena *arena, Str *text) {
    *text = str_from(str_format(arena, "\uFEFF%.*s", STR_ARG(*text)));
    iconv_t converter = iconv_open("UTF-16LE", "UTF-8");
    if (converter == (iconv_t)-1) return false; /* NOLINT(performance-no-int-to-ptr) */
    size_t left = text->size, room = 2 * text->size;
    char *from = (char *)text->data, *start = arena_alloc(arena, room), *to = start;
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    *text = (Str){start, to - start};
    return !left;
}

static bool prepare_text(Arena *arena, Transfer transfer, Str *text) {
    if (transfer == AS_IT_IS) return true;
    if (!text_is_utf8(*text)) return false;
    if (transfer == AS_UTF16) return to_utf16(arena, text);
    Buffer encoded = {.arena = arena};
    add_base64(&encoded, *text);
    *text = buffer_str(&encoded);
    return true;
}

/* The tool is started without a launcher, which would end it. On X11 and Wayland it must stay
   alive, to give the text to the program that pastes. */
static bool pipe_to(Arena *arena, const struct Tool *tool, Str text) {
    const char *program = process_find(arena, tool->command[0]);
    int ends[2], status;
    if (!program || !prepare_text(arena, tool->transfer, &text) || !os_pipe(ends)) return false;
    /* pbcopy reads its input in the locale's encoding. */
    Strings environment = {};
    if (!strcmp(tool->command[0], "pbcopy")) VEC_PUSH(arena, environment, "LC_ALL=en_US.UTF-8");
    for (char **variable = environ; *variable; variable++) VEC_PUSH(arena, environment, *variable);
    VEC_PUSH(arena, environment, nullptr);

    pid_t child;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    bool started = !posix_spawn(&child, program, &files, nullptr, (char **)tool->command,
                                (char **)environment.at);
    posix_spawn_file_actions_destroy(&files);
    close(ends[0]);
    bool sent = started && file_write_all(ends[1], text);
    close(ends[1]);
    return started && waitpid(child, &status, 0) == child && !status && sent;
}

static bool ask_terminal(Arena *arena, Str text) {
    Buffer request = {.arena = arena};
    buffer_add(&request, STR("\x1B]52;c;"));
    add_base64(&request, text);
    buffer_add_char(&request, '\a');
    int terminal = open("/dev/tty", O_WRONLY | O_CLOEXEC);
    if (terminal < 0) return false;
    bool sent = file_write_all(terminal, buffer_str(&request));
    close(terminal);
    return sent;
}

ClipboardResult clipboard_put(Arena *arena, Str text) {
    bool over_ssh = environment_value("SSH_TTY") || environment_value("SSH_CONNECTION");
    for (const struct Tool *tool = TOOLS; tool < TOOLS + COUNT_OF(TOOLS); tool++)
        if (tool->reach != (over_ssh ? ONLY_LOCAL : ONLY_OVER_SSH) &&
            (!tool->needs || environment_value(tool->needs)) && pipe_to(arena, tool, text))
            return tool->reach == ONLY_OVER_SSH ? CLIPBOARD_ASKED_TERMINAL : CLIPBOARD_COPIED;
    return over_ssh && ask_terminal(arena, text) ? CLIPBOARD_ASKED_TERMINAL : CLIPBOARD_NONE;
}
