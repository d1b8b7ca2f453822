#include "inspect/debug_build.h"

#include "base/buffer.h"
#include "base/path.h"
#include "program/sanitizer.h"

static void add_line_directive(Buffer *out, SourcePlace place) {
    const char *real = path_real(out->arena, place.path);
    buffer_format(out, "#line %zu \"", place.line);
    for (const char *c = real ? real : place.path; *c; c++) {
        if (strchr("\"\\\n?", *c))
            buffer_format(out, "\\%03o", *c);
        else
            buffer_add_char(out, *c);
    }
    buffer_add(out, STR("\"\n"));
}

/* Adds #line wherever the bundle jumps. The compiler ignores one in a branch that it skips, so each
   #else, #elif and #endif is followed by another. */
static Str with_original_lines(Arena *arena, const Bundle *bundle, Str source) {
    Buffer out = {.arena = arena};
    SourcePlace expected = {"", 0};
    bool is_continued = false;
    size_t number = 0;
    for (Str line; str_next_line(&source, &line); expected.line++) {
        SourcePlace place = bundle_locate(bundle, ++number);
        if (!is_continued && (place.line != expected.line || strcmp(place.path, expected.path)))
            add_line_directive(&out, expected = place);
        buffer_add(&out, line);
        buffer_add_char(&out, '\n');
        Str directive = str_trim(str_drop(str_trim(line), 1));
        if (str_starts_with(str_trim(line), "#") &&
            (str_starts_with(directive, "el") || str_starts_with(directive, "endif")))
            expected.path = "";
        is_continued = str_ends_with(line, "\\");
    }
    return buffer_str(&out);
}

static void add_full_information(Arena *arena, const Program *program, Compilation *job) {
    job->source = with_original_lines(arena, &program->bundle, job->source);
    job->precompiled = (Str){};
    compilation_drop_flags(arena, &job->flags, "-s -g1");
    compilation_add_flags(arena, &job->flags, "-g3 -w");
}

static void adapt_plain(Arena *arena, const Program *program, Compilation *job) {
    add_full_information(arena, program, job);
    compilation_add_flags(arena, &job->flags, "-O0");
}

static void adapt_sanitized(Arena *arena, const Program *program, Compilation *job) {
    sanitizer_adapt(arena, program, job);
    add_full_information(arena, program, job);
}

static void adapt_sanitized_optimized(Arena *arena, const Program *program, Compilation *job) {
    VARIANT_SANITIZED_UNEDITED.adapt(arena, program, job);
    add_full_information(arena, program, job);
}

/* A program with a C99 `inline` function links only if it is optimized. */
static const Variant PLAIN_OPTIMIZED = {.adapt = add_full_information};
static const Variant SANITIZED_OPTIMIZED = {.adapt = adapt_sanitized_optimized};

const Variant VARIANT_DEBUG = {adapt_plain, .fallback = &PLAIN_OPTIMIZED};
const Variant VARIANT_DEBUG_SANITIZED = {adapt_sanitized, .fallback = &SANITIZED_OPTIMIZED};
