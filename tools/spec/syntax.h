/* A parsed spec. It is a tree of Nodes, which generate.c walks to write an input and validate.c
   walks to read one. Each value in the input belongs to a Variable, named or not. A `repeat` and
   a list such as (1..N){N} are both Loops, and the whole spec is a Loop that runs once. */
#pragma once

#include "spec/interval.h"
#include "spec/spec.h"

enum {
    SPEC_MAX_NESTING = 12,
    SPEC_MAX_VARIABLES = 256,
    SPEC_MAX_RULES = 64,
    SPEC_MAX_TERMS = 100, /* in one expression */
    SPEC_MAX_PLACES = 18,
    SPEC_MAX_VERTICES = 10000000,
    SPEC_MAX_CELLS = 1 << 25,
    SPEC_MAX_INPUT = 1 << 28
};

typedef struct Expr Expr;
typedef struct Loop Loop;
typedef struct Node Node;
typedef struct Rule Rule;
typedef struct Variable Variable;
typedef VEC(Rule *) Rules;
typedef VEC(Variable *) Variables;

/* The body of a loop, or one alternative of a choice. A name has a value only in its scope. */
typedef struct Scope {
    const struct Scope *parent;
    Loop *loop; /* null for an alternative */
} Scope;

/* A moment in the walk at which rules are checked: after a value, or at the end of a loop. */
typedef struct {
    size_t order; /* later moments have higher numbers */
    const Scope *scope;
    Rules rules;
} Checkpoint;

typedef enum { EXPR_NUMBER, EXPR_VARIABLE, EXPR_OPERATION, EXPR_SUM } ExprKind;

struct Expr {
    ExprKind kind;
    const char *at;  /* in the spec's text, as every `at` is */
    Interval limits; /* of its value in any input */
    int places;      /* a decimal is kept as an integer, times 10 to this power */
    bool is_text;    /* a text is kept as its text_value */
    size_t terms;
    Variable *variable;
    Op op;
    const Expr *left, *right; /* a sum adds up `left` */
    Loop *loop;               /* of a sum */
    size_t id;                /* of a sum */
};

/* How long a word is, or how many times a loop runs. */
typedef struct {
    const Expr *value;
    Variable *variable; /* null unless the length is free, as in {1,50} */
} Length;

/* Cells that are drawn together, because there are rules about all of them. */
typedef struct {
    size_t id;
    Variable *cell;       /* a number, a choice of constants, or a word of cells */
    Loop *rows, *list;    /* either may be null */
    const Length *width;  /* null for one column */
    VEC(int64_t) symbols; /* what a cell may be; empty for a range of numbers */
    Rules rules;
} Grid;

/* Edges that are drawn together. */
typedef struct {
    Variable *from, *to;
    const Expr *vertices;
    bool is_tree, is_connected, is_strong, is_dag;
    bool is_unique;  /* no edge comes twice */
    bool is_one_way; /* no edge comes with its reverse */
    bool is_rooted;  /* each edge of the tree goes from parent to child */
    bool has_no_loops;
    int direction;   /* 1 if from <= to in each edge, -1 if from >= to, else 0 */
    bool is_guessed; /* no rule names a graph, but the lines look like edges */
} Graph;

typedef enum {
    VARIABLE_LISTED, /* one of many values in a list or a repeat */
    VARIABLE_CELL,   /* the same, in rows of one length */
    VARIABLE_SINGLE, /* a value that comes once in a test */
    VARIABLE_COUNT,  /* decides how large a test is */
    VARIABLE_TESTS   /* decides how many tests there are */
} VariableRole;

struct Variable {
    size_t id;
    const char *name, *at;  /* the name may be null */
    const Node *node;       /* null for a length and for a loop's index */
    const Expr *low, *high; /* null unless it is a range; the same pointer for a fixed number */
    Interval limits;
    int places;
    bool is_text, is_picked;
    Checkpoint checkpoint;
    Grid *grid;

