/* gcc cannot check an implicit conversion while the program runs, but -Wconversion says where each
   one is. Such a conversion applies to a whole initializer, argument, returned value or right side
   of an assignment. So the warning's token is widened to that expression, which is then wrapped:

       return a - b;     becomes    return ojpack_to_int(a - b);
       sum += value;     becomes    sum = ojpack_to_int(sum + (value));

   Conversions inside a macro's definition are left alone. */
#include "inspect/rewrite.h"

#include "program/diagnostics.h"

#define UPDATES "+= -= *="

Str rewrite_for_columns(Arena *arena, Str source) {
    char *text = str_copy(arena, source);
    for (size_t i = 0; i < source.size; i++)
        text[i] = text[i] == '\t' ? ' ' : is_ascii(text[i]) ? text[i] : '_';
    return (Str){text, source.size};
}

/* The token at a line and column, or 0 if that is in a directive. */
static size_t find_token(const Code *code, size_t line, size_t column) {
    Str rest = code->text, skipped;
    while (line-- > 1) str_cut(rest, "\n", &skipped, &rest);
    size_t offset = code->text.size - rest.size + column - 1;
    for (size_t i = 1; i < code->end && code->at[i].token.start <= offset; i++)
        if (offset < code->at[i].token.end) return i;
    return 0;
}

/* Walks left to the first token of the expression that holds token i. Returns 0 if it is not in one
   of the places above. */
static size_t find_start(const Code *code, size_t i) {
    if (code_is(code, i, "= " UPDATES)) return i + 1;
    while (i > 1 && !code_is(code, i - 1, "; { } [ /= %= &= |= ^= <<= >>=")) {
        if (code_is(code, i - 1, "= return , ( " UPDATES)) return i;
        i = code->at[i - 1].partner ? code->at[i - 1].partner : i - 1;
    }
    return 0;
}

static size_t find_last(const Code *code, size_t i) {
    while (i < code->end && !code_is(code, i, ", ; ) ] }")) i = code_skip(code, i);
    return i - 1;
}

/* The function that checks the conversion in a warning, or null. gcc writes "conversion from 'A' to
   'B' may change value", and clang "implicit conversion ...: 'A' to 'B' [-W...]". */
static const char *check_for(Str message) {
    Str from, to, rest;
    if (!str_cut(message, "conversion ", &rest, &message) || !str_cut(message, " to ", &from, &to))
        return nullptr;
    str_cut(to, " [", &to, &rest);
    if (!str_contains(to, "int") && !str_contains(to, "long")) return nullptr;
    if (str_contains(to, "double") || str_contains(to, "float")) return nullptr;
    if (str_contains(from, "double")) return "ojpack_to_whole";
    /* Unsigned values are cut on purpose, in hashes and random numbers. */
    bool is_plain_int = !str_contains(to, "long") && !str_contains(to, "short") &&
                        !str_contains(to, "char") && !str_contains(message, "unsigned");
    return is_plain_int && str_contains(from, "long") ? "ojpack_to_int" : nullptr;
}

static void wrap_expression(Code *code, size_t start, const char *check) {
    size_t last = find_last(code, start);
    if (start < 3 || last < start || code->at[start].before) return;
    if (!code_is(code, start - 1, UPDATES)) {
        code_add_before(code, start, " %s(", check);
        code_add_after(code, last, ")");
    } else if (code_is_name(code, start - 2) && code_is(code, start - 3, "; { } ) , else")) {
        /* The target is written twice, which is safe only for a plain name. */
        code->at[start - 1].instead = "=";
        code_add_before(code, start, " %s(%.*s %c (", check, STR_ARG(code_text(code, start - 2)),
                        code_text(code, start - 1).data[0]);
        code_add_after(code, last, "))");
    }
}

void rewrite_conversions(Code *code, Str warnings) {
    for (Str message; str_next_line(&warnings, &message);) {
        size_t line;
        uint64_t column;
        const char *check = check_for(message);
        if (!check || !diagnostics_next_line_number(&message, &line)) continue;
        message = str_drop(message, strlen(":"));
        if (str_next_number(&message, &column) && str_starts_with(message, ": warning: "))
            wrap_expression(code, find_start(code, find_token(code, line, column)), check);
    }
}

void rewrite_returns_of_main(Code *code) {
    for (size_t name = 1; name < code->end; name = code_skip(code, name)) {
        if (!code_is(code, name, "main") || !code_is(code, name + 1, "(")) continue;
        size_t body = code_skip(code, name + 1);
        for (size_t i = body; i < code->at[body].partner; i++)
            if (code_is(code, i, "return"))
                code->at[i].instead = "if (ojpack_returning()) {} else return";
    }
}
