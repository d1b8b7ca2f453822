#include "cli/messages.h"

#include "base/path.h"
#include "report/display.h"

#include <stdio.h>

[[gnu::format(printf, 3, 0)]]
static void print_line(FILE *stream, const char *prefix, const char *format, va_list arguments) {
    Arena arena = {};
    Buffer raw = {.arena = &arena}, safe = {.arena = &arena};
    buffer_vformat(&raw, format, arguments);
    display_add_lines(&safe, buffer_str(&raw));
    fflush(stdout);
    fprintf(stream, "%s%s", prefix, buffer_str(&safe).data);
    fflush(stream);
    arena_free(&arena);
}

void cli_say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(stdout, "", format, arguments);
    va_end(arguments);
}

void cli_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(stderr, "ojpack: ", format, arguments);
    va_end(arguments);
}

Status cli_fail(const Error *error) {
    cli_note("%s", error->message);
    return STATUS_ERROR;
}

void cli_print(const Buffer *report) {
    if (report->size) fwrite(report->data, 1, report->size, stdout);
    fflush(stdout);
}

/* The library's headers are many, so they are only counted. */
static void say_files(Arena *arena, const char *verb, Strings paths) {
    for (size_t i = 0, end; i < paths.count; i = end) {
        const char *folder = path_parent(arena, paths.at[i]);
        for (end = i + 1; end < paths.count && path_inside(folder, paths.at[end]);) end++;
        if (!strcmp(path_name(folder), "include") && end - i > 2) {
            cli_say("%s %s/ (%zu headers)", verb, path_shown(arena, folder), end - i);
        } else {
            cli_say("%s %s", verb, path_shown(arena, paths.at[i]));
            end = i + 1;
        }
    }
}

void cli_say_written(Arena *arena, const WrittenFiles *written) {
    say_files(arena, "kept", written->kept);
    say_files(arena, "made", written->made);
}
