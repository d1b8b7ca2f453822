#include "program/code.h"

#include "base/buffer.h"

Code code_read(Arena *arena, Str text, Language language, Directives directives) {
    bool is_cxx = language == LANGUAGE_CXX;
    Tokens tokens = lex(arena, text, (Dialect){.digit_separators = is_cxx, .is_cxx = is_cxx});
    Code code = {arena, text, is_cxx, ARENA_NEW(arena, CodeToken, tokens.count + 2), 1};
    size_t open = 0;
    for (const Token *token = tokens.at; token < tokens.at + tokens.count; token++) {
        if (token->flags & TOKEN_IN_DIRECTIVE && directives == WITHOUT_DIRECTIVES) continue;
        size_t i = code.end++;
        int nesting = symbol_nesting(token->symbol);
        code.at[i].token = *token;
        if (nesting < 0 && open) {
            code.at[i].partner = open;
            code.at[open].partner = i;
            open = code.at[open].parent;
        }
        code.at[i].parent = open;
        if (nesting > 0) open = i;
    }
    return code;
}

Str code_text(const Code *code, size_t i) {
    return token_text(code->text, &code->at[size_min(i, code->end)].token);
}

bool code_is(const Code *code, size_t i, const char *words) {
    return str_is_among(code_text(code, i), words);
}

size_t code_line(const Code *code, size_t i) {
    size_t line = 1;
    for (size_t offset = 0; offset < code->at[i].token.start; offset++)
        line += code->text.data[offset] == '\n';
    return line;
}

void code_add_before(Code *code, size_t i, const char *format, ...) {
    Buffer text = {.arena = code->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    if (code->at[i].before) buffer_add(&text, str_from(code->at[i].before));
    code->at[i].before = buffer_str(&text).data;
}

void code_add_after(Code *code, size_t i, const char *format, ...) {
    Buffer text = {.arena = code->arena};
    if (code->at[i].after) buffer_add(&text, str_from(code->at[i].after));
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    code->at[i].after = buffer_str(&text).data;
}

Str code_write(const Code *code) {
    Buffer out = {.arena = code->arena};
    size_t written = 0;
    for (size_t i = 1; i < code->end; i++) {
        const CodeToken *token = &code->at[i];
        if (!token->before && !token->instead && !token->after) continue;
        buffer_add(&out, str_drop(str_take(code->text, token->token.start), written));
        if (token->before) buffer_add(&out, str_from(token->before));
        buffer_add(&out, token->instead ? str_from(token->instead) : code_text(code, i));
        if (token->after) buffer_add(&out, str_from(token->after));
        written = token->token.end;
    }
    buffer_add(&out, str_drop(code->text, written));
    return buffer_str(&out);
}
