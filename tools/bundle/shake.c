#include "bundle/shake.h"

#include "base/buffer.h"
#include "bundle/bounds.h"
#include "bundle/part.h"
#include "bundle/pattern.h"
#include "bundle/platform.h"
#include "bundle/split.h"

enum {
    USE_MACRO = 1, /* keeps its #define and #undef lines */
    USE_CODE = 2,  /* keeps its declarations */
    USE_BODY = 4,  /* keeps whatever it could expand to */
    USE_PLAIN = USE_MACRO | USE_CODE,
    USE_BLIND = USE_PLAIN | USE_BODY,
};

typedef struct {
    Unit *unit;
    VEC(Piece *) pieces; /* kept, and not yet read */
    VEC(Name *) blind;   /* used blindly, and not yet read */
    VEC(Str) strings;    /* in kept code, not yet searched for names */
    VEC(Part *) parts;   /* that have had words set aside */
    bool spares_parts;   /* a name may be needed, or code may count, without a plain mention */
    bool names_hide_in_strings, counts, lists_sections, is_lost;
    const char *wanted; /* while set, a use keeps nothing and only tells whether it is of these */
    bool is_found;
    Words words;
} Shaker;

static void keep(Shaker *s, Piece *piece) {
    if (!piece || piece->is_kept) return;
    piece->is_kept = true;
    VEC_PUSH(s->unit->arena, s->pieces, piece);
}

static bool is_alias_attribute(const Name *name) {
    return str_is_among(name->text, "alias ifunc weakref __alias__ __ifunc__ __weakref__");
}

static void note_special_name(Shaker *s, const Name *name) {
    bool is_alias = is_alias_attribute(name);
    s->names_hide_in_strings |=
        is_alias || name->keyword == KEYWORD_ASM || str_is(name->text, "_Pragma");
    s->counts |= str_is(name->text, "__COUNTER__");
    s->lists_sections |= str_starts_with(name->text, "__start_");
    s->spares_parts |= s->counts || s->lists_sections;
    /* Without expanding, we cannot join the strings that spell an alias's target. glibc's __CONCAT
       pastes where we cannot see it. */
    s->is_lost |= (is_alias && name->uses & USE_BODY) || str_is(name->text, "__CONCAT");
}

static void use(Shaker *s, Name *name, int how) {
    if (name->is_pattern) how = USE_BLIND;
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
    if (fresh & USE_BODY) VEC_PUSH(s->unit->arena, s->blind, name);
}

/* The text of the string literals that stand in a row from `first` on, as the compiler joins it. */
static Str join_strings(Arena *arena, const Word *first, const Word *end) {
    Buffer joined = {.arena = arena};
    for (const Word *word = first; word < end && word->kind == TOKEN_STRING; word++)
        buffer_add(&joined, str_drop(str_take(word_text(word), word->size - 1), 1));
    return buffer_str(&joined);
}

static void use_words(Shaker *s, Words words, int how) {
    VEC_EACH (word, words) {
        int before = word > words.at ? word[-1].symbol : 0;
        bool is_member = how == USE_PLAIN && (before == '.' || before == SYMBOL('-', '>'));
        if (word->name) use(s, word->name, is_member ? USE_MACRO : how);
        bool starts_string =
            word->kind == TOKEN_STRING && (word == words.at || word[-1].kind != TOKEN_STRING);
        if (starts_string && !s->wanted)
            VEC_PUSH(s->unit->arena, s->strings,
                     join_strings(s->unit->arena, word, words.at + words.count));
    }
}

/* A function-like macro that is named but not called may yet be called by one we cannot see. */
static void use_uncalled_macros(Shaker *s, Words reading, Moment moment) {
    VEC_EACH (word, reading) {
        if (!word->name || !word->name->macro || word->flags & WORD_IS_FINAL) continue;
        bool is_argument = word + 1 == reading.at + reading.count || word[1].symbol == ',' ||
                           word[1].symbol == ')';
        Binding binding = macros_lookup(word->name, moment);
        for (size_t i = 0; is_argument && i < binding.count; i++)
            if (binding.definitions[i]->is_function) use(s, word->name, USE_BLIND);
    }
}

/* What a part of a macro mentions is used only once the part itself is. */
static void set_parts_aside(Shaker *s, const Name *macro) {
    for (Part *part = parts_of(s->unit, macro); part; part = part->next) {
        if (part->piece.is_kept) continue;
        if (!part->expansions.count) VEC_PUSH(s->unit->arena, s->parts, part);
        if (s->spares_parts || !part_set_aside(s->unit, part)) keep(s, &part->piece);
        for (; part->names.count; part->names.count--) {
            Name *name = part->names.at[part->names.count - 1];
            definer_add(s->unit->arena, name, &part->piece);
            if (name->uses & USE_CODE) keep(s, &part->piece);
        }
    }
}

