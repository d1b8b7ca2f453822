#include "program/diagnostics.h"

#include "base/buffer.h"
#include "base/path.h"
#include "bundle/lex.h"
#include "program/compile_error.h"

SourcePlace diagnostics_place(Arena *arena, const Bundle *bundle, size_t line) {
    SourcePlace place = bundle_locate(bundle, line);
    return (SourcePlace){str_copy(arena, str_from(path_shown(arena, place.path))), place.line};
}

SourcePlace diagnostics_place_of_name(Arena *arena, const Bundle *bundle, const char *name) {
    Str text = str_from(str_copy(arena, bundle->text));
    Tokens tokens = lex(arena, text, (Dialect){.is_cxx = bundle_is_cxx(bundle->files.at[0].path)});
    VEC_EACH (token, tokens) {
        if (token->kind != TOKEN_NAME || !str_is(token_text(text, token), name)) continue;
        size_t line = 1;
        for (size_t i = 0; i < token->start; i++) line += text.data[i] == '\n';
        return diagnostics_place(arena, bundle, line);
    }
    return (SourcePlace){};
}

/* Splits at the first `Main.c:`, `Main.cc:` or `Main.cpp:`, as str_cut does. A folder in front of
   the name goes with it. */
static bool cut_compiled_name(Str text, Str *before, Str *after) {
    for (Str skipped, rest = text, extension; str_cut(rest, "Main.", &skipped, &rest);) {
        if (!str_cut(rest, ":", &extension, after) || !str_is_among(extension, "c cc cpp"))
            continue;
        *before = str_take(text, skipped.data + skipped.size - text.data);
        if (str_ends_with(*before, "/"))
            while (before->size && !is_space(before->data[before->size - 1])) before->size--;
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

/* Whether the line opens with a place in the bundle. `rest` is what follows the name. */
static bool is_about_bundle(Str line, Str *rest) {
    Str before;
    return cut_compiled_name(line, &before, rest) && !before.size;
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
    uint64_t number;
    if (!is_about_bundle(line, &line) || !str_next_number(&line, &number)) return;
    bool is_error = str_cut(line, " error: ", &before, &message);
    if (is_error || str_cut(line, " warning: ", &before, &message))
        VEC_PUSH(arena, result->list,
                 (Diagnostic){diagnostics_place(arena, bundle, number), is_error,
                              str_copy(arena, message)});
}

/* Headings such as `Main.c: In function 'f':` cannot say which of the user's files is meant, and
   the linker's name scratch files. The line after each says enough. */
static bool is_noise(Str line) {
    Str rest;
    if (is_about_bundle(line, &rest))
        return str_starts_with(rest, " In ") || str_starts_with(rest, " At ");
    return str_contains(line, ": in function `") || str_starts_with(line, "collect2: error: ld") ||
           str_contains(line, "error: linker command failed");
}

/* A linker opens its message with a place in an object file: `ld: Main.c:(.text+0x2c): ` from GNU
   ld, and `/tmp/cc1.o:Main.c:function main: ` from gold. */
static Str without_object_place(Arena *arena, Str line) {
    Str before, after;
    bool has_offset = str_cut(line, "(.", &before, &after) &&
                      (!before.size || str_ends_with(before, ":")) && str_contains(after, "+0x") &&
                      str_cut(after, "): ", &before, &after);
    if (!has_offset &&
        !(str_cut(line, ":function ", &before, &after) && str_cut(after, ": ", &before, &after)))
        return line;
    return str_from(str_format(arena, "ld: %.*s", STR_ARG(after)));
}

/* The first error is the cause. Visual Studio's functions come in groups, so all are named. */
static void add_error(Arena *arena, Diagnostics *result, Cause cause, size_t offset) {
    Cause *first = &result->cause;
    if (!first->kind) {
        *first = cause;
        result->error_offset = offset;
    } else if (first->kind == CAUSE_VISUAL_STUDIO && cause.kind == CAUSE_VISUAL_STUDIO &&
               !strstr(first->what, cause.what)) {
        *first = cause_join(arena, cause_join(arena, *first, (Cause){.what = "\n", .korean = "\n"}),
                            cause);
    }
}

Diagnostics diagnostics_translate(Arena *arena, const Bundle *bundle, Str messages) {
    Diagnostics result = {};
    Buffer out = {.arena = arena};
    bool quotes_bundle = false, overflowed = false;
    uint64_t last_line = 0; /* of the bundle: an error in a template is reported after its use */
    for (Str line, rest; str_next_line(&messages, &line);) {
        bool is_quote = str_starts_with(line, " ");
        if (!is_quote) {
            quotes_bundle = is_about_bundle(line, &rest) && str_next_number(&rest, &last_line);
            if (is_noise(line)) continue;
            line = without_object_place(arena, line);
            /* One array that is too large makes the linker repeat itself for every reference. */
            bool overflows = compile_error_is_overflow(line);
            if (overflows && overflowed) continue;
            overflowed |= overflows;
            list_diagnostic(arena, bundle, line, &result);
            Cause cause;
            if (compile_error_cause(arena, bundle, line, last_line, &cause))
                add_error(arena, &result, cause, out.size);
        }
        if (!is_quote || !quotes_bundle || !add_quoted_source(&out, bundle, line))
            add_with_places(&out, bundle, line);
        buffer_add_char(&out, '\n');
    }
    result.text = buffer_str(&out);
    return result;
}

Str diagnostics_of_run(Arena *arena, const Bundle *bundle, Str errors) {
    Buffer out = {.arena = arena};
    for (Str line, before, after; errors.size;) {
        bool has_newline = str_cut(errors, "\n", &line, &errors);
        /* glibc writes "PROGRAM: Main.c:4: main: Assertion `...' failed.", and the program's name
           is one that ojpack chose. */
        if (str_contains(line, ": Assertion `") && cut_compiled_name(line, &before, &after))
            add_with_places(&out, bundle, str_drop(line, before.size));
        else
            buffer_add(&out, line);
        if (has_newline) buffer_add_char(&out, '\n');
    }
    return buffer_str(&out);
}
