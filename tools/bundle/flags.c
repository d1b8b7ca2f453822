/* -D and -U become #define and #undef lines. The last -std of the source's language gives the
   dialect, and the macro that names the standard. All other flags are ignored. */
#include "bundle/flags.h"

#include "base/buffer.h"

/* Returns __STDC_VERSION__, or null where it is absent or varies. */
static const char *read_c_standard(Str standard, Dialect *dialect) {
    bool is_c23 = str_ends_with(standard, "23") || str_ends_with(standard, "2x") ||
                  str_ends_with(standard, "2y");
    bool is_strict = !str_starts_with(standard, "gnu");
    *dialect = (Dialect){is_strict, .trigraphs = is_strict && !is_c23, .digit_separators = is_c23};
    if (str_ends_with(standard, "99")) return "199901L";
    if (str_ends_with(standard, "11")) return "201112L";
    return str_ends_with(standard, "17") || str_ends_with(standard, "18") ? "201710L" : nullptr;
}

/* Returns __cplusplus, or null where it varies between compilers. */
static const char *read_cxx_standard(Str standard) {
    if (str_ends_with(standard, "11")) return "201103L";
    if (str_ends_with(standard, "14")) return "201402L";
    if (str_ends_with(standard, "17")) return "201703L";
    return str_ends_with(standard, "20") ? "202002L" : nullptr;
}

PreprocessorFlags flags_read(Arena *arena, bool is_cxx, Strings compiler_flags) {
    Dialect dialect = {.digit_separators = is_cxx, .is_cxx = is_cxx};
    Buffer lines = {.arena = arena};
    const char *version = nullptr;
    for (size_t i = 0; i < compiler_flags.count; i++) {
        Str flag = str_from(compiler_flags.at[i]), operand = str_drop(flag, 2), name, value;
        if (str_cut(flag, "-std=", &name, &value) && !name.size &&
            str_contains(value, "++") == is_cxx)
            version = is_cxx ? read_cxx_standard(value) : read_c_standard(value, &dialect);
        bool defines = str_starts_with(flag, "-D");
        if (!defines && !str_starts_with(flag, "-U")) continue;
        if (!operand.size && i + 1 < compiler_flags.count)
            operand = str_from(compiler_flags.at[++i]);
        if (!str_cut(operand, "=", &name, &value)) value = STR("1");
        buffer_format(&lines, "#%s %.*s %.*s\n", defines ? "define" : "undef", STR_ARG(name),
                      STR_ARG(value));
    }
    if (version)
        buffer_format(&lines, "#define %s %s\n", is_cxx ? "__cplusplus" : "__STDC_VERSION__",
                      version);
    return (PreprocessorFlags){dialect, buffer_str(&lines)};
}
