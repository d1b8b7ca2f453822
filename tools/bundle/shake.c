/* Tree shaking works like a mark-and-sweep collector. The roots are the solution's own text and
   whatever has an effect without being mentioned. Reading a kept piece "uses" each name in it, and
   using a name keeps every piece that declares or defines it. This goes on until the work lists are
   empty. Scope is ignored, so a local variable keeps a global one of the same name.

   Macros are expanded where they are used, which is how names made with ## are found. Where
   expansion fails, the macro is used "unexpanded": that keeps all that its definitions mention, and
   all that their pastes could spell.

   A part of a macro (part.h) is treated like a piece. Its expansions are set aside, and are read
   only when one of the names that they declare is used. */
#include "bundle/shake.h"

#include "base/buffer.h"
#include "bundle/bounds.h"
#include "bundle/declaration.h"
#include "bundle/part.h"
#include "bundle/pattern.h"
#include "bundle/platform.h"
#include "bundle/split.h"
#include "bundle/standard_header.h"

enum {
    USE_MACRO = 1, /* keeps its #define and #undef lines */
    USE_CODE = 2,  /* keeps its declarations */
    USE_BODY = 4,  /* keeps whatever it could expand to */
    USE_PLAIN = USE_MACRO | USE_CODE,
    USE_UNEXPANDED = USE_PLAIN | USE_BODY,
};

typedef struct {
    TranslationUnit *unit;
    VEC(SourcePiece *) pieces; /* kept, and not yet read */
    VEC(Name *) unexpanded;    /* used unexpanded, and not yet read */
    VEC(Str) strings;          /* in kept code, not yet searched for names */
    VEC(MacroPart *) parts;    /* that have deferred lexemes */
    bool keeps_all_parts;      /* a part may be needed even if nothing mentions it */
    bool strings_name_code, uses_counter, uses_section_bounds, has_failed;
    const char *wanted; /* while set, `use` only looks for these names and sets is_found */
    bool is_found;
    Lexemes lexemes;
} Shaker;

static void keep(Shaker *s, SourcePiece *piece) {
    if (!piece || piece->is_kept) return;
    piece->is_kept = true;
    VEC_PUSH(s->unit->arena, s->pieces, piece);
}

static void note_special_name(Shaker *s, const Name *name) {
    bool is_alias = str_is_among(name->text, "alias ifunc weakref __alias__ __ifunc__ __weakref__");
    s->strings_name_code |=
        is_alias || name->keyword == KEYWORD_ASM || str_is(name->text, "_Pragma");
    s->uses_counter |= str_is(name->text, "__COUNTER__");
    s->uses_section_bounds |= str_starts_with(name->text, "__start_");
    s->keeps_all_parts |= s->uses_counter || s->uses_section_bounds || s->strings_name_code;
    /* Without expanding, we cannot join the strings that spell an alias's target. glibc's __CONCAT
       pastes where we cannot see it. */
    s->has_failed |= (is_alias && name->uses & USE_BODY) || str_is(name->text, "__CONCAT");
}

static void use(Shaker *s, Name *name, int how) {
    if (name->is_pattern) how = USE_UNEXPANDED;
    if (s->wanted) {
        s->is_found |= how & USE_BODY || str_is_among(name->text, s->wanted);
        return;
    }
    int fresh = how & ~name->uses;
    if (!fresh) return;
    name->uses |= how;
    note_special_name(s, name);
    for (const Definer *definer = name->definers; definer; definer = definer->next)
        if (fresh & (definer->piece->kind == PIECE_MACRO ? USE_MACRO : USE_CODE))
            keep(s, definer->piece);
    if (fresh & USE_BODY) VEC_PUSH(s->unit->arena, s->unexpanded, name);
}

/* The text of the string literals that stand in a row from `first` on, as the compiler joins it. */
static Str join_strings(Arena *arena, const Lexeme *first, const Lexeme *end) {
    Buffer joined = {.arena = arena};
    for (const Lexeme *lexeme = first; lexeme < end && lexeme->kind == TOKEN_STRING; lexeme++)
        buffer_add(&joined, lexeme_unquoted(lexeme));
    return buffer_str(&joined);
}

/* Sets aside the expansion of the part that `marker` opens, and returns the marker after it. If the
   part must stay, this keeps it and returns `marker`. */
