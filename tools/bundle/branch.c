#include "bundle/branch.h"

#include "bundle/bounds.h"
#include "bundle/condition.h"
#include "bundle/platform.h"

typedef struct {
    Truth anywhere, for_judge;
} Answer;

typedef enum {
    FACT_NONE,
    FACT_LOCAL,    /* depends on where the file lies, so a bundle must spell it out */
    FACT_PRESUMED, /* what the judge will most likely find */
} FactKind;

typedef struct {
    FactKind kind;
    int value;
    const Word *end;
} Fact;

static Fact ask_for_header(Walker *walker, const Visit *visit, const Word *word, const Word *end) {
    Unit *unit = walker->unit;
    Words operand = {(Word *)word + 2, end - 1 - (word + 2), 0};
    Expander *expander = &walker->inner_expander;
    expander_start(expander, operand, unit->macros.now, FOR_CODE | FOR_JUDGE);
    HeaderName header;
    if (!expander_next(expander) || !header_name_read(unit->arena, expander->reading, &header))
        return (Fact){FACT_NONE, 0, NULL};
    header.is_next = word_is(word, "__has_include_next");
    Found found;
    if (!finder_search(&walker->finder, &visit->file, header, &found, walker->error) ||
        found.source)
        return (Fact){FACT_LOCAL, 1, end};
    bool is_standard = platform_has_header(header.name);
    return (Fact){is_standard || header.is_quoted ? FACT_PRESUMED : FACT_NONE, is_standard, end};
}

static Fact read_fact(Walker *walker, const Visit *visit, const Word *word, const Word *end) {
    if (word_is(word, "__INCLUDE_LEVEL__"))
        return (Fact){visit->depth ? FACT_LOCAL : FACT_PRESUMED, visit->depth, word + 1};
    bool is_query = (word_is(word, "__has_include") || word_is(word, "__has_include_next")) &&
                    word + 1 < end && word[1].symbol == '(';
    end = is_query ? words_skip_brackets(word + 1, word + size_min(end - word, MAX_NESTING)) : NULL;
    return end ? ask_for_header(walker, visit, word, end) : (Fact){FACT_NONE, 0, NULL};
}

/* Replaces the facts of one kind with numbers. Returns whether there was any. */
static bool settle_facts(Walker *walker, const Visit *visit, Words *words, FactKind kind) {
    size_t count = 0;
    bool is_changed = false, is_operand = false;
    for (size_t i = 0; i < words->count; i++) {
        Word word = words->at[i];
        Fact fact = read_fact(walker, visit, &words->at[i], words->at + words->count);
        if (fact.kind == kind && !is_operand) {
            const char *number = str_format(walker->unit->arena, "%d", fact.value);
            word = (Word){number, NULL, strlen(number), 0, TOKEN_NUMBER, word.flags};
            i = fact.end - 1 - words->at;
            is_changed = true;
        }
        is_operand = word_is(&word, "defined") || (is_operand && word.symbol == '(');
        words->at[count++] = word;
    }
    words->count = count;
    return is_changed;
}

static void rewrite(Walker *walker, Piece *piece, Words words) {
    Arena *arena = walker->unit->arena;
    Str condition = words_spell(arena, words.at, words.at + words.count);
    piece->detail->replacement =
        str_format(arena, "#%.*s %s", STR_ARG(piece->detail->directive->keyword), condition.data);
}

/* The truth of walker->words, if all its readings agree. */
static bool evaluate(Walker *walker, const Visit *visit, Piece *piece, int view, Truth *truth) {
    Expander *expander = &walker->unit->expander;
    expander_start(expander, walker->words, piece->moment, FOR_CONDITION | view);
    for (bool is_first = true; expander_next(expander); is_first = false) {
        Words *reading = &expander->reading;
        if (view == FOR_JUDGE) {
            /* Any local fact that is left was hidden in a macro. */
            if (settle_facts(walker, visit, reading, FACT_LOCAL)) rewrite(walker, piece, *reading);
            settle_facts(walker, visit, reading, FACT_PRESUMED);
        }
        Truth one;
        if (!condition_evaluate(*reading, &one))
            return walk_fail(walker, visit, "this condition nests deeper than the limit of %d",
                             MAX_NESTING);
        *truth = is_first || one == *truth ? one : MAYBE;
    }
    if (expander->outcome != EXPANDED) *truth = MAYBE;
    return expander->outcome != TOO_LARGE || expander->macros->steps >= MAX_STEPS ||
           walk_fail(walker, visit, "macros here expand past the limit of %d tokens or %d levels",
                     MAX_EXPANSION, MAX_NESTING);
}

/* A header's guard is taken to be undefined until the source itself says otherwise. */
static bool is_fresh_guard(const Visit *visit, const Name *name) {
    const Source *source = visit->file.source;
    return name == source->guard && visit->directive == source->directives.at &&
           macros_is_untouched(name) && !platform_knows_name(name);
}

