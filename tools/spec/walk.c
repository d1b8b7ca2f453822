#include "spec/walk.h"

/* How many names deep the bounds of unknown values are followed. */
enum { LOOKAHEAD_DEPTH = 2 };

void walk_start(Walk *walk, const Spec *spec) {
    *walk = (Walk){.spec = spec};
    walk->values = ARENA_NEW(&walk->arena, Value, spec->variables.count);
    walk->loops = ARENA_NEW(&walk->arena, LoopState, spec->loops.count);
    walk->rules = ARENA_NEW(&walk->arena, RuleState, spec->rules.count);
    walk->grids = ARENA_NEW(&walk->arena, GridState, spec->grid_count);
    walk->sums = ARENA_NEW(&walk->arena, Wide, spec->sum_count);
}

void walk_free(Walk *walk) {
    for (size_t i = 0; i < walk->spec->rules.count; i++) value_set_clear(&walk->rules[i].seen);
    arena_free(&walk->arena);
}

static Interval bounds(Walk *walk, const Expr *expr, int depth);

static Interval variable_bounds(Walk *walk, const Variable *variable, int depth) {
    if (!walk->later_round || variable->id < walk->later_round->first_variable) {
        if (variable == walk->trial) return walk->trial_range;
        if (walk->values[variable->id].is_known)
            return interval_of(walk->values[variable->id].value);
    }
    if (!variable->low || !depth) return variable->limits;
    Wide low = bounds(walk, variable->low, depth - 1).low;
    return (Interval){low, wide_max(low, bounds(walk, variable->high, depth - 1).high)};
}

static Interval rest_of_sum(Walk *walk, const Expr *sum, int depth) {
    const LoopState *state = &walk->loops[sum->loop->id];
    walk->later_round = sum->loop;
    Interval term = bounds(walk, sum->left, depth);
    walk->later_round = nullptr;
    return interval_apply(OP_MULTIPLY, term, interval_of(state->count - state->index - 1));
}

static Interval sum_bounds(Walk *walk, const Expr *sum, int depth) {
    const Loop *loop = sum->loop;
    bool is_later = walk->later_round && loop->id > walk->later_round->id;
    if (is_later || walk->loops[loop->id].phase == LOOP_AHEAD) {
        if (!depth) return sum->limits;
        return interval_apply(OP_MULTIPLY, bounds(walk, sum->left, depth),
                              bounds(walk, loop->count.value, depth - 1));
    }
    Interval total = interval_of(walk->sums[sum->id]);
    if (walk->loops[loop->id].phase == LOOP_DONE) return total;
    total = interval_apply(OP_ADD, total, bounds(walk, sum->left, depth));
    return interval_apply(OP_ADD, total, rest_of_sum(walk, sum, depth));
}

static Interval bounds(Walk *walk, const Expr *expr, int depth) {
    walk->work++;
    switch (expr->kind) {
    case EXPR_NUMBER: return expr->limits;
    case EXPR_VARIABLE: return variable_bounds(walk, expr->variable, depth);
    case EXPR_SUM: return sum_bounds(walk, expr, depth);
    default:
        return interval_apply(expr->op, bounds(walk, expr->left, depth),
                              bounds(walk, expr->right, depth));
    }
}

Interval walk_bounds(Walk *walk, const Expr *expr) { return bounds(walk, expr, LOOKAHEAD_DEPTH); }

Interval walk_rest_of_sum(Walk *walk, const Expr *sum) {
    return rest_of_sum(walk, sum, LOOKAHEAD_DEPTH);
}

bool walk_may_hold(Walk *walk, const Rule *comparison) {
    return interval_may_relate(walk_bounds(walk, comparison->left), comparison->relation,
                               walk_bounds(walk, comparison->right));
}

const Rule *walk_check(Walk *walk, const Checkpoint *checkpoint) {
    VEC_EACH (rule, checkpoint->rules)
        if (!walk_may_hold(walk, *rule)) return *rule;
    return nullptr;
}

