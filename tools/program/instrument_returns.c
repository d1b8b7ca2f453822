/* A C function may end without a value as long as nobody uses that value, so no sanitizer checks
   it. Here such a function returns unset memory, and is then caught like any other use of that.
   In C++ the ending itself is the fault, and UBSan reports it. */
#include "program/instrument.h"

#include "base/buffer.h"

#define SPECIFIERS "static extern inline __inline __inline__ _Noreturn"

/* Puts `statement` wherever the function can end without a value. */
static void add_at_endings(Code *code, size_t body, const char *statement) {
    size_t close = code->at[body].partner;
    code_add_before(code, close, " %s; ", statement);
    for (size_t i = body; i < close; i++)
        if (code_is(code, i, "return") && code_is(code, i + 1, ";"))
            code->at[i].instead = statement;
}

/* A name that is no keyword is a whole type, unless it is a macro such as `#define INLINE static
   inline`. Such a macro cannot stand in a typedef. */
static bool is_macro_before_type(const Code *code, size_t i, size_t name) {
    return i + 1 < name && code_is_name(code, i) && code_is_name(code, i + 1) &&
           !code_is(code, i,
                    SPECIFIERS " const volatile signed unsigned short long int char "
                               "struct union enum") &&
           !code_is(code, i + 1, "const volatile");
}

static void instrument_function(Code *code, size_t name, size_t body) {
    size_t start = name;
    while (code_is_name(code, start - 1) || code_is(code, start - 1, "*")) start--;
    Buffer type = {.arena = code->arena};
    for (size_t i = start; i < name; i++) {
        if (is_macro_before_type(code, i, name)) return;
        if (!code_is(code, i, SPECIFIERS))
            buffer_format(&type, "%.*s ", STR_ARG(code_text(code, i)));
    }
    bool is_void = str_is(buffer_str(&type), "void ");
    if (code_is(code, name, "main")) {
        if (is_void) add_at_endings(code, body, "ojpack_void_main()");
        return;
    }
    if (!type.size) buffer_format(&type, "int ");
    /* After a bracket, a macro or an attribute may be a part of the type. */
    if (is_void || (start > 1 && !code_is(code, start - 1, "; }"))) return;
    /* The type is named before the function, because a parameter may hide a name in it. */
    Str function = code_text(code, name);
    code_add_before(code, start, "typedef %sojpack_result_%.*s; ", type.data, STR_ARG(function));
    add_at_endings(code, body,
                   str_format(code->arena, "return OJPACK_NO_RESULT(%.*s)", STR_ARG(function)));
}

void instrument_returns(Code *code) {
    for (size_t body = 1; body < code->end && !code->is_cxx; body = code_skip(code, body)) {
        size_t parameters = code_is(code, body - 1, ")") ? code->at[body - 1].partner : 0;
        if (code_is(code, body, "{") && code->at[body].partner && parameters &&
            code_is_name(code, parameters - 1) && !code_is(code, parameters - 1, "__attribute__"))
            instrument_function(code, parameters - 1, body);
    }
}
