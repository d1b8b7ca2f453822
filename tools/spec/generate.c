/* Writes an input by walking the spec. Rules shape most values as they are drawn. If a round of a
   loop still breaks one, that round is taken back and drawn again, and if it keeps failing, so is
   the round around it. A limit on the work that is taken back stops a rule that cannot hold. */
#include "spec/generator.h"
#include "spec/number_text.h"
#include "spec/place.h"

enum {
    ATTEMPTS = 300,
    ATTEMPT_COST = 20,
    WASTE_LIMIT = 4000000,
    REPLAY_WASTE_LIMIT = 20000,
    WASTE_PER_BYTE = 64, /* more is allowed for each byte that is kept */
    /* Edited choices can turn a value into a huge count. A replay stops this far past its end. */
    REPLAY_OVERRUN = 1 << 16
};

static bool write_node(Generation *generator, const Node *node);

static void write_char(Generation *generator, char c) {
    Buffer *out = &generator->out;
    if (out->size + 1 >= out->capacity) buffer_reserve(out, 1);
    out->data[out->size++] = c;
}

static void start_item(Generation *generator) {
    if (generator->needs_blank) write_char(generator, ' ');
    generator->needs_blank = false;
}

static void separate_items(Generation *generator) {
    const Buffer *out = &generator->out;
    generator->needs_blank = out->size && out->data[out->size - 1] != '\n';
}

static void write_text(Generation *generator, Str text) {
    if (text.size) start_item(generator);
    buffer_add(&generator->out, text);
}

static Str written_since(const Generation *generator, size_t start) {
    return (Str){generator->out.data + start, generator->out.size - start};
}

static bool passes(Generation *generator, const Rule *broken) {
    return !broken || generator_fail(generator, broken->at);
}

static bool draw_length(Generation *generator, const Length *length, int64_t *value) {
    if (length->variable && !draw_number(generator, length->variable)) return false;
    *value = walk_value(&generator->walk, length->value);
    const Choices *replayed = generator->request->replayed;
    generator->is_too_large |= *value > SPEC_MAX_INPUT - generator->rounds ||
                               (replayed && *value > (int64_t)replayed->count + REPLAY_OVERRUN);
    if (generator->is_too_large || *value < 0) return generator_fail(generator, length->value->at);
    generator->rounds += *value;
    return true;
}

/* The cells of the current row, from the current column on. */
static const int64_t *current_cells(const Generation *generator, const Grid *grid) {
    const Walk *walk = &generator->walk;
    const GridState *state = &walk->grids[grid->id];
    return state->cells.at + (grid->rows ? walk->loops[grid->rows->id].index * state->columns : 0) +
           (grid->list ? walk->loops[grid->list->id].index : 0);
}

static bool write_word(Generation *generator, const Node *word) {
    const Grid *grid = word->variable->grid;
    int64_t length, last = (int64_t)word->text.size - 1;
    if (!draw_length(generator, &word->length, &length)) return false;
    if (grid && !grid->rows && !grid->list && !grid_draw(generator, grid, 1, length)) return false;
    if (!length) return true;
    start_item(generator);
    char *letters = buffer_reserve(&generator->out, (size_t)length);
    generator->out.size += (size_t)length;
    /* The shape runs along the word, or along the list if its words are single letters. */
    const LoopState *loop = &generator->walk.loops[variable_loop(word->variable)->id];
    int64_t first = length == 1 ? loop->index : 0, count = length == 1 ? loop->count : length;
    for (int64_t i = 0; i < length; i++) {
        if (grid) {
            letters[i] = (char)current_cells(generator, grid)[i];
            continue;
        }
        int64_t letter = propose_listed(generator, word->variable, 0, last, first + i, count);
        letters[i] = word->text.data[choose(generator, (uint64_t)letter, (uint64_t)last)];
    }
    return true;
}

static bool write_pick(Generation *generator, const Node *pick) {
    const VariableDraw *pool = &generator->variables[pick->pool->id];
    if (!pool->written.count) return generator_fail(generator, pick->at);
    uint64_t last = pool->written.count - 1;
    Written picked = pool->written.at[choose(generator, random_up_to(generator, last), last)];
    buffer_reserve(&generator->out, picked.size + 1); /* so that the text does not move */
    write_text(generator, (Str){generator->out.data + picked.start, picked.size});
    walk_set(&generator->walk, pick->variable, picked.value);
    return true;
}

