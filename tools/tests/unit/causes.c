/* Causes from made-up traces, and from the messages of compilers, linkers and sanitizers in the
   wording of versions that may not be installed. */
#include "inspect/rewrite.h"
#include "inspect/usage.h"
#include "program/diagnostics.h"
#include "tests/harness.h"

static Arena arena;

/* Line 4 of the bundle is line 2 of a.c. */
static const Bundle *sample_bundle() {
    static Bundle bundle;
    Error error;
    test_write_file("h.h", "int g;\nint h;\n");
    test_write_file("a.c", "#include \"h.h\"\nint main(void) { return f(g + h); }\n");
    CHECK(bundle_make(&arena, "a.c", &(BundleOptions){.keep_unused = true}, &bundle, &error));
    CHECK_INT(bundle_locate(&bundle, 4).line, 2);
    return &bundle;
}

static Diagnostics translate(const char *messages) {
    return diagnostics_translate(&arena, sample_bundle(), str_from(messages));
}

static Cause parse(const char *errors) {
    Finding finding;
    CHECK(finding_parse(&arena, str_from(errors), &finding));
    return finding.cause;
}

TEST(every_cause_is_in_both_languages) {
    for (CauseKind kind = CAUSE_NONE + 1; kind < CAUSE_COUNT; kind++) {
        Cause cause = cause_make(&arena, kind, "one", "two", "three");
        bool has_hangul = false;
        for (const char *c = cause.korean; *c; c++) has_hangul |= !is_ascii(*c);
        CHECK(has_hangul && *cause.what && !strchr(cause.what, '{') && !strchr(cause.korean, '{'));
    }
}

TEST(an_undefined_name_is_placed_for_each_linker) {
    static const char *const messages[] = {
        "/usr/bin/ld: /tmp/cc1.o: in function `main':\n"
        "Main.c:(.text.startup+0x2c): undefined reference to `f'\n"
        "collect2: error: ld returned 1 exit status\n",
        "/tmp/cc1.o:Main.c:function main: error: undefined reference to 'f(int)'\n",
        "ld.lld: error: undefined symbol: f\n",
    };
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        Diagnostics result = translate(messages[i]);
        CHECK_TEXT(result.cause.what, "`f` is used, but is not defined anywhere");
        CHECK_INT(result.cause.place.line, 2);
        CHECK(!str_contains(result.text, "/tmp") && !str_contains(result.text, "collect2"));
    }
}

TEST(the_linkers_own_reason_is_kept) {
    Diagnostics result = translate("Main.c:(.text+0xc): warning: the `gets' function is dangerous\n"
                                   "/usr/bin/ld: cannot find -lfoo\n");
    CHECK_TEXT(result.cause.what, "the linker says: cannot find -lfoo");
    CHECK_TEXT(result.text.data + result.error_offset, "/usr/bin/ld: cannot find -lfoo\n");
    CHECK_INT(translate("(.text+0x17): undefined reference to `main'").cause.kind, CAUSE_NO_MAIN);
}

TEST(visual_studio_is_known_to_each_compiler) {
    CHECK_CONTAINS(
        translate("Main.c:4:1: error: implicit declaration of function ‘scanf_s’").cause.what,
        "write `scanf(");
    CHECK_CONTAINS(
        translate("Main.c:4:1: error: ‘_itoa’ was not declared in this scope").cause.what,
        "write `sprintf(");
    CHECK_CONTAINS(translate("Main.c:4:1: error: unknown type name '__int64'").cause.what,
                   "write `long long`");
    CHECK_INT(translate("Main.c:4:1: fatal error: Windows.h: No such file or directory").cause.kind,
              CAUSE_WINDOWS_HEADER);
    CHECK_INT(translate("Main.c:4:1: error: ‘scanf_x’ undeclared").cause.kind,
              CAUSE_COMPILER_ERROR);
}

TEST(only_the_bundles_excerpts_are_renumbered) {
    Diagnostics result = translate("Main.c:4:9:   required from here\n"
                                   "    4 | mine\n"
                                   "/usr/include/algo.h:4:5: error: no match\n"
                                   "    4 | theirs\n");
    CHECK_CONTAINS(result.text.data, "    2 | mine\n");
    CHECK_CONTAINS(result.text.data, "    4 | theirs\n");
    CHECK_INT(result.cause.place.line, 2);
}

TEST(the_nearer_global_is_named_in_either_wording) {
#define HEADING "==1==ERROR: AddressSanitizer: global-buffer-overflow on address 0x1\n"
    CHECK_CONTAINS(parse(HEADING "0x1 is located 0 bytes after global variable 'g' defined\n"
                                 "0x1 is located 24 bytes before global variable 'h' defined\n")
                       .what,
                   "`g`");
    CHECK_CONTAINS(parse(HEADING "0x1 is located 52 bytes to the right of global variable 'g'\n"
                                 "0x1 is located 4 bytes to the left of global variable 'h'\n")
                       .what,
                   "`h`");
}

TEST(the_cxx_library_says_why_it_aborts) {
#define ABORT "==1==ERROR: AddressSanitizer: ABRT on unknown address\n"
#define ASSERTION "/usr/include/c++/12/bits/stl_vector.h:1123: T f(): Assertion "
    CHECK_TEXT(parse(ASSERTION "'__n < this->size()' failed.\n" ABORT).reason, "OutOfBounds");
    CHECK_INT(parse(ASSERTION "'!this->empty()' failed.\n" ABORT).kind, CAUSE_EMPTY_CONTAINER);
    CHECK_TEXT(
        parse("terminate called after throwing an instance of 'std::bad_alloc'\n" ABORT).reason,
        "bad_alloc");
}

