/* Builds a graph one edge at a time, on hidden vertices 0..n-1.

   A connected graph has a backbone, in which each vertex but 0 has an earlier one as its parent.
   A strong graph's backbone is a cycle. The other edges are any pairs, and in a DAG each goes from
   the earlier vertex to the later. One Shuffle then gives the vertices their labels, and another
   mixes the backbone in among the lines. */
#include "spec/generator.h"

static bool is_shaped(const Generation *generator) {
    return generator->shape == SHAPE_PATH || generator->shape == SHAPE_STAR;
}

static inline uint64_t choose_parent(Generation *generator, const GraphDraw *draw, uint64_t child,
                                     uint64_t random) {
    uint64_t parent = shape_parent(generator->shape, child, random);
    if (draw->reach && child > draw->reach) parent = child - 1 - parent % draw->reach;
    /* Choice 0 is the vertex just before, so that a path stays one as it shrinks. */
    return child - 1 - choose(generator, child - 1 - parent, child - 1);
}

bool graph_begin(Generation *generator, const Loop *loop) {
    Walk *walk = &generator->walk;
    const Graph *graph = loop->graph;
    GraphDraw *draw = &generator->graphs[loop->id];
    int64_t vertices = walk_value(walk, graph->vertices);
    uint64_t n = draw->vertex_count = vertices > 0 ? (uint64_t)vertices : 0;
    uint64_t count = (uint64_t)walk->loops[loop->id].count;
    draw->lowest = walk_value(walk, graph->from->low);
    draw->backbone_count = n < 2 ? 0 : graph->is_strong ? n : graph->is_connected ? n - 1 : 0;
    draw->pairs = (Sequence){shuffle_new(n * n, random_bits(generator) | 1), 0};
    draw->reach = generator->shape == SHAPE_RANDOM && !random_up_to(generator, 2) ? 2 : 0;
    draw->parents.count = 0;
    if (graph->is_guessed) return true;
    if (count < draw->backbone_count || (count && !n) || (graph->is_tree && count + 1 != n))
        return generator_fail(generator, loop->at);

    bool keeps_order = is_shaped(generator) || (graph->is_rooted && graph->direction);
    draw->labels = shuffle_new(n, choose_key(generator, !keeps_order));
    if (draw->backbone_count) draw->lines = shuffle_new(count, choose_key(generator, !keeps_order));
    if (graph->is_unique && !graph->is_strong && count > draw->backbone_count)
        for (uint64_t child = 1; child <= draw->backbone_count; child++)
            VEC_PUSH(&walk->arena, draw->parents,
                     (uint32_t)choose_parent(generator, draw, child, random_bits(generator)));
    draw->may_flip =
        !graph->is_dag && !graph->is_rooted && (graph->is_one_way || !draw->parents.count);
    VEC_EACH (rule, loop->rules)
        if ((*rule)->kind >= RULE_TREE) walk->rules[(*rule)->id].is_assured = true;
    generator->variables[graph->from->id].plan = PLAN_CHOSEN;
    generator->variables[graph->to->id].plan = PLAN_CHOSEN;
    return true;
}

static bool is_in_backbone(const Graph *graph, const GraphDraw *draw, uint64_t from, uint64_t to) {
    if (graph->is_strong) return draw->backbone_count && to == (from + 1) % draw->vertex_count;
    return to && to <= draw->parents.count && draw->parents.at[to - 1] == from;
}

static bool is_allowed(const Graph *graph, const GraphDraw *draw, Pair pair) {
    if (pair.from == pair.to) return !graph->has_no_loops;
    return !graph->is_unique ||
           !(is_in_backbone(graph, draw, pair.from, pair.to) ||
             (graph->is_one_way && is_in_backbone(graph, draw, pair.to, pair.from)));
}

/* A path takes the pairs by their distance, and a star by their first vertex. */
static Pair next_pair(const Generation *generator, GraphDraw *draw) {
    uint64_t n = draw->vertex_count, place = draw->pairs.used++ % (n * n);
    if (generator->shape == SHAPE_PATH) return (Pair){place % n, (place % n + place / n + 1) % n};
    if (generator->shape == SHAPE_STAR) return (Pair){place / n, (place + 1) % n};
    place = shuffle_at(&draw->pairs.order, place);
    return (Pair){place / n, place % n};
}