static bool write_choice(Generation *generator, const Node *choice) {
    Walk *walk = &generator->walk;
    const Variable *variable = choice->variable;
    uint64_t taken = 0, last = choice->children.count - 1;
    if (variable && variable->grid) {
        const Grid *grid = variable->grid;
        while (grid->symbols.at[taken] != *current_cells(generator, grid)) taken++;
    } else {
        const LoopState *loop = generator->loop;
        taken = (uint64_t)propose_listed(generator, variable, 0, (int64_t)last, loop->index,
                                         loop->count);
        taken = choose(generator, taken, last);
    }
    const Node *option = choice->children.at[taken];
    if (!write_node(generator, option)) return false;
    if (variable && !variable->is_text)
        walk_set(walk, variable, walk->values[option->variable->id].value);
    return true;
}

/* Drops what pick() could take from `start` on, for the variables in a loop. */
static void forget_written(Generation *generator, const Loop *loop, size_t start) {
    for (size_t id = loop->first_variable; id < loop->end_variable; id++) {
        VariableDraw *draw = &generator->variables[id];
        while (draw->written.count && draw->written.at[draw->written.count - 1].start >= start)
            draw->written.count--;
    }
}

static bool begin_loop(Generation *generator, const Loop *loop, int64_t count) {
    Walk *walk = &generator->walk;
    walk_begin_loop(walk, loop, count);
    for (size_t id = loop->first_variable; id < loop->end_variable; id++)
        generator->variables[id].plan = PLAN_NONE;
    if (loop->graph && !graph_begin(generator, loop)) return false;
    VEC_EACH (rule, loop->rules)
        if ((*rule)->kind == RULE_DISTINCT) distinct_begin(generator, loop, *rule);
    VEC_EACH (each, loop->grids) {
        const Grid *grid = *each;
        int64_t columns = !grid->rows   ? count
                          : grid->width ? walk_value(walk, grid->width->value)
                                        : 1;
        if (!grid_draw(generator, grid, grid->rows ? count : 1, columns)) return false;
    }
    return true;
}

static bool write_round(Generation *generator, const Loop *loop) {
    Walk *walk = &generator->walk;
    size_t start = generator->out.size;
    generator->loop = &walk->loops[loop->id];
    walk_begin_round(walk, loop);
    if (loop->is_tests) forget_written(generator, loop, 0);
    if (loop->graph && !graph_plan_round(generator, loop)) return false;
    VEC_EACH (rule, loop->rules)
        if ((*rule)->kind == RULE_DISTINCT && !distinct_plan_round(generator, *rule)) return false;
    if (!write_node(generator, loop->body)) return false;
    if (loop->until.data && line_matches(written_since(generator, start), loop->until))
        return generator_fail(generator, loop->at);
    generator->is_too_large |= generator->out.size > SPEC_MAX_INPUT;
    if (generator->is_too_large) return generator_fail(generator, loop->at);
    return passes(generator, walk_end_round(walk, loop));
}

static bool write_round_until_it_holds(Generation *generator, const Loop *loop) {
    size_t start = generator->out.size, recorded = generator->recorded.count;
    size_t replay_position = generator->replay_position;
    bool needs_blank = generator->needs_blank;
    int outer_attempt = generator->attempt;
    int64_t rounds = generator->rounds, work = generator->walk.work;
    for (int attempt = 1; !write_round(generator, loop); attempt++) {
        generator->wasted +=
            ATTEMPT_COST + generator->walk.work - work + generator->rounds - rounds;
        work = generator->walk.work;
        int64_t limit = generator->request->replayed ? REPLAY_WASTE_LIMIT : WASTE_LIMIT;
        if (generator->is_too_large || attempt == ATTEMPTS ||
            generator->wasted > limit + WASTE_PER_BYTE * (int64_t)start)
            return false;
        forget_written(generator, loop, start);
        generator->out.size = start;
        generator->needs_blank = needs_blank;
        generator->recorded.count = recorded;
        generator->replay_position = replay_position;
        generator->rounds = rounds;
        generator->attempt = attempt > outer_attempt ? attempt : outer_attempt;
    }
    generator->attempt = outer_attempt;
    return true;
}

static bool write_loop(Generation *generator, const Loop *loop) {
    const LoopState *outer = generator->loop;
    int64_t count;
    if (!draw_length(generator, &loop->count, &count) || !begin_loop(generator, loop, count))
        return false;
    bool is_spaced = str_is(loop->separator, " ");
    bool is_written = write_plain_rounds(generator, loop);
    for (int64_t i = 0; !is_written && i < count; i++) {
        if (i && is_spaced)
            separate_items(generator);
        else if (i && loop->is_list)
            write_text(generator, loop->separator);
        if (!write_round_until_it_holds(generator, loop)) return false;
    }
    if (loop->until.data) {
        write_text(generator, loop->until);
        write_char(generator, '\n');
    }
    generator->loop = outer;
    if (generator->is_too_large) return generator_fail(generator, loop->at);
    return passes(generator, walk_end_loop(&generator->walk, loop));
}

