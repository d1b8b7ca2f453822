#include "bundle/inline.h"

#include "bundle/bounds.h"
#include "bundle/branch.h"
#include "bundle/include.h"
#include "bundle/platform.h"

static bool walk_file(Walker *walker, Found file, const Visit *parent);

static void follow_definition(Walker *walker, const Visit *visit) {
    Unit *unit = walker->unit;
    Name *name = directive_name(&unit->names, visit->file.source, visit->directive);
    Detail *detail =
        walk_add_directive(walker, visit, name ? PIECE_MACRO : PIECE_DIRECTIVE)->detail;
    detail->name = name;
    if (name && visit->directive->kind == DIRECTIVE_DEFINE)
        macros_define(&unit->macros, name, visit->file.source, visit->directive);
    else if (name)
        macros_undefine(&unit->macros, name);
}

/* The piece becomes a #define later, if some include needs a guard in its place. */
static void mark_once(Walker *walker, Source *source, Piece *piece) {
    Unit *unit = walker->unit;
    PragmaOnce *once = source->once;
    if (!once->flag)
        once->flag = names_intern(
            &unit->names, str_from(str_format(unit->arena, "OJPACK_ONCE_%zu", source->index)));
    if (!piece->detail) piece->detail = ARENA_NEW(unit->arena, Detail, 1);
    piece->detail->name = once->flag;
    macros_raise_flag(&unit->macros, once->flag);
}

static void follow_pragma(Walker *walker, const Visit *visit) {
    Unit *unit = walker->unit;
    walk_read_operand(walker, visit);
    const Word *words = walker->words.at;
    size_t count = walker->words.count;
    bool is_once = count && word_is(words, "once");
    bool is_for_headers = is_once || (count > 1 && word_is(words + 1, "system_header"));
    Piece *piece = walk_add_directive(walker, visit,
                                      is_for_headers && visit->parent ? PIECE_GONE : PIECE_PRAGMA);
    if (is_once) mark_once(walker, visit->file.source, piece);
    if (count < 3 || words[2].kind != TOKEN_STRING || words[2].size < 3) return;
    Name *name = names_intern(&unit->names, (Str){words[2].data + 1, words[2].size - 2});
    if (word_is(words, "push_macro")) macros_push(&unit->macros, name);
    if (word_is(words, "pop_macro")) macros_pop(&unit->macros, name);
}

static void add_code(Walker *walker, const Visit *visit, const Token *first, const Token *end) {
    enum { ONCE_TOKENS = 4 };
    Source *source = visit->file.source;
    if (end - first >= ONCE_TOKENS && str_is(token_text(source->text, first), "_Pragma") &&
        str_is(token_text(source->text, first + 2), "\"once\"") &&
        first[ONCE_TOKENS].flags & TOKEN_STARTS_LINE) {
        mark_once(walker, source,
                  walk_add_piece(walker, visit, PIECE_GONE, first, first + ONCE_TOKENS));
        first += ONCE_TOKENS;
    }
    if (first < end) walk_add_piece(walker, visit, PIECE_CODE, first, end);
}

/* The directive that ends the branch which `opener` begins, or `end`. */
static const Directive *skip_branch(const Directive *opener, const Directive *end) {
    const Directive *directive = opener + 1;
    for (size_t depth = 0; directive < end; directive++) {
        if (directive->kind == DIRECTIVE_IF)
            depth++;
        else if (directive->kind <= DIRECTIVE_ENDIF && !depth)
            break;
        else if (directive->kind == DIRECTIVE_ENDIF)
            depth--;
    }
    return directive;
}

static bool follow_include(Walker *walker, const Visit *visit) {
    Found next = {0};
    return include_resolve(walker, visit, &next) &&
           (!next.source || walk_file(walker, next, visit));
}

static bool follow(Walker *walker, const Visit *visit, bool *skips) {
    switch (visit->directive->kind) {
    case DIRECTIVE_DEFINE:
    case DIRECTIVE_UNDEF: follow_definition(walker, visit); return true;
    case DIRECTIVE_INCLUDE: return follow_include(walker, visit);
    case DIRECTIVE_PRAGMA: follow_pragma(walker, visit); return true;
    case DIRECTIVE_OTHER:
        walk_add_directive(walker, visit, PIECE_DIRECTIVE);
        walker->unit->is_opaque |= str_is(visit->directive->keyword, "import");
        return true;
    default: return branch_follow(walker, visit, skips);
    }
}

