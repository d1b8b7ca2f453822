/* What the bundler's unit tests share: they write files, bundle them, and look at the result. */
#pragma once

#include "base/buffer.h"
#include "base/file.h"
#include "bundle/bundle.h"
#include "tests/harness.h"

static Arena arena;
static const char *solution_path = "main.c";
static const char *judge_flags[] = {"-std=gnu11", "-DONLINE_JUDGE", "-D", "LEVEL=2"};
static BundleOptions options = {.compiler_flags = {judge_flags, COUNT_OF(judge_flags), 0}};
static Bundle bundle;
static Error error;

static inline void put_bytes(const char *path, Str text) {
    CHECK(file_replace(path, text, &error));
}
static inline void put(const char *path, const char *text) { put_bytes(path, str_from(text)); }

static inline const char *bundled(const char *solution) {
    put(solution_path, solution);
    if (!bundle_make(&arena, solution_path, &options, &bundle, &error))
        test_fail(__FILE__, __LINE__, "%s", error.message);
    return bundle.text.data;
}

static inline const char *minified(const char *solution) {
    bundled(solution);
    return bundle_minified(&arena, &bundle).data;
}

static inline const char *refusal(const char *solution) {
    put(solution_path, solution);
    CHECK(!bundle_make(&arena, solution_path, &options, &bundle, &error));
    return error.message;
}

/* The file and line that `text` in the latest bundle came from. */
static inline const char *place_of(const char *text) {
    const char *found = strstr(bundle.text.data, text);
    CHECK(found);
    size_t line = 1;
    for (const char *p = bundle.text.data; p < found; p++) line += *p == '\n';
    SourcePlace place = bundle_locate(&bundle, line);
    return str_format(&arena, "%s:%zu", place.path, place.line);
}
