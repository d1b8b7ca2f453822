/* Each condition is evaluated twice: for any compiler, and with the judge's flags. The result is
   YES, NO or MAYBE.

   A branch that is NO for any compiler is skipped. Every other branch is walked. After a MAYBE
   branch the macros go back to what they were before it, and #endif merges what the branches
   defined. The judge's result decides whether a problem in the branch, such as a missing header, is
   an error.

   __has_include and __INCLUDE_LEVEL__ are "file queries". Their answers can change when the files
   are joined, so the bundle gets the answer as a number. */
#include "bundle/bounds.h"
#include "bundle/condition.h"
#include "bundle/platform.h"
#include "bundle/walk.h"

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

static FileQuery read_query(Walker *walker, Lexeme *lexeme, const Lexeme *end) {
    TranslationUnit *unit = walker->unit;
    if (lexeme_is(lexeme, "__INCLUDE_LEVEL__"))
        return (FileQuery){walker->here.depth ? QUERY_LOCAL : QUERY_FOR_JUDGE, walker->here.depth,
                           lexeme + 1};
    FileQuery none = {};
    bool is_next = lexeme_is(lexeme, "__has_include_next");
    if (!is_next && !lexeme_is(lexeme, "__has_include")) return none;
    end = lexemes_skip_brackets(lexeme + 1, lexeme + size_min(end - lexeme, MAX_NESTING));
    if (!end || lexeme[1].symbol != '(') return none;

    Expander expander = {.macros = &unit->macros}; /* the unit's own may be busy */
    expander_start(&expander, (Lexemes){lexeme + 2, end - lexeme - 3, 0}, unit->macros.now,
                   FOR_CODE | FOR_JUDGE);
    HeaderName header;
    bool is_read =
        expander_next(&expander) && header_name_read(unit->arena, expander.expansion, &header);
    arena_free(&expander.scratch);
    if (!is_read) return none;
    header.is_next = is_next;
    FoundFile found;
    if (!finder_search(unit, &walker->here.file, header, &found, walker->error) || found.source)
        return (FileQuery){QUERY_LOCAL, 1, end};
    bool is_standard = platform_has_header(header.name);
    return is_standard || header.is_quoted ? (FileQuery){QUERY_FOR_JUDGE, is_standard, end} : none;
}

/* Replaces each query of this kind with its answer. A local one also rewrites the directive. */
static void answer_queries(Walker *walker, SourcePiece *piece, Lexemes *lexemes,
                           FileQueryKind kind) {
    Arena *arena = walker->unit->arena;
    size_t count = 0;
    bool is_changed = false, is_operand = false;
    for (size_t i = 0; i < lexemes->count; i++) {
        Lexeme lexeme = lexemes->at[i];
        FileQuery query = read_query(walker, &lexemes->at[i], lexemes->at + lexemes->count);
        if (query.kind == kind && !is_operand) {
            const char *number = str_format(arena, "%d", query.value);
            lexeme = (Lexeme){number, nullptr, strlen(number), 0, TOKEN_NUMBER, lexeme.flags};
            i = query.end - 1 - lexemes->at;
            is_changed = true;
        }
        is_operand = lexeme_is(&lexeme, "defined") || (is_operand && lexeme.symbol == '(');
        lexemes->at[count++] = lexeme;
    }
    lexemes->count = count;
    if (is_changed && kind == QUERY_LOCAL)
        piece->replacement = str_format(arena, "#%.*s %s", STR_ARG(piece->directive->keyword),
                                        lexemes_spell(arena, *lexemes).data);
}

/* The result is MAYBE unless all the expansions agree. */
static bool evaluate(Walker *walker, SourcePiece *piece, Lexemes lexemes, int view, Truth *truth) {
    Expander *expander = &walker->unit->expander;
    expander_start(expander, lexemes, piece->version, FOR_CONDITION | view);
    for (bool is_first = true; expander_next(expander); is_first = false) {
        if (view == FOR_JUDGE) {
            /* A local query that is still here came out of a macro. */
            answer_queries(walker, piece, &expander->expansion, QUERY_LOCAL);
            answer_queries(walker, piece, &expander->expansion, QUERY_FOR_JUDGE);
        }
        Truth one;
        if (!condition_evaluate(expander->expansion, &one))
            return walk_fail(walker, "this condition nests deeper than the limit of %d",
                             MAX_NESTING);
        *truth = is_first || one == *truth ? one : MAYBE;
    }
    if (expander->status != EXPAND_OK) *truth = MAYBE;
    return expander->status != EXPAND_TOO_LARGE || expander->macros->steps >= MAX_STEPS ||
           walk_fail(walker, "macros here expand past the limit of %d tokens or %d levels",
                     MAX_EXPANSION, MAX_NESTING);
}

