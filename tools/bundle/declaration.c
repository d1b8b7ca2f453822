/* A declaration is read as specifiers (`static const int`), then declarators (`*p`, `f(int)`), then
   a semicolon or a function's body. The parser knows no typedef names, so it takes the first
   unknown name for the type and the next one for the declared name. Bodies, parameters and
   initializers are skipped by matching brackets. Text that does not fit this grammar sets
   `must_stay`. */
#include "bundle/declaration.h"

#include "bundle/platform.h"

/* These attributes only describe a declaration. Others, such as constructor, used and alias, give
   it an effect even if nothing mentions it. */
static const char PASSIVE_ATTRIBUTES[] =
    "access aligned alloc_size always_inline artificial cold const deprecated flatten format "
    "gnu_inline hot leaf malloc may_alias mode no_sanitize no_sanitize_address noinline noipa "
    "nonnull noreturn nothrow optimize packed pure returns_nonnull sentinel target "
    "target_clones unused vector_size visibility warn_unused_result";

typedef struct {
    Arena *arena;
    const Lexeme *next, *end;
    Declared *declared;
} DeclarationParser;

typedef struct {
    bool has_type, has_keyword_type, is_private, is_extern;
} Specifiers;

typedef struct {
    Name *name;
    const Lexeme *parameters; /* the opening bracket, if it is plainly a function */
    bool has_parameters;      /* also true for a function that returns a function pointer */
} Declarator;

static const Lexeme *peek(const DeclarationParser *parser) {
    static const Lexeme END = {.kind = TOKEN_END};
    return parser->next < parser->end ? parser->next : &END;
}

static Keyword keyword_of(const Lexeme *lexeme) {
    return lexeme->name ? lexeme->name->keyword : NOT_KEYWORD;
}
static bool is_identifier(const Lexeme *lexeme) { return lexeme->name && !lexeme->name->keyword; }

static bool accept(DeclarationParser *parser, int symbol) {
    if (peek(parser)->symbol != symbol) return false;
    parser->next++;
    return true;
}

/* Passes one lexeme, or a pair of brackets and their contents. False if they never close. */
static bool skip(DeclarationParser *parser) {
    const Lexeme *after = lexemes_skip_brackets(parser->next, parser->end);
    parser->next = after ? after : parser->end;
    return after;
}

static bool is_passive_attribute(Str name) {
    if (name.size > 4 && str_starts_with(name, "__") && str_ends_with(name, "__"))
        name = (Str){name.data + 2, name.size - 4};
    return str_is_among(name, PASSIVE_ATTRIBUTES);
}

static inline void skip_attributes(DeclarationParser *parser) {
    while (keyword_of(peek(parser)) == KEYWORD_ATTRIBUTE ||
           keyword_of(peek(parser)) == KEYWORD_ASM) {
        parser->declared->must_stay |= keyword_of(parser->next++) == KEYWORD_ASM;
        const Lexeme *lexeme = parser->next;
        skip(parser);
        for (int depth = 0; lexeme < parser->next; depth += symbol_nesting(lexeme++->symbol))
            if (depth == 2 && lexeme->name && !is_passive_attribute(lexeme->name->text))
                parser->declared->must_stay = true;
    }
}

/* Passes `struct`, its attributes and its tag. Returns the tag, if there is one. */
static Name *read_tag(DeclarationParser *parser) {
    parser->next++;
    skip_attributes(parser);
    return is_identifier(peek(parser)) ? parser->next++->name : nullptr;
}

/* Whether the next lexeme is the macro of <complex.h>, and not the program's own name `complex`. */
static bool is_complex(const DeclarationParser *parser) {
    const Lexeme *lexeme = parser->next;
    return lexeme_is(lexeme, "complex") && lexeme + 1 < parser->end &&
           (is_identifier(lexeme + 1) || lexeme[1].symbol == '*');
}