static Lexeme *defer_part(Shaker *s, Lexeme *marker, const Lexeme *end, int how) {
    Arena *arena = s->unit->arena;
    MacroPart *part = (MacroPart *)marker->data;
    if (s->wanted || part->piece.is_kept) return marker;
    Lexemes expansion = {};
    Lexeme *closer = marker + 1;
    for (; closer < end && closer->kind != LEXEME_PART; closer++)
        VEC_PUSH(arena, expansion, *closer);
    Declared declared = {};
    if (how != USE_PLAIN || closer == end || closer->data != marker->data ||
        declaration_read(arena, expansion, &declared) != DECLARATION_WHOLE || declared.must_stay ||
        declared.tags.count) {
        keep(s, &part->piece);
        return marker;
    }
    VEC_PUSH(arena, part->expansions, expansion);
    VEC_PUSH(arena, s->parts, part);
    VEC_EACH (name, declared.names) {
        definer_add(arena, *name, &part->piece);
        if ((*name)->uses & USE_CODE) keep(s, &part->piece);
    }
    return closer;
}

static void use_lexemes(Shaker *s, Lexemes lexemes, int how) {
    VEC_EACH (lexeme, lexemes) {
        if (lexeme->kind == LEXEME_PART)
            lexeme = defer_part(s, lexeme, lexemes.at + lexemes.count, how);
        int before = lexeme > lexemes.at ? lexeme[-1].symbol : 0;
        bool is_member = how == USE_PLAIN && (before == '.' || before == SYMBOL('-', '>'));
        if (lexeme->name) use(s, lexeme->name, is_member ? USE_MACRO : how);
        bool starts_string = lexeme->kind == TOKEN_STRING &&
                             (lexeme == lexemes.at || lexeme[-1].kind != TOKEN_STRING);
        if (starts_string && !s->wanted)
            VEC_PUSH(s->unit->arena, s->strings,
                     join_strings(s->unit->arena, lexeme, lexemes.at + lexemes.count));
    }
}

/* A macro with parameters that is passed as an argument may be called by a system macro. */
static void use_uncalled_macros(Shaker *s, Lexemes expansion, MacroVersion version) {
    VEC_EACH (lexeme, expansion) {
        if (!lexeme->name || !lexeme->name->macro || lexeme->flags & LEXEME_IS_FINAL) continue;
        bool is_argument = lexeme + 1 == expansion.at + expansion.count ||
                           lexeme[1].symbol == ',' || lexeme[1].symbol == ')';
        MacroList definitions = macros_lookup(lexeme->name, version).definitions;
        VEC_EACH (macro, definitions)
            if (is_argument && (*macro)->is_function) use(s, lexeme->name, USE_UNEXPANDED);
    }
}

static void use_expansion(Shaker *s, Lexemes lexemes, MacroVersion version, ExpandMode mode) {
    Expander *expander = &s->unit->expander;
    int how = mode == FOR_CODE ? USE_PLAIN : USE_MACRO;
    use_lexemes(s, lexemes, how);
    expander_start(expander, lexemes, version, mode);
    while (expander_next(expander) && expander->expansion.at != lexemes.at) {
        if (mode == FOR_CODE) use_uncalled_macros(s, expander->expansion, version);
        VEC_EACH (name, expander->consulted) use(s, *name, USE_MACRO);
        use_lexemes(s, expander->expansion, how);
    }
    if (expander->status != EXPAND_OK) use_lexemes(s, lexemes, USE_UNEXPANDED);
}

/* Expands one statement at a time. The number of expansions is the product of the choices for each
   macro, so a short text has far fewer. */
static void read_code(Shaker *s, const SourcePiece *piece) {
    s->lexemes.count = 0;
    lexemes_add_tokens(&s->unit->names, &s->lexemes, piece->source->text, piece->first, piece->end);
    Lexemes lexemes = s->lexemes;
    int brackets = 0;
    for (size_t first = 0, i = 0; i < lexemes.count; i++) {
        int symbol = lexemes.at[i].symbol;
        brackets += (symbol == '(') - (symbol == ')' && brackets);
        if (i + 1 < lexemes.count && (brackets || (symbol != ';' && symbol != '}'))) continue;
        use_expansion(s, (Lexemes){lexemes.at + first, i + 1 - first, 0}, piece->version, FOR_CODE);
        first = i + 1;
    }
}

