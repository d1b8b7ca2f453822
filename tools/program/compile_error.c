#include "program/compile_error.h"

#include "bundle/lex.h"
#include "program/diagnostics.h"

static const struct {
    const char *names, *instead;
} VISUAL_STUDIO[] = {
    {"scanf_s", "scanf(format, ...)"},
    {"sscanf_s", "sscanf(text, format, ...)"},
    {"printf_s", "printf(format, ...)"},
    {"sprintf_s", "snprintf(text, size, format, ...)"},
    {"gets_s", "fgets(text, size, stdin)"},
    {"strcpy_s", "strcpy(to, from)"},
    {"strncpy_s", "strncpy(to, from, count)"},
    {"strcat_s", "strcat(to, from)"},
    {"strtok_s", "strtok_r(text, separators, &rest)"},
    {"strnlen_s", "strnlen(text, size)"},
    {"memcpy_s", "memcpy(to, from, size)"},
    {"itoa _itoa _itoa_s", "sprintf(text, \"%d\", number)"},
    {"ltoa _ltoa lltoa _i64toa", "sprintf(text, \"%lld\", (long long)number)"},
    {"_atoi64", "atoll(text)"},
    {"strrev _strrev", "for (int i = 0, j = strlen(s) - 1; i < j; i++, j--) { char c = s[i]; s[i] "
                       "= s[j]; s[j] = c; }"},
    {"strupr _strupr", "for (char *c = s; *c; c++) *c = toupper(*c);"},
    {"strlwr _strlwr", "for (char *c = s; *c; c++) *c = tolower(*c);"},
    {"stricmp _stricmp strcmpi _strcmpi", "strcasecmp(a, b)"},
    {"_strdup", "strdup(text)"},
    {"getch _getch getche _getche", "getchar()"},
    {"__int64", "long long"},
    {"__max", "(a > b ? a : b)"},
    {"__min", "(a < b ? a : b)"},
    {"_countof", "sizeof array / sizeof *array"},
};

#define WINDOWS_HEADERS "conio.h windows.h tchar.h intrin.h crtdbg.h stdafx.h pch.h"

/* What GNU ld, gold, lld and mold write in front of a name that nothing defines. */
static const char *const UNDEFINED_MARKS[] = {"undefined reference to ", "undefined symbol: "};

bool compile_error_is_overflow(Str message) {
    return str_contains(message, "relocation truncated to fit") ||
           str_contains(message, "relocation overflow") ||
           str_contains(message, "failed to convert GOTPCREL") ||
           (str_contains(message, "relocation R_") && str_contains(message, "out of range"));
}

/* The first name in the text, such as `itoa` in "`itoa'" or `f` in "f(int)". */
static Str first_name(Str text) {
    while (text.size && !(is_ascii(text.data[0]) && lex_is_name_char(text.data[0])))
        text = str_drop(text, 1);
    size_t size = 0;
    while (size < text.size && is_ascii(text.data[size]) &&
           (lex_is_name_char(text.data[size]) || text.data[size] == ':'))
        size++;
    return str_take(text, size);
}

static bool blame_visual_studio(Arena *arena, Str name, Cause *cause) {
    for (size_t i = 0; i < COUNT_OF(VISUAL_STUDIO); i++) {
        if (!str_is_among(name, VISUAL_STUDIO[i].names)) continue;
        *cause =
            cause_make(arena, CAUSE_VISUAL_STUDIO, str_copy(arena, name), VISUAL_STUDIO[i].instead);
        return true;
    }
    return false;
}

static Cause of_undefined_name(Arena *arena, const Bundle *bundle, Str name) {
    if (str_is(name, "main")) return cause_make(arena, CAUSE_NO_MAIN);
    Cause cause = cause_make(arena, CAUSE_UNDEFINED_NAME, str_copy(arena, name));
    blame_visual_studio(arena, name, &cause);
    for (Str scope, member; str_cut(name, "::", &scope, &member);) name = member;
    cause.place = diagnostics_place_of_name(arena, bundle, str_copy(arena, name));
    return cause;
}

/* Whether the compiler says that it does not know a name, and if so which. */
static bool is_unknown_name(Str words, Str *name) {
    static const char *const marks[] = {"declaration of function ", "undeclared function ",
                                        "undeclared identifier ", "unknown type name "};
    Str before, after;
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (!str_cut(words, marks[i], &before, &after)) continue;
        *name = first_name(after);
        return true;
    }
    *name = first_name(words);
    return str_contains(words, " was not declared") || str_contains(words, " undeclared") ||
           str_contains(words, " does not name a type");
}

static Cause of_compiler_error(Arena *arena, Str words) {
    Cause cause = cause_make(arena, CAUSE_COMPILER_ERROR, str_copy(arena, words));
    Str name, rest;
    if (is_unknown_name(words, &name)) blame_visual_studio(arena, name, &cause);
    if ((str_cut(words, ": No such file", &name, &rest) ||
         str_cut(str_drop(words, 1), "' file not found", &name, &rest)) &&
        str_is_among_any_case(name, WINDOWS_HEADERS))
        cause = cause_make(arena, CAUSE_WINDOWS_HEADER, str_copy(arena, name));
    return cause;
}

bool compile_error_cause(Arena *arena, const Bundle *bundle, Str message, size_t line,
                         Cause *cause) {
    Str before, words;
    for (size_t i = 0; i < COUNT_OF(UNDEFINED_MARKS); i++) {
        if (!str_cut(message, UNDEFINED_MARKS[i], &before, &words)) continue;
        *cause = of_undefined_name(arena, bundle, first_name(words));
        return true;
    }
    bool is_from_linker = str_starts_with(message, "ld: ") || str_contains(message, "/ld: ");
    if (compile_error_is_overflow(message)) {
        *cause = cause_make(arena, CAUSE_ARRAYS_DO_NOT_LINK);
    } else if (is_from_linker && !str_contains(message, "warning: ")) {
        str_cut(message, "ld: ", &before, &words);
        *cause = cause_make(arena, CAUSE_LINKER_ERROR, str_copy(arena, words));
    } else if (str_cut(message, " error: ", &before, &words) &&
               !str_contains(before, " warning: ")) {
        *cause = of_compiler_error(arena, words);
        if (line) cause->place = diagnostics_place(arena, bundle, line);
    } else {
        return false;
    }
    return true;
}
