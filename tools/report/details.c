#include "report/details.h"

#include "base/path.h"
#include "report/display.h"

enum { LABEL_COLUMNS = 13, MARGIN = LABEL_COLUMNS + 4 };

/* A labelled block of lines. */
typedef struct {
    const char *label;
    size_t most_lines;
    bool from_end; /* keep the last lines rather than the first */
    bool wraps;    /* never cut a line */
    bool is_diff;
    const char *more; /* what to say if there is more than this text; may be null */
} Block;

static size_t count_lines(Str text) {
    size_t count = 0;
    for (Str line; text.size; count++) str_cut(text, "\n", &line, &text);
    return count;
}

static void add_line(Buffer *out, const Style *style, Block *block, Str line, Colour colour) {
    style_colour(out, style, COLOUR_DIM);
    buffer_add(out, STR("  "));
    display_add_padded(out, str_from(block->label), LABEL_COLUMNS);
    buffer_add_char(out, '|');
    style_colour(out, style, COLOUR_PLAIN);
    block->label = "";
    if (line.size) buffer_add_char(out, ' ');
    if (colour) style_colour(out, style, colour);
    display_add(out, line, block->wraps ? 1000 : style->columns - MARGIN);
    if (colour) style_colour(out, style, COLOUR_PLAIN);
    buffer_add_char(out, '\n');
}

static Colour diff_colour(Str line) {
    return str_starts_with(line, "-")   ? COLOUR_GREEN
           : str_starts_with(line, "+") ? COLOUR_RED
           : str_starts_with(line, "@") ? COLOUR_DIM
                                        : COLOUR_PLAIN;
}

static void add_block(Buffer *out, const Style *style, Block block, Str text) {
    size_t count = count_lines(text), shown = size_min(count, block.most_lines);
    size_t first = block.from_end ? count - shown : 0;
    if (first) add_line(out, style, &block, STR("…"), COLOUR_DIM);
    for (size_t i = 0; i < first + shown; i++) {
        Str line;
        str_cut(text, "\n", &line, &text);
        if (i >= first)
            add_line(out, style, &block, line, block.is_diff ? diff_colour(line) : COLOUR_PLAIN);
    }
    if (text.size || block.more)
        add_line(out, style, &block, str_from(block.more ? block.more : "…"), COLOUR_DIM);
}

/* Turns a space into a line end wherever the next word would not fit. */
static void break_lines(char *text, size_t columns) {
    for (char *line = text, *space = text; *(space += strcspn(space, " \n")); space++) {
        size_t size = space + 1 + strcspn(space + 1, " \n") - line;
        if (*space == '\n' || display_columns((Str){line, size}) > columns) {
            *space = '\n';
            line = space + 1;
        }
    }
}

static void add_sentence(Buffer *out, const Style *style, const char *label, const char *text) {
    char *lines = str_copy(out->arena, str_from(text));
    if (style->is_window) break_lines(lines, style->columns - MARGIN);
    add_block(out, style, (Block){label, 20, .wraps = true}, str_from(lines));
}

static void add_heading(Buffer *out, const Style *style, const char *subject, const char *words) {
    buffer_add_char(out, '\n');
    style_colour(out, style, COLOUR_BOLD);
    if (str_starts_with(str_trim(str_from(subject)), "::")) buffer_add(out, STR("./"));
    display_add(out, str_from(subject), SIZE_MAX);
    buffer_add(out, STR(": "));
    display_add(out, str_from(words), SIZE_MAX);
    style_colour(out, style, COLOUR_PLAIN);
    buffer_add_char(out, '\n');
}

static void add_input(Buffer *out, const Style *style, const Explanation *explanation) {
    /* A case that is small enough to solve by hand is shown whole. A longer one is cut. */
    enum { WHOLE_LINES = 16, FIRST_LINES = 8 };
    Str input = explanation->input;
    bool cut = count_lines(input) > WHOLE_LINES || explanation->input_bytes > 2 * input.size + 3;
    const char *size =
        str_format(out->arena, "… %s in all", style_size(out->arena, explanation->input_bytes));
    add_block(out, style,
              (Block){"input", cut ? FIRST_LINES : WHOLE_LINES, .more = cut ? size : nullptr},
              input.size ? input : STR("(empty)"));
}

static const char *quote(Arena *arena, Str piece, bool ended) {
    return ended ? "no more lines" : str_format(arena, "\"%.*s\"", STR_ARG(piece));
}

static void add_difference(Buffer *out, const Style *style, const Difference *difference) {
    Arena *arena = out->arena;
    if (!difference->line) return;
    add_block(out, style, (Block){"diff", 12, .is_diff = true}, difference->diff);
    Block block = {.label = str_format(arena, "line %zu", difference->line)};
    const char *expected = quote(arena, difference->expected, difference->expected_ended);
    const char *actual = quote(arena, difference->actual, difference->actual_ended);
    add_line(out, style, &block, str_from(str_format(arena, "expected %s", expected)),
             COLOUR_PLAIN);
    add_line(out, style, &block, str_from(str_format(arena, "but got  %s", actual)), COLOUR_PLAIN);
}

