/* The rules about the cells of a grid. A list, a word or a repeat alone is a grid too, with one
   row or one column. */
#include "spec/parser.h"

static void list_symbols(Parser *parser, Grid *grid, const char *at) {
    const Node *node = grid->cell->node;
    if (node->kind == NODE_NUMBER && !grid->cell->places) return;
    for (size_t i = 0; node->kind == NODE_WORD && i < node->text.size; i++)
        VEC_PUSH(parser->arena, grid->symbols, (unsigned char)node->text.data[i]);
    for (size_t i = 0; node->kind == NODE_CHOICE && i < node->children.count; i++) {
        const Node *option = node->children.at[i];
        bool is_constant = !grid->cell->is_text && option->kind == NODE_NUMBER &&
                           option->variable->limits.low == option->variable->limits.high;
        if (!is_constant && option->kind != NODE_TEXT)
            parser_fail(parser, option->at,
                        "a grid's choices must be all numbers or all texts, "
                        "written one by one, as in (0|1|9)");
        VEC_PUSH(parser->arena, grid->symbols,
                 is_constant ? (int64_t)option->variable->limits.low : text_value(option->text));
    }
    if (!grid->symbols.count)
        parser_fail(parser, at, "the cells of a grid must be integers, letters or a choice");
}

/* The loop that a grid is drawn for, or null for a lone word. */
static Loop *outer_loop(const Grid *grid) { return grid->rows ? grid->rows : grid->list; }

/* The whole grid is drawn before its first cell is written. */
static void require_known(Parser *parser, const Grid *grid, const Expr *expr) {
    Loop word = {parser->spec->loops.count, .first_variable = grid->cell->id};
    const Loop *loop = outer_loop(grid);
    parser_require_in_scope(parser, expr, loop ? loop->end.scope : grid->cell->checkpoint.scope);
    if (!expr_is_known_before(expr, loop ? loop : &word))
        parser_fail(parser, expr->at, "this value must be known before the grid starts");
}

static Grid *new_grid(Parser *parser, Variable *cell, const char *at) {
    Grid *grid = ARENA_NEW(parser->arena, Grid, 1);
    *grid = (Grid){parser->spec->grid_count++, .cell = cell};
    if (!cell->node) parser_fail(parser, at, "%s is not a grid", cell->name);
    const Scope *scope = cell->checkpoint.scope;
    if (scope->loop && scope->loop->is_list) {
        grid->list = scope->loop;
        grid->width = &grid->list->count;
        scope = scope->parent;
    } else if (cell->node->kind == NODE_WORD) {
        grid->width = &cell->node->length;
    }
    if (scope->loop && scope->parent && !scope->loop->is_tests) grid->rows = scope->loop;
    if (!grid->rows && !grid->width) parser_fail(parser, at, "%s is not a grid", cell->name);

    const Interval *letters =
        cell->node->kind == NODE_WORD ? &cell->node->length.value->limits : nullptr;
    if (grid->list && letters && (letters->low != 1 || letters->high != 1))
        parser_fail(parser, at, "each cell of a grid must be one letter");
    if (grid->rows && grid->width && !expr_is_known_before(grid->width->value, grid->rows))
        parser_fail(parser, at, "the rows of a grid must all have one length");
    list_symbols(parser, grid, at);
    if (!grid->symbols.count) {
        require_known(parser, grid, cell->low);
        require_known(parser, grid, cell->high);
    }
    if (outer_loop(grid)) VEC_PUSH(parser->arena, outer_loop(grid)->grids, grid);
    return grid;
}

static Grid *take_grid(Parser *parser, Rule *rule, RuleKind kind) {
    const char *at = parser->at;
    Variable *cell = parser_take_variable(parser);
    if (!cell->grid) cell->grid = new_grid(parser, cell, at);
    rule->kind = kind;
    VEC_PUSH(parser->arena, rule->names, cell);
    VEC_PUSH(parser->arena, cell->grid->rules, rule);
    return cell->grid;
}

static const Expr *parse_integer(Parser *parser, const Grid *grid) {
    const Expr *expr = parse_expr(parser, true);
    parser_require_integer(parser, expr);
    require_known(parser, grid, expr);
    return expr;
}

static const Expr *parse_cell_value(Parser *parser, const Grid *grid) {
    const Expr *value =
        grid->cell->is_text ? parse_expr(parser, true) : parse_integer(parser, grid);
    parser_require_same_type(parser, grid->cell->is_text, value);
    require_known(parser, grid, value);
    return value;
}

/* The ", VALUE)" of count and passable. */
static void parse_value_argument(Parser *parser, Rule *rule, const Grid *grid) {
    parser_expect(parser, ",");
    rule->left = parse_cell_value(parser, grid);
    parser_expect(parser, ")");
}

static void parse_cell_test(Parser *parser, Rule *rule, const Grid *grid) {
    rule->relation = parse_relation(parser);
    rule->left = parse_cell_value(parser, grid);
}

static const Expr *parse_index(Parser *parser, const Grid *grid, bool is_needed) {
    if (!is_needed) return expr_number(parser->arena, 1);
    parser_expect(parser, "[");
    const Expr *index = parse_integer(parser, grid);
    if (index->limits.high < 1) parser_fail(parser, index->at, "rows and columns count from 1");
    parser_expect(parser, "]");
    return index;
}

static bool is_at_cell(Parser *parser) {
    const char *at = parser->at;
    bool is_there = parser_take_name(parser).size && parser_peek(parser) == '[';
    parser->at = at;
    return is_there;
}

bool parse_grid_rule(Parser *parser, Rule *rule) {
    bool is_border = parser_take_call(parser, "border");
    if (is_border || parser_take_call(parser, "diagonal")) {
        Grid *grid = take_grid(parser, rule, is_border ? RULE_BORDER : RULE_DIAGONAL);
        parser_expect(parser, ")");
        parse_cell_test(parser, rule, grid);
    } else if (parser_take_call(parser, "count")) {
        Grid *grid = take_grid(parser, rule, RULE_COUNT);
        parse_value_argument(parser, rule, grid);
        rule->relation = parse_relation(parser);
        rule->right = parse_integer(parser, grid);
    } else if (parser_take_call(parser, "passable")) {
        parse_value_argument(parser, rule, take_grid(parser, rule, RULE_PASSABLE));
    } else if (parser_take_call(parser, "symmetric")) {
        take_grid(parser, rule, RULE_SYMMETRIC);
        parser_expect(parser, ")");
    } else if (is_at_cell(parser)) {
        Grid *grid = take_grid(parser, rule, RULE_CELL);
        rule->row = parse_index(parser, grid, grid->rows != nullptr);
        rule->column = parse_index(parser, grid, grid->width != nullptr);
        parse_cell_test(parser, rule, grid);
    } else {
        return false;
    }
    return true;
}
