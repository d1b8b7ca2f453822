/* Searches for an input that passes every check of the validator.

   A pass runs the validator once, drawing each value by its site's rule, and counts the checks
   that fail. Rare failures, such as u == v, are mended by drawing the blamed lines again, all at
   once, as in the algorithm of Moser and Tardos. Frequent failures need a better rule, such as
   "distinct" or "a tree", which moves.c finds by trial. Counts are lowered only as a last resort.

   For a large input the rules are first learned with small counts, where a pass is cheap. */
#include "state.h"

enum { LEARNING_COUNT = 24, MAX_STEPS = 24, SMALL_SIZE = 30 };
enum { SMALL_BUDGET = 1500000, LEARNING_BUDGET = 4000000, LARGE_BUDGET = 20000000 };

static bool fails_often(const Outcome *outcome) {
    int check = outcome->first_failed;
    uint64_t failures = outcome->failures[check];
    return failures * 5 > outcome->runs[check] ||
           (failures > 1000 && failures * 20 > outcome->runs[check]);
}

/* Redraws for as long as the failures become fewer. Cheap passes get more chances. */
static bool redraw(Outcome *current) {
    int patience = (int)clamp(40000 / (int64_t)(current->bytes + 1), 2, 16);
    int check = current->first_failed;
    uint64_t fewest = UINT64_MAX;
    for (int waited = 0; waited < patience && pass_has_budget(); waited++) {
        *current = pass_run((EarlyEnd){0});
        if (!current->failures[check]) return true;
        if (current->failure_count < fewest - fewest / (patience > 2 ? 16 : 5)) {
            fewest = current->failure_count;
            waited = -1;
        }
        for (uint32_t i = 0; i < shared->blamed_count; i++) shared->redraws[shared->blamed[i]]++;
    }
    *current = pass_run((EarlyEnd){0});
    return !current->failures[check];
}

/* A check on the whole input, such as "the sum is even", may hold with other random numbers. */
static bool reseed(Outcome *current) {
    uint64_t seed = plan.seed;
    int64_t tries = clamp(200000 / (int64_t)(current->bytes + 1), 1, 12);
    for (; tries && pass_has_budget(); tries--) {
        random_next(&plan.seed);
        Outcome outcome = pass_run((EarlyEnd){0});
        if (outcome.finished && !outcome.failures[current->first_failed] &&
            outcome.failure_count < current->failure_count) {
            *current = outcome;
            return true;
        }
    }
    plan.seed = seed;
    return false;
}

/* `trusts_luck` is for small inputs, where redraws are cheap and give the most varied inputs. */
static bool mend_first_failure(Outcome *current, bool trusts_luck) {
    if (current->ran_away && !plan.count_limit) return moves_try_caps(current, true);
    if (moves_try_texts(current)) return true;
    bool rules_first = !trusts_luck && fails_often(current);
    if (rules_first && moves_try_strategies(current, false)) return true;
    if (redraw(current)) return true;
    return (!rules_first && moves_try_strategies(current, false)) || reseed(current) ||
           moves_try_caps(current, false) || moves_try_strategies(current, true) ||
           moves_try_caps(current, true);
}

/* If this succeeds, the latest pass was the legal one. */
static bool solve(int64_t budget, bool trusts_luck) {
    pass_set_budget(budget);
    Outcome current = pass_run((EarlyEnd){0});
    for (int step = 0; !outcome_is_legal(&current); step++)
        if (step == MAX_STEPS || !pass_has_budget() || !mend_first_failure(&current, trusts_luck))
            return false;
    return true;
}

/* A cap that suited small counts, such as k <= n, would hold back a large input. */
static void forget_small_limits(const Plan *start) {
    for (int index = 0; index < shared->site_count; index++) {
        const Site *site = &shared->sites[index];
        if (site->has_no_longest) continue;
        plan.rules[index].has_cap = start->rules[index].has_cap;
        plan.rules[index].cap = start->rules[index].cap;
        if (!site->is_list && !site->is_text) plan.rules[index].strategy = AS_SHAPED;
    }
}

/* A shape for words or for trees would only repeat another one on an input that has none. */
static bool shape_applies(void) {
    bool has_text = false, has_tree = false;
    for (int index = 0; index < shared->site_count; index++) {
        Strategy strategy = plan.rules[index].strategy;
        has_text |= shared->sites[index].is_text && shared->sites[index].high > LEARNING_COUNT;
        has_tree |= strategy == EDGE || strategy == ORDERED_EDGE || strategy == PARENT ||
                    strategy == ROOT_THEN_PARENT;
    }
    if (plan.shape == SHAPE_ONE_LETTER || plan.shape == SHAPE_ONE_LETTER_FIRST) return has_text;
    return has_tree || (plan.shape != SHAPE_PATH && plan.shape != SHAPE_STAR);
}

bool search_input(void) {
    static Plan start;
    bool wants_small_tests = plan.shape == SHAPE_MANY_TESTS && plan.size <= SMALL_SIZE;
    if (wants_small_tests) plan.shape = SHAPE_RANDOM;
    pass_set_budget(SMALL_BUDGET);
    if (!survey_sites()) return false;
    if (plan.shape == SHAPE_MANY_TESTS) return tests_list_every_value();
    bool is_large = plan.size > SMALL_SIZE || plan.shape != SHAPE_RANDOM;
    if (!is_large || plan.shape == SHAPE_SMALLEST) {
        if (!solve(SMALL_BUDGET, true)) return false;
        if (wants_small_tests) tests_add_small_ones();
        return true;
    }

    start = plan;
    plan.count_limit = LEARNING_COUNT;
    bool has_learned = solve(LEARNING_BUDGET, false);
    if (!shape_applies()) return false;
    if (has_learned) {
        pass_set_budget(LEARNING_BUDGET);
        moves_lengthen_texts();
    }
    plan.count_limit = 0;
    forget_small_limits(&start);
    return solve(has_learned ? LARGE_BUDGET : SMALL_BUDGET, false);
}
