/* One record for each spelling, so that names compare by address and carry what is known of them.
 */
#pragma once

#include "base/vec.h"
#include "bundle/lex.h"

typedef enum {
    NOT_KEYWORD,
    KEYWORD_QUALIFIER, /* any specifier that does not bear on what is declared */
    KEYWORD_STATIC,
    KEYWORD_EXTERN,
    KEYWORD_TYPEDEF,
    KEYWORD_TYPE,
    KEYWORD_TYPEOF,
    KEYWORD_ATOMIC,
    KEYWORD_STRUCT, /* or union */
    KEYWORD_ENUM,
    KEYWORD_ALIGNAS,
    KEYWORD_ATTRIBUTE,
    KEYWORD_ASM,
    KEYWORD_OTHER,
} Keyword;

typedef enum { NOT_IN_LIBRARY, LIBRARY_NAME, LIBRARY_MACRO } LibraryRole;

typedef struct Name {
    Str text;
    struct Name *next; /* in the order of first sight, newest first */
    struct MacroHistory *macro;
    union {
        struct Definer *definers; /* the pieces that declare or define it */
        struct Source *source;    /* in a table of files */
    };
    uint32_t hash;
    uint8_t keyword;      /* a Keyword */
    uint8_t library_role; /* a LibraryRole */
    uint8_t uses;         /* the shaker's marks */
    bool is_pattern : 1;  /* made by pasting, with a * for each part that is not known */
    bool is_expanding : 1;
    bool is_declared : 1; /* at file scope, outside any undecided conditional */
    bool is_known_tag : 1;
    bool is_absent : 1; /* in a table of files */
} Name;

typedef struct {
    Arena *arena;
    Name **slots, *newest;
    size_t count, capacity;
} Names;

/* `capacity` is a power of two; the table grows when it is half full. */
Names names_new(Arena *arena, size_t capacity);
/* The text must outlive the table. */
Name *names_intern(Names *names, Str text);
/* NULL if it has not been seen. */
Name *names_find(const Names *names, Str text);

/* A token apart from its file, as macro expansion moves it around. */
typedef struct {
    const char *data;
    Name *name; /* NULL unless a TOKEN_NAME */
    uint32_t size;
    uint16_t symbol;
    uint8_t kind, flags;
} Word;

typedef VEC(Word) Words;

static inline Str word_text(const Word *word) { return (Str){word->data, word->size}; }
static inline bool word_is(const Word *word, const char *name) {
    return word->name && str_equal(word->name->text, str_from(name));
}

Name *names_of_token(Names *names, Str text, const Token *token);
void words_add_tokens(Names *names, Words *words, Str text, const Token *first, const Token *end);
/* With one space wherever there was any. */
Str words_spell(Arena *arena, const Word *first, const Word *end);
/* What follows the bracket that closes the one at `open`, or NULL if none does. */
const Word *words_skip_brackets(const Word *open, const Word *end);
