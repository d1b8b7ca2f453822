#include "spec/expr.h"

static Expr *new_expr(Arena *arena, Expr value) {
    Expr *expr = ARENA_NEW(arena, Expr, 1);
    *expr = value;
    return expr;
}

Expr *expr_number(Arena *arena, Wide value) {
    return new_expr(arena, (Expr){EXPR_NUMBER, .limits = interval_of(value), .terms = 1});
}

Expr *expr_variable(Arena *arena, Variable *variable) {
    return new_expr(arena, (Expr){EXPR_VARIABLE, .limits = variable->limits, .terms = 1,
                                  .places = variable->places, .is_text = variable->is_text,
                                  .variable = variable});
}

Expr *expr_operation(Arena *arena, Op op, const Expr *left, const Expr *right) {
    Interval limits = interval_apply(op, left->limits, right->limits);
    Expr *expr = expr_number(arena, limits.low);
    if (left->kind != EXPR_NUMBER || right->kind != EXPR_NUMBER)
        *expr = (Expr){EXPR_OPERATION, .limits = limits, .terms = left->terms + right->terms,
                       .op = op,       .left = left,     .right = right};
    expr->at = left->at;
    return expr;
}

Expr *expr_range_size(Arena *arena, const Variable *range) {
    const Expr *before = expr_operation(arena, OP_SUBTRACT, range->low, expr_number(arena, 1));
    return expr_operation(arena, OP_SUBTRACT, range->high, before);
}

bool expr_equal(const Expr *a, const Expr *b) {
    if (a->kind != b->kind) return false;
    if (a->kind == EXPR_NUMBER) return a->limits.low == b->limits.low;
    if (a->kind == EXPR_VARIABLE) return a->variable == b->variable;
    if (a->kind == EXPR_SUM) return a->loop == b->loop && expr_equal(a->left, b->left);
    return a->op == b->op && expr_equal(a->left, b->left) && expr_equal(a->right, b->right);
}

bool expr_is_known_before(const Expr *expr, const Loop *loop) {
    if (expr->kind == EXPR_NUMBER) return true;
    if (expr->kind == EXPR_VARIABLE) return expr->variable->id < loop->first_variable;
    if (expr->kind == EXPR_SUM) return expr->loop->end_id && expr->loop->end_id <= loop->id;
    return expr_is_known_before(expr->left, loop) && expr_is_known_before(expr->right, loop);
}

bool range_is_known_before(const Variable *variable, const Loop *loop) {
    return variable->low && expr_is_known_before(variable->low, loop) &&
           expr_is_known_before(variable->high, loop);
}

bool ranges_equal(const Variable *a, const Variable *b) {
    return a->low && b->low && expr_equal(a->low, b->low) && expr_equal(a->high, b->high);
}

void expr_mark_variables(const Expr *expr, bool used[SPEC_MAX_VARIABLES]) {
    if (!expr) return;
    if (expr->kind == EXPR_VARIABLE && !used[expr->variable->id]) {
        used[expr->variable->id] = true;
        expr_mark_variables(expr->variable->low, used);
        expr_mark_variables(expr->variable->high, used);
    }
    if (expr->kind == EXPR_SUM) expr_mark_variables(expr->loop->count.value, used);
    expr_mark_variables(expr->left, used);
    expr_mark_variables(expr->right, used);
}
