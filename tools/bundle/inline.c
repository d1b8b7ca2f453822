/* The walk goes through a file from directive to directive. The code between two directives becomes
   one piece, and so does each directive. #define and #undef update the macros. branch.c follows the
   conditionals. include.c resolves each #include, and the walk then enters the file that it
   returns. */
#include "bundle/inline.h"

#include "bundle/bounds.h"
#include "bundle/branch.h"
#include "bundle/include.h"
#include "bundle/platform.h"

static bool walk_file(Walker *walker, FoundFile file, const Inclusion *parent);

static void follow_definition(Walker *walker, const Inclusion *inclusion) {
    TranslationUnit *unit = walker->unit;
    Name *name = directive_name(&unit->names, inclusion->file.source, inclusion->directive);
    DirectiveInfo *info =
        walk_add_directive(walker, inclusion, name ? PIECE_MACRO : PIECE_DIRECTIVE)->info;
    info->name = name;
    if (name && inclusion->directive->kind == DIRECTIVE_DEFINE)
        macros_define(&unit->macros, name, inclusion->file.source, inclusion->directive);
    else if (name)
        macros_undefine(&unit->macros, name);
}

/* The piece becomes a #define later, if some include needs a guard in its place. */
static void mark_once(Walker *walker, SourceFile *source, SourcePiece *piece) {
    TranslationUnit *unit = walker->unit;
    PragmaOnce *once = source->once;
    if (!once->flag)
        once->flag = names_intern(
            &unit->names, str_from(str_format(unit->arena, "OJPACK_ONCE_%zu", source->index)));
    if (!piece->info) piece->info = ARENA_NEW(unit->arena, DirectiveInfo, 1);
    piece->info->name = once->flag;
    macros_set_flag(&unit->macros, once->flag);
}

static void follow_pragma(Walker *walker, const Inclusion *inclusion) {
    TranslationUnit *unit = walker->unit;
    walk_read_operand(walker, inclusion);
    const Lexeme *lexemes = walker->lexemes.at;
    size_t count = walker->lexemes.count;
    bool is_once = count && lexeme_is(lexemes, "once");
    bool is_for_headers = is_once || (count > 1 && lexeme_is(lexemes + 1, "system_header"));
    SourcePiece *piece = walk_add_directive(
        walker, inclusion, is_for_headers && inclusion->parent ? PIECE_REMOVED : PIECE_PRAGMA);
    if (is_once) mark_once(walker, inclusion->file.source, piece);
    if (count < 3 || lexemes[2].kind != TOKEN_STRING || lexemes[2].size < 3) return;
    Name *name = names_intern(&unit->names, (Str){lexemes[2].data + 1, lexemes[2].size - 2});
    if (lexeme_is(lexemes, "push_macro")) macros_push(&unit->macros, name);
    if (lexeme_is(lexemes, "pop_macro")) macros_pop(&unit->macros, name);
}