static void use_expansion(Shaker *s, Words words, Moment moment, Purpose purpose) {
    Expander *expander = &s->unit->expander;
    int how = purpose == FOR_CODE ? USE_PLAIN : USE_MACRO;
    use_words(s, words, how);
    expander_start(expander, words, moment, purpose);
    while (expander_next(expander) && expander->reading.at != words.at) {
        if (purpose == FOR_CODE) use_uncalled_macros(s, expander->reading, moment);
        s->unit->macros.stamp++;
        VEC_EACH (name, expander->consulted) {
            use(s, *name, USE_MACRO);
            MacroHistory *history = (*name)->macro;
            if (!history || history->stamp == s->unit->macros.stamp || s->wanted) continue;
            history->stamp = s->unit->macros.stamp;
            set_parts_aside(s, *name);
        }
        use_words(s, expander->reading, how);
    }
    if (expander->outcome != EXPANDED) use_words(s, words, USE_BLIND);
}

/* Of a directive, those after its keyword. Valid until the next call. */
static Words words_of(Shaker *s, const Piece *piece) {
    const Token *first = piece->detail ? directive_operand(piece->detail->directive) : piece->first;
    s->words.count = 0;
    words_add_tokens(&s->unit->names, &s->words, piece->source->text, first, piece->end);
    return s->words;
}

/* A statement at a time, so that few macros have their meanings multiplied together. */
static void read_code(Shaker *s, const Piece *piece) {
    Words words = words_of(s, piece);
    int brackets = 0;
    for (size_t first = 0, i = 0; i < words.count; i++) {
        int symbol = words.at[i].symbol;
        brackets += (symbol == '(') - (symbol == ')' && brackets);
        if (i + 1 < words.count && (brackets || (symbol != ';' && symbol != '}'))) continue;
        use_expansion(s, (Words){words.at + first, i + 1 - first, 0}, piece->moment, FOR_CODE);
        first = i + 1;
    }
}

static void use_string(Shaker *s, Str string) {
    const char *end = string.data + string.size;
    for (const char *p = string.data; p < end;) {
        const char *start = p;
        while (p < end && lex_is_name_char(*p) && *p != '$') p++;
        Name *name = names_find(&s->unit->names, (Str){start, p - start});
        if (name) use(s, name, USE_BLIND);
        p += p < end && *p == '\\' ? 2 : 1;
    }
}

static void read_directive(Shaker *s, const Piece *piece) {
    if (str_is_among(piece->detail->directive->keyword, "error warning")) return;
    use_words(s, words_of(s, piece), USE_BLIND);
    VEC_EACH (word, s->words)
        if (word->kind == TOKEN_STRING) use_string(s, word_text(word));
}

static void read_condition(Shaker *s, const Piece *piece) {
    bool wants_defined;
    const Directive *directive = piece->detail->directive;
    Name *tested = directive_tested_name(&s->unit->names, piece->source, directive, &wants_defined);
    if (tested)
        use(s, tested, USE_MACRO);
    else
        use_expansion(s, words_of(s, piece), piece->moment, FOR_CONDITION);
}

static void read_piece(Shaker *s, const Piece *piece) {
    switch (piece->kind) {
    case PIECE_CODE: read_code(s, piece); break;
    case PIECE_PART:
        VEC_EACH (words, ((const Part *)piece)->expansions) use_words(s, *words, USE_PLAIN);
        break;
    case PIECE_IF:
    case PIECE_ELSE: read_condition(s, piece); break;
    case PIECE_PRAGMA:
    case PIECE_DIRECTIVE: read_directive(s, piece); break;
    /* Without the #undef before it, a definition would clash with an older one. */
    case PIECE_MACRO: use(s, piece->detail->name, USE_MACRO); break;
    default: break;
    }
}

static void use_matching_names(Shaker *s, const Name *pattern) {
    Names *names = &s->unit->names;
    s->spares_parts = true;
    s->unit->macros.steps += names->count;
    for (Name *name = names->newest; name; name = name->next)
        if (pattern_matches(names, pattern, name)) use(s, name, USE_BLIND);
}

/* Uses all that a##b##c could spell, from `word` on. Returns the last of the operands. */
static const Word *use_paste(Shaker *s, const Word *word, const Word *end) {
    Buffer text = {.arena = s->unit->arena};
    bool is_name = true;
    for (;; word += 2) {
        bool is_open =
            word->kind == WORD_PARAMETER || word->symbol == ')' || word_is(word, "__VA_OPT__");
        is_name &= is_open || word->name || word->kind == TOKEN_NUMBER;
        buffer_add(&text, is_open ? STR(PATTERN_ANY) : word_text(word));
        if (word + 2 >= end || word[1].symbol != SYMBOL_PASTE) break;
    }
    if (!is_name) return word;
    use(s, pattern_intern(&s->unit->names, buffer_str(&text)), USE_BLIND);
    return word;
}

