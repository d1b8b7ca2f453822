/* Random header graphs: each form of bundle must compute what its sources do, with the judge's
   flags and without. GRAPHS=N in the environment asks for more of them. */
#include "base/buffer.h"
#include "base/file.h"
#include "bundle/bundle.h"
#include "tests/harness.h"

#include <stdlib.h>

/* In a pattern @ is a fresh name, $ a value that is in scope, and ? a condition. */
typedef struct {
    const char *text, *value;
} Pattern;

static const Pattern PATTERNS[] = {
    {"/* About @. */\nstatic unsigned @(unsigned x) { return x * 3 + $; }", "@(2)"},
    {"static unsigned @_a = 5, *@ = &@_a; // after", "*@"},
    {"#define @ ($ + \\\n    $)", "@"},
    {"#define @(x, ...) ((x) ^ (__VA_ARGS__))", "@($, 7)"},
    {"enum { @_a = 4, @_b, @ };", "@"},
    {"struct @_s;\ntypedef struct @_s @_t;\nstruct @_s { char c[9]; };", "sizeof(@_t)"},
    {"static unsigned @();\nstatic unsigned @(a, b) int a; int b; { return a - b + $; }",
     "@(9, 1)"},
    {"static unsigned @_f(void) { return $; }\nstatic unsigned (*const @[])(void) = {@_f};",
     "@[0]()"},
    {"static unsigned @_x(void) { return $; }\n#define @(name) @_##name()", "@(x)"},
    {"#define @_MAKE(n) static unsigned @_##n(void) { return $; } \\\n"
     "    static unsigned @_##n##_idle(void) { return $; }\n@_MAKE(a) @_MAKE(b)",
     "@_b()"},
    {"#if ?\n#define @ $\n#elif ?\nstatic unsigned @ = 3;\n#else\nenum { @ = 8 };\n#endif", "@"},
    {"#if ?\nstatic unsigned @(int x) {\n#else\nstatic unsigned @(long x) {\n#endif\n"
     "    return sizeof x + $;\n}",
     "@(0)"},
    {"static unsigned @(void) {\n#if ?\n    return $;\n#endif\n#define @_in 6\n    return 1;\n}",
     "(@() + @_in)"},
    {"#if ?\n#define @_k a\n#else\n#define @_k b\n#endif\nenum { @_a = 1 };\nenum { @_b = 2 };",
     "JOIN(@_, @_k)"},
    {"#ifndef @_d\n#define @_d static inline\n#endif\n@_d unsigned @(void) { return $; }", "@()"},
    {"#define NAME @\n#define VALUE $\n#include \"template.h\"", "@_get()"},
    {"#if ?\n#define @_h \"one.h\"\n#else\n#define @_h \"two.h\"\n#endif\n"
     "enum { @ =\n#include @_h\n};",
     "@"},
    {"static unsigned @;\n__attribute__((constructor)) static void @_set(void) { @ = 11; }", "@"},
    {"static unsigned @(void) { return __COUNTER__; }", "@()"},
    {"#define @_v 1 +  2 -3", "sizeof TEXT(@_v * (4))"},
    {"#define @ 1\nstatic unsigned @_f(void) { return @; }\n#undef @\n#define @ 2", "(@ + @_f())"},
    {"static unsigned JOIN(@_, free)(void) { return $; }\n"
     "static unsigned JOIN(@_, abs)(int unused_x) { return 0; }",
     "@_free()"},
    {"_Pragma(\"GCC diagnostic push\") static unsigned unused_@(void) { return $; }", nullptr},
    {"static unsigned unused_@(void) { return $; }", nullptr},
    {"#if ?\n#define unused_@_m $\n#else\ntypedef struct { int x; } unused_@;\n#endif", nullptr},
};

static const char *const CONDITIONS[] = {
    "0",
    "1",
    "defined BOJ",
    "!defined(BOJ)",
    "defined LOCAL",
    "BOJ + 0 > 0",
    "__SIZEOF_INT__ == 4",
    "__SIZEOF_INT__ == 2",
    "__has_include(\"one.h\")",
    "defined JOIN",
};

enum { HEADERS = 7 };

static Arena arena;
static Error error;
static int name_count;

#define PICK(array, count) ((array)[test_random() % (count)])

static void fill(Buffer *out, const char *pattern, const char *name, Strings values) {
    for (const char *p = pattern; *p; p++) {
        if (*p == '@')
            buffer_format(out, "%s", name);
        else if (*p == '$')
            buffer_format(out, "%s", values.count ? PICK(values.at, values.count) : "1u");
        else if (*p == '?')
            buffer_format(out, "%s", PICK(CONDITIONS, COUNT_OF(CONDITIONS)));
        else
            buffer_add_char(out, *p);
    }
}

static void add_definition(Buffer *out, Strings *values) {
    const Pattern *pattern = &PICK(PATTERNS, COUNT_OF(PATTERNS));
    const char *name = str_format(&arena, "n%d", name_count++);
    fill(out, pattern->text, name, *values);
    buffer_format(out, test_random() % 2 ? "\n" : "\n\n");
    if (!pattern->value) return;
    Buffer value = {.arena = &arena};
    fill(&value, pattern->value, name, (Strings){});
    VEC_PUSH(&arena, *values, buffer_str(&value).data);
}

