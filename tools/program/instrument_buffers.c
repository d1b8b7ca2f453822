/* ASan knows where an object ends, but not where one of its rows or members does. The compiler
   knows that from the argument's type, so each argument that receives text is wrapped in a macro:

       grid[i]          OJPACK_ARRAY(grid[i])
       grid[i] + 1      OJPACK_ARRAY(grid[i]) + 1
       &grid[i][1]      OJPACK_ADDRESS(&OJPACK_ARRAY(grid[i])[1]) */
#include "program/instrument.h"

static void wrap(Code *code, size_t first, size_t last, const char *macro) {
    code_add_before(code, first, "%s(", macro);
    code_add_after(code, last, ")");
}

/* Returns the token after `name[i].member->next`, or `i` itself if there is no such thing. */
static size_t skip_variable(const Code *code, size_t i) {
    if (!code_is_name(code, i)) return i;
    for (i++;;) {
        if (code_is(code, i, "[") && code->at[i].partner)
            i = code_skip(code, i);
        else if (code_is(code, i, ". ->") && code_is_name(code, i + 1))
            i += 2;
        else
            return i;
    }
}

static void instrument_argument(Code *code, size_t first) {
    bool is_address = code_is(code, first, "&");
    size_t start = first + is_address, end = skip_variable(code, start);
    if (end == start || !code_is(code, end, is_address ? ", )" : ", ) +")) return;
    if (!is_address) {
        wrap(code, start, end - 1, "OJPACK_ARRAY");
        return;
    }
    /* In C++ the thing before a subscript may be a string or a vector. */
    if (code_is(code, end - 1, "]") && !code->is_cxx)
        wrap(code, start, code->at[end - 1].partner - 1, "OJPACK_ARRAY");
    wrap(code, first, end - 1, "OJPACK_ADDRESS");
}

/* Returns the start of the next argument, or 0 after the last one. */
static size_t next_argument(const Code *code, size_t i) {
    while (i < code->end && !code_is(code, i, ", )")) i = code_skip(code, i);
    return code_is(code, i, ",") ? i + 1 : 0;
}

static void instrument_scanf(Code *code, size_t format) {
    if (!format || code->at[format].token.kind != TOKEN_STRING) return;
    size_t argument = format;
    for (Str rest = code_text(code, format), before; str_cut(rest, "%", &before, &rest);) {
        Str letter = str_drop(rest, strspn(rest.data, "0123456789"));
        if (str_starts_with(rest, "%") || str_starts_with(rest, "*")) {
            rest = str_drop(rest, 1);
            continue;
        }
        if (!(argument = next_argument(code, argument))) return;
        if (str_starts_with(letter, "s") || str_starts_with(letter, "["))
            instrument_argument(code, argument);
    }
}

void instrument_buffers(Code *code) {
    for (size_t i = 1; i < code->end; i++) {
        if (!code->at[i].parent || !code_is(code, i + 1, "(") || code_is(code, i - 1, ". ->"))
            continue;
        if (code_is(code, i, "gets")) instrument_argument(code, i + 2);
        if (code_is(code, i, "scanf")) instrument_scanf(code, i + 2);
        if (code_is(code, i, "fscanf sscanf")) instrument_scanf(code, next_argument(code, i + 2));
    }
}
