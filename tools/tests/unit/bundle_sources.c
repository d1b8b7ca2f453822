/* The kinds of source that the bundler reads: C++, other encodings, and the embedded library. */
#include "base/assets.h"
#include "base/encoding.h"
#include "tests/unit/bundle_support.h"

static void use_cxx() {
    solution_path = "main.cpp";
    judge_flags[0] = "-std=c++17";
}

TEST(the_extension_tells_cxx) {
    const char *cxx[] = {"a.cpp", "a.CPP", "b/a.cc", "a.cxx", "a.C++"};
    for (size_t i = 0; i < COUNT_OF(cxx); i++) CHECK(bundle_is_cxx(cxx[i]));
    CHECK(!bundle_is_cxx("a.c") && !bundle_is_cxx("a.cpp/b.c") && !bundle_is_cxx("cpp"));
}

TEST(cxx_without_local_headers_comes_out_as_written) {
    use_cxx();
    const char *text = "#pragma once\n#include \"bits/stdc++.h\"\n#include \"cstdio\"\n"
                       "#include \"vector\"\n#include <atcoder/all>\n"
                       "auto s = R\"x(\n#include \"gone.h\"\n?\?= )\" )x\";\n"
                       "int n = 1'000; /* '\n#include \"gone.h\"\n*/";
    CHECK_TEXT(bundled(text), text);
}

TEST(cxx_headers_come_in_whole_and_once) {
    use_cxx();
    put("acl/atcoder/dsu", "#include \"atcoder/dsu.hpp\"\n");
    put("acl/atcoder/dsu.hpp", "#pragma once\n#include <math.h>\nstatic int idle;\n");
    VEC_PUSH(&arena, options.include_dirs, "acl");
    CHECK_TEXT(bundled("#include <math.h>\n#include <atcoder/dsu>\n#include <atcoder/dsu>\n"),
               "#include <math.h>\n\n#include <math.h>\nstatic int idle;\n");
}

TEST(the_language_decides_cplusplus) {
    put("a.h", "#ifdef __cplusplus\n#include \"b.h\"\n#endif\n");
    put("b.h", "int b;\n");
    CHECK_TEXT(bundled("#include \"a.h\"\nint *p = &b;\n"), "int *p = &b;\n");
    solution_path = "main.cc";
    CHECK_CONTAINS(bundled("#include \"a.h\"\n"), "int b;");
    use_cxx();
    CHECK_CONTAINS(refusal("#if __cplusplus == 201703L\n#include \"gone.h\"\n#endif\n"), "gone.h");
    bundled("#if __cplusplus > 201703L\n#include \"gone.h\"\n#endif\n");
}

TEST(minified_cxx_keeps_its_tokens_apart) {
    use_cxx();
    CHECK_TEXT(minified("import std;\n\n  A<B< ::C> >  a = \"x\" _y/**/+ 1'0; // c\n"
                        "auto r = R\"( a\\\n  // b )\"_z;\n"),
               "import std;\nA<B< ::C> > a = \"x\" _y + 1'0;\nauto r = R\"( a\\\n  // b )\"_z;\n");
}

#define CP949_TEXT "\xC7\xD1\x8C\x63" /* the last byte is also the letter c */
#define UTF8_TEXT "한똠"

TEST(sources_are_converted_unless_they_are_utf8) {
    put("old.h", "char *a = \"" CP949_TEXT "\";\r\n");
    put("new.h", "char *b = \"" UTF8_TEXT "\";\n");
    put("marked.h", "\xEF\xBB\xBF/* " UTF8_TEXT " \xFF */ char *c;\n");
    const char *solution = "#include \"old.h\"\n#include \"new.h\"\n#include \"marked.h\"\n"
                           "void *p[] = {&a, &b, &c}; // " CP949_TEXT "\n";
    CHECK_CONTAINS(bundled(solution), "*a = \"" CP949_TEXT "\"");
    options.encoding = "CP949";
    CHECK_TEXT(bundled(solution), "char *a = \"" UTF8_TEXT "\";\n\nchar *b = \"" UTF8_TEXT "\";\n\n"
                                  "/* " UTF8_TEXT " \xFF */ char *c;\n\n"
                                  "void *p[] = {&a, &b, &c}; // " UTF8_TEXT "\n");
}

TEST(conversion_comes_before_lexing) {
    options.encoding = "CP932"; /* here the second byte of a character can be a backslash */
    put("a.h", "int a;\n");
    CHECK_CONTAINS(bundled("// \x95\x5C\n#include \"a.h\"\nint *p = &a;\n"), "// 表\nint a;");
}

