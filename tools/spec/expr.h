/* Builds expressions and answers questions about them. */
#pragma once

#include "spec/syntax.h"

Expr *expr_number(Arena *arena, Wide value);
Expr *expr_variable(Arena *arena, Variable *variable);
/* Works out the result at once if both sides are numbers. */
Expr *expr_operation(Arena *arena, Op op, const Expr *left, const Expr *right);
/* How many values a range has. */
Expr *expr_range_size(Arena *arena, const Variable *range);

bool expr_equal(const Expr *a, const Expr *b);
/* Whether its value is known before the loop starts. */
bool expr_is_known_before(const Expr *expr, const Loop *loop);
bool range_is_known_before(const Variable *variable, const Loop *loop);
bool ranges_equal(const Variable *a, const Variable *b);

/* Sets used[id] for each variable that the value depends on, also through their own bounds. */
void expr_mark_variables(const Expr *expr, bool used[SPEC_MAX_VARIABLES]);
