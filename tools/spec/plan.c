/* Decides when each rule is checked, and which values must look ahead to it.

   A comparison is checked as soon as the last of its values is known. Other rules imply
   comparisons: connected(u, v) needs M >= N - 1. Every comparison, written or implied, is given
   to each earlier variable that could make it impossible, and draw_number.c keeps it possible. */
#include "spec/parser.h"

static const Scope *innermost_alternative(const Scope *scope) {
    while (scope && scope->loop) scope = scope->parent;
    return scope;
}

static bool may_be_skipped(const Scope *scope) {
    for (; scope; scope = scope->parent)
        if (!scope->loop || scope->loop->count.value->limits.low <= 0) return true;
    return false;
}

static void look_ahead_to(Parser *parser, Rule *rule) {
    if (!interval_may_relate(rule->left->limits, rule->relation, rule->right->limits) &&
        !may_be_skipped(rule->scope))
        parser_fail(parser, rule->at, "this cannot hold for any values in the ranges given");
    bool used[SPEC_MAX_VARIABLES] = {};
    expr_mark_variables(rule->left, used);
    expr_mark_variables(rule->right, used);
    /* A count of 0 also satisfies the rules inside its loop. */
    for (const Scope *scope = rule->scope; scope; scope = scope->parent)
        if (scope->loop) expr_mark_variables(scope->loop->count.value, used);
    VEC_EACH (each, parser->spec->variables) {
        Variable *variable = *each;
        if (used[variable->id] &&
            innermost_alternative(variable->checkpoint.scope) == innermost_alternative(rule->scope))
            VEC_PUSH(parser->arena, variable->lookahead, rule);
    }
}

/* Adds a comparison that the spec implies in a scope, unless it always holds. */
static void imply(Parser *parser, const char *at, const Scope *scope, const Expr *smaller,
                  const Expr *larger) {
    if (smaller->limits.high <= larger->limits.low || expr_equal(smaller, larger)) return;
    Rule *rule = ARENA_NEW(parser->arena, Rule, 1);
    *rule = (Rule){.kind = RULE_COMPARE,
                   .at = at,
                   .left = smaller,
                   .relation = IS_AT_MOST,
                   .right = larger,
                   .scope = scope};
    look_ahead_to(parser, rule);
}

static Checkpoint *last_checkpoint(const Expr *expr, Checkpoint *last) {
    if (expr->kind == EXPR_NUMBER) return last;
    if (expr->kind == EXPR_OPERATION)
        return last_checkpoint(expr->left, last_checkpoint(expr->right, last));
    Checkpoint *own = expr->kind == EXPR_SUM ? &expr->loop->end : &expr->variable->checkpoint;
    return last && last->order > own->order ? last : own;
}

static void plan_comparison(Parser *parser, Rule *rule) {
    Checkpoint *checkpoint = last_checkpoint(rule->left, last_checkpoint(rule->right, nullptr));
    if (!checkpoint) checkpoint = &parser->spec->root->end;
    rule->scope = checkpoint->scope;
    parser_require_in_scope(parser, rule->left, rule->scope);
    parser_require_in_scope(parser, rule->right, rule->scope);
    VEC_PUSH(parser->arena, checkpoint->rules, rule);
    look_ahead_to(parser, rule);
}

static const Expr *plus(Parser *parser, const Expr *expr, int number) {
    return expr_operation(parser->arena, OP_ADD, expr, expr_number(parser->arena, number));
}

/* What the comparisons between two names say about them as an edge. */
static void note_comparisons(const Spec *spec, Graph *graph) {
    VEC_EACH (each, spec->rules) {
        const Rule *rule = *each;
        if (rule->kind != RULE_COMPARE || rule->relation == IS_EQUAL) continue;
        const Variable *left = rule->left->variable, *right = rule->right->variable;
        bool is_swapped = left == graph->to && right == graph->from;
        if (!is_swapped && (left != graph->from || right != graph->to)) continue;
        Relation relation = is_swapped ? relation_swapped(rule->relation) : rule->relation;
        graph->has_no_loops |= relation != IS_AT_MOST && relation != IS_AT_LEAST;
        if (relation == IS_UNEQUAL) continue;
        graph->direction = relation == IS_AT_MOST || relation == IS_BELOW ? 1 : -1;
        graph->is_one_way = true;
    }
}

/* How many different edges there can be. */
static const Expr *edge_capacity(Parser *parser, const Graph *graph) {
    const Expr *n = graph->vertices;
    int extra = graph->has_no_loops ? -1 : graph->is_one_way;
    const Expr *pairs = expr_operation(parser->arena, OP_MULTIPLY, n, plus(parser, n, extra));
    return expr_operation(parser->arena, OP_DIVIDE, pairs,
                          expr_number(parser->arena, graph->is_one_way ? 2 : 1));
}

/* How many different values the names of a `distinct` can have together, or null if unknown. */
static const Expr *distinct_capacity(Parser *parser, const Rule *rule, const Loop *loop) {
    Arena *arena = parser->arena;
    const Expr *product = expr_number(arena, 1);
    VEC_EACH (each, rule->names) {
        const Node *node = (*each)->node;
        const Expr *size = nullptr;
        if (range_is_known_before(*each, loop))
            size = expr_range_size(arena, *each);
        else if (node->kind == NODE_WORD && expr_is_known_before(node->length.value, loop))
            size = expr_operation(arena, OP_POWER, expr_number(arena, node->text.size),
                                  node->length.value);
        if (!size || (*each)->checkpoint.scope != &loop->scope) return nullptr;
        product = expr_operation(arena, OP_MULTIPLY, product, size);
    }
    Variable **names = rule->names.at;
    if (rule->names.count != 2 || !ranges_equal(names[0], names[1])) return product;
    Graph pairs = {names[0], names[1], .vertices = expr_range_size(arena, names[0])};
    note_comparisons(parser->spec, &pairs);
    return edge_capacity(parser, &pairs);
}