static Specifiers read_specifiers(DeclarationParser *parser) {
    Specifiers found = {};
    for (const Lexeme *lexeme; skip_attributes(parser), (lexeme = peek(parser))->name;) {
        Keyword keyword = lexeme->name->keyword;
        if (keyword == KEYWORD_STRUCT || keyword == KEYWORD_ENUM) {
            read_tag(parser);
            if (peek(parser)->symbol == '{') skip(parser);
            found.has_type = true;
            continue;
        }
        bool is_type_name = !keyword && !(found.has_keyword_type && is_complex(parser));
        if (keyword == KEYWORD_OTHER || (is_type_name && found.has_type)) break;
        if (keyword == KEYWORD_TYPE && found.has_type && !found.has_keyword_type)
            parser->declared->must_stay = true; /* the name before this must be an unknown macro */
        parser->next++;
        bool has_operand =
            peek(parser)->symbol == '(' &&
            (keyword == KEYWORD_TYPEOF || keyword == KEYWORD_ATOMIC || keyword == KEYWORD_ALIGNAS);
        if (has_operand) skip(parser);
        found.has_type |=
            is_type_name || keyword == KEYWORD_TYPE || (has_operand && keyword != KEYWORD_ALIGNAS);
        found.has_keyword_type |= keyword == KEYWORD_TYPE;
        found.is_private |= keyword == KEYWORD_STATIC || keyword == KEYWORD_TYPEDEF;
        found.is_extern |= keyword == KEYWORD_EXTERN;
    }
    return found;
}

static bool read_declarator(DeclarationParser *parser, const Specifiers *specifiers,
                            Declarator *declarator) {
    size_t open = 0;
    for (const Lexeme *lexeme; skip_attributes(parser), !is_identifier(lexeme = peek(parser));
         parser->next++) {
        if (lexeme->symbol == '(') {
            /* Without a star, T(x) could also be the call of an unknown macro. */
            bool has_star = lexeme + 1 < parser->end && lexeme[1].symbol == '*';
            if (!has_star && !specifiers->has_keyword_type && !open) return false;
            open++;
        } else if (lexeme->symbol != '*' && keyword_of(lexeme) != KEYWORD_QUALIFIER) {
            return false;
        }
    }
    *declarator = (Declarator){.name = parser->next++->name};
    if (peek(parser)->symbol == '(') declarator->parameters = parser->next;
    for (;;) {
        const Lexeme *lexeme = peek(parser);
        if (lexeme->symbol == '[' && lexeme + 1 < parser->end && lexeme[1].symbol == '[')
            return false;
        if (lexeme->symbol == '(' || lexeme->symbol == '[') {
            declarator->has_parameters |= lexeme->symbol == '(';
            if (!skip(parser)) return false;
        } else if (open && accept(parser, ')')) {
            open--;
        } else {
            skip_attributes(parser);
            return !open;
        }
    }
}

static void declare(DeclarationParser *parser, const Specifiers *specifiers, Name *name,
                    bool is_definition) {
    VEC_PUSH(parser->arena, parser->declared->names, name);
    if (is_definition && !specifiers->is_private)
        parser->declared->must_stay |= name->text.data[0] == '_' || platform_knows_name(name);
}

/* Whether the lexemes up to the next semicolon declare one of the parameters in (a, b, c). */
static bool starts_old_style_parameters(const DeclarationParser *parser, const Lexeme *parameters) {
    enum { MOST_LEXEMES = 64 };
    if (!parameters || !peek(parser)->name) return false;
    const Lexeme *end = parser->next + size_min(parser->end - parser->next, MOST_LEXEMES);
    bool is_found = false;
    for (const Lexeme *name = parameters + 1; is_identifier(name); name += 2) {
        for (const Lexeme *lexeme = parser->next + 1; lexeme < end && lexeme->symbol != ';';
             lexeme++)
            is_found |= lexeme->name == name->name;
        if (name[1].symbol != ',') return name[1].symbol == ')' && is_found;
    }
    return false;
}

/* Reads a declaration up to the function's body, or past the semicolon. */
static DeclarationEnd read_head(DeclarationParser *parser, bool *has_body) {
    Specifiers specifiers = read_specifiers(parser);
    if (accept(parser, ';')) return DECLARATION_WHOLE;
    do {
        Declarator declarator;
        if (!specifiers.has_type || !read_declarator(parser, &specifiers, &declarator))
            return DECLARATION_UNFINISHED;
        if (starts_old_style_parameters(parser, declarator.parameters)) {
            while (peek(parser)->symbol != '{' || parser->next[-1].symbol != ';')
                if (!skip(parser)) return DECLARATION_AWAITS_BODY;
        }
        *has_body = declarator.has_parameters && peek(parser)->symbol == '{';
        bool has_value = accept(parser, '=');
        declare(parser, &specifiers, declarator.name,
                *has_body || has_value || (!declarator.parameters && !specifiers.is_extern));
        if (*has_body) return DECLARATION_WHOLE;
        while (has_value && peek(parser)->symbol != ',' && peek(parser)->symbol != ';')
            has_value = skip(parser);
    } while (accept(parser, ','));
    return accept(parser, ';') ? DECLARATION_WHOLE : DECLARATION_UNFINISHED;
}

