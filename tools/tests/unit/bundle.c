/* What a bundle looks like, and what is refused. testdata/bundle/ tests what bundles do. */
#include "tests/unit/bundle_support.h"

static const char *repeated(const char *text, size_t count) {
    Buffer all = {.arena = &arena};
    while (count--) buffer_add(&all, str_from(text));
    return buffer_str(&all).data;
}

TEST(a_solution_without_headers_is_untouched) {
    const char *text =
        "\n\n#include <stdio.h>\n#include <stdio.h>\n#if 0\nit's\n#endif\n\tint x; /**/ ";
    CHECK_TEXT(bundled(text), text);
}

TEST(used_code_comes_with_its_comments_and_no_others) {
    put("a.h",
        "/* About a.h. */\n#ifndef A_H\n#define A_H\n\n#include <stdio.h>\n\n"
        "/* Dropped section */\n\n/* About f. */\nstatic int f; /* After f. */\n\n"
        "/* Kept section */\n\nstatic int g;\n/* About h. */\nstatic int h; /* After h. */\n\n"
        "#ifdef X\nstatic int i;\n#else\n#define J\n#endif\n\n#endif /* A_H */\n");
    put("b.h", "/* About b.h. */\n#pragma once\n#include <stdio.h>\nstatic int k;\n");
    CHECK_TEXT(bundled("#include \"a.h\"\n#include \"b.h\"\n\nint *p = &h;\n"),
               "#include <stdio.h>\n\n/* About a.h. */\n\n/* Kept section */\n\n"
               "/* About h. */\nstatic int h; /* After h. */\n\nint *p = &h;\n");
}

TEST(a_licence_stays_once_if_any_of_its_code_does) {
    put("used.h", "// Copyright A\nstatic int x;\nint y;\n\n/* MIT License */\n");
    put("idle.h", "// Copyright B\n\nstatic int z;\n");
    const char *solution =
        "#include \"used.h\"\n#include \"idle.h\"\n#include \"used.h\"\n\nint *p = &y;\n";
    CHECK_TEXT(bundled(solution),
               "// Copyright A\n\nint y;\n\n/* MIT License */\n\nint y;\n\nint *p = &y;\n");
    CHECK_TEXT(minified(solution), "// Copyright A\nint y;\n/* MIT License */\nint y;int*p=&y;\n");
}

TEST(only_conditionals_that_the_source_itself_decides_are_unwrapped) {
    put("a.h",
        "#if WIDE\nlong x;\n#else\nint x;\n#endif\n#if LEVEL > 1\nint y;\n#else\nint z;\n#endif\n");
    CHECK_TEXT(
        bundled("#define WIDE 1\n#include \"a.h\"\nvoid *p[] = {&x, &y};\n"),
        "#define WIDE 1\n\nlong x;\n#if LEVEL > 1\nint y;\n#endif\n\nvoid *p[] = {&x, &y};\n");
}

TEST(a_header_that_we_cannot_see_may_use_anything) {
    put("a.h", "#define GMP_SETTING 1\nstatic int hook;\n");
    CHECK_CONTAINS(bundled("#include \"a.h\"\n#include <gmp.h>\n"),
                   "GMP_SETTING 1\nstatic int hook;");
}

TEST(angle_includes_come_from_the_include_folders) {
    put("one/lib/a.h", "#include_next <lib/a.h>\nint a = b;\n");
    put("two/lib/a.h", "#include \"b.h\"\n");
    put("two/b.h", "enum { b };\n");
    VEC_PUSH(&arena, options.include_dirs, "one");
    VEC_PUSH(&arena, options.include_dirs, "two");
    CHECK_TEXT(bundled("#include <lib/a.h>\n#include <stdio.h>\nint *p = &a;\n"),
               "enum { b };\n\nint a = b;\n\n#include <stdio.h>\nint *p = &a;\n");
}

TEST(lines_lead_back_to_their_files) {
    put("a.h",
        "#pragma once\nint idle;\n\n/* Two\n   lines. */\nint a(void) {\n    return 1;\n}\n");
    bundled("// Top\n#include \"a.h\"\n\nint main(void) {\n    return a();\n}\n");
    CHECK_TEXT(place_of("// Top"), "main.c:1");
    CHECK_TEXT(place_of("lines."), "a.h:5");
    CHECK_TEXT(place_of("return 1"), "a.h:7");
    CHECK_TEXT(place_of("return a"), "main.c:5");
    CHECK_INT(bundle.files.count, 2);
    CHECK_INT(bundle.files.at[0].bytes + bundle.files.at[1].bytes, bundle.text.size);
}