static void plan_distinct(Parser *parser, const Rule *rule, const Loop *loop) {
    const Expr *most = distinct_capacity(parser, rule, loop);
    if (most) imply(parser, rule->at, loop->end.scope, loop->count.value, most);
}

static void plan_graph_rule(Parser *parser, const Rule *rule, const Loop *loop,
                            const Graph *graph) {
    Arena *arena = parser->arena;
    const Scope *outside = loop->end.scope;
    const Expr *edges = loop->count.value, *tree_edges = plus(parser, graph->vertices, -1);
    if (rule->kind == RULE_TREE || rule->kind == RULE_CONNECTED)
        imply(parser, rule->at, outside, tree_edges, edges);
    if (rule->kind == RULE_TREE) imply(parser, rule->at, outside, edges, tree_edges);
    if (rule->kind == RULE_DAG)
        imply(parser, rule->at, &loop->scope, expr_number(arena, 1), tree_edges);
    if (rule->kind == RULE_STRONG) {
        /* A cycle through every vertex has n edges, but one vertex needs none. */
        const Expr *twice = expr_operation(arena, OP_ADD, tree_edges, tree_edges);
        imply(parser, rule->at, outside, expr_operation(arena, OP_MIN, graph->vertices, twice),
              edges);
    }
    if (graph->is_unique) imply(parser, rule->at, outside, edges, edge_capacity(parser, graph));
}

static void plan_graph(Parser *parser, const Loop *loop) {
    Graph *graph = loop->graph;
    note_comparisons(parser->spec, graph);
    graph->is_rooted = graph->to->distinct != nullptr;
    VEC_EACH (each, loop->rules) {
        const Variables *names = &(*each)->names;
        if ((*each)->kind == RULE_DISTINCT && names->count == 2)
            graph->is_unique |= (names->at[0] == graph->from && names->at[1] == graph->to) ||
                                (names->at[1] == graph->from && names->at[0] == graph->to);
    }
    VEC_EACH (rule, loop->rules)
        if ((*rule)->kind >= RULE_SIMPLE) plan_graph_rule(parser, *rule, loop, graph);
}

static void plan_grid_rule(Parser *parser, const Rule *rule) {
    const Grid *grid = rule->names.at[0]->grid;
    const Loop *loop = grid->rows ? grid->rows : grid->list;
    const Scope *scope = loop ? loop->end.scope : grid->cell->checkpoint.scope;
    const Expr *one = expr_number(parser->arena, 1);
    const Expr *rows = grid->rows ? grid->rows->count.value : one;
    const Expr *columns = grid->width ? grid->width->value : one;
    if (rule->kind == RULE_CELL) {
        imply(parser, rule->at, scope, rule->row, rows);
        imply(parser, rule->at, scope, rule->column, columns);
    } else if (rule->kind == RULE_SYMMETRIC) {
        imply(parser, rule->at, scope, rows, columns);
        imply(parser, rule->at, scope, columns, rows);
    } else if (rule->kind == RULE_COUNT &&
               interval_related_to(rule->relation, interval_of(1)).low > 0) {
        imply(parser, rule->at, scope, plus(parser, rule->right, rule->relation == IS_ABOVE),
              expr_operation(parser->arena, OP_MULTIPLY, rows, columns));
    }
}

/* If no rule names a graph, the first repeat with two values in 1..N is treated as one.
   That only adds shapes, such as a path. */
static void guess_graph(Parser *parser) {
    const Spec *spec = parser->spec;
    VEC_EACH (loop, spec->loops)
        if ((*loop)->graph) return;
    for (size_t id = 1; id < spec->variables.count; id++) {
        Variable *from = spec->variables.at[id - 1], *to = spec->variables.at[id];
        Loop *loop = from->checkpoint.scope->loop;
        if (!loop || loop == spec->root || loop->is_tests || loop->rules.count || !from->node ||
            to->checkpoint.scope != &loop->scope || !ranges_equal(from, to) ||
            !range_is_known_before(from, loop) || from->high->kind == EXPR_NUMBER ||
            from->limits.high - from->limits.low >= SPEC_MAX_VERTICES)
            continue;
        Graph graph = {from, to, expr_range_size(parser->arena, from), .is_guessed = true};
        note_comparisons(spec, &graph);
        if (graph.direction) continue; /* more likely the ends of a query */
        loop->graph = ARENA_NEW(parser->arena, Graph, 1);
        *loop->graph = graph;
        return;
    }
}

void plan_rules(Parser *parser) {
    const Spec *spec = parser->spec;
    const Expr *zero = expr_number(parser->arena, 0);
    VEC_EACH (each, spec->variables) {
        const Variable *variable = *each;
        const Scope *scope = variable->checkpoint.scope;
        if (variable->low) imply(parser, variable->at, scope, variable->low, variable->high);
        if (variable->node && variable->node->kind == NODE_WORD)
            imply(parser, variable->at, scope, zero, variable->node->length.value);
    }
    VEC_EACH (each, spec->loops) {
        const Loop *loop = *each;
        imply(parser, loop->at, loop->end.scope, zero, loop->count.value);
        if (loop->graph) plan_graph(parser, loop);
        VEC_EACH (rule, loop->rules)
            if ((*rule)->kind == RULE_DISTINCT) plan_distinct(parser, *rule, loop);
    }
    VEC_EACH (rule, spec->rules) {
        if ((*rule)->kind == RULE_COMPARE) plan_comparison(parser, *rule);
        if ((*rule)->kind >= RULE_COUNT) plan_grid_rule(parser, *rule);
    }
    guess_graph(parser);
}
