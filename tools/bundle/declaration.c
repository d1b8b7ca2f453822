#include "bundle/declaration.h"

#include "bundle/platform.h"

/* These only describe a thing. Others, such as constructor, used and alias, put it to work. */
static const char IDLE_ATTRIBUTES[] =
    "access aligned alloc_size always_inline artificial cold const deprecated flatten format "
    "gnu_inline hot leaf malloc may_alias mode no_sanitize no_sanitize_address noinline noipa "
    "nonnull noreturn nothrow optimize packed pure returns_nonnull sentinel target unused "
    "vector_size visibility warn_unused_result";

typedef struct {
    Arena *arena;
    const Word *next, *end;
    Declared *declared;
} Reader;

typedef struct {
    bool has_type, has_keyword_type, is_private, is_extern;
} Specifiers;

typedef struct {
    Name *name;
    const Word *parameters; /* the opening bracket, if it is plainly a function */
    bool has_parameters;    /* anywhere, as a function that returns a pointer to one does */
} Declarator;

static const Word *peek(const Reader *reader) {
    static const Word END = {.kind = TOKEN_END};
    return reader->next < reader->end ? reader->next : &END;
}

static Keyword keyword_of(const Word *word) {
    return word->name ? word->name->keyword : NOT_KEYWORD;
}
static bool is_identifier(const Word *word) { return word->name && !word->name->keyword; }

static bool accept(Reader *reader, int symbol) {
    if (peek(reader)->symbol != symbol) return false;
    reader->next++;
    return true;
}

/* Passes one word, or a whole bracket. False if that is cut short. */
static bool skip(Reader *reader) {
    const Word *after = words_skip_brackets(reader->next, reader->end);
    reader->next = after ? after : reader->end;
    return after;
}

static bool is_idle_attribute(Str name) {
    if (name.size > 4 && str_starts_with(name, "__") && str_ends_with(name, "__"))
        name = (Str){name.data + 2, name.size - 4};
    return str_is_among(name, IDLE_ATTRIBUTES);
}

static inline void skip_attributes(Reader *reader) {
    while (keyword_of(peek(reader)) == KEYWORD_ATTRIBUTE ||
           keyword_of(peek(reader)) == KEYWORD_ASM) {
        reader->declared->must_stay |= keyword_of(reader->next++) == KEYWORD_ASM;
        const Word *word = reader->next;
        skip(reader);
        for (int depth = 0; word < reader->next; depth += symbol_nesting(word++->symbol))
            if (depth == 2 && word->name && !is_idle_attribute(word->name->text))
                reader->declared->must_stay = true;
    }
}

/* Passes `struct`, its attributes and its tag. Returns the tag, if there is one. */
static Name *read_tag(Reader *reader) {
    reader->next++;
    skip_attributes(reader);
    return is_identifier(peek(reader)) ? reader->next++->name : NULL;
}

/* The macro of <complex.h>, as against something that the program itself calls so. */
static bool is_complex(const Reader *reader) {
    const Word *word = reader->next;
    return word_is(word, "complex") && word + 1 < reader->end &&
           (is_identifier(word + 1) || word[1].symbol == '*');
}

static Specifiers read_specifiers(Reader *reader) {
    Specifiers found = {0};
    for (const Word *word; skip_attributes(reader), (word = peek(reader))->name;) {
        Keyword keyword = word->name->keyword;
        if (keyword == KEYWORD_STRUCT || keyword == KEYWORD_ENUM) {
            read_tag(reader);
            if (peek(reader)->symbol == '{') skip(reader);
            found.has_type = true;
            continue;
        }
        bool is_type_name = !keyword && !(found.has_keyword_type && is_complex(reader));
        if (keyword == KEYWORD_OTHER || (is_type_name && found.has_type)) break;
        if (keyword == KEYWORD_TYPE && found.has_type && !found.has_keyword_type)
            reader->declared->must_stay = true; /* a macro that we cannot see came first */
        reader->next++;
        bool has_operand =
            peek(reader)->symbol == '(' &&
            (keyword == KEYWORD_TYPEOF || keyword == KEYWORD_ATOMIC || keyword == KEYWORD_ALIGNAS);
        if (has_operand) skip(reader);
        found.has_type |=
            is_type_name || keyword == KEYWORD_TYPE || (has_operand && keyword != KEYWORD_ALIGNAS);
        found.has_keyword_type |= keyword == KEYWORD_TYPE;
        found.is_private |= keyword == KEYWORD_STATIC || keyword == KEYWORD_TYPEDEF;
        found.is_extern |= keyword == KEYWORD_EXTERN;
    }
    return found;
}

