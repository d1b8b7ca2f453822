/* Draws a number that keeps every later comparison possible.

   First the range is narrowed: in a + b <= K, with b still unknown, a is at most K minus the
   lowest b. That misses some rules, such as N % 2 == 1, so the value is then tested, and if it
   fails, the nearest one that passes is found by halving the range. */
#include "spec/expr.h"
#include "spec/generator.h"

enum { SEARCH_WORK = 100000 };

/* Whether a loop around the comparison may run 0 times. */
static bool may_be_skipped(Walk *walk, const Rule *rule) {
    for (const Scope *scope = rule->scope; scope; scope = scope->parent) {
        if (!scope->loop) continue;
        if (walk->loops[scope->loop->id].phase != LOOP_AHEAD) break;
        if (walk_bounds(walk, scope->loop->count.value).low <= 0) return true;
    }
    return false;
}

/* The values of the variable with which the expression can be in `wanted`. */
static Interval solve(Walk *walk, const Variable *variable, const Expr *expr, Interval wanted) {
    if (expr->kind == EXPR_VARIABLE && expr->variable == variable) return wanted;
    if (expr->kind == EXPR_SUM && walk->loops[expr->loop->id].phase == LOOP_RUNNING) {
        wanted = interval_apply(OP_SUBTRACT, wanted, interval_of(walk->sums[expr->id]));
        wanted = interval_apply(OP_SUBTRACT, wanted, walk_rest_of_sum(walk, expr));
        return solve(walk, variable, expr->left, wanted);
    }
    if (expr->kind != EXPR_OPERATION || (expr->op != OP_ADD && expr->op != OP_SUBTRACT))
        return INTERVAL_ALL;
    bool adds = expr->op == OP_ADD;
    Interval left = walk_bounds(walk, expr->left), right = walk_bounds(walk, expr->right);
    Interval wanted_left = interval_apply(adds ? OP_SUBTRACT : OP_ADD, wanted, right);
    Interval wanted_right = interval_apply(OP_SUBTRACT, adds ? wanted : left, adds ? left : wanted);
    return interval_intersect(solve(walk, variable, expr->left, wanted_left),
                              solve(walk, variable, expr->right, wanted_right));
}

static Interval solve_rule(Walk *walk, const Variable *variable, const Rule *rule) {
    if (rule->relation == IS_UNEQUAL || may_be_skipped(walk, rule)) return INTERVAL_ALL;
    Interval left = interval_related_to(rule->relation, walk_bounds(walk, rule->right));
    Interval right =
        interval_related_to(relation_swapped(rule->relation), walk_bounds(walk, rule->left));
    return interval_intersect(solve(walk, variable, rule->left, left),
                              solve(walk, variable, rule->right, right));
}

/* A comparison that no value in the range can keep, or null. */
static const Rule *impossible_rule(Walk *walk, const Variable *variable, Interval range) {
    const Rule *impossible = nullptr;
    walk->trial = variable;
    walk->trial_range = range;
    VEC_EACH (rule, variable->lookahead)
        if (!impossible && !walk_may_hold(walk, *rule) && !may_be_skipped(walk, *rule))
            impossible = *rule;
    walk->trial = nullptr;
    return impossible;
}

/* Finds the lowest or the highest value in the range that passes. */
static bool search(Walk *walk, const Variable *variable, Interval range, bool wants_lowest,
                   int64_t work_limit, Wide *found) {
    if (range.low > range.high || walk->work > work_limit || impossible_rule(walk, variable, range))
        return false;
    *found = range.low;
    if (range.low == range.high) return true;
    Wide middle = range.low + (range.high - range.low) / 2;
    Interval halves[] = {{range.low, middle}, {middle + 1, range.high}};
    return search(walk, variable, halves[!wants_lowest], wants_lowest, work_limit, found) ||
           search(walk, variable, halves[wants_lowest], wants_lowest, work_limit, found);
}

