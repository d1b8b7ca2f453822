/* Decides which variables are counts and which are values, and finds the shapes that would change
 * the input. */
#include "spec/parser.h"

static bool varies(const Variable *variable) {
    const Node *node = variable->node;
    if (variable->low)
        return variable_is_range(variable) && variable != variable_loop(variable)->index;
    return node->kind == NODE_CHOICE || (node->kind == NODE_WORD && node->text.size > 1);
}

static bool is_once_in_a_test(const Spec *spec, const Variable *variable) {
    const Loop *loop = variable_loop(variable);
    return loop == spec->root || loop->is_tests;
}

static bool is_word(const Variable *variable) {
    return variable->node && variable->node->kind == NODE_WORD;
}

/* A cell lies in a row whose length is the same, earlier value in every line of a repeat. */
static bool is_cell(const Spec *spec, const Variable *variable) {
    if (variable->grid && variable->grid->rows && variable->grid->width) return true;
    const Loop *loop = variable_loop(variable), *rows = loop;
    if (!loop->is_list && !is_word(variable)) return false;
    if (loop->is_list) rows = scope_loop(loop->end.scope);
    const Expr *width = loop->is_list ? loop->count.value : variable->node->length.value;
    return rows != spec->root && !rows->is_tests && width->kind != EXPR_NUMBER &&
           expr_is_known_before(width, rows);
}

/* The variables that the expression depends on. */
static Variables variables_of(const Spec *spec, Arena *arena, const Expr *expr) {
    bool used[SPEC_MAX_VARIABLES] = {};
    expr_mark_variables(expr, used);
    Variables found = {};
    VEC_EACH (each, spec->variables)
        if (used[(*each)->id]) VEC_PUSH(arena, found, *each);
    return found;
}

static void give_role(const Spec *spec, Arena *arena, const Expr *expr, VariableRole role) {
    Variables found = variables_of(spec, arena, expr);
    VEC_EACH (each, found)
        if ((*each)->low && (*each)->role < role) (*each)->role = role;
}

static void find_roles(Spec *spec, Arena *arena) {
    VEC_EACH (each, spec->variables) {
        Variable *variable = *each;
        bool is_single = is_once_in_a_test(spec, variable) && !is_word(variable);
        variable->role = is_cell(spec, variable) ? VARIABLE_CELL
                         : is_single             ? VARIABLE_SINGLE
                                                 : VARIABLE_LISTED;
    }
    VEC_EACH (each, spec->variables) {
        if (is_word(*each)) give_role(spec, arena, (*each)->node->length.value, VARIABLE_COUNT);
        /* The N of 1..N is a size too, even if nothing is repeated N times. */
        Variables bounds = variables_of(spec, arena, (*each)->high);
        VEC_EACH (bound, bounds)
            if ((*bound)->role == VARIABLE_SINGLE && (*bound)->low) (*bound)->role = VARIABLE_COUNT;
    }
    VEC_EACH (each, spec->loops) {
        const Loop *loop = *each;
        give_role(spec, arena, loop->count.value, loop->is_tests ? VARIABLE_TESTS : VARIABLE_COUNT);
        VEC_EACH (sum, loop->sums) {
            Variables terms = variables_of(spec, arena, (*sum)->left);
            VEC_EACH (term, terms) (*term)->is_summed |= variable_loop(*term) == loop;
        }
    }
}

/* A search for one word in another is slowest when the first is about half as long. */
static void rank_words(Spec *spec, Arena *arena) {
    Variables lengths = {};
    VEC_EACH (each, spec->variables) {
        if (!is_word(*each) || !is_once_in_a_test(spec, *each)) continue;
        Variable *length = (*each)->node->length.value->variable;
        if (length && (!lengths.count || lengths.at[0] != length)) VEC_PUSH(arena, lengths, length);
    }
    if (lengths.count < 2) return;
    for (size_t i = 0; i < lengths.count; i++) lengths.at[i]->word_rank = i ? 2 : 1;
    spec->allows[SHAPE_ONE_LETTER_FIRST] =
        lengths.at[0]->limits.high / 2 < lengths.at[1]->limits.high;
}

