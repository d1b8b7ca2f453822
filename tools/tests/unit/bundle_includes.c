/* A header's standard #include is dropped only if nothing in the bundle could need it. */
#include "bundle/name.h"
#include "bundle/platform.h"
#include "tests/unit/bundle_support.h"

#include <stdlib.h>

/* What C11 and C23 put into each header, apart from the optional annex K. A few names stand
   for the families of <stdint.h> and <limits.h>. */
static const struct {
    const char *header, *names;
} STANDARD[] = {
    {"assert.h", "assert static_assert"},
    {"limits.h", "BOOL_MAX BOOL_WIDTH BITINT_MAXWIDTH CHAR_BIT CHAR_MIN SCHAR_MAX UCHAR_WIDTH "
                 "MB_LEN_MAX SHRT_MIN USHRT_MAX INT_MAX UINT_WIDTH LONG_MIN ULONG_MAX LLONG_WIDTH"},
    {"stddef.h", "NULL max_align_t nullptr_t offsetof ptrdiff_t size_t unreachable wchar_t"},
    {"stdint.h",
     "int8_t uint_least16_t int_fast32_t intptr_t uintmax_t INT8_MIN UINT_LEAST16_MAX "
     "INT_FAST32_WIDTH PTRDIFF_MIN SIG_ATOMIC_MAX SIZE_WIDTH WINT_MIN INT64_C UINTMAX_C"},
    {"stdlib.h",
     "EXIT_FAILURE EXIT_SUCCESS MB_CUR_MAX NULL ONCE_FLAG_INIT RAND_MAX _Exit abort abs "
     "aligned_alloc at_quick_exit atexit atof atoi atol atoll bsearch call_once calloc div div_t "
     "exit free free_aligned_sized free_sized getenv labs ldiv ldiv_t llabs lldiv lldiv_t malloc "
     "mblen mbstowcs mbtowc memalignment once_flag qsort quick_exit quot rand realloc rem size_t "
     "srand strfromd strfromf strfroml strtod strtod32 strtof strtol strtold strtoll strtoul "
     "strtoull system wchar_t wcstombs wctomb"},
    {"string.h", "NULL memccpy memchr memcmp memcpy memmove memset memset_explicit size_t strcat "
                 "strchr strcmp strcoll strcpy strcspn strdup strerror strlen strncat strncmp "
                 "strncpy strndup strpbrk strrchr strspn strstr strtok strxfrm"},
};

static bool has_include(const char *solution) { return strstr(bundled(solution), "#include <s"); }

static void check_that_name_keeps(Str name, const char *header) {
    bundled(str_format(&arena, "#include \"%s.in\"\nint %.*s;\n", header, STR_ARG(name)));
    if (!strstr(bundle.text.data, "#include"))
        test_fail(__FILE__, __LINE__, "<%s> is dropped, but it has %.*s", header, STR_ARG(name));
}

static void put_wrapper(const char *header) {
    put(str_format(&arena, "%s.in", header), str_format(&arena, "#include <%s>\n", header));
}

TEST(each_name_of_the_standard_keeps_its_header) {
    for (size_t i = 0; i < COUNT_OF(STANDARD); i++) {
        put_wrapper(STANDARD[i].header);
        CHECK_TEXT(bundled(str_format(&arena, "#include \"%s.in\"\nint n;\n", STANDARD[i].header)),
                   "int n;\n");
        for (Str rest = str_from(STANDARD[i].names), name; str_next_word(&rest, &name);)
            check_that_name_keeps(name, STANDARD[i].header);
    }
}

/* Checks each name in the compiler's output that `seen` does not have yet. Of a directive, only the
   name that it defines counts. Returns how many there were. */
static size_t check_preprocessed(Names *seen, const char *header, const char *flags) {
    char *command = str_format(&arena, "${CC:-cc} %s -E -P -dD -x c %s.in >output", flags, header);
    CHECK_INT(system(command), 0); /* NOLINT(bugprone-command-processor) */
    Str text;
    CHECK(file_read(&arena, "output", 1 << 20, &text, &error));
    Tokens tokens = lex(&arena, text, (Dialect){});
    size_t count = seen->count;
    for (size_t i = 0; i < tokens.count; i++) {
        const Token *token = &tokens.at[i];
        bool is_defined = i >= 2 && token[-2].flags & TOKEN_STARTS_LINE &&
                          str_is(token_text(text, token - 1), "define");
        if (token->flags & TOKEN_IN_DIRECTIVE && !is_defined) continue;
        size_t before = seen->count;
        const Name *name = names_of_token(seen, text, token);
        if (seen->count > before) check_that_name_keeps(name->text, header);
    }
    return seen->count - count;
}

TEST(each_name_in_the_compilers_own_header_keeps_it) {
    const char *flags = "-std=gnu2x -O2 -D_GNU_SOURCE -D_FORTIFY_SOURCE=2";
    for (size_t i = 0; i < COUNT_OF(STANDARD); i++) {
        Names seen = names_new(&arena, nullptr);
        for (const Name *name = platform_names()->newest; name; name = name->next)
            if (name->keyword || str_is_among(name->text, "linux unix i386")) /* need no header */
                names_intern(&seen, name->text);
        put_wrapper(STANDARD[i].header);
        CHECK(check_preprocessed(&seen, STANDARD[i].header, flags) > 0);
        check_preprocessed(&seen, STANDARD[i].header, "-std=gnu11");
    }
}

TEST(a_name_counts_wherever_the_compiler_would_see_it) {
    put("a.h", "#include <stdlib.h>\n#define JOIN(a, b) a##b\n#define STOP exit(0)\n"
               "static int size(int x) { return abs(x); }\n");
    CHECK(!has_include("#include \"a.h\"\nint n; /* exit */ char *s = \"exit\";\n"));
    const char *uses[] = {"int f(void) { STOP; }",
                          "void *p = size;",
                          "void *p = JOIN(ex, it);",
                          "#ifdef RAND_MAX\n#endif",
                          "#if BYTE_ORDER == 1234\n#endif",
                          "#ifdef LOCAL\nvoid *p = exit;\n#endif",
                          "void *p = JOIN(\n#if 1\nex\n#endif\n, it);"};
    for (size_t i = 0; i < COUNT_OF(uses); i++)
        CHECK(has_include(str_format(&arena, "#include \"a.h\"\n%s\n", uses[i])));
}

TEST(an_include_stays_if_a_later_header_could_differ_without_it) {
    put("a.h", "#include <stdlib.h>\n");
    const char *lines[] = {"#define _GNU_SOURCE", "#define int long long", "#pragma pack(1)",
                           "#include <sys/queue.h>"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        CHECK_CONTAINS(
            bundled(str_format(&arena, "#include \"a.h\"\n%s\n#include <time.h>\n", lines[i])),
            "<stdlib.h>");
}

TEST(the_first_include_stays_for_a_header_that_repeats_it) {
    put("idle.h", "#include <string.h>\n");
    put("used.h", "#include <string.h>\nstatic void *p = strlen;\n");
    CHECK(has_include("#include \"idle.h\"\n#include \"used.h\"\nvoid *q = &p;\n"));
}

TEST(includes_of_the_solution_and_of_whole_headers_stay) {
    put("a.h", "#include <string.h>\n");
    CHECK_TEXT(bundled("#include <stdlib.h>\n#include \"a.h\"\n"), "#include <stdlib.h>\n");
    options.keep_unused = true;
    CHECK(has_include("#include \"a.h\"\n"));
}
