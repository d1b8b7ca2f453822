/* The rules after `where`, except those about grids. */
#include "spec/parser.h"

static const struct {
    const char *name;
    RuleKind kind;
} LIST_RULES[] = {{"distinct", RULE_DISTINCT},  {"sorted", RULE_SORTED}, {"simple", RULE_SIMPLE},
                  {"tree", RULE_TREE},          {"dag", RULE_DAG},       {"strong", RULE_STRONG},
                  {"connected", RULE_CONNECTED}};

Relation parse_relation(Parser *parser) {
    static const char *const SYMBOLS[] = {
        [IS_EQUAL] = "==",    [IS_UNEQUAL] = "!=", [IS_AT_MOST] = "<=",
        [IS_AT_LEAST] = ">=", [IS_BELOW] = "<",    [IS_ABOVE] = ">"};
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++)
        if (parser_take(parser, SYMBOLS[i])) return (Relation)i;
    parser_skip_blanks(parser);
    parser_fail(parser, parser->at, "expected one of == != < <= > >=");
}

void parser_require_same_type(Parser *parser, bool is_text, const Expr *value) {
    if (!is_text) parser_require_number(parser, value);
    if (is_text && !value->is_text)
        parser_fail(parser, value->at, "expected a text in quotes, but this is a number");
}

static void parse_comparison(Parser *parser, Rule *rule) {
    rule->left = parse_expr(parser, true);
    rule->relation = parse_relation(parser);
    rule->right = parse_expr(parser, true);
    if (rule->relation > IS_UNEQUAL) parser_require_number(parser, rule->left);
    parser_require_same_type(parser, rule->left->is_text, rule->right);
    parser_align_places(parser, &rule->left, &rule->right);
}

static void add_to_graph(Parser *parser, const Rule *rule, Loop *loop) {
    if (rule->names.count != 2 || rule->names.at[0] == rule->names.at[1])
        parser_fail(parser, rule->at, "this rule needs the two ends of an edge, as in (u, v)");
    Variable *from = rule->names.at[0], *to = rule->names.at[1];
    if (from->checkpoint.scope != &loop->scope)
        parser_fail(parser, rule->at, "the edges of a graph cannot be among alternatives");
    if (!ranges_equal(from, to) || !range_is_known_before(from, loop) || from->places)
        parser_fail(parser, rule->at,
                    "%s and %s need the same range of integers in every line, such as 1..N",
                    from->name, to->name);
    if (!loop->graph) {
        loop->graph = ARENA_NEW(parser->arena, Graph, 1);
        *loop->graph = (Graph){from, to, .vertices = expr_range_size(parser->arena, from)};
    }
    Graph *graph = loop->graph;
    if (graph->from != from || graph->to != to)
        parser_fail(parser, rule->at, "a repeat can hold one graph; write (%s, %s) here too",
                    graph->from->name, graph->to->name);
    if (from->limits.high - from->limits.low >= SPEC_MAX_VERTICES)
        parser_fail(parser, rule->at, "a graph may have at most %d vertices", SPEC_MAX_VERTICES);
    graph->is_tree |= rule->kind == RULE_TREE;
    graph->is_connected |= rule->kind == RULE_TREE || rule->kind == RULE_CONNECTED;
    graph->is_strong |= rule->kind == RULE_STRONG;
    graph->is_dag |= rule->kind == RULE_DAG;
    graph->is_unique |= rule->kind == RULE_SIMPLE;
    graph->is_one_way |= rule->kind == RULE_SIMPLE || rule->kind == RULE_DAG;
    graph->has_no_loops |= graph->is_one_way;
    if (graph->is_strong && (graph->is_tree || graph->is_dag))
        parser_fail(parser, rule->at, "this rule cannot hold: a strong graph has cycles");
}

/* A rule about all the values that some names have in their list or repeat. */
static void parse_list_rule(Parser *parser, Rule *rule) {
    do {
        Variable *variable = parser_take_variable(parser);
        VEC_PUSH(parser->arena, rule->names, variable);
    } while (parser_take(parser, ","));
    parser_expect(parser, ")");

    Variable *first = rule->names.at[0];
    Loop *loop = variable_loop(first);
    VEC_EACH (name, rule->names) {
        if (loop == parser->spec->root || !(*name)->node)
            parser_fail(parser, rule->at, "%s is not an item of a list or a repeat", (*name)->name);
        if ((*name)->checkpoint.scope != first->checkpoint.scope)
            parser_fail(parser, rule->at, "%s and %s must be in the same list or repeat",
                        first->name, (*name)->name);
    }
    if (parser->ruled_loop && parser->ruled_loop != loop)
        parser_fail(parser, rule->at, "put this rule on the line that names %s", first->name);
    VEC_PUSH(parser->arena, loop->rules, rule);
    if (rule->kind == RULE_DISTINCT) {
        if (rule->names.count == 1) first->distinct = rule;
    } else if (rule->kind == RULE_SORTED) {
        if (rule->names.count != 1 || first->is_text)
            parser_fail(parser, rule->at, "sorted needs the name of one number");
        first->sorted = rule;
    } else {
        add_to_graph(parser, rule, loop);
    }
}

static void parse_rule(Parser *parser) {
    parser_skip_blanks(parser);
    Rules *rules = &parser->spec->rules;
    if (rules->count == SPEC_MAX_RULES)
        parser_fail(parser, parser->at, "a spec may have at most %d rules", SPEC_MAX_RULES);
    Rule *rule = ARENA_NEW(parser->arena, Rule, 1);
    *rule = (Rule){rules->count, RULE_COMPARE, .at = parser->at};
    VEC_PUSH(parser->arena, *rules, rule);
    for (size_t i = 0; i < COUNT_OF(LIST_RULES); i++)
        if (parser_take_call(parser, LIST_RULES[i].name)) {
            rule->kind = LIST_RULES[i].kind;
            parse_list_rule(parser, rule);
            return;
        }
    if (!parse_grid_rule(parser, rule)) parse_comparison(parser, rule);
}

void parse_rules(Parser *parser, size_t first_variable, Loop *loop) {
    parser->is_in_rule = true;
    parser->first_ruled = first_variable;
    parser->ruled_loop = loop;
    do {
        bool is_preference = parser_take_keyword(parser, "prefer");
        parser->has_preferences |= is_preference;
        if (is_preference && parser->skips_preferences)
            parser->at = parser->end;
        else
            parse_rule(parser);
    } while (parser_take(parser, ","));
    parser_skip_blanks(parser);
    if (parser_peek(parser))
        parser_fail(parser, parser->at, "expected ',' between rules, as in a < b, b < c");
    parser->is_in_rule = false;
    parser->ruled_loop = nullptr;
}
