/* Distinct numbers, without remembering any: the combinations of values are numbered, and each
   round takes the next one in a Shuffle. Where that cannot be done, as for words or in a replay,
   the rule is checked as usual, and a round that repeats a value is drawn again. */
#include "spec/expr.h"
#include "spec/generator.h"

static bool can_plan(const Generation *generator, const Loop *loop, const Variable *variable) {
    const Graph *graph = loop->graph;
    return range_is_known_before(variable, loop) && variable->checkpoint.scope == &loop->scope &&
           !variable->sorted && !variable->is_summed && !variable->grid &&
           variable->role < VARIABLE_SINGLE && !generator->variables[variable->id].plan &&
           !(graph && (variable == graph->from || variable == graph->to));
}

static uint64_t size_of(Interval range) { return (uint64_t)(range.high - range.low) + 1; }

/* Whether the values keep the shape's order. They cannot if a comparison could reject them. */
static bool is_ordered(const Generation *generator, const Rule *rule) {
    VEC_EACH (name, rule->names)
        if ((*name)->lookahead.count) return false;
    Shape shape = generator->shape;
    return shape >= SHAPE_ALL_HIGHEST && shape <= SHAPE_DESCENDING && shape != SHAPE_ALL_EQUAL;
}

void distinct_begin(Generation *generator, const Loop *loop, const Rule *rule) {
    Walk *walk = &generator->walk;
    Sequence *sequence = &generator->sequences[rule->id];
    *sequence = (Sequence){};
    /* Sorted values are drawn strictly rising. */
    walk->rules[rule->id].is_assured = rule->names.count == 1 && rule->names.at[0]->sorted;
    if (generator->replayed) return;
    Wide combinations = 1;
    VEC_EACH (name, rule->names) {
        if (!can_plan(generator, loop, *name)) return;
        VariableDraw *draw = &generator->variables[(*name)->id];
        Wide radius = draw->flavour.radius && !(*name)->lookahead.count
                          ? (Wide)draw->flavour.radius + walk->loops[loop->id].count
                          : WIDE_LIMIT;
        Interval range = draw->distinct_range =
            near_zero(walk_value(walk, (*name)->low), walk_value(walk, (*name)->high), radius);
        if (range.low > range.high || range.high - range.low >= INT64_MAX / combinations) return;
        combinations *= size_of(range);
    }
    uint64_t key = is_ordered(generator, rule) ? 0 : random_bits(generator) | 1;
    sequence->order = shuffle_new((uint64_t)combinations, key);
    walk->rules[rule->id].is_assured = true;
    VEC_EACH (name, rule->names) generator->variables[(*name)->id].plan = PLAN_FIXED;
}

static uint64_t next_combination(Generation *generator, const Rule *rule, Sequence *sequence) {
    uint64_t place = sequence->used++, last = sequence->order.count - 1;
    if (sequence->order.key || generator->shape == SHAPE_ALL_LOWEST)
        return shuffle_at(&sequence->order, place);
    if (generator->shape == SHAPE_ALL_HIGHEST) return last - place;
    uint64_t count = (uint64_t)generator->walk.loops[variable_loop(rule->names.at[0])->id].count;
    return shape_offset(generator->shape, place, count, last, 0);
}

bool distinct_plan_round(Generation *generator, const Rule *rule) {
    Sequence *sequence = &generator->sequences[rule->id];
    if (!sequence->order.count) return true;
    /* Ordered values are spread over the whole range, so a second attempt gets the same one. */
    if (!sequence->order.key)
        sequence->used =
            (uint64_t)generator->walk.loops[variable_loop(rule->names.at[0])->id].index;
    if (sequence->used >= sequence->order.count) return generator_fail(generator, rule->at);
    uint64_t combination = next_combination(generator, rule, sequence);
    for (size_t i = rule->names.count; i-- > 0;) {
        VariableDraw *draw = &generator->variables[rule->names.at[i]->id];
        uint64_t offset = combination;
        if (i) {
            offset %= size_of(draw->distinct_range);
            combination /= size_of(draw->distinct_range);
        }
        draw->planned = (int64_t)(draw->distinct_range.low + offset);
    }
    return true;
}