    /* The rest is only for generating. */
    Rules lookahead; /* the comparisons that this value could make impossible */
    const Rule *sorted, *distinct;
    bool is_summed;
    VariableRole role;
    size_t position;        /* among the single values */
    int word_rank;          /* of a count that is a lone word's length: 1 for the first word */
    int64_t dense_vertices; /* of a count of vertices: how many a dense graph has, or else 0 */
};

typedef enum {
    RULE_COMPARE,
    RULE_DISTINCT,
    RULE_SORTED,
    RULE_SIMPLE,
    RULE_TREE, /* the first of the rules that need all the edges */
    RULE_CONNECTED,
    RULE_STRONG,
    RULE_DAG,
    RULE_COUNT, /* the first of the rules about grids */
    RULE_CELL,
    RULE_BORDER,
    RULE_DIAGONAL,
    RULE_SYMMETRIC,
    RULE_PASSABLE
} RuleKind;

struct Rule {
    size_t id;
    RuleKind kind;
    const char *at;
    const Expr *left, *right; /* in a grid's rule, `left` is the value that a cell is tested for */
    Relation relation;
    const Expr *row, *column; /* of RULE_CELL, from 1 */
    Variables names;
    const Scope *scope; /* a comparison applies only if the walk gets here */
};

struct Loop {
    size_t id, end_id;                   /* the loops inside have the ids between these */
    size_t first_variable, end_variable; /* the ids of the variables inside */
    const char *at;
    Scope scope;
    Length count;
    Node *body;
    Variable *index;
    bool is_list, is_tests;
    Str separator; /* of a list */
    Str until;     /* `data` is null if there is no closing line */
    Rules rules;   /* those about the values of all its rounds */
    VEC(const Expr *) sums;
    VEC(Grid *) grids;
    Graph *graph;
    Checkpoint end;
};

typedef enum {
    NODE_NUMBER,
    NODE_TEXT,
    NODE_WORD,
    NODE_PICK,
    NODE_CHOICE,
    NODE_SPACED, /* children with a blank between them */
    NODE_JOINED, /* children with nothing between them */
    NODE_LINE,   /* one child, and then the end of a line */
    NODE_BLOCK,  /* lines and repeats */
    NODE_LOOP
} NodeKind;

struct Node {
    NodeKind kind;
    const char *at;
    Variable *variable; /* numbers, words and picks always have one, and others if named */
    VEC(Node *) children;
    Str text;       /* or the letters of a word */
    bool *letters;  /* of a word: for each byte, whether it is allowed */
    Length length;  /* of a word */
    Variable *pool; /* of a pick */
    Loop *loop;
    size_t first_variable, end_variable; /* of a choice: the ids of the variables inside */
};

struct Spec {
    const char *name;
    Str text;
    Loop *root;
    Variables variables;
    VEC(Loop *) loops;
    Rules rules;
    size_t sum_count, grid_count, single_count;
    bool has_lists;
    int64_t most_small_tests; /* so that many small tests stay a few megabytes */
    const Variable *scale;
    bool allows[SHAPE_COUNT];
    const Spec *required; /* the same spec without the rules after `prefer`; inputs must fit it */
};

/* Whether `inner` is `outer` or lies inside it. */
static inline bool scope_is_within(const Scope *inner, const Scope *outer) {
    while (inner && inner != outer) inner = inner->parent;
    return inner == outer;
}

/* The innermost loop around a scope. */
static inline Loop *scope_loop(const Scope *scope) {
    while (!scope->loop) scope = scope->parent;
    return scope->loop;
}

static inline Loop *variable_loop(const Variable *variable) {
    return scope_loop(variable->checkpoint.scope);
}

/* Whether it is a range with more than one value written. */
static inline bool variable_is_range(const Variable *variable) {
    return variable->low != variable->high;
}

/* SplitMix64's mixer. It maps 0 to 0, and no two numbers to the same one. */
static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

/* A number that stands for a text in rules: the code of one character, or a hash of several. */
static inline int64_t text_value(Str text) {
    uint64_t value = 0;
    for (size_t i = 0; i < text.size; i++) value = mix_bits(value) + (unsigned char)text.data[i];
    return (int64_t)value;
}
