/* A part is the text, in a macro's body, from the end of one declaration to the end of the function
   after it. Here we go by brackets only. shake.c parses what a part expands to, and keeps the part
   unless that is a plain declaration. */
#include "bundle/part.h"

static MacroPart *find_parts(Arena *arena, const Token *body, const Token *end) {
    MacroPart *parts = nullptr, **tail = &parts;
    const Token *first = nullptr; /* after the latest declaration */
    bool is_function = false;
    int depth = 0;
    for (const Token *token = body; token < end; token++) {
        if (!depth && token->symbol == '{') is_function = token[-1].symbol == ')';
        depth += symbol_nesting(token->symbol);
        bool ends_function = token->symbol == '}' && is_function;
        if (depth || (!ends_function && token->symbol != ';')) continue;
        if (ends_function && first) {
            *tail = ARENA_NEW(arena, MacroPart, 1);
            (*tail)->piece = (SourcePiece){.first = first, .end = token + 1, .kind = PIECE_PART};
            tail = &(*tail)->next;
        }
        first = token + 1;
    }
    return parts;
}

void parts_mark(Macros *macros, Macro *macro) {
    Arena *arena = macros->names->arena;
    const Token *end = macro->directive->end;
    MacroPart *part = macro->parts = find_parts(arena, macro->directive->hash + 3, end);
    if (!part) return;
    macro_parse(macros, macro);
    const Token *body = end - macro->body.count;
    Lexemes marked = {};
    for (const Token *token = body; token < end; token++) {
        Lexeme marker = {(const char *)part, .kind = LEXEME_PART};
        if (part && token == part->piece.first) VEC_PUSH(arena, marked, marker);
        VEC_PUSH(arena, marked, macro->body.at[token - body]);
        if (!part || token + 1 < part->piece.end) continue;
        VEC_PUSH(arena, marked, marker);
        part = part->next;
    }
    macro->body = marked;
}
