/* A hash table with open addressing and linear probing. Its size is a power of two, and it grows
   when it is half full. The names also form a linked list, which lets us visit them in a fixed
   order. */
#include "bundle/name.h"

#include "base/buffer.h"

/* FNV-1a. */
static uint32_t hash_name(Str text) {
    uint32_t hash = 2166136261;
    for (size_t i = 0; i < text.size; i++) hash = (hash ^ (unsigned char)text.data[i]) * 16777619;
    return hash;
}

static Name **find_slot(const Names *names, Str text, uint32_t hash) {
    for (size_t i = hash;; i++) {
        Name **slot = &names->slots[i & (names->capacity - 1)];
        if (!*slot || ((*slot)->hash == hash && str_equal((*slot)->text, text))) return slot;
    }
}

static void set_capacity(Names *names, size_t capacity) {
    names->capacity = capacity;
    names->slots = ARENA_NEW(names->arena, Name *, capacity);
    for (Name *name = names->newest; name; name = name->next)
        *find_slot(names, name->text, name->hash) = name;
}

Names names_new(Arena *arena, const Names *platform) {
    Names names = {.arena = arena, .platform = platform};
    set_capacity(&names, 512);
    return names;
}

Name *names_intern(Names *names, Str text) {
    uint32_t hash = hash_name(text);
    Name **slot = find_slot(names, text, hash);
    if (*slot) return *slot;
    Name *name = arena_alloc(names->arena, sizeof *name);
    const Name *known = names->platform ? *find_slot(names->platform, text, hash) : nullptr;
    *name = known ? *known : (Name){.text = text, .hash = hash};
    name->next = names->newest;
    *slot = names->newest = name;
    if (++names->count * 2 > names->capacity) set_capacity(names, names->capacity * 4);
    return name;
}

Name *names_find(const Names *names, Str text) { return *find_slot(names, text, hash_name(text)); }

Name *names_of_token(Names *names, Str text, const Token *token) {
    if (token->kind != TOKEN_NAME) return nullptr;
    return names_intern(names, token_spelling(names->arena, text, token));
}

void lexemes_add_tokens(Names *names, Lexemes *lexemes, Str text, const Token *first,
                        const Token *end) {
    for (const Token *token = first; token < end; token++) {
        Str spelling = token_spelling(names->arena, text, token);
        Name *name = token->kind == TOKEN_NAME ? names_intern(names, spelling) : nullptr;
        VEC_PUSH(names->arena, *lexemes,
                 (Lexeme){spelling.data, name, spelling.size, token->symbol, token->kind,
                          token->flags & TOKEN_AFTER_SPACE});
    }
}

Str lexemes_spell(Arena *arena, Lexemes lexemes) {
    Buffer text = {.arena = arena};
    VEC_EACH (lexeme, lexemes) {
        if (lexeme > lexemes.at && lexeme->flags & TOKEN_AFTER_SPACE) buffer_add_char(&text, ' ');
        buffer_add(&text, lexeme_text(lexeme));
    }
    return buffer_str(&text);
}

const Lexeme *lexemes_skip_brackets(const Lexeme *open, const Lexeme *end) {
    int depth = 0;
    for (const Lexeme *lexeme = open; lexeme < end; lexeme++)
        if ((depth += symbol_nesting(lexeme->symbol)) <= 0) return lexeme + 1;
    return nullptr;
}