typedef struct {
    Truth anywhere, for_judge;
    Name *tested; /* the name, if the condition only tests whether it is defined */
    bool wants_defined;
} BranchTest;

static bool test_branch(Walker *walker, SourcePiece *piece, BranchTest *test) {
    *test = (BranchTest){.anywhere = YES, .for_judge = YES};
    if (piece->directive->kind == DIRECTIVE_ELSE) return true;
    Lexemes operand = walk_read_operand(walker);
    test->tested = directive_tested_name(piece->directive, operand, &test->wants_defined);
    if (test->tested) {
        Truth anywhere = macros_is_defined(&walker->unit->macros, test->tested);
        Truth for_judge = binding_is_defined(macros_lookup_for_judge(test->tested));
        test->anywhere = test->wants_defined ? anywhere : truth_not(anywhere);
        test->for_judge = test->wants_defined ? for_judge : truth_not(for_judge);
    } else {
        answer_queries(walker, piece, &operand, QUERY_LOCAL);
        if (!evaluate(walker, piece, operand, 0, &test->anywhere)) return false;
    }
    if (test->anywhere != MAYBE) test->for_judge = test->anywhere;
    return test->tested || test->anywhere != MAYBE ||
           evaluate(walker, piece, operand, FOR_JUDGE, &test->for_judge);
}

/* Walks or skips one branch. If it is MAYBE, this adds the macros at its end to `ends`, and goes on
   with the macros of a compiler that did not take it. */
static bool follow_branch(Walker *walker, BranchTest test, MacroVersions *ends) {
    Macros *macros = &walker->unit->macros;
    if (test.anywhere == YES) return walk_branch(walker);
    if (test.anywhere == NO) {
        const Directive *opener = walker->here.directive;
        if (opener->end < opener->closer->hash)
            walk_add_piece(walker, PIECE_SKIPPED, opener->end, opener->closer->hash);
        walker->here.directive = opener->closer;
        return true;
    }
    MacroVersion start = macros->now;
    if (test.tested) macros_assume(macros, test.tested, test.wants_defined);
    if (!walk_branch(walker)) return false;
    VEC_PUSH(walker->unit->arena, *ends, macros->now);
    macros_merge(macros, start, (MacroVersions){&start, 1, 0});
    if (test.tested) macros_assume(macros, test.tested, !test.wants_defined);
    return true;
}

bool walk_conditional(Walker *walker) {
    /* Each open header may add one more, for its guard. */
    if (++walker->open_conditionals > MAX_NESTING + (size_t)walker->here.depth)
        return walk_fail(walker, "conditionals nest deeper than the limit of %d", MAX_NESTING);
    Macros *macros = &walker->unit->macros;
    MacroVersion start = macros->now;
    MacroVersions ends = {};
    SourcePiece *outer_branch = walker->branch, *opener = nullptr, *previous = nullptr;
    Truth outer_judge = macros->judge_reaches_here, judge_gets_this_far = outer_judge;
    for (bool is_settled = false; walker->here.directive->kind != DIRECTIVE_ENDIF;) {
        SourcePiece *piece = walk_add_directive(walker, opener ? PIECE_ELSE : PIECE_IF);
        if (!opener) opener = piece;
        piece->needs = previous;
        previous = piece;
        BranchTest test = {.anywhere = NO, .for_judge = NO};
        if (!is_settled && !test_branch(walker, piece, &test)) return false;
        piece->condition = test.anywhere;
        is_settled |= test.anywhere == YES;

        if (test.anywhere == MAYBE || ends.count) walker->branch = piece;
        macros->judge_reaches_here = truth_and(judge_gets_this_far, test.for_judge);
        judge_gets_this_far = truth_and(judge_gets_this_far, truth_not(test.for_judge));
        if (!follow_branch(walker, test, &ends)) return false;
        walker->branch = outer_branch;
    }
    macros->judge_reaches_here = outer_judge;
    if (opener) opener->needs = walk_add_directive(walker, PIECE_ENDIF);
    if (ends.count) {
        VEC_PUSH(walker->unit->arena, ends, macros->now);
        macros_merge(macros, start, ends);
    }
    walker->open_conditionals--;
    return true;
}
