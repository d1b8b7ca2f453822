/* Each condition is evaluated twice: for any compiler, and with the judge's flags. The result is
   YES, NO or MAYBE.

   A branch that is NO for any compiler is skipped. Every other branch is walked. From the first
   MAYBE on, the conditional is undecided: each branch starts from the same macros, and #endif
   merges what the branches defined. The judge's result only decides whether a problem in the
   branch, such as a missing header, is an error.

   __has_include and __INCLUDE_LEVEL__ are "file queries". Their answers can change when the files
   are joined, so the bundle gets the answer as a number. */
#include "bundle/branch.h"

#include "bundle/bounds.h"
#include "bundle/condition.h"
#include "bundle/platform.h"

typedef struct {
    Truth anywhere, for_judge;
} BranchTruth;

typedef enum {
    QUERY_NONE,
    QUERY_LOCAL,     /* depends on where the file is, so the bundle needs the answer */
    QUERY_FOR_JUDGE, /* stays in the bundle; we only guess the judge's answer */
} FileQueryKind;

typedef struct {
    FileQueryKind kind;
    int value;
    const Lexeme *end;
} FileQuery;

static FileQuery read_has_include(Walker *walker, const Inclusion *inclusion, const Lexeme *lexeme,
                                  const Lexeme *end) {
    TranslationUnit *unit = walker->unit;
    Lexemes operand = {(Lexeme *)lexeme + 2, end - 1 - (lexeme + 2), 0};
    Expander *expander = &walker->inner_expander;
    expander_start(expander, operand, unit->macros.now, FOR_CODE | FOR_JUDGE);
    HeaderName header;
    if (!expander_next(expander) || !header_name_read(unit->arena, expander->expansion, &header))
        return (FileQuery){QUERY_NONE, 0, NULL};
    header.is_next = lexeme_is(lexeme, "__has_include_next");
    FoundFile found;
    if (!finder_search(&walker->finder, &inclusion->file, header, &found, walker->error) ||
        found.source)
        return (FileQuery){QUERY_LOCAL, 1, end};
    bool is_standard = platform_has_header(header.name);
    return (FileQuery){is_standard || header.is_quoted ? QUERY_FOR_JUDGE : QUERY_NONE, is_standard,
                       end};
}

static FileQuery read_query(Walker *walker, const Inclusion *inclusion, const Lexeme *lexeme,
                            const Lexeme *end) {
    if (lexeme_is(lexeme, "__INCLUDE_LEVEL__"))
        return (FileQuery){inclusion->depth ? QUERY_LOCAL : QUERY_FOR_JUDGE, inclusion->depth,
                           lexeme + 1};
    bool is_query =
        (lexeme_is(lexeme, "__has_include") || lexeme_is(lexeme, "__has_include_next")) &&
        lexeme + 1 < end && lexeme[1].symbol == '(';
    end = is_query ? lexemes_skip_brackets(lexeme + 1, lexeme + size_min(end - lexeme, MAX_NESTING))
                   : NULL;
    return end ? read_has_include(walker, inclusion, lexeme, end)
               : (FileQuery){QUERY_NONE, 0, NULL};
}

/* Replaces each query of this kind with its answer. Returns whether there was any. */
static bool answer_queries(Walker *walker, const Inclusion *inclusion, Lexemes *lexemes,
                           FileQueryKind kind) {
    size_t count = 0;
    bool is_changed = false, is_operand = false;
    for (size_t i = 0; i < lexemes->count; i++) {
        Lexeme lexeme = lexemes->at[i];
        FileQuery query =
            read_query(walker, inclusion, &lexemes->at[i], lexemes->at + lexemes->count);
        if (query.kind == kind && !is_operand) {
            const char *number = str_format(walker->unit->arena, "%d", query.value);
            lexeme = (Lexeme){number, NULL, strlen(number), 0, TOKEN_NUMBER, lexeme.flags};
            i = query.end - 1 - lexemes->at;
            is_changed = true;
        }
        is_operand = lexeme_is(&lexeme, "defined") || (is_operand && lexeme.symbol == '(');
        lexemes->at[count++] = lexeme;
    }
    lexemes->count = count;
    return is_changed;
}