static void allow_graph_shapes(Spec *spec, Arena *arena, const Loop *loop) {
    spec->allows[SHAPE_PATH] = spec->allows[SHAPE_STAR] = true;
    int64_t vertices = 2;
    while (vertices < SPEC_MAX_VERTICES &&
           vertices * (vertices - 1) / 2 < loop->count.value->limits.high)
        vertices++;
    Variables counts = variables_of(spec, arena, loop->graph->vertices);
    VEC_EACH (count, counts) {
        if (loop->graph->is_tree || (*count)->limits.high <= vertices) continue;
        (*count)->dense_vertices = vertices;
        spec->allows[SHAPE_DENSE] = true;
    }
}

static void allow_value_shapes(Spec *spec, const Variable *variable) {
    bool *allows = spec->allows;
    const Loop *loop = variable_loop(variable);
    const Graph *graph = loop->graph;
    if (graph && !graph->is_guessed && (variable == graph->from || variable == graph->to)) return;
    if (variable->role == VARIABLE_CELL) {
        allows[SHAPE_FULL_GRID] = allows[SHAPE_EMPTY_GRID] = true;
        allows[SHAPE_ASCENDING] = true;
        return;
    }
    Wide span = variable->limits.high - variable->limits.low;
    bool is_permutation = variable->distinct && span < loop->count.value->limits.high;
    if (!is_permutation) allows[SHAPE_ALL_HIGHEST] = allows[SHAPE_ALL_LOWEST] = true;
    if (variable->role == VARIABLE_SINGLE) return;
    allows[SHAPE_ASCENDING] = true;
    allows[SHAPE_DESCENDING] |= !variable->sorted;
    allows[SHAPE_ALL_EQUAL] |= variable->low && !variable->distinct && span > 1;
    allows[SHAPE_ONE_LETTER] |= is_word(variable) && variable->node->length.value->limits.high > 1;
}

/* About how many values or letters the node gives in a small test. */
static Wide small_size(const Node *node) {
    enum { SMALL_COUNT = 3, LARGEST = 1 << 30 };
    const Length *length = node->loop ? &node->loop->count : &node->length;
    Wide size = node->loop ? small_size(node->loop->body) : !node->children.count;
    VEC_EACH (child, node->children) size += small_size(*child);
    if (length->value)
        size *= wide_min(interval_clamp(length->value->limits, SMALL_COUNT), LARGEST);
    return interval_clamp((Interval){1, LARGEST}, size);
}

static void allow_many_tests(Spec *spec, const Loop *tests) {
    enum { MOST_TESTS = 100000, MOST_VALUES = 1000000 };
    spec->most_small_tests = (int64_t)wide_min(MOST_TESTS, MOST_VALUES / small_size(tests->body));
    spec->allows[SHAPE_MANY_TESTS] =
        tests->count.value->limits.high > 1 && spec->most_small_tests > 1;
}

/* Of two variables, whether the first says better how large an input is. */
static bool is_better_scale(const Variable *a, const Variable *b) {
    if (!a->low || (a->role != VARIABLE_COUNT && a->role != VARIABLE_SINGLE)) return false;
    return !b || a->role > b->role || (a->role == b->role && a->limits.high > b->limits.high);
}

void plan_roles(Spec *spec) {
    Arena arena = {};
    find_roles(spec, &arena);
    rank_words(spec, &arena);
    bool *allows = spec->allows, lowest_is_smallest = true;
    VEC_EACH (each, spec->variables) {
        Variable *variable = *each;
        if (!varies(variable)) continue;
        allows[SHAPE_LARGEST] = true;
        lowest_is_smallest &=
            variable->role != VARIABLE_COUNT && (!variable->low || variable->limits.low >= 0);
        spec->has_lists |= variable->role < VARIABLE_SINGLE;
        if (variable->role == VARIABLE_SINGLE) variable->position = spec->single_count++;
        if (variable->role <= VARIABLE_SINGLE) allow_value_shapes(spec, variable);
        if (is_better_scale(variable, spec->scale)) spec->scale = variable;
    }
    VEC_EACH (loop, spec->loops) {
        if ((*loop)->is_tests) allow_many_tests(spec, *loop);
        if ((*loop)->graph) allow_graph_shapes(spec, &arena, *loop);
    }
    /* Without lists, the single values are the list: lowest first, or highest first. */
    if (!spec->has_lists && spec->single_count > 1)
        allows[SHAPE_ASCENDING] = allows[SHAPE_DESCENDING] = true;
    allows[SHAPE_ALL_LOWEST] &= !lowest_is_smallest;
    allows[SHAPE_RANDOM] = allows[SHAPE_SMALLEST] = true;
    arena_free(&arena);
}

bool spec_allows_shape(const Spec *spec, Shape shape) { return spec->allows[shape]; }