TEST(each_report_gets_its_row) {
#define ASAN "==1==ERROR: AddressSanitizer: "
#define UBSAN "Main.c:1:1: runtime error: "
    static const struct {
        const char *heading;
        CauseKind kind;
    } reports[] = {
        {UBSAN "index 5 out of bounds for type 'int [5]'", CAUSE_BAD_INDEX},
        {UBSAN "negation of -2147483648 cannot be represented in type 'int'", CAUSE_OVERFLOW},
        {UBSAN "shift exponent -1 is negative", CAUSE_BAD_SHIFT},
        {UBSAN "load of null pointer of type 'int'", CAUSE_NULL_POINTER},
        {UBSAN "variable length array bound evaluates to non-positive", CAUSE_BAD_ARRAY_LENGTH},
        {UBSAN "execution reached an unreachable program point", CAUSE_OTHER_FINDING},
        {ASAN "heap-buffer-overflow on address", CAUSE_OUTSIDE_BLOCK},
        {ASAN "dynamic-stack-buffer-overflow on address", CAUSE_OUTSIDE_VLA},
        {ASAN "stack-buffer-underflow on address", CAUSE_OUTSIDE_LOCAL},
        {ASAN "heap-use-after-free on address", CAUSE_AFTER_FREE},
        {ASAN "stack-use-after-return on address", CAUSE_AFTER_RETURN},
        {ASAN "stack-use-after-scope on address", CAUSE_AFTER_SCOPE},
        {ASAN "attempting double-free on 0x1", CAUSE_DOUBLE_FREE},
        {ASAN "attempting free on address which was not malloc()-ed", CAUSE_BAD_FREE},
        {ASAN "strcpy-param-overlap: memory ranges", CAUSE_OVERLAP},
        {ASAN "SEGV on unknown address", CAUSE_WILD_ADDRESS},
        {ASAN "FPE on unknown address", CAUSE_ARITHMETIC_TRAP},
        {ASAN "calloc parameters overflow: count * size", CAUSE_ALLOCATION_TOO_LARGE},
        {"==ojpack== string-overrun gets\t8", CAUSE_STRING_OVERRUN},
        {"==ojpack== bad-comparator \t", CAUSE_BAD_COMPARATOR},
    };
    for (size_t i = 0; i < COUNT_OF(reports); i++)
        CHECK_INT(parse(reports[i].heading).kind, reports[i].kind);
}

TEST(symbols_get_plain_names) {
    static const char *const names[][2] = {
        {"__memmove_avx_unaligned_erms", "memmove"},
        {"__wrap___isoc99_scanf", "scanf"},
        {"my_sse_sum", "my_sse_sum"},
        {"void std::vector<int, std::allocator<int> >::insert<int>(int&&)", "std::vector::insert"},
        {"std::ostream& std::operator<< <char>(std::ostream&, char)", "std::operator<<"},
        {"std::less<int>::operator()(int, int) const", "std::less::operator()"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        CHECK_TEXT(trace_plain_name(&arena, str_from(names[i][0])), names[i][1]);
}

static void add_events(Trace *trace, int count, const char *kind, const char *value) {
    while (count--)
        VEC_PUSH(&arena, *trace, (Event){kind, {value, ""}, .lines = {4}, .line_count = 1});
}

TEST(reads_past_the_end_are_blamed_only_while_they_go_on) {
    Trace trace = {};
    for (int i = 0; i < 5; i++) {
        add_events(&trace, 1, "time", "0");
        add_events(&trace, 1, "past-end", "scanf");
    }
    CHECK_INT(usage_of_time(&arena, sample_bundle(), &trace).kind, CAUSE_READS_PAST_END);
    add_events(&trace, 20, "time", "0");
    CHECK_INT(usage_of_time(&arena, sample_bundle(), &trace).kind, CAUSE_SLOW_LINE);
}

TEST(a_large_stack_with_few_calls_is_no_recursion) {
    Trace trace = {};
    add_events(&trace, 1, "time", "52428800");
    CHECK_CONTAINS(usage_of_memory(&arena, sample_bundle(), &trace, 64 << 20).what,
                   "local arrays of this function and its callers take 50 MB");
    CHECK_INT(usage_of_memory(&arena, sample_bundle(), &trace, 512 << 20).kind, CAUSE_NONE);
}

static const char *rewritten(const char *source, int column, const char *from) {
    Code code = code_read(&arena, str_from(source), LANGUAGE_C, WITHOUT_DIRECTIVES);
    rewrite_conversions(&code, str_from(str_format(&arena,
                                                   "Main.c:1:%d: warning: conversion from ‘%s’ to "
                                                   "‘int’ may change value [-Wconversion]",
                                                   column, from)));
    return code_write(&code).data;
}

TEST(a_conversion_is_widened_to_its_whole_expression) {
    CHECK_TEXT(rewritten("{ x = f(a, b)[1] - c, y; }", 18, "long int"),
               "{ x =  ojpack_to_int(f(a, b)[1] - c), y; }");
    CHECK_TEXT(rewritten("{ x *= a + b; }", 5, "long int"), "{ x =  ojpack_to_int(x * (a + b)); }");
    CHECK_TEXT(rewritten("{ *p++ += a; }", 11, "long int"), "{ *p++ += a; }");
    CHECK_TEXT(rewritten("{ s.x += a; }", 10, "long int"), "{ s.x += a; }");
    CHECK_TEXT(rewritten("{ x = hash; }", 7, "long unsigned int"), "{ x = hash; }");
}
