/* A statement is taken for a declaration if it is a type followed by declarators. A type is some
   keywords, or one name that is no keyword: `node *next;` could also be a multiplication, but not a
   useful one. */
#include "program/instrument.h"

#define NUMBER_TYPES "char short int long signed unsigned float double _Bool bool __int128"
#define TAGS "struct union enum class"
/* A statement that starts with one of these declares nothing that is unset. */
#define OTHER_STARTS \
    "return goto else do case default break continue typedef static extern const constexpr auto " \
    "register sizeof using namespace delete new throw co_return co_yield template friend asm " \
    "thread_local _Thread_local __thread __label__ __extension__ not compl"

/* Whether the brace opens statements, rather than a struct, a namespace or an initializer. */
static bool opens_block(const Code *code, size_t brace) {
    bool has_tag = false;
    if (!code_is(code, brace, "{") || code_is(code, brace - 1, "= ,")) return false;
    for (size_t i = brace - 1; i && !code_is(code, i, "; { } ("); i--) {
        size_t open = code->at[i].partner;
        if (code_is(code, i, ")") && open && !code_is(code, open - 1, "__attribute__ alignas"))
            return !has_tag;
        has_tag |= code_is(code, i, TAGS " namespace extern");
        if (open && open < i) i = open;
    }
    return !has_tag;
}

/* C++ lets no `case` or `goto` jump past an initializer. */
static bool may_be_jumped_over(const Code *code, size_t start) {
    size_t block = code->at[start].parent, function = block;
    if (code_is(code, block - 1, ")") && code_is(code, code->at[block - 1].partner - 1, "switch"))
        return true;
    while (code->at[function].parent) function = code->at[function].parent;
    for (size_t i = function; i < code->at[block].partner; i++)
        if (code_is(code, i, "goto")) return true;
    return false;
}

static size_t skip_template_arguments(const Code *code, size_t i) {
    for (int depth = 0; i < code->end && !code_is(code, i, "; { }"); i = code_skip(code, i)) {
        depth += code_is(code, i, "<") - code_is(code, i, ">") - 2 * code_is(code, i, ">>");
        if (depth <= 0) return i + 1;
    }
    return 0;
}

/* Returns the token after the type, or 0 if no type starts here. */
static size_t skip_type(const Code *code, size_t i, bool *is_number) {
    while (code_is(code, i, "volatile")) i++;
    if (!code_is_name(code, i) || code_is(code, i, OTHER_STARTS)) return 0;
    if ((*is_number = code_is(code, i, NUMBER_TYPES))) {
        while (code_is(code, i, NUMBER_TYPES " volatile")) i++;
        return i;
    }
    if (code_is(code, i, TAGS)) {
        size_t body = i + 1 + code_is_name(code, i + 1);
        if (code_is(code, body, "{")) return code_skip(code, body);
        i++;
    }
    if (code_is(code, i, "std") && code_is(code, i + 1, "::")) i += 2;
    if (code->is_cxx && code_is(code, i, "array") && code_is(code, i + 1, "<"))
        return skip_template_arguments(code, i + 1);
    return code_is_name(code, i) ? i + 1 : 0;
}

/* Returns the comma or semicolon that ends the declarator, or 0. In C++ a comma may also stand
   between template arguments, so the search gives up at a `<`. */
static size_t find_declarator_end(const Code *code, size_t i) {
    for (; i < code->end && !code_is(code, i, ") ] } :"); i = code_skip(code, i)) {
        if (code_is(code, i, ", ;")) return i;
        if (code->is_cxx && code_is(code, i, "<")) return 0;
    }
    return 0;
}

/* Returns the token that ends the declarator, or 0 if this is no declaration after all. */
static size_t instrument_declarator(Code *code, size_t start, bool is_number) {
    size_t name = start;
    while (code_is(code, name, "*")) name++;
    if (!code_is_name(code, name) || code_is(code, name, OTHER_STARTS " operator and or xor"))
        return 0;
    size_t end = name + 1;
    while (code_is(code, end, "[") && code->at[end].partner) end = code_skip(code, end);
    if (code_is(code, end, "= ( {")) return find_declarator_end(code, end);
    if (!code_is(code, end, ", ;")) return 0;
    /* A number gets an initializer, because taking its address would slow every use of it. */
    const char *macro = is_number && end == start + 1 ? "OJPACK_UNSET_NUMBER" : "OJPACK_UNSET";
    code_add_after(code, end - 1, " %s(%.*s)", macro, STR_ARG(code_text(code, name)));
    return end;
}

static void instrument_statement(Code *code, size_t start) {
    bool is_number;
    size_t i = skip_type(code, start, &is_number);
    if (!i || (code->is_cxx && may_be_jumped_over(code, start))) return;
    while ((i = instrument_declarator(code, i, is_number)) && code_is(code, i, ",")) i++;
}

void instrument_locals(Code *code) {
    for (size_t open = 1; open < code->end; open++) {
        if (code_is(code, open, "(") && code_is(code, open - 1, "for"))
            instrument_statement(code, open + 1);
        if (!opens_block(code, open)) continue;
        for (size_t i = open + 1; i < code->at[open].partner; i = code_skip(code, i))
            if (code_is(code, i - 1, "{ } ;")) instrument_statement(code, i);
    }
}