static void use_string(Shaker *s, Str string) {
    const char *end = string.data + string.size;
    for (const char *p = string.data; p < end;) {
        const char *start = p;
        while (p < end && lex_is_name_char(*p) && *p != '$') p++;
        Name *name = names_find(&s->unit->names, (Str){start, p - start});
        if (name) use(s, name, USE_UNEXPANDED);
        p += p < end && *p == '\\' ? 2 : 1;
    }
}

static void read_directive(Shaker *s, const SourcePiece *piece) {
    if (str_is_among(piece->directive->keyword, "error warning")) return;
    Lexemes operand = directive_operand(&s->unit->names, piece->source, piece->directive);
    use_lexemes(s, operand, USE_UNEXPANDED);
    VEC_EACH (lexeme, operand)
        if (lexeme->kind == TOKEN_STRING) use_string(s, lexeme_text(lexeme));
}

static void read_condition(Shaker *s, const SourcePiece *piece) {
    Lexemes operand = directive_operand(&s->unit->names, piece->source, piece->directive);
    if (str_ends_with(piece->directive->keyword, "def"))
        use_lexemes(s, operand, USE_MACRO);
    else
        use_expansion(s, operand, piece->version, FOR_CONDITION);
}

static void read_piece(Shaker *s, const SourcePiece *piece) {
    switch (piece->kind) {
    case PIECE_CODE: read_code(s, piece); break;
    case PIECE_PART:
        VEC_EACH (lexemes, ((const MacroPart *)piece)->expansions)
            use_lexemes(s, *lexemes, USE_PLAIN);
        break;
    case PIECE_IF:
    case PIECE_ELSE: read_condition(s, piece); break;
    case PIECE_PRAGMA:
    case PIECE_DIRECTIVE: read_directive(s, piece); break;
    /* Keep the name's other #define and #undef lines too, or two definitions could clash. */
    case PIECE_MACRO: use(s, piece->name, USE_MACRO); break;
    default: break;
    }
}

static void use_matching_names(Shaker *s, const Name *pattern) {
    Names *names = &s->unit->names;
    s->keeps_all_parts = true;
    s->unit->macros.steps += names->count;
    for (Name *name = names->newest; name; name = name->next)
        if (pattern_matches(pattern, name)) use(s, name, USE_UNEXPANDED);
}

/* Uses each name that the paste a##b##c at `lexeme` could spell. Returns its last operand. */
static const Lexeme *use_paste(Shaker *s, const Lexeme *lexeme, const Lexeme *end) {
    Buffer text = {.arena = s->unit->arena};
    bool is_name = true;
    for (;; lexeme += 2) {
        bool is_open = lexeme->kind == LEXEME_PARAMETER || lexeme->symbol == ')' ||
                       lexeme_is(lexeme, "__VA_OPT__");
        is_name &= is_open || lexeme_is_word(lexeme);
        buffer_add(&text, is_open ? STR(PATTERN_ANY) : lexeme_text(lexeme));
        if (lexeme + 2 >= end || lexeme[1].symbol != SYMBOL_PASTE) break;
    }
    if (!is_name) return lexeme;
    use(s, pattern_intern(&s->unit->names, buffer_str(&text)), USE_UNEXPANDED);
    return lexeme;
}

static void read_body(Shaker *s, Macro *macro) {
    macro_parse(&s->unit->macros, macro);
    use_lexemes(s, macro->body, USE_UNEXPANDED);
    for (size_t i = 0; i + 2 < macro->body.count; i++)
        if (macro->body.at[i + 1].symbol == SYMBOL_PASTE)
            i = use_paste(s, &macro->body.at[i], macro->body.at + macro->body.count) -
                macro->body.at;
}

static void read_unexpanded_name(Shaker *s, const Name *name) {
    if (name->is_pattern) use_matching_names(s, name);
    if (!name->macro) return;
    VEC_EACH (macro, name->macro->definitions) read_body(s, *macro);
}