TEST(line_ends_and_boms_make_no_difference) {
    put("a.h", "#define A \\\n 1\n// c\nint b = A;\n");
    const char *clean = bundled("#include \"a.h\"\nint *c = &b;\n");
    put("a.h", "\xEF\xBB\xBF#define A \\\r 1\r// c\rint b = A;\r");
    CHECK_TEXT(bundled("\xEF\xBB\xBF#include \"a.h\"\r\nint *c = &b;\r\n"), clean);
}

TEST(trigraphs_count_only_in_strict_c) {
    put("a.h", "int a;\n");
    CHECK_CONTAINS(bundled("?\?=include \"a.h\"\nint *p = &a;\n"), "include");
    judge_flags[0] = "-std=c11";
    CHECK_TEXT(bundled("?\?=include \"a.h\"\nint *p = &a;\n"), "int a;\n\nint *p = &a;\n");
}

TEST(minifying_keeps_the_spaces_that_assert_prints) {
    CHECK_TEXT(minified("#define M(a, b) a + b\nint x = M(1, 2 + 3);\n"),
               "#define M(a,b)a+b\nint x=M(1,2+3);\n");
    CHECK_TEXT(minified("void f(int x) { assert(x  > 0); f(x - 1); }\n"),
               "void f(int x){assert(x > 0);f(x-1);}\n");
}

TEST(a_missing_header_is_reported_with_its_chain) {
    put("lib/a.h", "\n#include \"b.h\"\n");
    put("lib/b.h", "#if LEVEL == 2 && !defined LOCAL\n\n#include \"gone.h\"\n#endif\n");
    CHECK_TEXT(refusal("#include \"lib/a.h\"\n"), "lib/b.h:3: cannot find the header \"gone.h\"\n"
                                                  "  included from lib/a.h:2\n"
                                                  "  included from main.c:1");
}

TEST(a_missing_header_is_no_fault_where_the_judge_never_looks) {
    const char *conditions[] = {"#if 0",         "#ifndef ONLINE_JUDGE",
                                "#ifdef LOCAL",  "#if LEVEL > 2",
                                "#ifdef _WIN32", "#if __STDC_VERSION__ < 199901L"};
    for (size_t i = 0; i < COUNT_OF(conditions); i++) {
        const char *text = str_format(&arena, "%s\n#include \"gone.h\"\n#endif\n", conditions[i]);
        CHECK_TEXT(bundled(text), text);
    }
}

TEST(a_header_may_not_leave_anything_open) {
    put("a.h", "\n#if 1\n");
    CHECK_CONTAINS(refusal("#include \"a.h\"\n#endif\n"), "a.h:2: this conditional has no #endif");
    put("a.h", "/* open\n");
    CHECK_CONTAINS(refusal("#include \"a.h\"\n/* */\n"), "a.h:1: the file ends inside a comment");
}

TEST(only_text_files_are_sources) {
    put_bytes("wide.h", STR("\xFF\xFEi\0n\0t\0"));
    CHECK_CONTAINS(refusal("#include \"wide.h\"\n"), "wide.h: is UTF-16");
    CHECK(!mkfifo("pipe.h", 0600));
    CHECK_CONTAINS(refusal("#include \"pipe.h\"\n"), "not a regular file");
}

TEST(staying_inside_hides_all_other_folders) {
    put("lib/a.h", "int a;\n");
    options.stays_inside = true;
    CHECK_CONTAINS(refusal("#include \"lib/../lib/a.h\"\n"), "cannot find");
}

TEST(endless_includes_are_refused) {
    CHECK_CONTAINS(refusal("#include \"main.c\"\n"), "deeper than the limit of 200");
}

static void put_doubling_chain(const char *last) {
    enum { LEVELS = 40 };
    for (int i = 0; i < LEVELS; i++)
        put(str_format(&arena, "%d.h", i),
            repeated(str_format(&arena, "#include \"%d.h\"\n", i + 1), 2));
    put(str_format(&arena, "%d.h", LEVELS), last);
}

TEST(a_chain_of_headers_that_doubles_is_refused) {
    put_doubling_chain("");
    CHECK_CONTAINS(refusal("#include \"0.h\"\n"), "directives");
    put_doubling_chain(repeated("int a_long_name;\n", 1000));
    CHECK_CONTAINS(refusal("#include \"0.h\"\n"), "past the limit of 16 MB");
}

TEST(a_huge_file_is_refused) {
    CHECK_CONTAINS(refusal(repeated(repeated(" ", 1 << 10), 5 << 10)), "larger than the limit");
}

