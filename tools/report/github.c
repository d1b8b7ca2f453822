#include "report/formats.h"

#include "base/path.h"
#include "report/details.h"
#include "report/display.h"

#include <ctype.h>
#include <stdlib.h>

/* Percent-encodes `special`, which is how a workflow command keeps its parts apart. */
static void add_encoded(Buffer *out, const char *text, const char *special) {
    Buffer safe = {.arena = out->arena};
    display_add_lines(&safe, str_from(text));
    for (size_t i = 0; i + 1 < safe.size; i++) {
        if (strchr(special, safe.data[i]))
            buffer_format(out, "%%%02X", safe.data[i]);
        else
            buffer_add_char(out, safe.data[i]);
    }
}

/* GitHub wants paths from the top of the checkout, wherever ojpack was started. */
static const char *workspace_path(Arena *arena, const char *path) {
    const char *workspace = getenv("GITHUB_WORKSPACE"), *real = path_real(arena, path);
    const char *top = workspace ? path_real(arena, workspace) : nullptr;
    const char *inside = top && real ? path_inside(top, real) : nullptr;
    return inside ? inside : path_shown(arena, path);
}

static void annotate(Buffer *out, const ProblemResult *result, bool is_error, SourcePlace place,
                     const char *message) {
    buffer_format(out, "::%s file=", is_error ? "error" : "warning");
    add_encoded(out, workspace_path(out->arena, place.path), "%\n:,");
    buffer_format(out, ",line=%zu,title=", place.line);
    add_encoded(out, result->id, "%\n:,");
    buffer_format(out, " %s::", is_error ? verdict_code(result->verdict) : "warning");
    add_encoded(out, message, "%\n");
    buffer_add_char(out, '\n');
}

/* The annotation of a failure opens with its cause, and the whole report follows. */
static void annotate_failure(Buffer *out, const ProblemResult *result) {
    Style style = PLAIN_STYLE;
    style.korean = style_of(stdout).korean;
    const Cause *cause = details_cause_of(result);
    Buffer text = {.arena = out->arena};
    if (cause->what)
        buffer_format(&text, "%s: %s\n", details_cause_label(&style, cause),
                      details_cause_text(out->arena, &style, cause));
    details_add(&text, &style, result);
    SourcePlace place = cause->place;
    if (!place.path) place = (SourcePlace){result->source ? result->source : result->folder, 1};
    annotate(out, result, true, place, str_copy(out->arena, str_trim(buffer_str(&text))));
}

static void annotate_problem(Buffer *out, const ProblemResult *result) {
    const Cause *cause = details_cause_of(result);
    if (result->verdict != VERDICT_AC) annotate_failure(out, result);
    VEC_EACH (diagnostic, result->diagnostics.list)
        if (!cause->what || strcmp(diagnostic->message, cause->what))
            annotate(out, result, diagnostic->is_error, diagnostic->place, diagnostic->message);
}

void github_add_annotations(Buffer *out, const ProblemResult *results, size_t count) {
    for (size_t i = 0; i < count; i++) annotate_problem(out, &results[i]);
}

/* Markdown lets a backslash stand before any punctuation, and then gives it no meaning. */
static void add_cell(Buffer *out, const char *text) {
    Buffer safe = {.arena = out->arena};
    display_add(&safe, str_from(text), 80);
    for (size_t i = 0; i < safe.size; i++) {
        if (is_ascii(safe.data[i]) && ispunct(safe.data[i])) buffer_add_char(out, '\\');
        buffer_add_char(out, safe.data[i]);
    }
    buffer_add(out, STR(" | "));
}

void github_add_summary(Buffer *out, const ProblemResult *results, size_t count) {
    Arena *arena = out->arena;
    buffer_add(
        out, STR("\n| Verdict | Problem | Title | First failure | Cases | Time | Memory | Size |\n"
                 "|---|---|---|---|--:|--:|--:|--:|\n"));
    for (const ProblemResult *result = results; result < results + count; result++) {
        CaseTotals totals = result_totals(result);
        buffer_format(out, result->verdict == VERDICT_AC ? "| %s | " : "| **%s** | ",
                      verdict_code(result->verdict));
        add_cell(out, result->id);
        add_cell(out, result->title);
        add_cell(out, result->first_failure ? result->first_failure->name : "");
        buffer_format(out, "%zu | %s | %s | %s |\n", result->cases.count,
                      style_time(arena, totals.cpu_us), style_size(arena, totals.memory_kb << 10),
                      style_size(arena, result->bytes));
    }
}
