/* The splitter follows the bracket depth through the code pieces. At depth 0, a semicolon, a
   closing brace or a macro may end a declaration. There it expands the text so far, and asks
   declaration.c whether that is complete. If so, it cuts the piece and records the declared names.

   A declaration may span several pieces, when directives stand inside it. Each branch of a
   conditional starts at the same depth. If the branches give a declaration different shapes, we do
   not parse it, and it must stay. */
#include "bundle/split.h"

#include "bundle/bounds.h"
#include "bundle/declaration.h"

typedef struct {
    int depth;    /* of brackets; the greatest, if branches disagree */
    bool is_open; /* inside a declaration */
} SplitState;

typedef struct {
    SplitState before, after;
    bool is_live, is_exhaustive; /* the current branch may be taken; some branch surely is */
} SplitConditional;

typedef struct {
    SourcePiece *first, *last;
    const SourcePiece *brace_piece;
    const Token *brace;    /* the latest { at depth 0 */
    bool varies_by_branch; /* conditionals give it more than one shape */
    bool must_stay, has_macro, has_value;
} PendingDeclaration;

typedef struct {
    TranslationUnit *unit;
    SplitState at;
    VEC(SplitConditional) conditionals;
    PendingDeclaration pending;
    bool has_failed;
    Lexemes lexemes;
    Declared declared;
} Splitter;

void definer_add(Arena *arena, Name *name, SourcePiece *piece) {
    Definer *definer = arena_alloc(arena, sizeof *definer);
    *definer = (Definer){piece, name->definers};
    name->definers = definer;
}

static void join(Splitter *s, SourcePiece *piece) {
    if (s->pending.first) {
        s->pending.last->needs = piece;
    } else {
        s->pending.first = piece;
        s->pending.varies_by_branch = s->at.is_open;
    }
    s->pending.last = piece;
    s->at.is_open = true;
}

static void finish(Splitter *s) {
    SourcePiece *first = s->pending.first;
    const Declared *declared = &s->declared;
    if (s->pending.last != first) s->pending.last->needs = first;
    first->is_kept = s->pending.must_stay || declared->must_stay ||
                     (!declared->names.count && !declared->tags.count);
    VEC_EACH (name, declared->names) {
        definer_add(s->unit->arena, *name, first);
        (*name)->is_declared |= !first->branch;
    }
    VEC_EACH (tag, declared->tags) {
        definer_add(s->unit->arena, *tag, first);
        (*tag)->is_known_tag |= !first->branch;
    }
    s->pending = (PendingDeclaration){};
    s->at.is_open = false;
}

/* Collects the pending declaration's lexemes up to `last`. A body at the end is left empty, because
   it declares nothing at file scope. */
static void gather(Splitter *s, const Token *last) {
    TranslationUnit *unit = s->unit;
    bool omits_body = last->symbol == '}' && s->pending.brace && !unit->macros.has_unbalanced_macro;
    const SourcePiece *final = omits_body ? s->pending.brace_piece : s->pending.last;
    const Token *end = omits_body ? s->pending.brace + 1 : last + 1;
    s->lexemes.count = 0;
    for (const SourcePiece *piece = s->pending.first;; piece = piece->needs) {
        if (piece != s->pending.first)
            VEC_PUSH(unit->arena, s->lexemes,
                     (Lexeme){(const char *)&piece->version, .kind = LEXEME_VERSION});
        if (piece->kind == PIECE_CODE)
            lexemes_add_tokens(&unit->names, &s->lexemes, piece->source->text, piece->first,
                               piece == final ? end : piece->end);
        if (piece == final) break;
    }
    if (omits_body)
        lexemes_add_tokens(&unit->names, &s->lexemes, s->pending.last->source->text, last,
                           last + 1);
    unit->macros.steps += s->lexemes.count;
}

/* Whether the pending declaration ends with this token, in every expansion. */
static bool ends_with(Splitter *s, const Token *token) {
    TranslationUnit *unit = s->unit;
    Expander *expander = &unit->expander;
    bool is_closer = token->symbol == ';' || token->symbol == '}';
    bool trusts_brackets = !unit->macros.has_unbalanced_macro;
    bool is_whole = true, awaits_body = false;
    s->declared.names.count = s->declared.tags.count = 0;
    s->declared.must_stay = false;
    bool is_readable =
        !s->pending.varies_by_branch && s->pending.last->branch == s->pending.first->branch;
    if (is_readable) {
        gather(s, token);
        expander_start(expander, s->lexemes, s->pending.first->version, FOR_CODE);
        while (expander_next(expander)) {
            DeclarationEnd end = declaration_read(unit->arena, expander->expansion, &s->declared);
            is_whole &= end == DECLARATION_WHOLE;
            awaits_body |= end == DECLARATION_AWAITS_BODY;
            s->has_failed |= end == DECLARATION_STRAY_BRACE;
        }
        is_readable = expander->status == EXPAND_OK;
    }
    s->has_failed |=
        unit->macros.steps >= MAX_STEPS || (!is_readable && !trusts_brackets && is_closer);
    if (is_readable && is_whole) return true;
    s->declared.must_stay = true;
    return is_readable ? token->symbol == ';' && !awaits_body && trusts_brackets : is_closer;
}