const char *details_cause_text(Arena *arena, const Style *style, const Cause *cause) {
    Buffer text = {.arena = arena};
    buffer_add(&text, str_from(style->korean ? cause->korean : cause->what));
    if (cause->reason) buffer_format(&text, " (%s)", cause->reason);
    if (cause->caller.path)
        buffer_format(&text, "\n%s %s:%zu", style->korean ? "호출한 곳:" : "called from",
                      cause->caller.path, cause->caller.line);
    return buffer_str(&text).data;
}

const char *details_cause_label(const Style *style, const Cause *cause) {
    if (style->korean) return cause->is_guess ? "추정 원인" : "원인";
    return cause->is_guess ? "likely cause" : "cause";
}

void details_add_cause(Buffer *out, const Style *style, const Cause *cause) {
    if (!cause->what) return;
    const char *text = details_cause_text(out->arena, style, cause);
    if (cause->place.path)
        text = str_format(out->arena, "%s:%zu: %s", cause->place.path, cause->place.line, text);
    add_sentence(out, style, details_cause_label(style, cause), text);
}

const Cause *details_cause_of(const ProblemResult *result) {
    const Cause *cause = &result->explanation.cause;
    return !cause->what && result->verdict == VERDICT_CE ? &result->diagnostics.cause : cause;
}

void details_add_explanation(Buffer *out, const Style *style, Verdict verdict,
                             const Explanation *explanation) {
    add_heading(out, style, explanation->label, style_verdict_words(style, verdict));
    details_add_cause(out, style, &explanation->cause);
    add_input(out, style, explanation);
    add_difference(out, style, &explanation->difference);
    add_block(out, style, (Block){.label = "output", .most_lines = 6}, explanation->output);
    add_block(out, style, (Block){"transcript", 12, .from_end = true}, explanation->transcript);
    if (explanation->judge)
        add_block(out, style, (Block){explanation->judge, 4, .from_end = true, .wraps = true},
                  explanation->remark.size ? explanation->remark
                                           : STR("rejected it, and said nothing"));
    add_block(out, style, (Block){"stderr", 6, .from_end = true}, explanation->errors);
    if (explanation->ending) add_sentence(out, style, "the solution", explanation->ending);
    if (explanation->hint) add_sentence(out, style, "hint", explanation->hint);
}

void details_add_diagnostics(Buffer *out, const Style *style, const Diagnostics *diagnostics) {
    /* Warnings must not push the first error off the screen. */
    Str text = diagnostics->text;
    if (count_lines(str_take(text, diagnostics->error_offset)) > 12)
        text = str_drop(text, diagnostics->error_offset);
    add_block(out, style, (Block){"compiler", 20, .wraps = true}, text);
}

static void add_attempt(Buffer *out, const Style *style, const AttemptResult *attempt) {
    Arena *arena = out->arena;
    const char *expected = verdict_code(attempt->expected), *got = verdict_code(attempt->got);
    add_heading(out, style, attempt->path,
                str_format(arena, "should get %s, but got %s", expected, got));
    if (attempt->case_name) add_sentence(out, style, "on", attempt->case_name);
    if (attempt->got == VERDICT_AC)
        add_sentence(out, style, "hint", "the testdata is too weak: add a case that it fails");
}

/* A solution.c is shown by its folder's name, and any other solution by its file's name. */
static const char *name_of(Arena *arena, const ProblemResult *result) {
    if (result->source && !str_starts_with(str_from(path_name(result->source)), "solution."))
        return path_shown(arena, result->source);
    const char *folder = path_shown(arena, result->folder);
    return strcmp(folder, ".") ? folder : result->id;
}

/* What concerns the solution as a whole, and not one case. */
static void add_overall(Buffer *out, const Style *style, const ProblemResult *result) {
    bool is_rejected = result->verdict == VERDICT_CE, warned = result->diagnostics.list.count;
    const char *name = name_of(out->arena, result);
    if (result->message || is_rejected)
        add_heading(out, style, name, style_verdict_words(style, result->verdict));
    else if (warned || result->notes.count)
        add_heading(out, style, name, warned ? "warnings" : "notes");
    if (result->message)
        add_sentence(out, style, details_cause_label(style, &(Cause){}), result->message);
    if (is_rejected) details_add_cause(out, style, details_cause_of(result));
    if (warned || is_rejected) details_add_diagnostics(out, style, &result->diagnostics);
    VEC_EACH (note, result->notes) add_sentence(out, style, "note", *note);
}

void details_add(Buffer *out, const Style *style, const ProblemResult *result) {
    if (result->first_failure && result->verdict != VERDICT_ERROR)
        details_add_explanation(out, style, result->verdict, &result->explanation);
    add_overall(out, style, result);
    VEC_EACH (attempt, result->attempts)
        if (attempt->got != attempt->expected) add_attempt(out, style, attempt);
    if (result->stale_dist)
        add_sentence(out, style, "do not paste",
                     str_format(out->arena, "%s is from an earlier check, and cannot be removed",
                                path_shown(out->arena, result->stale_dist)));
}
