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

Names names_new(Arena *arena, size_t capacity) {
    Names names = {.arena = arena};
    set_capacity(&names, capacity);
    return names;
}

Name *names_intern(Names *names, Str text) {
    uint32_t hash = hash_name(text);
    Name **slot = find_slot(names, text, hash);
    if (*slot) return *slot;
    Name *name = arena_alloc(names->arena, sizeof *name);
    *name = (Name){.text = text, .next = names->newest, .hash = hash};
    *slot = names->newest = name;
    if (++names->count * 2 > names->capacity) set_capacity(names, names->capacity * 4);
    return name;
}

Name *names_find(const Names *names, Str text) { return *find_slot(names, text, hash_name(text)); }

Name *names_of_token(Names *names, Str text, const Token *token) {
    if (token->kind != TOKEN_NAME) return NULL;
    return names_intern(names, token_spelling(names->arena, text, token));
}

void words_add_tokens(Names *names, Words *words, Str text, const Token *first, const Token *end) {
    for (const Token *token = first; token < end; token++) {
        Str spelling = token_spelling(names->arena, text, token);
        Name *name = token->kind == TOKEN_NAME ? names_intern(names, spelling) : NULL;
        VEC_PUSH(names->arena, *words,
                 (Word){spelling.data, name, spelling.size, token->symbol, token->kind,
                        token->flags & TOKEN_AFTER_SPACE});
    }
}

Str words_spell(Arena *arena, const Word *first, const Word *end) {
    Buffer text = {.arena = arena};
    for (const Word *word = first; word < end; word++) {
        if (word > first && word->flags & TOKEN_AFTER_SPACE) buffer_add_char(&text, ' ');
        buffer_add(&text, word_text(word));
    }
    return buffer_str(&text);
}

const Word *words_skip_brackets(const Word *open, const Word *end) {
    int depth = 0;
    for (const Word *word = open; word < end; word++)
        if ((depth += symbol_nesting(word->symbol)) <= 0) return word + 1;
    return NULL;
}