TEST(deep_nesting_is_refused) {
    CHECK_CONTAINS(
        refusal(str_format(&arena, "%s%s", repeated("#ifdef A\n", 300), repeated("#endif\n", 300))),
        "conditionals nest deeper");
    CHECK_CONTAINS(refusal(str_format(&arena, "#if %s\n#endif\n", repeated("(-", 9999))),
                   "condition nests deeper");
    CHECK_CONTAINS(refusal(str_format(&arena, "#define F(x) x\n#if %s1%s\n#endif\n",
                                      repeated("F(", 300), repeated(")", 300))),
                   "expand past the limit");
}

TEST(a_macro_that_doubles_is_refused_in_a_condition_and_kept_in_code) {
    Buffer macros = {.arena = &arena};
    for (int i = 0; i < 40; i++) buffer_format(&macros, "#define M%d M%d + M%d\n", i, i + 1, i + 1);
    put("a.h", str_format(&arena, "int M40;\n%s", buffer_str(&macros).data));
    CHECK_CONTAINS(refusal("#include \"a.h\"\n#if M0\n#endif\n"), "expand past the limit");
    CHECK_CONTAINS(bundled("#include \"a.h\"\nint f(void) { return M0; }\n"), "int M40;");
}

TEST(a_macro_with_very_many_meanings_keeps_what_any_of_them_needs) {
    Buffer header = {.arena = &arena};
    for (int i = 0; i < 2000; i++)
        buffer_format(&header, "int v%d;\n#ifdef A%d\n#undef V\n#define V v%d\n#endif\n", i, i, i);
    put("a.h", buffer_str(&header).data);
    bundled("#include \"a.h\"\nint *p = &V;\n");
    for (int i = 0; i < 2000; i += 37)
        CHECK(strstr(bundle.text.data, str_format(&arena, "int v%d;", i)));
}

TEST(lines_lead_back_past_a_function_that_is_cut_from_a_macro) {
    put("a.h", "#define DEFINE \\\n    int first; \\\n    int idle(void) { return 0; } \\\n"
               "    int used(void) { return 1; }\n");
    CHECK(!strstr(bundled("#include \"a.h\"\nDEFINE\nvoid *p = used;\n"), "idle"));
    CHECK_TEXT(place_of("return 1"), "a.h:4");
}

TEST(a_licence_is_recognised_in_any_letter_case) {
    put("a.h", "/* PUBLIC DOMAIN */\nint idle;\n/* © A */\nint spare;\nint a;\n");
    CHECK_TEXT(bundled("#include \"a.h\"\nint *p = &a;\n"),
               "/* PUBLIC DOMAIN */\n\n/* © A */\n\nint a;\n\nint *p = &a;\n");
}

#define JOIN_MACROS "#define JOIN_(a, b) a##b\n#define JOIN(a, b) JOIN_(a, b)\n"

TEST(a_pasted_system_macro_may_give_a_keyword_but_not_any_name) {
    put("a.h", JOIN_MACROS "int size_int;\nint size_other;\n");
    CHECK_CONTAINS(bundled("#include \"a.h\"\nint *p = &JOIN(size_, __WCHAR_TYPE__);\n"),
                   "size_int");
    CHECK(!strstr(bundle.text.data, "size_other"));
}

TEST(a_name_that_only_some_branch_declares_may_still_be_a_system_macro) {
    put("a.h", JOIN_MACROS "#ifdef _WIN32\nenum { SIGKILL };\n#endif\nint signal_9;\n");
    CHECK_CONTAINS(
        bundled("#include <signal.h>\n#include \"a.h\"\nint *p = &JOIN(signal_, SIGKILL);\n"),
        "int signal_9;");
}

TEST(an_alias_keeps_its_target_where_its_macro_cannot_be_expanded) {
    put("a.h", "#define ALIAS(name) int name(void) __attribute__((alias(\"impl_\" #name)));\n"
               "int impl_f(void) { return 1; }\n");
    CHECK_CONTAINS(bundled("#include \"a.h\"\nALIAS(\n#if 1\nf\n#endif\n)\n"), "impl_f");
}

TEST(a_pragma_about_a_function_keeps_that_function) {
    put("a.h", "_Pragma(\"omp declare simd\") int idle(int x) { return x; }\nint a;\n");
    CHECK_CONTAINS(bundled("#include \"a.h\"\nint *p = &a;\n"), "idle");
}

TEST(an_attribute_that_only_describes_a_function_does_not_keep_it) {
    put("a.h", "#define FAST __attribute__((target_clones(\"avx2\", \"default\"), noinline))\n"
               "FAST static int idle(void) { return 0; }\n");
    CHECK_TEXT(bundled("#include \"a.h\"\nint a;\n"), "int a;\n");
}
