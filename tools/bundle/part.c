/* A part is the text, in a macro's body, from the end of one declaration to the end of the function
   after it. Expanded lexemes still point at the text that they came from. So the two tokens at
   those ends show where the part lies in each expansion of the macro. */
#include "bundle/part.h"

#include "bundle/declaration.h"

static void find_parts(TranslationUnit *unit, Macro *macro) {
    macro_parse(&unit->names, macro);
    MacroPart **tail = &macro->parts;
    const Token *first = NULL; /* after the latest declaration */
    bool is_function = false;
    int depth = 0;
    for (const Token *token = macro->end - macro->body.count; token < macro->end; token++) {
        if (!depth && token->symbol == '{') is_function = token[-1].symbol == ')';
        depth += symbol_nesting(token->symbol);
        bool ends_function = token->symbol == '}' && is_function;
        if (depth || (!ends_function && token->symbol != ';')) continue;
        if (ends_function && first) {
            *tail = ARENA_NEW(unit->arena, MacroPart, 1);
            (*tail)->piece = (SourcePiece){.first = first, .end = token + 1, .kind = PIECE_PART};
            (*tail)->macro = macro;
            tail = &(*tail)->next;
        }
        first = token + 1;
    }
}

MacroPart *parts_of(TranslationUnit *unit, const Name *name) {
    Macro *macro = name->macro && name->macro->definition_count == 1 ? name->macro->latest : NULL;
    if (!macro || !macro->source->index) return NULL;
    if (!macro->has_found_parts) find_parts(unit, macro);
    macro->has_found_parts = true;
    return macro->parts;
}

static bool defer_lexemes(TranslationUnit *unit, MacroPart *part, Lexeme *first, Lexeme *end) {
    Lexemes lexemes = {0};
    for (const Lexeme *lexeme = first; lexeme < end; lexeme++)
        VEC_PUSH(unit->arena, lexemes, *lexeme);
    Declared declared = {0};
    if (declaration_read(unit->arena, lexemes, &declared) != DECLARATION_WHOLE ||
        declared.must_stay || declared.tags.count)
        return false;
    VEC_PUSH(unit->arena, part->expansions, lexemes);
    VEC_EACH (name, declared.names) VEC_PUSH(unit->arena, part->names, *name);
    for (Lexeme *lexeme = first; lexeme < end; lexeme++)
        *lexeme = (Lexeme){lexeme->data, .kind = TOKEN_END};
    return true;
}

bool part_defer(TranslationUnit *unit, MacroPart *part) {
    const Expander *expander = &unit->expander;
    const char *text = part->macro->source->text.data;
    const char *before = text + part->piece.first[-1].start,
               *last = text + part->piece.end[-1].start;
    if (part->macro->was_in_argument) return false; /* the argument may become a string */
    unit->macros.steps += (expander->consulted.count + expander->expansion.count) / 4;
    size_t missing = 0;
    VEC_EACH (name, expander->consulted) missing += *name == part->macro->name;
    Lexeme *first = NULL;
    VEC_EACH (lexeme, expander->expansion) {
        if (lexeme->data == before) first = lexeme + 1;
        if (lexeme->data != last) continue;
        if (!first || !missing-- || !defer_lexemes(unit, part, first, lexeme + 1)) return false;
        first = NULL;
    }
    return !missing;
}
