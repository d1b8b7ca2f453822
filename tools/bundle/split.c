#include "bundle/split.h"

#include "bundle/bounds.h"
#include "bundle/declaration.h"
#include "bundle/platform.h"

typedef struct {
    int depth;    /* of brackets; where branches disagree, the greatest */
    bool is_open; /* inside a declaration */
} Position;

typedef struct {
    Position before, after;
    bool is_live, is_exhaustive; /* its present branch; its branches together */
} Nest;

typedef struct {
    Piece *first, *last;
    const Piece *brace_piece;
    const Token *brace; /* the latest at depth 0 */
    bool is_tangled;    /* conditionals give it more than one shape */
    bool must_stay, has_macro, has_value;
} Item;

typedef struct {
    Unit *unit;
    Position at;
    VEC(Nest) nests;
    Item item;
    bool is_lost;
    Words words;
    Declared declared;
} Splitter;

void definer_add(Arena *arena, Name *name, Piece *piece) {
    Definer *definer = arena_alloc(arena, sizeof *definer);
    *definer = (Definer){piece, name->definers};
    name->definers = definer;
}

static void join(Splitter *s, Piece *piece) {
    if (s->item.first) {
        s->item.last->needs = piece;
    } else {
        s->item.first = piece;
        s->item.is_tangled = s->at.is_open;
    }
    s->item.last = piece;
    s->at.is_open = true;
}

static void finish(Splitter *s) {
    Piece *first = s->item.first;
    const Declared *declared = &s->declared;
    if (s->item.last != first) s->item.last->needs = first;
    first->is_kept = s->item.must_stay || declared->must_stay ||
                     (!declared->names.count && !declared->tags.count);
    VEC_EACH (name, declared->names) {
        definer_add(s->unit->arena, *name, first);
        (*name)->is_declared |= !first->branch;
    }
    VEC_EACH (tag, declared->tags) {
        definer_add(s->unit->arena, *tag, first);
        (*tag)->is_known_tag |= !first->branch;
    }
    s->item = (Item){0};
    s->at.is_open = false;
}

/* The item's words up to `last`. A body at the end is left empty, as it declares nothing. */
static void gather(Splitter *s, const Token *last) {
    Unit *unit = s->unit;
    bool omits_body = last->symbol == '}' && s->item.brace && !unit->macros.has_unbalanced;
    const Piece *final = omits_body ? s->item.brace_piece : s->item.last;
    const Token *end = omits_body ? s->item.brace + 1 : last + 1;
    s->words.count = 0;
    for (const Piece *piece = s->item.first;; piece = piece->needs) {
        if (piece != s->item.first)
            VEC_PUSH(unit->arena, s->words,
                     (Word){(const char *)&piece->moment, .kind = WORD_MOMENT});
        if (piece->kind == PIECE_CODE)
            words_add_tokens(&unit->names, &s->words, piece->source->text, piece->first,
                             piece == final ? end : piece->end);
        if (piece == final) break;
    }
    if (omits_body)
        words_add_tokens(&unit->names, &s->words, s->item.last->source->text, last, last + 1);
    unit->macros.steps += s->words.count;
}

/* Whether the item ends with this token, in every reading. */
static bool ends_with(Splitter *s, const Token *token) {
    Unit *unit = s->unit;
    Expander *expander = &unit->expander;
    bool is_closer = token->symbol == ';' || token->symbol == '}';
    bool trusts_brackets = !unit->macros.has_unbalanced;
    bool is_whole = true, awaits_body = false;
    s->declared.names.count = s->declared.tags.count = 0;
    s->declared.must_stay = false;
    bool is_readable = !s->item.is_tangled && s->item.last->branch == s->item.first->branch;
    if (is_readable) {
        gather(s, token);
        expander_start(expander, s->words, s->item.first->moment, FOR_CODE);
        while (expander_next(expander)) {
            DeclarationEnd end = declaration_read(unit->arena, expander->reading, &s->declared);
            is_whole &= end == DECLARATION_WHOLE;
            awaits_body |= end == DECLARATION_AWAITS_BODY;
            s->is_lost |= end == DECLARATION_ASTRAY;
        }
        is_readable = expander->outcome == EXPANDED;
    }
    s->is_lost |=
        unit->macros.steps >= MAX_STEPS || (!is_readable && !trusts_brackets && is_closer);
    if (is_readable && is_whole) return true;
    s->declared.must_stay = true;
    return is_readable ? token->symbol == ';' && !awaits_body && trusts_brackets : is_closer;
}