static bool read_declarator(Reader *reader, const Specifiers *specifiers, Declarator *declarator) {
    size_t open = 0;
    for (const Word *word; skip_attributes(reader), !is_identifier(word = peek(reader));
         reader->next++) {
        if (word->symbol == '(') {
            /* Without a star, T(x) may as well be a macro that we cannot see. */
            bool has_star = word + 1 < reader->end && word[1].symbol == '*';
            if (!has_star && !specifiers->has_keyword_type && !open) return false;
            open++;
        } else if (word->symbol != '*' && keyword_of(word) != KEYWORD_QUALIFIER) {
            return false;
        }
    }
    *declarator = (Declarator){.name = reader->next++->name};
    if (peek(reader)->symbol == '(') declarator->parameters = reader->next;
    for (;;) {
        const Word *word = peek(reader);
        if (word->symbol == '[' && word + 1 < reader->end && word[1].symbol == '[') return false;
        if (word->symbol == '(' || word->symbol == '[') {
            declarator->has_parameters |= word->symbol == '(';
            if (!skip(reader)) return false;
        } else if (open && accept(reader, ')')) {
            open--;
        } else {
            skip_attributes(reader);
            return !open;
        }
    }
}

static void declare(Reader *reader, const Specifiers *specifiers, Name *name, bool is_definition) {
    VEC_PUSH(reader->arena, reader->declared->names, name);
    if (is_definition && !specifiers->is_private)
        reader->declared->must_stay |= name->text.data[0] == '_' || platform_knows_name(name);
}

/* Whether the words up to the next semicolon declare one of the parameters in (a, b, c). */
static bool starts_old_style_parameters(const Reader *reader, const Word *parameters) {
    enum { MOST_WORDS = 64 };
    if (!parameters || !peek(reader)->name) return false;
    const Word *end = reader->next + size_min(reader->end - reader->next, MOST_WORDS);
    bool is_found = false;
    for (const Word *name = parameters + 1; is_identifier(name); name += 2) {
        for (const Word *word = reader->next + 1; word < end && word->symbol != ';'; word++)
            is_found |= word->name == name->name;
        if (name[1].symbol != ',') return name[1].symbol == ')' && is_found;
    }
    return false;
}

/* Stops at the function's body or past the semicolon, if it returns DECLARATION_WHOLE. */
static DeclarationEnd read_head(Reader *reader, bool *has_body) {
    Specifiers specifiers = read_specifiers(reader);
    if (accept(reader, ';')) return DECLARATION_WHOLE;
    do {
        Declarator declarator;
        if (!specifiers.has_type || !read_declarator(reader, &specifiers, &declarator))
            return DECLARATION_UNFINISHED;
        if (starts_old_style_parameters(reader, declarator.parameters)) {
            while (peek(reader)->symbol != '{' || reader->next[-1].symbol != ';')
                if (!skip(reader)) return DECLARATION_AWAITS_BODY;
        }
        *has_body = declarator.has_parameters && peek(reader)->symbol == '{';
        bool has_value = accept(reader, '=');
        declare(reader, &specifiers, declarator.name,
                *has_body || has_value || (!declarator.parameters && !specifiers.is_extern));
        if (*has_body) return DECLARATION_WHOLE;
        while (has_value && peek(reader)->symbol != ',' && peek(reader)->symbol != ';')
            has_value = skip(reader);
    } while (accept(reader, ','));
    return accept(reader, ';') ? DECLARATION_WHOLE : DECLARATION_UNFINISHED;
}