void walk_begin_loop(Walk *walk, const Loop *loop, int64_t count) {
    walk->loops[loop->id] = (LoopState){LOOP_RUNNING, 0, count};
    VEC_EACH (sum, loop->sums) walk->sums[(*sum)->id] = 0;
    VEC_EACH (rule, loop->rules) {
        RuleState *state = &walk->rules[(*rule)->id];
        value_set_clear(&state->seen);
        state->previous.is_known = false;
        state->edges.count = 0;
    }
}

static int64_t named_value(const Walk *walk, const Rule *rule, size_t position) {
    return walk->values[rule->names.at[position]->id].value;
}

/* One number for the values of the rule's names. The ends of a simple edge have no order. */
static uint64_t key_of(const Walk *walk, const Rule *rule) {
    bool is_reversed =
        rule->kind == RULE_SIMPLE && named_value(walk, rule, 0) > named_value(walk, rule, 1);
    uint64_t key = 0;
    for (size_t i = 0; i < rule->names.count; i++)
        key = mix_bits(key) + (uint64_t)named_value(walk, rule, is_reversed ? 1 - i : i);
    return key;
}

/* A round may have taken an alternative that lacks the rule's names. */
static bool applies_to_round(const Walk *walk, const Rule *rule) {
    return !walk->rules[rule->id].is_assured && walk->values[rule->names.at[0]->id].is_known;
}

static bool round_keeps(const Walk *walk, const Rule *rule) {
    const RuleState *state = &walk->rules[rule->id];
    int64_t first = named_value(walk, rule, 0);
    if (rule->kind == RULE_SORTED)
        return !state->previous.is_known || state->previous.value <= first;
    if (rule->kind == RULE_SIMPLE && first == named_value(walk, rule, 1)) return false;
    return rule->kind >= RULE_TREE || !value_set_has(&state->seen, key_of(walk, rule));
}

static void remember_round(Walk *walk, const Rule *rule) {
    RuleState *state = &walk->rules[rule->id];
    if (rule->kind == RULE_SORTED) {
        state->previous = (Value){named_value(walk, rule, 0), true};
    } else if (rule->kind < RULE_TREE) {
        value_set_add(&state->seen, key_of(walk, rule));
    } else {
        int64_t lowest = walk_value(walk, rule->names.at[0]->low);
        VEC_PUSH(&walk->arena, state->edges,
                 (Edge){named_value(walk, rule, 0) - lowest, named_value(walk, rule, 1) - lowest});
    }
}

const Rule *walk_end_round(Walk *walk, const Loop *loop) {
    VEC_EACH (rule, loop->rules)
        if (applies_to_round(walk, *rule) && !round_keeps(walk, *rule)) return *rule;
    VEC_EACH (rule, loop->rules)
        if (applies_to_round(walk, *rule)) remember_round(walk, *rule);
    VEC_EACH (sum, loop->sums) {
        Wide *total = &walk->sums[(*sum)->id];
        *total = interval_clamp(INTERVAL_ALL, *total + walk_bounds(walk, (*sum)->left).low);
    }
    walk->loops[loop->id].index++;
    return nullptr;
}

const Rule *walk_end_loop(Walk *walk, const Loop *loop) {
    walk->loops[loop->id].phase = LOOP_DONE;
    VEC_EACH (rule, loop->rules) {
        const RuleState *state = &walk->rules[(*rule)->id];
        if ((*rule)->kind >= RULE_TREE && !state->is_assured &&
            !graph_rule_holds((*rule)->kind, walk_value(walk, loop->graph->vertices),
                              state->edges.at, state->edges.count))
            return *rule;
    }
    return walk_check(walk, &loop->end);
}

bool line_matches(Str text, Str expected) {
    Str line = {}, word, expected_word;
    str_next_line(&text, &line);
    while (str_next_word(&expected, &expected_word))
        if (!str_next_word(&line, &word) || !str_equal(word, expected_word)) return false;
    return !str_next_word(&line, &word);
}