/* The branches of a conditional are read one after another, so an enumerator may have no comma
   before it. */
static void read_enumerators(const DeclarationParser *parser) {
    int depth = 1;
    for (const Lexeme *lexeme = parser->next + 1; lexeme < parser->end && depth; lexeme++) {
        int before = lexeme[-1].symbol;
        if (keyword_of(lexeme) == KEYWORD_ENUM) {
            parser->declared->must_stay = true; /* a nested enum is too rare to parse */
            return;
        }
        if (depth == 1 && is_identifier(lexeme) &&
            (!before || before == '{' || before == ',' || before == ')'))
            VEC_PUSH(parser->arena, parser->declared->names, lexeme->name);
        depth += symbol_nesting(lexeme->symbol);
    }
}

/* Finds the tags and enumerators, which have file scope even inside another declaration. The first
   mention of a tag also declares it. */
static void read_inner_names(DeclarationParser parser) {
    for (int brackets = 0; parser.next < parser.end;) {
        const Lexeme *lexeme = parser.next;
        parser.declared->must_stay |= lexeme->name && lexeme->name->is_pattern;
        brackets += (lexeme->symbol == '(') - (lexeme->symbol == ')');
        if (keyword_of(lexeme) != KEYWORD_STRUCT && keyword_of(lexeme) != KEYWORD_ENUM) {
            parser.next++;
            continue;
        }
        Name *tag = read_tag(&parser);
        int after = peek(&parser)->symbol;
        if (tag && (after == '{' || after == ';' || (!brackets && !tag->is_known_tag)))
            VEC_PUSH(parser.arena, parser.declared->tags, tag);
        parser.declared->must_stay |= tag && tag->is_pattern;
        if (after == '{' && keyword_of(lexeme) == KEYWORD_ENUM) read_enumerators(&parser);
    }
}

/* Passes text that is outside our grammar, up to a semicolon or what looks like a function's
   body. */
static bool skip_unparsed(DeclarationParser *parser) {
    for (int before = 0;;) {
        int symbol = peek(parser)->symbol;
        if (!skip(parser)) return false;
        if (symbol == ';' || (symbol == '{' && before == '(')) return true;
        before = symbol;
    }
}

bool pragma_is_attached(Str text) {
    Str word;
    for (int i = 0; i < 2 && str_next_word(&text, &word); i++)
        if (str_is_among(word, "omp acc unroll ivdep loop")) return true;
    return false;
}

/* Passes a _Pragma("...") that is no part of the next declaration. */
static bool skip_pragma_operator(DeclarationParser *parser) {
    const Lexeme *lexeme = parser->next;
    if (!lexeme_is(lexeme, "_Pragma") || parser->end - lexeme < 4 ||
        lexeme[2].kind != TOKEN_STRING ||
        pragma_is_attached((Str){lexeme[2].data + 1, lexeme[2].size - 2}))
        return false;
    parser->next += 4;
    parser->declared->must_stay = true;
    return true;
}

DeclarationEnd declaration_read(Arena *arena, Lexemes lexemes, Declared *declared) {
    if (!lexemes.count) return DECLARATION_UNFINISHED;
    DeclarationParser parser = {arena, lexemes.at, lexemes.at + lexemes.count, declared};
    while (parser.next < parser.end) {
        if (skip_pragma_operator(&parser)) continue;
        const Lexeme *first = parser.next;
        if (first->symbol == '{') return DECLARATION_STRAY_BRACE;
        bool has_body = false;
        DeclarationEnd end = read_head(&parser, &has_body);
        if (end == DECLARATION_WHOLE) {
            read_inner_names((DeclarationParser){arena, first, parser.next, declared});
            if (has_body && !skip(&parser)) return DECLARATION_UNFINISHED;
            continue;
        }
        if (parser.next == parser.end) return end;
        declared->must_stay = true;
        parser.next = first;
        if (!skip_unparsed(&parser)) return DECLARATION_UNFINISHED;
    }
    return DECLARATION_WHOLE;
}
