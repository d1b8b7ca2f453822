/* A program's tokens, with text to be added around them or put in their place. Every edit keeps the
   lines where they are, so that a report about the edited text is true of the original. */
#pragma once

#include "bundle/lex.h"
#include "problem/language.h"

typedef struct {
    Token token;
    size_t partner;                       /* of a bracket: its other half; else 0 */
    size_t parent;                        /* the innermost open bracket around the token, or 0 */
    const char *before, *instead, *after; /* null for no edit */
} CodeToken;

/* Tokens count from 1. An empty token stands at each end, so i - 1 and i + 1 are always safe. */
typedef struct {
    Arena *arena;
    Str text;
    bool is_cxx;
    CodeToken *at;
    size_t end; /* the index of the empty token after the last one */
} Code;

typedef enum { WITHOUT_DIRECTIVES, WITH_DIRECTIVES } Directives;

Code code_read(Arena *arena, Str text, Language language, Directives directives);
/* The text with all its edits. */
Str code_write(const Code *code);

/* Empty for any index outside the tokens, as unbalanced brackets may give. */
Str code_text(const Code *code, size_t i);
/* Whether the token is one of `words`, which are separated by spaces. */
bool code_is(const Code *code, size_t i, const char *words);
static inline bool code_is_name(const Code *code, size_t i) {
    return i && i < code->end && code->at[i].token.kind == TOKEN_NAME;
}
/* The token after this one, or after its group if it opens one. */
static inline size_t code_skip(const Code *code, size_t i) {
    return (code->at[i].partner > i ? code->at[i].partner : i) + (i < code->end);
}
/* From 1. */
size_t code_line(const Code *code, size_t i);

/* Text that is added later goes further from the token. */
[[gnu::format(printf, 3, 4)]]
void code_add_before(Code *code, size_t i, const char *format, ...);
[[gnu::format(printf, 3, 4)]]
void code_add_after(Code *code, size_t i, const char *format, ...);