static void read_all_that_is_kept(Shaker *s) {
    while (!(s->has_failed |= s->unit->macros.steps >= MAX_STEPS)) {
        if (s->pieces.count) {
            const SourcePiece *piece = s->pieces.at[--s->pieces.count];
            keep(s, piece->needs);
            keep(s, piece->branch);
            read_piece(s, piece);
        } else if (s->unexpanded.count) {
            read_unexpanded_name(s, s->unexpanded.at[--s->unexpanded.count]);
        } else if (s->strings.count && s->strings_name_code) {
            use_string(s, s->strings.at[--s->strings.count]);
        } else if (s->parts.count && s->keeps_all_parts) {
            keep(s, &s->parts.at[--s->parts.count]->piece);
        } else {
            return;
        }
    }
}

/* Keeps the code that mentions any of the names. Such code has an effect just by being compiled. */
static void keep_code_that_mentions(Shaker *s, const char *wanted) {
    s->wanted = wanted;
    for (SourcePiece *piece = s->unit->pieces; piece; piece = piece->next) {
        if (piece->is_kept || (piece->kind != PIECE_CODE && piece->condition != MAYBE)) continue;
        s->is_found = false;
        read_piece(s, piece);
        if (s->is_found) keep(s, piece);
    }
    s->wanted = nullptr;
    read_all_that_is_kept(s);
}

static bool any_file_contains(const TranslationUnit *unit, const char *text) {
    VEC_EACH (file, unit->files)
        if (str_contains((*file)->text, text)) return true;
    return false;
}

static bool is_root(const SourcePiece *piece) {
    return piece->is_kept || piece->is_solution || piece->kind == PIECE_DIRECTIVE ||
           (piece->kind == PIECE_PRAGMA && !piece->needs);
}

/* Whether the macro pastes names into statements or declarations. Libraries give such macros
   reserved names, but no system header calls one. */
static bool is_generator(const Name *name) {
    if (name->macro->definitions.count != 1) return false;
    const Macro *macro = name->macro->definitions.at[0];
    bool pastes = false, declares = false;
    for (const Token *token = macro->directive->hash; token < macro->directive->end; token++) {
        pastes |= token->symbol == SYMBOL_PASTE;
        declares |= token->symbol == ';';
    }
    return macro->is_function && pastes && declares;
}

static void keep_roots(Shaker *s) {
    Arena *arena = s->unit->arena;
    for (SourcePiece *piece = s->unit->pieces; piece; piece = piece->next) {
        if (piece->kind == PIECE_MACRO) definer_add(arena, piece->name, piece);
        /* Two definitions of a macro must stay alike, so we cut parts only from a single one. */
        Macro *macro = piece_macro(piece);
        if (macro && !macro->parts && piece->source->index &&
            macro->name->macro->definitions.count == 1)
            parts_mark(&s->unit->macros, macro);
        piece->is_kept = is_root(piece);
        if (piece->is_kept) VEC_PUSH(arena, s->pieces, piece);
    }
    /* A system header may expand these macros. Those without a definer come from the flags. */
    for (Name *name = s->unit->names.newest; name; name = name->next) {
        if (!name->macro || !(name->keyword || platform_knows_name(name)) || is_generator(name))
            continue;
        if (name->definers) use(s, name, USE_PLAIN);
        VEC_PUSH(arena, s->unexpanded, name);
    }
}

bool shake(TranslationUnit *unit) {
    if (unit->has_unknown_code) return false;
    bool has_pragma_operator = any_file_contains(unit, "_Pragma");
    if (has_pragma_operator && any_file_contains(unit, "pop_macro")) return false;
    unit->macros.steps = 0;
    if (!split_declarations(unit))
        for (SourcePiece *piece = unit->pieces; piece; piece = piece->next)
            piece->is_kept |= piece->kind == PIECE_CODE || piece->kind == PIECE_PRAGMA;

    Shaker s = {.unit = unit};
    keep_roots(&s);
    read_all_that_is_kept(&s);
    if (has_pragma_operator) keep_code_that_mentions(&s, "_Pragma");
    if (s.uses_section_bounds) keep_code_that_mentions(&s, "section __section__");
    if (s.uses_counter) keep_code_that_mentions(&s, "__COUNTER__");

    for (SourcePiece *piece = unit->pieces; piece; piece = piece->next)
        if (piece->kind == PIECE_INCLUDE)
            piece->is_kept = unit->has_other_header ||
                             standard_header_is_needed(&unit->names, piece->name->text);
    return !s.has_failed;
}
