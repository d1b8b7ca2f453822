#include "program/judge_model.h"

#include "program/code.h"
#include "program/diagnostics.h"

/* GCC 14 and clang 16 made errors of these, which older compilers only warn about. */
#define OLD_C_MISTAKES(prefix) \
    prefix "implicit-function-declaration " prefix "implicit-int " prefix "int-conversion " prefix \
           "incompatible-pointer-types"
/* The keywords of C23, for a compiler that knows the standard's name but not yet its keywords. */
#define C23_KEYWORDS \
    "-include stdbool.h -include stdalign.h -Dnullptr=((void*)0) -Dtypeof=__typeof__ " \
    "-Dstatic_assert=_Static_assert -Dthread_local=_Thread_local"

static bool has_flag(const Compilation *job, const char *words) {
    VEC_EACH (flag, job->flags)
        if (str_is_among(str_from(*flag), words)) return true;
    return false;
}

static void bridge_c_versions(Arena *arena, unsigned judge_version, Compilation *job) {
    const Toolchain *own = job->toolchain;
    const char *bridge = "";
    if (judge_version >= 14)
        bridge = OLD_C_MISTAKES("-Werror=");
    else if (judge_version && own->is_clang)
        bridge = OLD_C_MISTAKES("-Wno-error=") " -Wno-error=return-type";
    else if (judge_version && own->version >= 14)
        bridge = "-fpermissive";
    compilation_add_flags(arena, &job->flags, bridge);
    if (judge_version >= 13 && own->version < (own->is_clang ? 16 : 13) &&
        has_flag(job, "-std=c2x -std=gnu2x"))
        compilation_add_flags(arena, &job->flags, C23_KEYWORDS);
}

static void bridge_cxx_versions(Arena *arena, unsigned judge_version, Compilation *job) {
    const Toolchain *own = job->toolchain;
    /* Since GCC 13, <string> and <iostream> no longer bring in uint64_t and its like. */
    if (judge_version && judge_version < 13 && own->version >= 13)
        compilation_add_flags(arena, &job->extra_flags, "-include cstdint");
    /* Since GCC 15, an error in a template counts even if nothing uses the template. */
    if (judge_version && judge_version < 15 && !own->is_clang && own->version >= 15)
        compilation_add_flags(arena, &job->extra_flags, "-Wno-template-body");
}

void judge_model_set_flags(Arena *arena, const Settings *settings, Compilation *job) {
    job->flags = settings_flags(settings, job->language);
    if (!has_flag(job, "-Wall")) compilation_add_flags(arena, &job->flags, "-Wformat");
    (job->language == LANGUAGE_CXX ? bridge_cxx_versions
                                   : bridge_c_versions)(arena, settings->gcc_version, job);
}

/* Turns Windows' %I64d into %lld, and %ld into %d, since a long becomes an int. */
static const char *format_for_linux(Arena *arena, Str literal, bool is_format) {
    char *text = str_copy(arena, literal);
    for (char *c = text; (c = strchr(c, '%'));) {
        c += 1 + (c[1] == '%' ? 1 : strspn(c + 1, "-+ #*.0123456789"));
        if (c[-1] == '%' && c[-2] == '%') continue;
        bool is_long = is_format && c[0] == 'l' && c[1] && strchr("diuoxX", c[1]);
        size_t dropped = is_long || !strncmp(c, "I64", 3) ? 1 : !strncmp(c, "I32", 3) ? 3 : 0;
        if (!strncmp(c, "I64", 3)) c[1] = c[2] = 'l';
        memmove(c, c + dropped, strlen(c + dropped) + 1);
    }
    return text;
}

static bool is_printf_argument(const Code *code, size_t i) {
    size_t open = code->at[i].parent;
    Str function = code_text(code, open ? open - 1 : 0);
    return str_ends_with(function, "printf") || str_ends_with(function, "scanf");
}

/* Whether tokens i and i + 1 are both words of one type. A directive ends with its line. */
static bool continues_type(const Code *code, size_t i) {
    static const char words[] = "long int signed unsigned double const volatile";
    const Token *next = &code->at[i + 1].token;
    bool ends_directive =
        code->at[i].token.flags & TOKEN_IN_DIRECTIVE && next->flags & TOKEN_STARTS_LINE;
    return i && code_is(code, i, words) && code_is(code, i + 1, words) && !ends_directive &&
           !code_is(code, i - 1, "define");
}

