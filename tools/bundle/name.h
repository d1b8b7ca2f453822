/* Interned names: each spelling has one record. So names compare by address, and the record holds
   what the bundler knows about the name. */
#pragma once

#include "base/vec.h"
#include "bundle/lex.h"

typedef enum {
    NOT_KEYWORD,
    KEYWORD_QUALIFIER, /* any specifier that does not change what is declared */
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
        struct Definer *definers;  /* the pieces that declare or define it */
        struct SourceFile *source; /* only in the finder's table of paths */
    };
    uint32_t hash;
    uint8_t keyword;      /* a Keyword */
    uint8_t library_role; /* a LibraryRole */
    uint8_t uses;         /* how kept code uses it; see shake.c */
    bool is_pattern : 1;  /* see pattern.h */
    bool is_expanding : 1;
    bool is_declared : 1; /* at file scope, outside any undecided conditional */
    bool is_known_tag : 1;
    bool is_absent : 1; /* only in the finder's table of paths */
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

/* A token that carries its own text and name, so that macro expansion can move it out of its
   file. */
typedef struct {
    const char *data;
    Name *name; /* NULL unless a TOKEN_NAME */
    uint32_t size;
    uint16_t symbol;
    uint8_t kind, flags;
} Lexeme;

typedef VEC(Lexeme) Lexemes;

static inline Str lexeme_text(const Lexeme *lexeme) { return (Str){lexeme->data, lexeme->size}; }
static inline bool lexeme_is(const Lexeme *lexeme, const char *name) {
    return lexeme->name && str_equal(lexeme->name->text, str_from(name));
}

Name *names_of_token(Names *names, Str text, const Token *token);
void lexemes_add_tokens(Names *names, Lexemes *lexemes, Str text, const Token *first,
                        const Token *end);
/* The text of the lexemes, with one space wherever the source had any. */
Str lexemes_spell(Arena *arena, const Lexeme *first, const Lexeme *end);
/* Returns the lexeme after the bracket that closes `open`, or NULL if no bracket does. */
const Lexeme *lexemes_skip_brackets(const Lexeme *open, const Lexeme *end);
