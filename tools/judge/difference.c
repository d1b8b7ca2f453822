#include "judge/difference.h"

#include "base/buffer.h"
#include "base/file.h"
#include "system/clock.h"
#include "system/os.h"
#include "system/process.h"

#include <unistd.h>

enum { LINES_BEFORE = 2, LINES_COMPARED = 200, LINE_BYTES = 400, BYTES_BEFORE = 24 };

typedef struct {
    size_t line, first_line; /* the difference's, and that at which `lines` start */
    Buffer lines;            /* each cut short, and without blanks at its end */
    Buffer piece;            /* of the difference's line */
    bool ended;
} Excerpt;

static int next_byte(Reader *reader) {
    int c = reader_peek(reader);
    reader->next += c != READER_END;
    return c;
}

static void trim_end(Buffer *text, size_t floor) {
    while (text->size > floor && is_space(text->data[text->size - 1])) text->size--;
}

/* Returns where the line that holds `offset` starts. */
static uint64_t find_line(TextFile *file, uint64_t offset, Excerpt *excerpt) {
    Reader reader;
    uint64_t start = 0;
    reader_start(&reader, file);
    excerpt->line = 1;
    for (int c; reader_offset(&reader) < offset && (c = next_byte(&reader)) >= 0;)
        if (c == '\n') excerpt->line++, start = reader_offset(&reader);
    excerpt->ended = start == offset && next_byte(&reader) < 0;
    return start;
}

static Excerpt take_excerpt(Arena *arena, TextFile *file, uint64_t offset) {
    Excerpt excerpt = {.lines = {.arena = arena}, .piece = {.arena = arena}};
    uint64_t start = find_line(file, offset, &excerpt);
    uint64_t piece_start = offset - start > 2 * BYTES_BEFORE ? offset - BYTES_BEFORE : start;
    if (piece_start > start) buffer_add(&excerpt.piece, STR("…"));
    excerpt.first_line = excerpt.line - size_min(excerpt.line - 1, LINES_BEFORE);

    Reader reader;
    Buffer *lines = &excerpt.lines;
    reader_start(&reader, file);
    for (size_t line = 1, line_start = 0; line < excerpt.first_line + LINES_COMPARED;) {
        int c = next_byte(&reader);
        if (c < 0 || c == '\n') {
            trim_end(lines, line_start);
            if (line++ >= excerpt.first_line) buffer_add_char(lines, '\n');
            line_start = lines->size;
            if (c < 0) break;
        } else if (line >= excerpt.first_line) {
            if (lines->size - line_start < LINE_BYTES) buffer_add_char(lines, (char)c);
            if (line == excerpt.line && reader_offset(&reader) > piece_start &&
                excerpt.piece.size < LINE_BYTES)
                buffer_add_char(&excerpt.piece, (char)c);
        }
    }
    trim_end(&excerpt.piece, 0);
    trim_end(lines, 0);
    if (lines->size) buffer_add_char(lines, '\n');
    return excerpt;
}

/* diff saw only excerpts, so the numbers in `@@ -1,3 +1,4 @@` count from where those start. */
static Str renumber(Arena *arena, Str diff, size_t answer_line, size_t output_line) {
    Buffer out = {.arena = arena};
    for (Str line, middle, end; diff.size; buffer_add_char(&out, '\n')) {
        uint64_t old, new;
        str_cut(diff, "\n", &line, &diff);
        Str rest = str_drop(line, strlen("@@ -"));
        if (str_starts_with(line, "@@ -") && str_next_number(&rest, &old) &&
            str_cut(rest, "+", &middle, &end) && str_next_number(&end, &new))
            buffer_format(&out, "@@ -%zu%.*s+%zu%.*s", (size_t)old + answer_line - 1,
                          STR_ARG(middle), (size_t)new + output_line - 1, STR_ARG(end));
        else
            buffer_add(&out, line);
    }
    return buffer_str(&out);
}

static bool run_diff(Arena *arena, Excerpt *expected, Excerpt *actual, Str *diff, Error *error) {
    const char *program = process_find(arena, "diff");
    if (!program) return true;
    int files[] = {os_memory_file(error), os_memory_file(error), os_memory_file(error)};
    ProcessSpec spec = {(const char *[]){program, "-a", "-U2", "--label", "expected", "--label",
                                         "yours", "/dev/fd/3", "/dev/fd/4", nullptr},
                        (const char *[]){nullptr},
                        "/",
                        .files = {NO_FILE, files[0], NO_FILE, files[1], files[2]},
                        .extra_files = 2,
                        .limits = {.wall_us = 10 * SECOND}};
    ProcessResult result;
    bool ok = files[0] >= 0 && file_write_all(files[1], buffer_str(&expected->lines)) &&
              file_write_all(files[2], buffer_str(&actual->lines));
    ok = (ok || FAIL_ERRNO(error, "cannot prepare a diff")) &&
         process_run(arena, &spec, &result, error);
    TextFile text = text_file_from(files[0], "diff's output", true);
    ok = ok && text_file_head(arena, &text, 16 << 10, diff, error);
    if (ok) *diff = renumber(arena, *diff, expected->first_line, actual->first_line);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (files[i] >= 0) close(files[i]);
    return ok;
}

bool difference_find(Arena *arena, TextFile *output, TextFile *answer, const Comparison *comparison,
                     Difference *difference, Error *error) {
    Excerpt actual = take_excerpt(arena, output, comparison->output_offset);
    Excerpt expected = take_excerpt(arena, answer, comparison->answer_offset);
    *difference = (Difference){.line = actual.line,
                               .expected = buffer_str(&expected.piece),
                               .actual = buffer_str(&actual.piece),
                               .expected_ended = expected.ended,
                               .actual_ended = actual.ended};
    return run_diff(arena, &expected, &actual, &difference->diff, error);
}
