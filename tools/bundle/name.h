/* Interned names: each spelling has one record. So names compare by address, and the record holds
   what the bundler knows about the name. */
#pragma once

#include "base/vec.h"
#include "bundle/lex.h"

typedef enum : uint8_t {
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

typedef enum : uint8_t { NOT_IN_LIBRARY, LIBRARY_NAME, LIBRARY_MACRO } LibraryRole;

typedef struct Name {
    Str text;
    struct Name *next; /* in the order of first sight, newest first */
    struct MacroHistory *macro;
    union {
        struct Definer *definers;  /* the pieces that declare or define it */
        struct SourceFile *source; /* only in the unit's table of paths */
    };
    uint32_t hash;
    Keyword keyword;
    LibraryRole library_role;
    uint8_t uses;        /* how kept code uses it; see shake.c */
    bool is_pattern : 1; /* see pattern.h */
    bool is_expanding : 1;
    bool is_declared : 1; /* at file scope, outside any undecided conditional */
    bool is_known_tag : 1;
} Name;

typedef struct Names {
    Arena *arena;
    const struct Names *platform; /* gives each new name its keyword and role; may be null */
    Name **slots, *newest;
    size_t count, capacity;
} Names;

Names names_new(Arena *arena, const Names *platform);
/* The text must outlive the table. */
Name *names_intern(Names *names, Str text);
/* Null if it has not been seen. */
Name *names_find(const Names *names, Str text);

/* More kinds of lexeme, beside those of a token. */
enum {
    LEXEME_PARAMETER = TOKEN_END + 1, /* in a macro's body; `size` is the parameter's index */
    LEXEME_VERSION,   /* a directive stood here; `data` points to the MacroVersion after it */
    LEXEME_PART,      /* before and after a part of a macro; `data` points to the MacroPart */
    LEXEME_MACRO_END, /* on the expander's stack, below the expansion of the macro `name` */
};

/* More flags of a lexeme. */
enum {
    LEXEME_IS_FINAL = 16, /* the name appeared inside its own expansion, so it is never expanded */
    LEXEME_WAS_PASTED = 32,
    LEXEME_WAS_SCANNED = 64, /* it was expanded as an argument */
};

/* A token that carries its own text and name, so that macro expansion can move it out of its
   file. */
typedef struct {
    const char *data;
    Name *name; /* null unless a TOKEN_NAME */
    uint32_t size;
    uint16_t symbol;
    uint8_t kind, flags;
} Lexeme;

typedef VEC(Lexeme) Lexemes;

static inline Str lexeme_text(const Lexeme *lexeme) { return (Str){lexeme->data, lexeme->size}; }
static inline bool lexeme_is(const Lexeme *lexeme, const char *name) {
    return lexeme->name && str_equal(lexeme->name->text, str_from(name));
}
static inline bool lexeme_is_word(const Lexeme *lexeme) {
    return lexeme->name || lexeme->kind == TOKEN_NUMBER;
}
/* A string without its first and last character. */
static inline Str lexeme_unquoted(const Lexeme *lexeme) {
    return str_drop(str_take(lexeme_text(lexeme), lexeme->size - 1), 1);
}

Name *names_of_token(Names *names, Str text, const Token *token);
void lexemes_add_tokens(Names *names, Lexemes *lexemes, Str text, const Token *first,
                        const Token *end);
/* The text of the lexemes, with one space wherever the source had any. */
Str lexemes_spell(Arena *arena, Lexemes lexemes);
/* Returns the lexeme after the bracket that closes `open`, or null if no bracket does. */
const Lexeme *lexemes_skip_brackets(const Lexeme *open, const Lexeme *end);