TEST(bytes_of_another_encoding_are_an_error_with_their_line) {
    options.encoding = "CP949";
    CHECK_TEXT(refusal("// " CP949_TEXT "\r\n\r\n\xFF\xFF\n"),
               "main.c:3: this line is not valid CP949");
    put("a.h", "\n// \xC7");
    CHECK_CONTAINS(refusal("#include \"a.h\"\n"), "a.h:2: this line is not valid CP949");
    options.encoding = "Klingon";
    CHECK_CONTAINS(refusal("// " CP949_TEXT), "unknown encoding \"Klingon\"");
}

TEST(utf8_and_utf16_are_recognised) {
    CHECK(text_is_utf8((Str){}) && text_is_utf8(STR("a\0" UTF8_TEXT)));
    CHECK(!text_is_utf8(STR(CP949_TEXT)) && !text_is_utf8(STR("\xED\x95")));
    CHECK(text_is_utf16(STR("\xFF\xFE")) && text_is_utf16(STR("\xFE\xFF")));
    CHECK(text_is_utf16(STR("1\0 \0")) && text_is_utf16(STR("\0a\0b")));
    CHECK(!text_is_utf16(STR("1 2\n")) && !text_is_utf16(STR("\0\0\0\0")));
}

TEST(the_library_comes_from_inside_the_program) {
    options.keep_unused = true;
    put("ojpack/array.h", "#error not a sibling of the embedded header\n");
    CHECK(!strstr(bundled("#include <ojpack/heap.h>\n"), "not a sibling"));
    CHECK_CONTAINS(place_of("#define HEAP_OF"), "ojpack/heap.h:");
    CHECK_CONTAINS(place_of("#define ARRAY_OF"), "ojpack/array.h:");
    CHECK_CONTAINS(refusal("#include <ojpack/gone.h>\n"), "main.c:1: cannot find the header");
}

TEST(an_include_folder_comes_before_the_embedded_library) {
    put("lib/ojpack/heap.h", "int mine;\n");
    VEC_PUSH(&arena, options.include_dirs, "lib");
    CHECK_TEXT(bundled("#include <ojpack/heap.h>\nint *p = &mine;\n"),
               "int mine;\n\nint *p = &mine;\n");
}

TEST(a_copy_of_a_library_header_is_the_same_header) {
    options.keep_unused = true;
    for (size_t i = 0; i < ASSET_COUNT; i++)
        if (str_starts_with(str_from(ASSETS[i].name), "include/"))
            put_bytes(ASSETS[i].name, ASSETS[i].text);
    const char *once = bundled("#include <ojpack/heap.h>\n");
    CHECK_TEXT(bundled("#include <ojpack/heap.h>\n#include \"include/heap.h\"\n"), once);
    CHECK_TEXT(bundled("#include \"include/heap.h\"\n#include <ojpack/heap.h>\n"), once);
}

static const char *foreign_headers(const char *solution) {
    Buffer list = {.arena = &arena};
    bundled(solution);
    VEC_EACH (header, bundle.foreign_headers)
        buffer_format(&list, "%s:%zu ", header->name, header->line);
    return buffer_str(&list).data;
}

TEST(headers_that_the_judge_reaches_and_may_lack_are_listed) {
    put("a.h", "\n\n#include <gmp.h>\n");
    const char *solution = "#include <stdio.h>\n\n#include <linux/types.h>\n#include <error.h>\n"
                           "#ifdef LOCAL\n#include <debug.h>\n#endif\n"
                           "#if __has_include(<zlib.h>)\n#include <zlib.h>\n#endif\n"
                           "  #include <conio.h>\n#include <vector>\n#include \"a.h\"\n";
    CHECK_TEXT(foreign_headers(solution), "conio.h:11 vector:12 gmp.h:14 ");
    CHECK_TEXT(place_of("#include <vector>"), "main.c:12");
    use_cxx();
    CHECK_TEXT(foreign_headers(solution), "conio.h:11 gmp.h:14 ");
}

TEST(every_embedded_header_finds_what_it_includes) {
    for (size_t i = 0; i < ASSET_COUNT; i++) {
        if (!str_starts_with(str_from(ASSETS[i].name), "include/")) continue;
        bundled(str_format(&arena, "#include <ojpack%s>\n", strchr(ASSETS[i].name, '/')));
        CHECK(bundle.files.count > 1);
    }
}