/* Branches of a conditional are read in a row, so an enumerator need not follow a comma. */
static void read_enumerators(const Reader *reader) {
    int depth = 1;
    for (const Word *word = reader->next + 1; word < reader->end && depth; word++) {
        int before = word[-1].symbol;
        if (keyword_of(word) == KEYWORD_ENUM) {
            reader->declared->must_stay = true; /* one inside another is not worth reading */
            return;
        }
        if (depth == 1 && is_identifier(word) &&
            (!before || before == '{' || before == ',' || before == ')'))
            VEC_PUSH(reader->arena, reader->declared->names, word->name);
        depth += symbol_nesting(word->symbol);
    }
}

/* Tags and enumerators have file scope wherever they stand. A first mention declares a tag too. */
static void read_inner_names(Reader reader) {
    for (int brackets = 0; reader.next < reader.end;) {
        const Word *word = reader.next;
        reader.declared->must_stay |= word->name && word->name->is_pattern;
        brackets += (word->symbol == '(') - (word->symbol == ')');
        if (keyword_of(word) != KEYWORD_STRUCT && keyword_of(word) != KEYWORD_ENUM) {
            reader.next++;
            continue;
        }
        Name *tag = read_tag(&reader);
        int after = peek(&reader)->symbol;
        if (tag && (after == '{' || after == ';' || (!brackets && !tag->is_known_tag)))
            VEC_PUSH(reader.arena, reader.declared->tags, tag);
        reader.declared->must_stay |= tag && tag->is_pattern;
        if (after == '{' && keyword_of(word) == KEYWORD_ENUM) read_enumerators(&reader);
    }
}

/* Finds the end of something outside our grammar: a semicolon, or what looks like a body. */
static bool skip_stranger(Reader *reader) {
    for (int before = 0;;) {
        int symbol = peek(reader)->symbol;
        if (!skip(reader)) return false;
        if (symbol == ';' || (symbol == '{' && before == '(')) return true;
        before = symbol;
    }
}

bool pragma_is_attached(Str text) {
    Str word, arguments;
    str_cut(text, "(", &text, &arguments);
    for (int i = 0; i < 2 && str_next_word(&text, &word); i++)
        if (str_is_among(word, "omp acc unroll ivdep loop")) return true;
    return false;
}

/* Passes a _Pragma("...") that is no part of the next declaration. */
static bool skip_pragma_operator(Reader *reader) {
    const Word *word = reader->next;
    if (!word_is(word, "_Pragma") || reader->end - word < 4 || word[2].kind != TOKEN_STRING ||
        pragma_is_attached((Str){word[2].data + 1, word[2].size - 2}))
        return false;
    reader->next += 4;
    reader->declared->must_stay = true;
    return true;
}

DeclarationEnd declaration_read(Arena *arena, Words words, Declared *declared) {
    if (!words.count) return DECLARATION_UNFINISHED;
    Reader reader = {arena, words.at, words.at + words.count, declared};
    while (reader.next < reader.end) {
        if (skip_pragma_operator(&reader)) continue;
        const Word *first = reader.next;
        if (first->symbol == '{') return DECLARATION_ASTRAY;
        bool has_body = false;
        DeclarationEnd end = read_head(&reader, &has_body);
        if (end == DECLARATION_WHOLE) {
            read_inner_names((Reader){arena, first, reader.next, declared});
            if (has_body && !skip(&reader)) return DECLARATION_UNFINISHED;
            continue;
        }
        if (reader.next == reader.end) return end;
        declared->must_stay = true;
        reader.next = first;
        if (!skip_stranger(&reader)) return DECLARATION_UNFINISHED;
    }
    return DECLARATION_WHOLE;
}