/* Null unless the `long` at `i` is the only one in its type. */
static const char *narrowed_long(const Code *code, size_t i) {
    size_t first = i, last = i;
    bool has_int = false;
    while (continues_type(code, first - 1)) first--;
    while (continues_type(code, last)) last++;
    for (size_t j = first; j <= last; j++) {
        if (j != i && code_is(code, j, "long double")) return nullptr;
        has_int |= code_is(code, j, "int");
    }
    return code_is(code, i - 1, "define") ? nullptr : has_int ? "    " : "int ";
}

/* `1L` has 32 bits there, and `1LL` has 64. */
static const char *narrowed_number(Arena *arena, Str number) {
    char *text = str_copy(arena, number), *suffix = strpbrk(text, "lL");
    if (!suffix || strpbrk(suffix + 1, "lL") || strchr(text, '.') ||
        (!strpbrk(text, "xX") && strpbrk(text, "eE")))
        return nullptr;
    memmove(suffix, suffix + 1, strlen(suffix));
    return text;
}

static const char *on_windows(const Code *code, size_t i) {
    static const char *const names[][2] = {
        {"LONG_MAX", "INT_MAX"},
        {"LONG_MIN", "INT_MIN"},
        {"ULONG_MAX", "UINT_MAX"},
        {"RAND_MAX", "0x7FFF"},
        {"__int64", "long long"},
        {"__int128", "__int128_is_not_on_this_32_bit_judge"},
        {"__int128_t", "__int128_is_not_on_this_32_bit_judge"},
        {"__uint128_t", "__int128_is_not_on_this_32_bit_judge"},
        {"__SIZEOF_INT128__", "__SIZEOF_INT128_is_not_defined__"},
    };
    Str text = code_text(code, i);
    if (code->at[i].token.kind == TOKEN_NUMBER) return narrowed_number(code->arena, text);
    if (code->at[i].token.kind == TOKEN_STRING)
        return format_for_linux(code->arena, text, is_printf_argument(code, i));
    if (str_is(text, "long")) return narrowed_long(code, i);
    for (size_t row = 0; row < COUNT_OF(names); row++)
        if (str_is(text, names[row][0])) return names[row][1];
    return nullptr;
}

void judge_model_set_platform(Arena *arena, const Settings *settings, Compilation *job) {
    if (settings->platform != PLATFORM_WINDOWS_32) return;
    Code code = code_read(arena, job->source, job->language, WITH_DIRECTIVES);
    for (size_t i = 1; i < code.end; i++) code.at[i].instead = on_windows(&code, i);
    job->source = code_write(&code);
    compilation_add_runtime(arena, job, "windows.c", "qsort rand");
}

static bool judge_has_header(const Settings *settings, const char *name) {
    VEC_EACH (known, settings->extra_headers)
        if (str_ends_with(str_from(*known), "/") ? str_starts_with(str_from(name), *known)
                                                 : !strcmp(name, *known))
            return true;
    return false;
}

/* Returns the line that tells the assembler or the preprocessor to embed a file, or 0. */
static size_t find_embedded_file(Arena *arena, const Bundle *bundle) {
    if (!str_contains(bundle->text, ".incbin") && !str_contains(bundle->text, "embed")) return 0;
    Code code = code_read(arena, bundle->text, LANGUAGE_C, WITH_DIRECTIVES);
    for (size_t i = 1; i < code.end; i++)
        if ((code.at[i].token.kind == TOKEN_STRING && code.at[i].parent &&
             code_is(&code, code.at[i].parent - 1, "asm __asm__ __asm volatile __volatile__") &&
             str_contains(code_text(&code, i), ".incbin")) ||
            (code_is(&code, i, "embed") && code_is(&code, i - 1, "#")))
            return code_line(&code, i);
    return 0;
}

Cause judge_model_find_local_dependency(Arena *arena, const Settings *settings,
                                        const Bundle *bundle) {
    Cause cause = {};
    size_t line = find_embedded_file(arena, bundle);
    if (line) cause = cause_make(arena, CAUSE_EMBEDDED_FILE);
    VEC_EACH (header, bundle->foreign_headers) {
        if (line || judge_has_header(settings, header->name)) continue;
        cause = cause_make(arena, CAUSE_FOREIGN_HEADER, header->name, settings->judge_name);
        line = header->line;
    }
    if (line) cause.place = diagnostics_place(arena, bundle, line);
    return cause;
}
