#include "program/diagnostics.h"

#include "base/buffer.h"
#include "base/path.h"

SourcePlace diagnostics_place(Arena *arena, const Bundle *bundle, size_t line) {
    SourcePlace place = bundle_locate(bundle, line);
    return (SourcePlace){str_copy(arena, str_from(path_shown(arena, place.path))), place.line};
}

/* Splits at the first `Main.c:`, `Main.cc:` or `Main.cpp:`, as str_cut does. */
static bool cut_compiled_name(Str text, Str *before, Str *after) {
    for (Str skipped, rest = text, extension; str_cut(rest, "Main.", &skipped, &rest);) {
        if (!str_cut(rest, ":", &extension, after) || !str_is_among_any_case(extension, "c cc cpp"))
            continue;
        *before = str_take(text, skipped.data + skipped.size - text.data);
        return true;
    }
    *before = text;
    return false;
}

bool diagnostics_next_line_number(Str *rest, size_t *line) {
    uint64_t number;
    for (Str before, after = *rest; cut_compiled_name(after, &before, &after);) {
        if (!str_next_number(&after, &number)) continue;
        *line = number;
        *rest = after;
        return true;
    }
    return false;
}

/* gcc quotes the source as `  12 | text`. */
static bool add_quoted_source(Buffer *out, const Bundle *bundle, Str line) {
    Str gutter, source;
    uint64_t number;
    if (!str_cut(line, " |", &gutter, &source)) return false;
    Str digits = str_trim(gutter);
    if (!str_next_number(&digits, &number) || digits.size) return false;
    buffer_format(out, "%*zu |", (int)gutter.size, bundle_locate(bundle, number).line);
    buffer_add(out, source);
    return true;
}

static void add_with_places(Buffer *out, const Bundle *bundle, Str line) {
    for (Str before; line.size;) {
        bool found = cut_compiled_name(line, &before, &line);
        uint64_t number;
        buffer_add(out, before);
        if (!found) break;
        if (str_next_number(&line, &number)) {
            SourcePlace place = diagnostics_place(out->arena, bundle, number);
            buffer_format(out, "%s:%zu", place.path, place.line);
        } else {
            buffer_format(out, "%s:", path_shown(out->arena, bundle->files.at[0].path));
        }
    }
}

static void list_diagnostic(Arena *arena, const Bundle *bundle, Str line, Diagnostics *result) {
    Str before, message;
    size_t number;
    if (!str_starts_with(line, "Main.") || !diagnostics_next_line_number(&line, &number)) return;
    bool is_error = str_cut(line, " error: ", &before, &message);
    if (is_error || str_cut(line, " warning: ", &before, &message))
        VEC_PUSH(arena, result->list,
                 (Diagnostic){diagnostics_place(arena, bundle, number), is_error,
                              str_copy(arena, message)});
}

/* `Main.c: In function 'f':` cannot say which file f came from, and the next line does. */
static bool is_heading(Str line) {
    Str before, rest;
    return cut_compiled_name(line, &before, &rest) && !before.size &&
           (str_starts_with(rest, " In ") || str_starts_with(rest, " At "));
}

Diagnostics diagnostics_translate(Arena *arena, const Bundle *bundle, Str messages) {
    Diagnostics result = {0};
    Buffer out = {.arena = arena};
    for (Str line; str_next_line(&messages, &line);) {
        if (is_heading(line)) continue;
        list_diagnostic(arena, bundle, line, &result);
        if (!add_quoted_source(&out, bundle, line)) add_with_places(&out, bundle, line);
        buffer_add_char(&out, '\n');
    }
    result.text = buffer_str(&out);
    return result;
}