static bool move_to_passing(Generation *generator, const Variable *variable, Interval range,
                            int64_t *value) {
    Walk *walk = &generator->walk;
    const Rule *impossible = impossible_rule(walk, variable, interval_of(*value));
    if (!impossible) return true;
    Wide old = *value, below = 0, above = 0;
    bool has_below = search(walk, variable, (Interval){range.low, old - 1}, false,
                            walk->work + SEARCH_WORK, &below);
    if (has_below) range.high = wide_min(range.high, 2 * old - below - 1);
    bool has_above = search(walk, variable, (Interval){old + 1, range.high}, true,
                            walk->work + SEARCH_WORK, &above);
    *value = (int64_t)(has_above ? above : below);
    return has_above || has_below || generator_fail(generator, impossible->at);
}

/* A random step that on average leaves as much room for each later value. */
static Wide fair_share(Generation *generator, Wide room, int64_t later) {
    uint64_t twice = (uint64_t)wide_min(2 * room, UINT64_MAX);
    Wide rounding = random_up_to(generator, (uint64_t)later);
    return (random_up_to(generator, twice) + rounding) / (later + 1);
}

static bool draw_with_rules(Generation *generator, const Variable *variable, int64_t low,
                            int64_t high) {
    Walk *walk = &generator->walk;
    const LoopState *loop = &walk->loops[variable_loop(variable)->id];
    int64_t later = loop->count - loop->index - 1;
    Interval allowed = INTERVAL_ALL, range = {low, high};
    VEC_EACH (rule, variable->lookahead) {
        allowed = interval_intersect(allowed, solve_rule(walk, variable, *rule));
        range = interval_intersect(range, allowed);
        if (range.low > range.high) return generator_fail(generator, (*rule)->at);
    }
    if (variable->sorted) {
        Value previous = walk->rules[variable->sorted->id].previous;
        bool is_strict = variable->distinct != nullptr;
        if (previous.is_known) range.low = wide_max(range.low, (Wide)previous.value + is_strict);
        if (is_strict && range_is_known_before(variable, variable_loop(variable)))
            range.high = wide_min(range.high, (Wide)high - later);
        if (range.low > range.high) return generator_fail(generator, variable->sorted->at);
    }

    const VariableDraw *draw = &generator->variables[variable->id];
    Wide proposed =
        draw->plan ? draw->planned
                   : propose_number(generator, variable, (int64_t)range.low, (int64_t)range.high);
    bool is_spread = generator->shape <= SHAPE_LARGEST || generator->shape > SHAPE_DESCENDING;
    if (variable->sorted && !is_spread)
        proposed = propose_number(generator, variable, low, high);
    else if (variable->sorted)
        proposed = range.low + fair_share(generator, range.high - range.low, later);
    else if (variable->is_summed && later &&
             allowed.high - range.low < (range.high - range.low) * later)
        proposed =
            wide_min(proposed, range.low + fair_share(generator, allowed.high - range.low, later));

    /* The value is recorded before it is corrected, because a replay corrects it the same way. */
    int64_t value = choose_integer(generator, (int64_t)interval_clamp(range, proposed),
                                   (int64_t)range.low, (int64_t)range.high);
    if (!move_to_passing(generator, variable, range, &value)) return false;
    walk_set(walk, variable, value);
    /* Only the planned value is known to be distinct. */
    return draw->plan != PLAN_FIXED || value == draw->planned ||
           generator_fail(generator, variable->at);
}

bool draw_number(Generation *generator, const Variable *variable) {
    Walk *walk = &generator->walk;
    const VariableDraw *draw = &generator->variables[variable->id];
    int64_t value = draw->planned;
    if (draw->plan != PLAN_CHOSEN) {
        int64_t low = walk_value(walk, variable->low), high = walk_value(walk, variable->high);
        if (low > high) return generator_fail(generator, variable->at);
        if (variable->lookahead.count || variable->sorted)
            return draw_with_rules(generator, variable, low, high);
        if (!draw->plan) value = low == high ? low : propose_number(generator, variable, low, high);
        if (generator->replayed || generator->records)
            value = choose_integer(generator, value, low, high);
    }
    walk_set(walk, variable, value);
    return true;
}