static void add_code(Walker *walker, const Inclusion *inclusion, const Token *first,
                     const Token *end) {
    enum { ONCE_TOKENS = 4 };
    SourceFile *source = inclusion->file.source;
    if (end - first >= ONCE_TOKENS && str_is(token_text(source->text, first), "_Pragma") &&
        str_is(token_text(source->text, first + 2), "\"once\"") &&
        first[ONCE_TOKENS].flags & TOKEN_STARTS_LINE) {
        mark_once(walker, source,
                  walk_add_piece(walker, inclusion, PIECE_REMOVED, first, first + ONCE_TOKENS));
        first += ONCE_TOKENS;
    }
    if (first < end) walk_add_piece(walker, inclusion, PIECE_CODE, first, end);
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

static bool follow_include(Walker *walker, const Inclusion *inclusion) {
    FoundFile next = {0};
    return include_resolve(walker, inclusion, &next) &&
           (!next.source || walk_file(walker, next, inclusion));
}

static bool follow(Walker *walker, const Inclusion *inclusion, bool *skips) {
    switch (inclusion->directive->kind) {
    case DIRECTIVE_DEFINE:
    case DIRECTIVE_UNDEF: follow_definition(walker, inclusion); return true;
    case DIRECTIVE_INCLUDE: return follow_include(walker, inclusion);
    case DIRECTIVE_PRAGMA: follow_pragma(walker, inclusion); return true;
    case DIRECTIVE_OTHER:
        walk_add_directive(walker, inclusion, PIECE_DIRECTIVE);
        walker->unit->has_unknown_code |= str_is(inclusion->directive->keyword, "import");
        return true;
    default: return branch_follow(walker, inclusion, skips);
    }
}

static bool walk_tokens(Walker *walker, Inclusion *inclusion) {
    const SourceFile *source = inclusion->file.source;
    const Token *done = source->tokens.at, *last = done + source->tokens.count;
    for (size_t i = 0; i < source->directives.count; i++) {
        Directive *directive = inclusion->directive = &source->directives.at[i];
        const Directive *end = source->directives.at + source->directives.count;
        add_code(walker, inclusion, done, directive->hash);
        done = directive->end;
        bool skips = false;
        if (!follow(walker, inclusion, &skips)) return false;
        if (walker->unit->macros.steps >= MAX_STEPS)
            return walk_fail(
                walker, inclusion,
                "includes, conditionals and macros take more than the limit of %d steps",
                MAX_STEPS);
        if (!skips) continue;
        const Directive *closer = skip_branch(directive, end);
        i += closer - directive - 1;
        done = closer < end ? closer->hash : last;
        if (directive->end < done)
            walk_add_piece(walker, inclusion, PIECE_SKIPPED, directive->end, done);
    }
    add_code(walker, inclusion, done, last);
    return true;
}

static bool is_within_limits(Walker *walker, const Inclusion *inclusion) {
    const Inclusion *blamed = inclusion->parent ? inclusion->parent : inclusion;
    walker->bytes += inclusion->file.source->text.size;
    walker->tokens += inclusion->file.source->tokens.count;
    walker->directives += inclusion->file.source->directives.count;
    if (inclusion->depth > MAX_INCLUDE_DEPTH)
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

static bool walk_file(Walker *walker, FoundFile file, const Inclusion *parent) {
    SourceFile *source = file.source;
    Inclusion inclusion = {file, parent, NULL, parent ? parent->depth + !source->fixed_line : 0,
                           walker->conditionals.count};
    if (!is_within_limits(walker, &inclusion)) return false;
    const Token *first = source->tokens.at, *last = first + source->tokens.count;
    walk_add_piece(walker, &inclusion, PIECE_ENTER, first, first);
    source->times_open++;
    if (!walk_tokens(walker, &inclusion)) return false;
    source->times_open--;
    walk_add_piece(walker, &inclusion, PIECE_LEAVE, last, last);
    return true;
}

/* Adds the definitions of OJPACK_ONCE_ and OJPACK_WHICH_ macros. This comes after the walk, because
   only then do we know which of them some include tests. */
static void define_own_macros(TranslationUnit *unit) {
    for (SourcePiece *piece = unit->pieces; piece; piece = piece->next) {
        DirectiveInfo *info = piece->info;
        if (!info || !info->name) continue;
        if (piece->kind != PIECE_MACRO && piece->source->once->is_tested) {
            piece->kind = PIECE_MACRO;
            info->replacement = str_format(unit->arena, "#define %s", info->name->text.data);
        } else if (piece_macro(piece) && info->name->macro->is_selected) {
            const char *selector = include_selector(unit, info->name)->text.data;
            Str written = {piece->source->text.data + piece->first->start,
                           piece->end[-1].end - piece->first->start};
            info->replacement = str_format(unit->arena, "#undef %s\n#define %s %u\n%.*s", selector,
                                           selector, piece_macro(piece)->number, STR_ARG(written));
        }
    }
}

bool inline_headers(Arena *arena, const char *path, bool is_cxx, const BundleOptions *options,
                    TranslationUnit *unit, Error *error) {
    *unit = (TranslationUnit){
        .arena = arena, .names = names_new(arena, 2048), .expander.macros = &unit->macros};
    platform_add_names(&unit->names);
    macros_start(&unit->macros, &unit->names, flags_read(arena, is_cxx, options->compiler_flags));
    Walker walker = {unit, finder_new(unit, options), error, .tail = &unit->pieces,
                     .inner_expander.macros = &unit->macros};
    FoundFile solution;
    if (!finder_read_solution(&walker.finder, path, &solution, error)) return false;
    /* After a syntax error we keep everything, and the compiler reports the error. */
    unit->has_unknown_code = solution.source->syntax_error;
    if (!walk_file(&walker, solution, NULL)) return false;
    define_own_macros(unit);
    return true;
}