/* Only an include that is outside all conditions brings values into scope. */
static void add_include(Buffer *out, Strings *values, const Strings *offers, int header_count) {
    int header = test_random() % header_count;
    const char *name = str_format(&arena, test_random() % 2 ? "%d.h" : "./%d.h", header);
    bool is_certain = test_random() % 2;
    fill(out, is_certain ? "#include \"@\"\n" : "#if ?\n#include \"@\"\n#endif\n", name, *values);
    for (size_t i = 0; is_certain && i < 4 && offers[header].count; i++)
        VEC_PUSH(&arena, *values, PICK(offers[header].at, offers[header].count));
}

static void put(const char *folder, const char *name, Str text) {
    CHECK(file_replace(str_format(&arena, "%s/%s", folder, name), text, &error));
}

static void make_graph(const char *folder, int number) {
    put(folder, "one.h", STR("1"));
    put(folder, "two.h", STR("2 // two"));
    put(folder, "base.h",
        STR("#pragma once\n#define JOIN_(a, b) a##b\n#define JOIN(a, b) JOIN_(a, b)\n"
            "#define TEXT_(x) #x\n#define TEXT(x) TEXT_(x)\n"));
    put(folder, "template.h",
        STR("static unsigned JOIN(NAME, _get)(void) { return VALUE; }\n"
            "static unsigned JOIN(NAME, _unused_)(void) { return 0; }\n"
            "#undef NAME\n#undef VALUE\n"));
    Strings offers[HEADERS + 1] = {};
    for (int i = 0; i <= HEADERS; i++) {
        Buffer out = {.arena = &arena};
        const char *name = str_format(&arena, "%d", i);
        bool is_solution = i == HEADERS, has_guard = !is_solution && test_random() % 2;
        if (!is_solution)
            fill(&out, has_guard ? "#ifndef H@\n#define H@\n" : "#pragma once\n// @\n", name,
                 offers[i]);
        buffer_format(&out, "#include \"base.h\"\n");
        for (int step = test_random_between(4, 9); step--;) {
            if (i && test_random() % 4 < (is_solution ? 3 : 1))
                add_include(&out, &offers[i], offers, i);
            else if (!is_solution)
                add_definition(&out, &offers[i]);
        }
        if (has_guard) fill(&out, "#include \"@.h\"\n#endif", name, offers[i]);
        if (is_solution)
            fill(&out, "unsigned @(void) { return (($) * 31u + $) * 31u + $; }\n",
                 str_format(&arena, "graph%d", number), offers[i]);
        put(folder, is_solution ? "source.c" : str_format(&arena, "%d.h", i), buffer_str(&out));
    }
}

static const struct {
    const char *file;
    bool keep_unused, minify;
} FORMS[] = {{"plain.c", true, false}, {"shaken.c", false, false}, {"minified.c", false, true}};

static void make_bundles(const char *folder) {
    const char *flags[] = {"-DBOJ"};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        BundleOptions options = {.compiler_flags = {flags, COUNT_OF(flags), 0},
                                 .keep_unused = FORMS[i].keep_unused};
        Bundle bundle;
        if (!bundle_make(&arena, str_format(&arena, "%s/source.c", folder), &options, &bundle,
                         &error))
            test_fail(__FILE__, __LINE__, "%s", error.message);
        if (!options.keep_unused && str_contains(bundle.text, "unused_"))
            test_fail(__FILE__, __LINE__, "unused code is left in:\n%s", bundle.text.data);
        if (FORMS[i].minify) bundle.text = bundle_minified(&arena, &bundle);
        put(str_format(&arena, "%s/alone", folder), FORMS[i].file, bundle.text);
    }
}

static const char *results_of(const char *files, const char *flags) {
    const char *command = str_format(
        &arena, "${CC:-cc} -w -std=gnu11 %s driver.c graph*/%s -o program && ./program >results",
        flags, files);
    CHECK_INT(system(command), 0); /* NOLINT(bugprone-command-processor) */
    Str results;
    CHECK(file_read(&arena, "results", 1 << 20, &results, &error));
    return results.data;
}

TEST(bundles_compute_what_their_sources_do) {
    const char *asked = getenv("GRAPHS");
    int graph_count = asked ? (int)strtol(asked, nullptr, 10) : 25;
    Buffer driver = {.arena = &arena};
    buffer_format(&driver, "#include <stdio.h>\nint main(void) {\n");
    for (int i = 0; i < graph_count; i++) {
        const char *name = str_format(&arena, "graph%d", i);
        make_graph(name, i);
        make_bundles(name);
        fill(&driver, "unsigned @(void);\nprintf(\"@ %u\\n\", @());\n", name, (Strings){});
    }
    buffer_format(&driver, "}\n");
    put(".", "driver.c", buffer_str(&driver));

    const char *const flags[] = {"-DBOJ", "-DLOCAL"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        const char *expected = results_of("source.c", flags[i]);
        CHECK_CONTAINS(expected, "graph0 ");
        for (size_t k = 0; k < COUNT_OF(FORMS); k++)
            CHECK_TEXT(results_of(str_format(&arena, "alone/%s", FORMS[k].file), flags[i]),
                       expected);
    }
}