/* For a token outside all brackets. A macro can stand for whole declarations, semicolon and all. */
static bool may_end_with(Splitter *s, const Piece *piece, const Token *token) {
    s->item.has_value = token->symbol == '=' || (s->item.has_value && token->symbol != ';');
    if (token->symbol == ';' || token->symbol == '}') return true;
    if (s->item.has_value) return false;
    const Name *name = names_of_token(&s->unit->names, piece->source->text, token);
    s->item.has_macro |= name && (name->macro || str_is(name->text, "_Pragma"));
    int next = token + 1 < piece->end ? token[1].symbol : 0;
    if (next == '(' || next == ';' || next == '{') return false;
    return name ? name->macro != NULL : token->symbol == ')' && s->item.has_macro;
}

static void cut(Splitter *s, Piece *piece, const Token *end) {
    if (end < piece->end && end->symbol == ';') end++;
    if (end == piece->end) return;
    Piece *rest = arena_alloc(s->unit->arena, sizeof *rest);
    *rest = *piece;
    rest->first = piece->end = end;
    piece->next = rest;
}

/* Takes the piece as far as the end of the item, and leaves the rest as the next piece. */
static void follow_code(Splitter *s, Piece *piece) {
    if (!s->at.is_open && piece->first->symbol == '{') s->is_lost = true;
    join(s, piece);
    for (const Token *token = piece->first; token < piece->end && !s->is_lost; token++) {
        if (!s->at.depth && token->symbol == '{') {
            s->item.brace = token;
            s->item.brace_piece = piece;
        }
        int depth = s->at.depth + symbol_nesting(token->symbol);
        while (depth > 0 && token + 1 < piece->end) depth += symbol_nesting((++token)->symbol);
        s->is_lost |= depth < 0 && !s->unit->macros.has_unbalanced;
        s->at.depth = depth < 0 ? 0 : depth;
        if (!s->at.depth && may_end_with(s, piece, token) && ends_with(s, token)) {
            cut(s, piece, token + 1);
            finish(s);
            return;
        }
    }
}

static void merge(Position *into, Position other) {
    if (other.depth > into->depth) into->depth = other.depth;
    into->is_open |= other.is_open;
}

static void follow_conditional(Splitter *s, const Piece *piece) {
    Truth condition = piece->kind == PIECE_ENDIF ? NO : piece->detail->condition;
    if (piece->kind == PIECE_IF) VEC_PUSH(s->unit->arena, s->nests, (Nest){.before = s->at});
    if (!s->nests.count) return;
    Nest *nest = &s->nests.at[s->nests.count - 1];
    if (nest->is_live) merge(&nest->after, s->at);
    s->item.is_tangled |= s->item.first && condition == MAYBE && !s->at.depth;
    nest->is_live = condition != NO;
    nest->is_exhaustive |= condition == YES;
    s->at = nest->before;
    if (piece->kind != PIECE_ENDIF) return;
    if (!nest->is_exhaustive) merge(&nest->after, nest->before);
    s->at = nest->after;
    s->nests.count--;
}

/* One that speaks of the next statement or declaration belongs to it. */
static void follow_pragma(Splitter *s, Piece *piece) {
    const Token *operand = directive_operand(piece->detail->directive);
    s->words.count = 0;
    words_add_tokens(&s->unit->names, &s->words, piece->source->text, operand, piece->end);
    bool is_attached =
        operand < piece->end &&
        pragma_is_attached(words_spell(s->unit->arena, s->words.at, s->words.at + s->words.count));
    if (is_attached && s->item.first && s->at.depth)
        join(s, piece);
    else if (is_attached || s->item.first)
        s->item.must_stay = true;
}

bool split_declarations(Unit *unit) {
    Splitter s = {.unit = unit};
    const Piece *stop = unit->pieces; /* from here on, all the code is the solution's */
    for (const Piece *piece = unit->pieces; piece; piece = piece->next)
        if (piece->kind == PIECE_CODE && !piece->is_solution) stop = piece->next;
    for (Piece *piece = unit->pieces; piece != stop && !s.is_lost; piece = piece->next) {
        switch (piece->kind) {
        case PIECE_CODE: follow_code(&s, piece); break;
        case PIECE_IF:
        case PIECE_ELSE:
        case PIECE_ENDIF: follow_conditional(&s, piece); break;
        case PIECE_PRAGMA: follow_pragma(&s, piece); break;
        case PIECE_DIRECTIVE: s.item.must_stay |= s.item.first != NULL; break;
        default: break;
        }
    }
    s.item.must_stay = true;
    if (s.item.first) finish(&s);
    return !s.is_lost;
}