static Answer test_name(const Macros *macros, const Visit *visit, const Name *name,
                        bool wants_defined) {
    if (is_fresh_guard(visit, name)) return (Answer){YES, YES};
    Answer defined = {binding_is_defined(macros_lookup(name, macros->now)),
                      binding_is_defined(macros_lookup_for_judge(macros, name))};
    return wants_defined ? defined
                         : (Answer){truth_not(defined.anywhere), truth_not(defined.for_judge)};
}

static bool test_expression(Walker *walker, const Visit *visit, Piece *piece, Answer *answer) {
    walk_read_operand(walker, visit);
    if (settle_facts(walker, visit, &walker->words, FACT_LOCAL))
        rewrite(walker, piece, walker->words);
    if (!evaluate(walker, visit, piece, 0, &answer->anywhere)) return false;
    return answer->anywhere != MAYBE ||
           evaluate(walker, visit, piece, FOR_JUDGE, &answer->for_judge);
}

static bool begin_branch(Walker *walker, const Visit *visit, Conditional *conditional,
                         Piece *piece) {
    Macros *macros = &walker->unit->macros;
    Answer answer = {YES, YES};
    bool wants_defined = false;
    Name *tested = NULL;
    if (conditional->all_failed == NO) {
        answer.anywhere = NO;
    } else if (visit->directive->kind != DIRECTIVE_ELSE) {
        tested =
            directive_tested_name(macros->names, piece->source, visit->directive, &wants_defined);
        if (tested) answer = test_name(macros, visit, tested, wants_defined);
        if (!tested && !test_expression(walker, visit, piece, &answer)) return false;
    }
    if (answer.anywhere != MAYBE) answer.for_judge = answer.anywhere;

    if (answer.anywhere == MAYBE && !conditional->is_forked) {
        conditional->is_forked = true;
        conditional->fork = macros_open_fork(macros);
        conditional->tested = tested;
        conditional->wants_defined = wants_defined;
    }
    if (answer.anywhere == MAYBE && tested) macros_assume(macros, tested, wants_defined);
    piece->detail->condition = answer.anywhere;
    conditional->latest = piece;
    walker->branch = conditional->is_forked ? piece : conditional->outer_branch;
    macros->judge_is_here = truth_and(
        conditional->outer_judge, truth_and(conditional->all_failed_for_judge, answer.for_judge));
    conditional->all_failed = truth_and(conditional->all_failed, truth_not(answer.anywhere));
    conditional->all_failed_for_judge =
        truth_and(conditional->all_failed_for_judge, truth_not(answer.for_judge));
    return true;
}

static void end_branch(Walker *walker, Conditional *conditional) {
    Macros *macros = &walker->unit->macros;
    walker->branch = conditional->outer_branch;
    macros->judge_is_here = conditional->outer_judge;
    if (!conditional->is_forked || conditional->latest->detail->condition == NO) return;
    macros_end_branch(macros, &conditional->fork);
    if (conditional->tested && conditional->all_failed != NO)
        macros_assume(macros, conditional->tested, !conditional->wants_defined);
}

static void close_conditional(Walker *walker, const Visit *visit, Conditional *conditional) {
    Macros *macros = &walker->unit->macros;
    conditional->opener->needs = walk_add_directive(walker, visit, PIECE_ENDIF);
    if (conditional->is_forked) {
        if (conditional->all_failed != NO) macros_end_branch(macros, &conditional->fork);
        macros_close_fork(macros, &conditional->fork);
    }
    walker->conditionals.count--;
}

bool branch_follow(Walker *walker, const Visit *visit, bool *skips) {
    DirectiveKind kind = visit->directive->kind;
    if (kind == DIRECTIVE_IF) {
        if (walker->conditionals.count - visit->outer_conditionals == MAX_NESTING)
            return walk_fail(walker, visit, "conditionals nest deeper than the limit of %d",
                             MAX_NESTING);
        VEC_PUSH(walker->unit->arena, walker->conditionals,
                 (Conditional){.outer_branch = walker->branch,
                               .outer_judge = walker->unit->macros.judge_is_here,
                               .all_failed = YES,
                               .all_failed_for_judge = YES});
    } else if (walker->conditionals.count == visit->outer_conditionals) {
        walk_add_directive(walker, visit, PIECE_DIRECTIVE);
        return true;
    }
    Conditional *conditional = &walker->conditionals.at[walker->conditionals.count - 1];
    if (kind != DIRECTIVE_IF) end_branch(walker, conditional);
    if (kind == DIRECTIVE_ENDIF) {
        close_conditional(walker, visit, conditional);
        return true;
    }
    Piece *piece = walk_add_directive(walker, visit, kind == DIRECTIVE_IF ? PIECE_IF : PIECE_ELSE);
    if (kind == DIRECTIVE_IF) conditional->opener = piece;
    piece->needs = conditional->latest;
    if (!begin_branch(walker, visit, conditional, piece)) return false;
    *skips = piece->detail->condition == NO;
    return true;
}
