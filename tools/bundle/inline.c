/* The walk goes through a file from directive to directive. The code between two directives becomes
   one piece, and so does each directive. #define and #undef update the macros. branch.c follows a
   conditional and include.c an #include; both come back here for the text inside. */
#include "bundle/inline.h"

#include "bundle/bounds.h"
#include "bundle/platform.h"
#include "bundle/walk.h"

static void follow_definition(Walker *walker) {
    SourcePiece *piece = walk_add_directive(walker, PIECE_DIRECTIVE);
    piece->name = macros_follow(&walker->unit->macros, piece->source, walker->here.directive);
    if (piece->name) piece->kind = PIECE_MACRO;
}

/* The piece becomes a #define later, if some include needs a guard in its place. */
static void mark_once(TranslationUnit *unit, SourcePiece *piece) {
    const char *flag = str_format(unit->arena, "OJPACK_ONCE_%zu", piece->source->index);
    piece->name = piece->source->once = names_intern(&unit->names, str_from(flag));
    macros_set_flag(&unit->macros, piece->name);
}

static void follow_pragma(Walker *walker) {
    TranslationUnit *unit = walker->unit;
    Lexemes words = walk_read_operand(walker);
    bool is_once = words.count && lexeme_is(&words.at[0], "once");
    bool is_for_headers = is_once || (words.count > 1 && lexeme_is(&words.at[1], "system_header"));
    SourcePiece *piece = walk_add_directive(
        walker, is_for_headers && walker->here.parent ? PIECE_REMOVED : PIECE_PRAGMA);
    if (is_once) mark_once(unit, piece);
    if (words.count > 2 && lexeme_is(&words.at[0], "pop_macro") && words.at[2].kind == TOKEN_STRING)
        macros_pop(&unit->macros, names_intern(&unit->names, lexeme_unquoted(&words.at[2])));
}

static void add_code(Walker *walker, const Token *first, const Token *end) {
    enum { ONCE_TOKENS = 4 };
    Str text = walker->here.file.source->text;
    if (end - first >= ONCE_TOKENS && str_is(token_text(text, first), "_Pragma") &&
        str_is(token_text(text, first + 2), "\"once\"") &&
        first[ONCE_TOKENS].flags & TOKEN_STARTS_LINE) {
        mark_once(walker->unit, walk_add_piece(walker, PIECE_REMOVED, first, first + ONCE_TOKENS));
        first += ONCE_TOKENS;
    }
    if (first < end) walk_add_piece(walker, PIECE_CODE, first, end);
}

static bool follow_directive(Walker *walker) {
    const Directive *directive = walker->here.directive;
    if (directive->kind == DIRECTIVE_INCLUDE) return walk_include(walker);
    if (directive->kind == DIRECTIVE_IF && !walker->here.file.source->syntax_error)
        return walk_conditional(walker);
    if (directive->kind == DIRECTIVE_DEFINE || directive->kind == DIRECTIVE_UNDEF)
        follow_definition(walker);
    else if (directive->kind == DIRECTIVE_PRAGMA)
        follow_pragma(walker);
    else
        walk_add_directive(walker, PIECE_DIRECTIVE);
    walker->unit->has_unknown_code |= str_is(directive->keyword, "import");
    return true;
}

bool walk_branch(Walker *walker) {
    const Directive *closer = walker->here.directive->closer;
    for (;;) {
        if (walker->unit->macros.steps >= MAX_STEPS)
            return walk_fail(
                walker, "includes, conditionals and macros take more than the limit of %d steps",
                MAX_STEPS);
        const Token *code = walker->here.directive->end;
        walker->here.directive++;
        add_code(walker, code, walker->here.directive->hash);
        if (walker->here.directive == closer) return true;
        if (!follow_directive(walker)) return false;
    }
}