/* A quick test for a token outside all brackets. A macro can end a declaration too, since it may
   hold the semicolon. */
static bool may_end_with(Splitter *s, const SourcePiece *piece, const Token *token) {
    s->pending.has_value = token->symbol == '=' || (s->pending.has_value && token->symbol != ';');
    if (token->symbol == ';' || token->symbol == '}') return true;
    if (s->pending.has_value) return false;
    const Name *name = names_of_token(&s->unit->names, piece->source->text, token);
    s->pending.has_macro |= name && (name->macro || str_is(name->text, "_Pragma"));
    int next = token + 1 < piece->end ? token[1].symbol : 0;
    if (next == '(' || next == ';' || next == '{') return false;
    return name ? name->macro != nullptr : token->symbol == ')' && s->pending.has_macro;
}

static void cut(Splitter *s, SourcePiece *piece, const Token *end) {
    if (end < piece->end && end->symbol == ';') end++;
    if (end == piece->end) return;
    SourcePiece *rest = arena_alloc(s->unit->arena, sizeof *rest);
    *rest = *piece;
    rest->first = piece->end = end;
    piece->next = rest;
}

/* Reads the piece up to the end of the pending declaration, and cuts the rest into a new piece. */
static void follow_code(Splitter *s, SourcePiece *piece) {
    if (!s->at.is_open && piece->first->symbol == '{') s->has_failed = true;
    join(s, piece);
    for (const Token *token = piece->first; token < piece->end && !s->has_failed; token++) {
        if (!s->at.depth && token->symbol == '{') {
            s->pending.brace = token;
            s->pending.brace_piece = piece;
        }
        int depth = s->at.depth + symbol_nesting(token->symbol);
        while (depth > 0 && token + 1 < piece->end) depth += symbol_nesting((++token)->symbol);
        s->has_failed |= depth < 0 && !s->unit->macros.has_unbalanced_macro;
        s->at.depth = depth < 0 ? 0 : depth;
        if (!s->at.depth && may_end_with(s, piece, token) && ends_with(s, token)) {
            cut(s, piece, token + 1);
            finish(s);
            return;
        }
    }
}

static void merge(SplitState *into, SplitState other) {
    if (other.depth > into->depth) into->depth = other.depth;
    into->is_open |= other.is_open;
}

static void follow_conditional(Splitter *s, const SourcePiece *piece) {
    Truth condition = piece->condition;
    if (piece->kind == PIECE_IF)
        VEC_PUSH(s->unit->arena, s->conditionals, (SplitConditional){.before = s->at});
    if (!s->conditionals.count) return;
    SplitConditional *conditional = &s->conditionals.at[s->conditionals.count - 1];
    if (conditional->is_live) merge(&conditional->after, s->at);
    s->pending.varies_by_branch |= s->pending.first && condition == MAYBE && !s->at.depth;
    conditional->is_live = condition != NO;
    conditional->is_exhaustive |= condition == YES;
    s->at = conditional->before;
    if (piece->kind != PIECE_ENDIF) return;
    if (!conditional->is_exhaustive) merge(&conditional->after, conditional->before);
    s->at = conditional->after;
    s->conditionals.count--;
}

/* A pragma about the next statement or declaration is kept or dropped together with it. */
static void follow_pragma(Splitter *s, SourcePiece *piece) {
    Lexemes operand = directive_operand(&s->unit->names, piece->source, piece->directive);
    bool is_attached = false;
    for (size_t i = 0; i < size_min(operand.count, 2); i++)
        is_attached |= pragma_is_attached(lexeme_text(&operand.at[i]));
    if (is_attached && s->pending.first && s->at.depth)
        join(s, piece);
    else if (is_attached || s->pending.first)
        s->pending.must_stay = true;
}

bool split_declarations(TranslationUnit *unit) {
    Splitter s = {.unit = unit};
    const SourcePiece *stop = unit->pieces; /* from here on, all the code is the solution's */
    for (const SourcePiece *piece = unit->pieces; piece; piece = piece->next)
        if (piece->kind == PIECE_CODE && !piece->is_solution) stop = piece->next;
    for (SourcePiece *piece = unit->pieces; piece != stop && !s.has_failed; piece = piece->next) {
        switch (piece->kind) {
        case PIECE_CODE: follow_code(&s, piece); break;
        case PIECE_IF:
        case PIECE_ELSE:
        case PIECE_ENDIF: follow_conditional(&s, piece); break;
        case PIECE_PRAGMA: follow_pragma(&s, piece); break;
        case PIECE_INCLUDE:
        case PIECE_DIRECTIVE: s.pending.must_stay |= s.pending.first != nullptr; break;
        default: break;
        }
    }
    s.pending.must_stay = true;
    if (s.pending.first) finish(&s);
    return !s.has_failed;
}