static Pair propose_pair(Generation *generator, const Graph *graph, GraphDraw *draw) {
    uint64_t n = draw->vertex_count;
    if (!graph->is_unique && (!is_shaped(generator) || generator->attempt)) {
        uint64_t from = random_up_to(generator, n - 1);
        uint64_t farthest = draw->reach && draw->reach < n - 1 ? draw->reach : n - 1;
        uint64_t nearest = graph->has_no_loops && farthest;
        uint64_t to = from + nearest + random_up_to(generator, farthest - nearest);
        if (to >= n) to = draw->reach ? from - (from > 0) : to - n;
        return (Pair){from, to};
    }
    Pair pair = {0, 0};
    for (uint64_t left = n * n; left; left--) {
        pair = next_pair(generator, draw);
        bool is_backward = pair.from > pair.to && (graph->is_one_way || !graph->is_unique);
        if (!is_backward && is_allowed(graph, draw, pair)) break;
    }
    if (graph->is_one_way && !is_shaped(generator) && random_up_to(generator, 1))
        return (Pair){pair.to, pair.from};
    return pair;
}

Pair graph_backbone_edge(Generation *generator, const Graph *graph, const GraphDraw *draw,
                         uint64_t index) {
    if (graph->is_strong) return (Pair){index, (index + 1) % draw->vertex_count};
    uint64_t child = index + 1, random = random_bits(generator);
    uint64_t parent = draw->parents.count ? draw->parents.at[index]
                                          : choose_parent(generator, draw, child, random);
    /* Masks take the place of branches here, which a processor would guess wrong half the time. */
    uint64_t is_flipped = random & (!is_shaped(generator) | (generator->attempt > 0));
    uint64_t swap = draw->may_flip ? -choose(generator, is_flipped, 1) & (parent ^ child) : 0;
    return (Pair){parent ^ swap, child ^ swap};
}

void graph_label_edges(const Graph *graph, const GraphDraw *draw, Pair *edges, size_t count) {
    const Shuffle labels = draw->labels;
    for (Pair *edge = edges; edge < edges + count; edge++) {
        *edge = (Pair){shuffle_at(&labels, edge->from), shuffle_at(&labels, edge->to)};
        if (graph->direction && (graph->direction > 0) != (edge->from < edge->to))
            *edge = (Pair){edge->to, edge->from};
    }
}

static void plan_edge(Generation *generator, const Graph *graph, const GraphDraw *draw, Pair pair) {
    generator->variables[graph->from->id].planned = draw->lowest + (int64_t)pair.from;
    generator->variables[graph->to->id].planned = draw->lowest + (int64_t)pair.to;
}

static void propose_guessed_edge(Generation *generator, const Graph *graph, GraphDraw *draw) {
    bool is_planned = is_shaped(generator) && !generator->attempt && draw->vertex_count > 1;
    generator->variables[graph->from->id].plan = is_planned ? PLAN_PROPOSED : PLAN_NONE;
    generator->variables[graph->to->id].plan = is_planned ? PLAN_PROPOSED : PLAN_NONE;
    if (is_planned) plan_edge(generator, graph, draw, propose_pair(generator, graph, draw));
}

bool graph_plan_round(Generation *generator, const Loop *loop) {
    const Graph *graph = loop->graph;
    GraphDraw *draw = &generator->graphs[loop->id];
    if (graph->is_guessed) {
        propose_guessed_edge(generator, graph, draw);
        return true;
    }
    uint64_t index = (uint64_t)generator->walk.loops[loop->id].index;
    if (draw->backbone_count) index = shuffle_at(&draw->lines, index);
    Pair pair = {0, 0};
    if (index < draw->backbone_count) {
        pair = graph_backbone_edge(generator, graph, draw, index);
    } else {
        if (!generator->replayed) pair = propose_pair(generator, graph, draw);
        pair.from = choose(generator, pair.from, draw->vertex_count - 1);
        pair.to = choose(generator, pair.to, draw->vertex_count - 1);
        if (!is_allowed(graph, draw, pair)) return generator_fail(generator, loop->rules.at[0]->at);
        if (graph->is_dag && pair.from > pair.to) pair = (Pair){pair.to, pair.from};
    }
    graph_label_edges(graph, draw, &pair, 1);
    plan_edge(generator, graph, draw, pair);
    return true;
}