static void read_body(Shaker *s, Macro *macro) {
    if (macro->is_blindly_used) return;
    macro->is_blindly_used = true;
    macro_parse(&s->unit->names, macro);
    for (Part *part = parts_of(s->unit, macro->name); part; part = part->next)
        keep(s, &part->piece);
    use_words(s, macro->body, USE_BLIND);
    for (size_t i = 0; i + 2 < macro->body.count; i++)
        if (macro->body.at[i + 1].symbol == SYMBOL_PASTE)
            i = use_paste(s, &macro->body.at[i], macro->body.at + macro->body.count) -
                macro->body.at;
}

static void read_blind_name(Shaker *s, const Name *name) {
    if (name->is_pattern) use_matching_names(s, name);
    if (!name->macro) return;
    VEC_EACH (change, name->macro->changes)
        if (change->binding && change->binding->count)
            read_body(s, change->binding->definitions[0]);
}

static void read_all_that_is_kept(Shaker *s) {
    while (!(s->is_lost |= s->unit->macros.steps >= MAX_STEPS)) {
        if (s->pieces.count) {
            const Piece *piece = s->pieces.at[--s->pieces.count];
            keep(s, piece->needs);
            keep(s, piece->branch);
            read_piece(s, piece);
        } else if (s->blind.count) {
            read_blind_name(s, s->blind.at[--s->blind.count]);
        } else if (s->strings.count && s->names_hide_in_strings) {
            use_string(s, s->strings.at[--s->strings.count]);
        } else if (s->parts.count && (s->spares_parts || s->names_hide_in_strings)) {
            keep(s, &s->parts.at[--s->parts.count]->piece);
        } else {
            return;
        }
    }
}

/* For code that has an effect by merely being compiled. `wanted` is as for is_listed. */
static void keep_code_that_mentions(Shaker *s, const char *wanted) {
    s->wanted = wanted;
    for (Piece *piece = s->unit->pieces; piece; piece = piece->next) {
        bool is_undecided = (piece->kind == PIECE_IF || piece->kind == PIECE_ELSE) &&
                            piece->detail->condition == MAYBE;
        if (piece->is_kept || (piece->kind != PIECE_CODE && !is_undecided)) continue;
        s->is_found = false;
        read_piece(s, piece);
        if (s->is_found) keep(s, piece);
    }
    s->wanted = NULL;
    read_all_that_is_kept(s);
}

static bool any_file_contains(const Unit *unit, const char *text) {
    VEC_EACH (file, unit->files)
        if (str_contains((*file)->text, text)) return true;
    return false;
}

static bool is_root(const Piece *piece) {
    return piece->is_kept || piece->is_solution || piece->kind == PIECE_DIRECTIVE ||
           (piece->kind == PIECE_PRAGMA && !piece->needs);
}

/* Libraries give reserved names to their inner macros, but no system header calls one that
   pastes names into statements or declarations. */
static bool is_generator(const Name *name) {
    const Macro *macro = name->macro->latest;
    if (!macro || !macro->is_function || name->macro->definition_count > 1) return false;

    bool pastes = false, declares = false;
    for (const Token *token = macro->after_name; token < macro->end; token++) {
        pastes |= token->symbol == SYMBOL_PASTE;
        declares |= token->symbol == ';';
    }
    return pastes && declares;
}

static void keep_roots(Shaker *s) {
    for (Piece *piece = s->unit->pieces; piece; piece = piece->next)
        if (piece->kind == PIECE_MACRO) definer_add(s->unit->arena, piece->detail->name, piece);
    for (Piece *piece = s->unit->pieces; piece; piece = piece->next) {
        if (!is_root(piece)) continue;
        piece->is_kept = true;
        VEC_PUSH(s->unit->arena, s->pieces, piece);
    }
    for (Name *name = s->unit->names.newest; name; name = name->next)
        if (name->macro && (name->keyword || platform_knows_name(name)) && !is_generator(name))
            use(s, name, USE_BLIND);
}

bool shake(Unit *unit) {
    if (unit->is_opaque) return false;
    bool has_pragma_operator = any_file_contains(unit, "_Pragma");
    if (has_pragma_operator && any_file_contains(unit, "pop_macro")) return false;
    unit->macros.steps = 0;
    if (!split_declarations(unit))
        for (Piece *piece = unit->pieces; piece; piece = piece->next)
            piece->is_kept |= piece->kind == PIECE_CODE || piece->kind == PIECE_PRAGMA;

    Shaker s = {.unit = unit};
    keep_roots(&s);
    read_all_that_is_kept(&s);
    if (has_pragma_operator) keep_code_that_mentions(&s, "_Pragma");
    if (s.lists_sections) keep_code_that_mentions(&s, "section __section__");
    if (s.counts) keep_code_that_mentions(&s, "__COUNTER__");

    return !s.is_lost;
}