static bool write_number(Generation *generator, const Variable *variable) {
    if (variable->grid)
        walk_set(&generator->walk, variable, *current_cells(generator, variable->grid));
    else if (!draw_number(generator, variable))
        return false;
    start_item(generator);
    number_write(&generator->out, generator->walk.values[variable->id].value, variable->places);
    return true;
}

static bool write_children(Generation *generator, const Node *node) {
    for (size_t i = 0; i < node->children.count; i++) {
        if (i && node->kind == NODE_SPACED) separate_items(generator);
        if (!write_node(generator, node->children.at[i])) return false;
    }
    if (node->kind == NODE_LINE) {
        generator->needs_blank = false;
        write_char(generator, '\n');
    }
    return true;
}

static bool write_item(Generation *generator, const Node *node) {
    switch (node->kind) {
    case NODE_NUMBER: return write_number(generator, node->variable);
    case NODE_TEXT: write_text(generator, node->text); return true;
    case NODE_WORD: return write_word(generator, node);
    case NODE_PICK: return write_pick(generator, node);
    case NODE_CHOICE: return write_choice(generator, node);
    case NODE_LOOP: return write_loop(generator, node->loop);
    default: return write_children(generator, node);
    }
}

static bool write_node(Generation *generator, const Node *node) {
    Walk *walk = &generator->walk;
    size_t start = generator->out.size + generator->needs_blank;
    if (!write_item(generator, node)) return false;
    const Variable *variable = node->variable;
    if (!variable || !variable->name) return true;
    Str text = written_since(generator, start = size_min(start, generator->out.size));
    if (variable->is_text) walk_set(walk, variable, text_value(text));
    if (variable->is_picked)
        VEC_PUSH(&walk->arena, generator->variables[variable->id].written,
                 (Written){start, text.size, walk->values[variable->id].value});
    return !variable->checkpoint.rules.count ||
           passes(generator, walk_check(walk, &variable->checkpoint));
}

static bool explain_failure(Generation *generator, Error *error) {
    const Spec *spec = generator->walk.spec;
    Buffer message = {.arena = &generator->walk.arena};
    place_show(&message, spec->name, spec->text,
               generator->failed_at ? generator->failed_at : spec->text.data,
               generator->is_too_large
                   ? "the input would be too large; limit it with a rule such as sum(N) <= 1e6"
                   : "this cannot hold: no input was found that satisfies it");
    return FAIL(error, "%s", buffer_str(&message).data);
}

static void report(Arena *arena, Generation *generator) {
    const SpecRequest *request = generator->request;
    const Variable *scale = generator->walk.spec->scale;
    if (request->scale) *request->scale = (SpecScale){};
    if (request->scale && scale)
        *request->scale = (SpecScale){scale->name ? scale->name : "size",
                                      generator->walk.values[scale->id].value};
    if (!request->recorded) return;
    size_t count = generator->recorded.count;
    *request->recorded = (Choices){ARENA_NEW(arena, uint64_t, count), count};
    if (count) memcpy(request->recorded->at, generator->recorded.at, count * sizeof(uint64_t));
}

bool spec_generate(Arena *arena, const Spec *spec, const SpecRequest *request, Str *input,
                   Error *error) {
    static const Choices ALL_ZERO = {};
    if (request->size < 1 || request->size > SPEC_MAX_SIZE)
        return FAIL(error, "the size must be from 1 to %d", SPEC_MAX_SIZE);
    Generation generator = {.request = request,
                            .shape = request->shape,
                            .out.arena = arena,
                            .replayed = request->replayed,
                            .records = request->recorded != nullptr};
    if (!generator.replayed && request->shape == SHAPE_SMALLEST) generator.replayed = &ALL_ZERO;
    if (generator.replayed)
        generator.shape = SHAPE_SMALLEST;
    else
        generator.random_state = (uint64_t)request->seed << 8 | request->size;
    walk_start(&generator.walk, spec);
    Arena *scratch = &generator.walk.arena;
    generator.variables = ARENA_NEW(scratch, VariableDraw, spec->variables.count);
    generator.sequences = ARENA_NEW(scratch, Sequence, spec->rules.count);
    generator.graphs = ARENA_NEW(scratch, GraphDraw, spec->loops.count);
    buffer_reserve(&generator.out, 64);
    propose_flavours(&generator);

    bool ok = write_loop(&generator, spec->root) || explain_failure(&generator, error);
    if (ok) report(arena, &generator);
    *input = buffer_str(&generator.out);
    walk_free(&generator.walk);
    return ok;
}
