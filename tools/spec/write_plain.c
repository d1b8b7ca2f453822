/* A shortcut for the loops that make most of a large input: lines or lists of integers whose rules
   all hold by construction. No round of such a loop can fail, so nothing is checked or kept for a
   second attempt. The text is the same as generate.c would write. */
#include "spec/expr.h"
#include "spec/generator.h"
#include "spec/number_text.h"

enum { MOST_COLUMNS = 8 };

typedef struct {
    const Variable *variable;
    const VariableDraw *draw;
    int64_t low, high;
    Shape shape;
} Column;

static bool find_column(Generation *generator, const Loop *loop, const Node *node, Column *column) {
    const Variable *variable = node->variable;
    if (node->kind != NODE_NUMBER || !range_is_known_before(variable, loop) || variable->places ||
        variable->role >= VARIABLE_SINGLE || variable->lookahead.count || variable->is_picked ||
        variable->grid)
        return false;
    *column = (Column){
        variable, &generator->variables[variable->id], walk_value(&generator->walk, variable->low),
        walk_value(&generator->walk, variable->high), propose_shape(generator, variable)};
    return column->low <= column->high;
}

/* Returns how many numbers a round has, or 0 if the loop is not plain. */
static size_t find_columns(Generation *generator, const Loop *loop, Column *columns) {
    const Walk *walk = &generator->walk;
    uint64_t rounds = (uint64_t)walk->loops[loop->id].count;
    if (generator->replayed || generator->records || !rounds || loop->sums.count ||
        loop->until.data || (loop->is_list && !str_is(loop->separator, " ")) ||
        (loop->graph && (loop->graph->is_guessed || !loop->graph->is_tree)))
        return 0;
    VEC_EACH (rule, loop->rules)
        if (!walk->rules[(*rule)->id].is_assured ||
            ((*rule)->kind == RULE_DISTINCT &&
             generator->sequences[(*rule)->id].order.count < rounds))
            return 0;
    Node *const *items = loop->body->kind == NODE_LINE ? loop->body->children.at : &loop->body;
    size_t count = 1;
    if ((*items)->kind == NODE_SPACED) {
        count = (*items)->children.count;
        items = (*items)->children.at;
    }
    for (size_t i = 0; i < count; i++)
        if (i == MOST_COLUMNS || !find_column(generator, loop, items[i], &columns[i])) return 0;
    return count;
}

static int64_t next_value(Generation *generator, const Column *column, const LoopState *state) {
    if (column->draw->plan) return column->draw->planned;
    if (column->low == column->high) return column->low;
    if (!shape_is_largest(generator->shape))
        return propose_number(generator, column->variable, column->low, column->high);
    return shape_value(column->shape, (uint64_t)state->index, (uint64_t)state->count, column->low,
                       column->high, random_bits(generator));
}

bool write_plain_rounds(Generation *generator, const Loop *loop) {
    Column columns[MOST_COLUMNS];
    size_t count = find_columns(generator, loop, columns), room = count * NUMBER_ROOM;
    if (!count) return false;
    Buffer *out = &generator->out;
    LoopState *state = &generator->walk.loops[loop->id];
    if (generator->needs_blank) buffer_add_char(out, ' ');
    generator->needs_blank = false;
    for (; state->index < state->count && out->size <= SPEC_MAX_INPUT; state->index++) {
        if (loop->graph) graph_plan_round(generator, loop);
        for (size_t i = 0; i < loop->rules.count; i++)
            if (loop->rules.at[i]->kind == RULE_DISTINCT)
                distinct_plan_round(generator, loop->rules.at[i]);
        if (out->size + room >= out->capacity) buffer_reserve(out, room);
        char *end = out->data + out->size;
        for (size_t i = 0; i < count; i++) {
            end = integer_put(end, next_value(generator, &columns[i], state));
            *end++ = ' ';
        }
        if (!loop->is_list) end[-1] = '\n';
        out->size = (size_t)(end - out->data);
    }
    generator->is_too_large |= out->size > SPEC_MAX_INPUT;
    out->size -= loop->is_list;
    return true;
}
