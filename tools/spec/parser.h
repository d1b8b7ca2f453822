/* What the parts of the parser share. It is a recursive descent over one line at a time.
   An error jumps straight back to spec_parse, so no function here returns a failure. */
#pragma once

#include "spec/expr.h"

#include <setjmp.h>

typedef struct {
    Arena *arena;
    Spec *spec;
    const char *at, *end; /* what is left of the current line */
    const Scope *scope;
    int depth;
    size_t moments; /* the order of the latest checkpoint */
    /* While rules are read: the first variable of their line, and the repeat whose first line
       holds them, if one does. */
    bool is_in_rule;
    size_t first_ruled;
    Loop *ruled_loop;
    bool skips_preferences, has_preferences; /* the rules after `prefer` */
    Error *error;
    jmp_buf on_error;
} Parser;

/* parser.c: characters and names. */
[[noreturn, gnu::format(printf, 3, 4)]]
void parser_fail(Parser *parser, const char *at, const char *format, ...);
/* The next character, or NUL at the end of the line. */
static inline char parser_peek(const Parser *parser) {
    return parser->at < parser->end ? *parser->at : '\0';
}
void parser_skip_blanks(Parser *parser);
/* These two skip blanks first, but only if what they look for follows. */
bool parser_take(Parser *parser, const char *symbol);
bool parser_take_keyword(Parser *parser, const char *keyword);
void parser_expect(Parser *parser, const char *symbol);
/* Empty if no name starts here. */
Str parser_take_name(Parser *parser);
/* Takes a name and the "(" right after it, or nothing. */
bool parser_take_call(Parser *parser, const char *function);
/* The text in the quotes that start here. */
Str parser_take_quoted(Parser *parser);
/* Steps over one character, or over all of a "text" or a [word]. */
const char *skip_literal(const char *at, const char *end);
/* Call these around whatever may nest. */
void parser_descend(Parser *parser);
static inline void parser_ascend(Parser *parser) { parser->depth--; }

Node *parser_new_node(Parser *parser, NodeKind kind, const char *at);
Variable *parser_new_variable(Parser *parser, const char *at);
Variable *parser_new_range(Parser *parser, const char *at, const Expr *low, const Expr *high);
/* Opening a loop makes its body the current scope. */
Loop *parser_open_loop(Parser *parser, const char *at, Length count);
Node *parser_close_loop(Parser *parser, Loop *loop, Node *body);
/* Takes a name, and finds the latest variable that has it. */
Variable *parser_take_variable(Parser *parser);

/* parse_expr.c. Without `allows_blanks`, a blank outside parentheses ends the expression. */
const Expr *parse_expr(Parser *parser, bool allows_blanks);
/* Gives both sides the same number of decimal places. */
void parser_align_places(Parser *parser, const Expr **a, const Expr **b);
void parser_require_number(Parser *parser, const Expr *expr);
void parser_require_integer(Parser *parser, const Expr *expr);
/* Fails unless each name in the expression has one value in the scope. */
void parser_require_in_scope(Parser *parser, const Expr *expr, const Scope *scope);

/* parse_item.c: the items of one line, and N or LOW..HIGH as a length. */
Node *parse_items(Parser *parser);
Length parse_length(Parser *parser);

/* parse_rule.c: what follows `where`. */
void parse_rules(Parser *parser, size_t first_variable, Loop *loop);
/* parse_grid_rule.c. Returns false if no rule about a grid starts here. */
bool parse_grid_rule(Parser *parser, Rule *rule);
Relation parse_relation(Parser *parser);
void parser_require_same_type(Parser *parser, bool is_text, const Expr *value);

/* plan.c and roles.c, which run when the whole spec has been read. */
void plan_rules(Parser *parser);
void plan_roles(Spec *spec);