static void rewrite(Walker *walker, SourcePiece *piece, Lexemes lexemes) {
    Arena *arena = walker->unit->arena;
    Str condition = lexemes_spell(arena, lexemes.at, lexemes.at + lexemes.count);
    piece->info->replacement =
        str_format(arena, "#%.*s %s", STR_ARG(piece->info->directive->keyword), condition.data);
}

/* Evaluates walker->lexemes. The result is MAYBE unless all their expansions agree. */
static bool evaluate(Walker *walker, const Inclusion *inclusion, SourcePiece *piece, int view,
                     Truth *truth) {
    Expander *expander = &walker->unit->expander;
    expander_start(expander, walker->lexemes, piece->version, FOR_CONDITION | view);
    for (bool is_first = true; expander_next(expander); is_first = false) {
        Lexemes *expansion = &expander->expansion;
        if (view == FOR_JUDGE) {
            /* A local query that is still here came out of a macro. */
            if (answer_queries(walker, inclusion, expansion, QUERY_LOCAL))
                rewrite(walker, piece, *expansion);
            answer_queries(walker, inclusion, expansion, QUERY_FOR_JUDGE);
        }
        Truth one;
        if (!condition_evaluate(*expansion, &one))
            return walk_fail(walker, inclusion, "this condition nests deeper than the limit of %d",
                             MAX_NESTING);
        *truth = is_first || one == *truth ? one : MAYBE;
    }
    if (expander->status != EXPAND_OK) *truth = MAYBE;
    return expander->status != EXPAND_TOO_LARGE || expander->macros->steps >= MAX_STEPS ||
           walk_fail(walker, inclusion,
                     "macros here expand past the limit of %d tokens or %d levels", MAX_EXPANSION,
                     MAX_NESTING);
}

/* We assume that a header's guard is undefined until the source itself defines it. */
static bool is_fresh_guard(const Inclusion *inclusion, const Name *name) {
    const SourceFile *source = inclusion->file.source;
    return name == source->guard && inclusion->directive == source->directives.at &&
           macros_is_untouched(name) && !platform_knows_name(name);
}

static BranchTruth test_name(const Macros *macros, const Inclusion *inclusion, const Name *name,
                             bool wants_defined) {
    if (is_fresh_guard(inclusion, name)) return (BranchTruth){YES, YES};
    BranchTruth defined = {binding_is_defined(macros_lookup(name, macros->now)),
                           binding_is_defined(macros_lookup_for_judge(macros, name))};
    return wants_defined ? defined
                         : (BranchTruth){truth_not(defined.anywhere), truth_not(defined.for_judge)};
}

static bool test_expression(Walker *walker, const Inclusion *inclusion, SourcePiece *piece,
                            BranchTruth *answer) {
    walk_read_operand(walker, inclusion);
    if (answer_queries(walker, inclusion, &walker->lexemes, QUERY_LOCAL))
        rewrite(walker, piece, walker->lexemes);
    if (!evaluate(walker, inclusion, piece, 0, &answer->anywhere)) return false;
    return answer->anywhere != MAYBE ||
           evaluate(walker, inclusion, piece, FOR_JUDGE, &answer->for_judge);
}

