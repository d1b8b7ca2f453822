/* A shortcut for the loops that make most of a large input: lines or lists of integers whose rules
   all hold by construction. No round of such a loop can fail, so nothing is checked or kept for a
   second attempt. The text is the same as generate.c would write. */
#include "spec/expr.h"
#include "spec/generator.h"
#include "spec/number_text.h"

enum { MOST_COLUMNS = 8, BATCH = 256 };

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

static void put_edges(const Graph *graph, const GraphDraw *draw, const Pair *edges, size_t rounds,
                      const Column *columns, size_t count, int64_t *values) {
    for (size_t i = 0; i < count; i++) {
        bool is_from = columns[i].variable == graph->from;
        if (!is_from && columns[i].variable != graph->to) continue;
        for (size_t round = 0; round < rounds; round++)
            values[round * count + i] =
                draw->lowest + (int64_t)(is_from ? edges[round].from : edges[round].to);
    }
}

/* Returns how many values it drew. A tree's shuffles use no random numbers, so they can have loops
   of their own, before and after the loop that draws. */
static size_t draw_batch(Generation *generator, const Loop *loop, const Column *columns,
                         size_t count, int64_t *values) {
    LoopState *state = &generator->walk.loops[loop->id];
    const Graph *tree = loop->graph;
    const GraphDraw *draw = &generator->graphs[loop->id];
    const Rule *distinct[SPEC_MAX_RULES];
    size_t distinct_count = 0, rounds = size_min(BATCH / count, state->count - state->index);
    uint64_t lines[BATCH];
    Pair edges[BATCH];
    VEC_EACH (rule, loop->rules)
        if ((*rule)->kind == RULE_DISTINCT) distinct[distinct_count++] = *rule;
    for (size_t round = 0; tree && round < rounds; round++)
        lines[round] = shuffle_at(&draw->lines, state->index + round);
    for (size_t round = 0; round < rounds; round++, state->index++) {
        if (tree) edges[round] = graph_backbone_edge(generator, tree, draw, lines[round]);
        for (size_t i = 0; i < distinct_count; i++) distinct_plan_round(generator, distinct[i]);
        for (size_t i = 0; i < count; i++)
            if (columns[i].draw->plan != PLAN_CHOSEN)
                values[round * count + i] = next_value(generator, &columns[i], state);
    }
    if (tree) {
        graph_label_edges(tree, draw, edges, rounds);
        put_edges(tree, draw, edges, rounds, columns, count, values);
    }
    return rounds * count;
}

static void write_batch(Buffer *out, const int64_t *values, size_t drawn, size_t count,
                        char ending) {
    char *end = buffer_reserve(out, drawn * NUMBER_ROOM);
    for (size_t i = 0, left = count; i < drawn; i++) {
        end = integer_put(end, values[i]);
        *end++ = --left ? ' ' : ending;
        if (!left) left = count;
    }
    out->size = (size_t)(end - out->data);
}

/* Drawing and writing take turns in batches, because a processor overlaps short loops better. */
bool write_plain_rounds(Generation *generator, const Loop *loop) {
    Column columns[MOST_COLUMNS];
    size_t count = find_columns(generator, loop, columns), drawn;
    if (!count) return false;
    Buffer *out = &generator->out;
    int64_t values[BATCH] = {};
    if (generator->needs_blank) buffer_add_char(out, ' ');
    generator->needs_blank = false;
    while (out->size <= SPEC_MAX_INPUT &&
           (drawn = draw_batch(generator, loop, columns, count, values)))
        write_batch(out, values, drawn, count, loop->is_list ? ' ' : '\n');
    generator->is_too_large |= out->size > SPEC_MAX_INPUT;
    out->size -= loop->is_list;
    return true;
}