static bool walk_tokens(Walker *walker, Visit *visit) {
    const Source *source = visit->file.source;
    const Token *done = source->tokens.at, *last = done + source->tokens.count;
    for (size_t i = 0; i < source->directives.count; i++) {
        Directive *directive = visit->directive = &source->directives.at[i];
        const Directive *end = source->directives.at + source->directives.count;
        add_code(walker, visit, done, directive->hash);
        done = directive->end;
        bool skips = false;
        if (!follow(walker, visit, &skips)) return false;
        if (walker->unit->macros.steps >= MAX_STEPS)
            return walk_fail(
                walker, visit,
                "includes, conditionals and macros take more than the limit of %d steps",
                MAX_STEPS);
        if (!skips) continue;
        const Directive *closer = skip_branch(directive, end);
        i += closer - directive - 1;
        done = closer < end ? closer->hash : last;
        if (directive->end < done)
            walk_add_piece(walker, visit, PIECE_SKIPPED, directive->end, done);
    }
    add_code(walker, visit, done, last);
    return true;
}

static bool is_within_limits(Walker *walker, const Visit *visit) {
    const Visit *blamed = visit->parent ? visit->parent : visit;
    walker->bytes += visit->file.source->text.size;
    walker->tokens += visit->file.source->tokens.count;
    walker->directives += visit->file.source->directives.count;
    if (visit->depth > MAX_INCLUDE_DEPTH)
        return walk_fail(walker, blamed,
                         "includes nest deeper than the limit of %d; is a guard missing?",
                         MAX_INCLUDE_DEPTH);
    if (walker->bytes > MAX_INLINED_BYTES)
        return walk_fail(walker, blamed, "the bundle grows past the limit of %d MB",
                         MAX_INLINED_BYTES >> 20);
    if (walker->tokens > MAX_TOKENS || walker->directives > MAX_DIRECTIVES)
        return walk_fail(walker, blamed,
                         "the bundle grows past the limit of %d tokens or %d directives",
                         MAX_TOKENS, MAX_DIRECTIVES);
    return true;
}

static bool walk_file(Walker *walker, Found file, const Visit *parent) {
    Source *source = file.source;
    Visit visit = {file, parent, NULL, parent ? parent->depth + !source->fixed_line : 0,
                   walker->conditionals.count};
    if (!is_within_limits(walker, &visit)) return false;
    const Token *first = source->tokens.at, *last = first + source->tokens.count;
    walk_add_piece(walker, &visit, PIECE_ENTER, first, first);
    source->times_open++;
    if (!walk_tokens(walker, &visit)) return false;
    source->times_open--;
    walk_add_piece(walker, &visit, PIECE_LEAVE, last, last);
    return true;
}

/* Only now is it known which of the bundler's own macros some include asks about. */
static void define_own_macros(Unit *unit) {
    for (Piece *piece = unit->pieces; piece; piece = piece->next) {
        Detail *detail = piece->detail;
        if (!detail || !detail->name) continue;
        if (piece->kind != PIECE_MACRO && piece->source->once->is_tested) {
            piece->kind = PIECE_MACRO;
            detail->replacement = str_format(unit->arena, "#define %s", detail->name->text.data);
        } else if (piece_macro(piece) && detail->name->macro->is_selected) {
            const char *selector = include_selector(unit, detail->name)->text.data;
            Str written = {piece->source->text.data + piece->first->start,
                           piece->end[-1].end - piece->first->start};
            detail->replacement =
                str_format(unit->arena, "#undef %s\n#define %s %u\n%.*s", selector, selector,
                           piece_macro(piece)->number, STR_ARG(written));
        }
    }
}

bool inline_headers(Arena *arena, const char *path, bool is_cxx, const BundleOptions *options,
                    Unit *unit, Error *error) {
    *unit =
        (Unit){.arena = arena, .names = names_new(arena, 2048), .expander.macros = &unit->macros};
    platform_add_names(&unit->names);
    macros_start(&unit->macros, &unit->names, is_cxx, options->compiler_flags);
    Walker walker = {unit, finder_new(unit, options), error, .tail = &unit->pieces,
                     .inner_expander.macros = &unit->macros};
    Found solution;
    if (!finder_read_solution(&walker.finder, path, &solution, error)) return false;
    /* The compiler reports such a fault better than we could, once it gets the text as it is. */
    unit->is_opaque = solution.source->fault;
    if (!walk_file(&walker, solution, NULL)) return false;
    define_own_macros(unit);
    return true;
}