static bool is_within_limits(Walker *walker, const SourceFile *source, int depth) {
    walker->bytes += source->text.size;
    walker->tokens += source->tokens.count;
    walker->directives += source->directives.count - 2;
    if (depth > MAX_INCLUDE_DEPTH)
        return walk_fail(walker, "includes nest deeper than the limit of %d; is a guard missing?",
                         MAX_INCLUDE_DEPTH);
    if (walker->bytes > MAX_INLINED_BYTES)
        return walk_fail(walker, "the bundle grows past the limit of %d MB",
                         MAX_INLINED_BYTES >> 20);
    if (walker->tokens > MAX_TOKENS || walker->directives > MAX_DIRECTIVES)
        return walk_fail(walker, "the bundle grows past the limit of %d tokens or %d directives",
                         MAX_TOKENS, MAX_DIRECTIVES);
    return true;
}

static bool walk_current_file(Walker *walker) {
    /* We assume that a guard is undefined until the sources define it. */
    Name *guard = walker->here.file.source->guard;
    if (guard && !platform_knows_name(guard)) macros_make_internal(&walker->unit->macros, guard);
    walk_add_directive(walker, PIECE_ENTER);
    if (!walk_branch(walker)) return false;
    walk_add_directive(walker, PIECE_LEAVE);
    return true;
}

bool walk_file(Walker *walker, FoundFile file) {
    Inclusion parent = walker->here;
    int depth = parent.depth + !file.source->fixed_line;
    if (!is_within_limits(walker, file.source, depth)) return false;
    walker->here = (Inclusion){file, &parent, file.source->directives.at, depth};
    bool ok = walk_current_file(walker);
    walker->here = parent;
    return ok;
}

bool walk_generated(Walker *walker, Str text) {
    FoundFile file = walker->here.file;
    file.source = source_from_text(&walker->unit->names, text, walker->unit->macros.dialect);
    file.source->index = walker->here.file.source->index;
    file.source->fixed_line = walk_line(&walker->here);
    return walk_file(walker, file);
}

/* Adds the definitions of OJPACK_ONCE_ and OJPACK_WHICH_ macros. This comes after the walk, because
   only then do we know which of them some include tests. */
static void define_own_macros(TranslationUnit *unit) {
    for (SourcePiece *piece = unit->pieces; piece; piece = piece->next) {
        if (piece->source->tests_once && piece->name == piece->source->once) {
            piece->kind = PIECE_MACRO;
            piece->replacement = str_format(unit->arena, "#define %s", piece->name->text.data);
        } else if (piece_macro(piece) && piece->name->macro->is_selected) {
            const char *selector = include_selector(unit->arena, piece->name);
            Str written = {piece->source->text.data + piece->first->start,
                           piece->end[-1].end - piece->first->start};
            piece->replacement = str_format(unit->arena, "#undef %s\n#define %s %u\n%.*s", selector,
                                            selector, piece_macro(piece)->number, STR_ARG(written));
        }
    }
}

bool inline_headers(Arena *arena, const char *path, bool is_cxx, const BundleOptions *options,
                    TranslationUnit *unit, Error *error) {
    *unit = (TranslationUnit){arena, options, names_new(arena, platform_names()),
                              names_new(arena, nullptr), .expander.macros = &unit->macros};
    macros_start(&unit->macros, &unit->names, flags_read(arena, is_cxx, options->compiler_flags));
    Walker walker = {unit, error, .tail = &unit->pieces};
    if (!finder_read_solution(unit, path, &walker.here.file, error)) return false;
    const SourceFile *solution = walker.here.file.source;
    walker.here.directive = solution->directives.at;
    /* After a syntax error we follow no conditional and keep everything. The compiler reports it.
     */
    unit->has_unknown_code = solution->syntax_error;
    if (solution->syntax_error) unit->macros.judge_reaches_here = MAYBE;
    if (!is_within_limits(&walker, solution, 0) || !walk_current_file(&walker)) return false;
    define_own_macros(unit);
    return true;
}