static bool begin_branch(Walker *walker, const Inclusion *inclusion, OpenConditional *conditional,
                         SourcePiece *piece) {
    Macros *macros = &walker->unit->macros;
    BranchTruth answer = {YES, YES};
    bool wants_defined = false;
    Name *tested = NULL;
    if (conditional->all_failed == NO) {
        answer.anywhere = NO;
    } else if (inclusion->directive->kind != DIRECTIVE_ELSE) {
        tested = directive_tested_name(macros->names, piece->source, inclusion->directive,
                                       &wants_defined);
        if (tested) answer = test_name(macros, inclusion, tested, wants_defined);
        if (!tested && !test_expression(walker, inclusion, piece, &answer)) return false;
    }
    if (answer.anywhere != MAYBE) answer.for_judge = answer.anywhere;

    if (answer.anywhere == MAYBE && !conditional->is_undecided) {
        conditional->is_undecided = true;
        conditional->checkpoint = macros_begin_conditional(macros);
        conditional->tested = tested;
        conditional->wants_defined = wants_defined;
    }
    if (answer.anywhere == MAYBE && tested) macros_assume(macros, tested, wants_defined);
    piece->info->condition = answer.anywhere;
    conditional->latest = piece;
    walker->branch = conditional->is_undecided ? piece : conditional->outer_branch;
    macros->judge_reaches_here = truth_and(
        conditional->outer_judge, truth_and(conditional->all_failed_for_judge, answer.for_judge));
    conditional->all_failed = truth_and(conditional->all_failed, truth_not(answer.anywhere));
    conditional->all_failed_for_judge =
        truth_and(conditional->all_failed_for_judge, truth_not(answer.for_judge));
    return true;
}

static void end_branch(Walker *walker, OpenConditional *conditional) {
    Macros *macros = &walker->unit->macros;
    walker->branch = conditional->outer_branch;
    macros->judge_reaches_here = conditional->outer_judge;
    if (!conditional->is_undecided || conditional->latest->info->condition == NO) return;
    macros_end_branch(macros, &conditional->checkpoint);
    if (conditional->tested && conditional->all_failed != NO)
        macros_assume(macros, conditional->tested, !conditional->wants_defined);
}

static void close_conditional(Walker *walker, const Inclusion *inclusion,
                              OpenConditional *conditional) {
    Macros *macros = &walker->unit->macros;
    conditional->opener->needs = walk_add_directive(walker, inclusion, PIECE_ENDIF);
    if (conditional->is_undecided) {
        if (conditional->all_failed != NO) macros_end_branch(macros, &conditional->checkpoint);
        macros_end_conditional(macros, &conditional->checkpoint);
    }
    walker->conditionals.count--;
}

bool branch_follow(Walker *walker, const Inclusion *inclusion, bool *skips) {
    DirectiveKind kind = inclusion->directive->kind;
    if (kind == DIRECTIVE_IF) {
        if (walker->conditionals.count - inclusion->outer_conditionals == MAX_NESTING)
            return walk_fail(walker, inclusion, "conditionals nest deeper than the limit of %d",
                             MAX_NESTING);
        VEC_PUSH(walker->unit->arena, walker->conditionals,
                 (OpenConditional){.outer_branch = walker->branch,
                                   .outer_judge = walker->unit->macros.judge_reaches_here,
                                   .all_failed = YES,
                                   .all_failed_for_judge = YES});
    } else if (walker->conditionals.count == inclusion->outer_conditionals) {
        walk_add_directive(walker, inclusion, PIECE_DIRECTIVE);
        return true;
    }
    OpenConditional *conditional = &walker->conditionals.at[walker->conditionals.count - 1];
    if (kind != DIRECTIVE_IF) end_branch(walker, conditional);
    if (kind == DIRECTIVE_ENDIF) {
        close_conditional(walker, inclusion, conditional);
        return true;
    }
    SourcePiece *piece =
        walk_add_directive(walker, inclusion, kind == DIRECTIVE_IF ? PIECE_IF : PIECE_ELSE);
    if (kind == DIRECTIVE_IF) conditional->opener = piece;
    piece->needs = conditional->latest;
    if (!begin_branch(walker, inclusion, conditional, piece)) return false;
    *skips = piece->info->condition == NO;
    return true;
}
