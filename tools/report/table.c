#include "report/table.h"

#include "base/path.h"
#include "report/display.h"

enum { MOST_TITLE_COLUMNS = 28, MOST_NAME_COLUMNS = 40 };

static const char *label_of(const Style *style, Verdict verdict) {
    return style->korean ? verdict_in_korean(verdict) : verdict ? verdict_code(verdict) : "-";
}

static void widen(size_t *width, const char *text, size_t most) {
    *width = size_max(*width, size_min(display_columns(str_from(text)), most));
}

void table_fit(Layout *layout, const Style *style, Verdict verdict, const char *id,
               const char *title) {
    widen(&layout->verdict, label_of(style, verdict), SIZE_MAX);
    widen(&layout->id, id, MOST_NAME_COLUMNS);
    widen(&layout->title, title, MOST_TITLE_COLUMNS);
}

static void add_cell(Buffer *out, const char *text, size_t columns) {
    if (!columns) return;
    display_add_padded(out, str_from(text), columns);
    buffer_add(out, STR("  "));
}

void table_start_row(Buffer *out, const Style *style, const Layout *layout, Verdict verdict,
                     const char *id, const char *title) {
    buffer_add_char(out, ' ');
    style_colour(out, style, style_verdict_colour(verdict));
    add_cell(out, label_of(style, verdict), layout->verdict);
    style_colour(out, style, COLOUR_PLAIN);
    add_cell(out, id, layout->id);
    add_cell(out, title, layout->title);
}

static void add_usage(Buffer *out, uint64_t cpu_us, uint64_t memory_kb) {
    buffer_format(out, "%8s %9s", style_time(out->arena, cpu_us),
                  style_size(out->arena, memory_kb << 10));
}

static void add_dim(Buffer *out, const Style *style, const char *text) {
    style_colour(out, style, COLOUR_DIM);
    buffer_add(out, str_from(text));
    style_colour(out, style, COLOUR_PLAIN);
}

void table_fit_result(Arena *arena, Layout *layout, const Style *style,
                      const ProblemResult *result) {
    table_fit(layout, style, result->verdict, result->id, result->title);
    if (result->verdict != VERDICT_AC) return;
    widen(&layout->basis, result->basis, SIZE_MAX);
    if (result->dist) widen(&layout->dist, path_shown(arena, result->dist), SIZE_MAX);
}

static void add_pass(Buffer *out, const Style *style, const Layout *layout,
                     const ProblemResult *result) {
    CaseTotals totals = result_totals(result);
    display_add_padded(out, str_from(result->basis), layout->basis);
    buffer_add_char(out, ' ');
    add_usage(out, totals.cpu_us, totals.memory_kb);
    buffer_add(out, STR("  "));
    if (layout->dist)
        display_add_padded(out, str_from(result->dist ? path_shown(out->arena, result->dist) : ""),
                           layout->dist);
    buffer_format(out, " %7s", style_size(out->arena, result->bytes));
    if (totals.cached)
        add_dim(out, style,
                totals.cached == result->cases.count
                    ? "  cached"
                    : str_format(out->arena, "  %zu cached", totals.cached));
}

void table_add_row(Buffer *out, const Style *style, const Layout *layout,
                   const ProblemResult *result, bool names_source) {
    size_t count = result->cases.count;
    table_start_row(out, style, layout, result->verdict, result->id, result->title);
    if (result->verdict == VERDICT_AC)
        add_pass(out, style, layout, result);
    else if (result->first_failure && result->verdict != VERDICT_ERROR)
        buffer_format(out, "%zu of %zu case%s failed", result_totals(result).failed, count,
                      plural(count));
    else
        buffer_add(out, str_from(verdict_in_english(result->verdict)));
    if (result->unjudged_reason) buffer_format(out, ": %s", result->unjudged_reason);
    if (names_source) table_add_source(out, style, result->source);
    buffer_add_char(out, '\n');
}

void table_add_source(Buffer *out, const Style *style, const char *source) {
    buffer_add(out, STR("  "));
    style_colour(out, style, COLOUR_DIM);
    display_add(out, str_from(path_shown(out->arena, source)), SIZE_MAX);
    style_colour(out, style, COLOUR_PLAIN);
}

void table_add_cases(Buffer *out, const Style *style, const ProblemResult *result) {
    Layout layout = {};
    VEC_EACH (test, result->cases) {
        table_fit(&layout, style, test->verdict, "", "");
        widen(&layout.title, test->name, MOST_NAME_COLUMNS);
    }
    VEC_EACH (test, result->cases) {
        buffer_add(out, STR("    "));
        table_start_row(out, style, &layout, test->verdict, "", test->name);
        if (test->verdict) add_usage(out, test->cpu_us, test->memory_kb);
        if (test->cached) add_dim(out, style, "  cached");
        buffer_add_char(out, '\n');
    }
}
