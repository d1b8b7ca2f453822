/* Reads an input by walking the spec, one line at a time. Of several alternatives, the one that
   reads furthest is taken. If the input does not fit, the mismatch that got furthest is shown. */
#include "base/encoding.h"
#include "spec/mismatch.h"
#include "spec/number_text.h"

enum { MOST_GIVEN_BACK = 32, STEPS = 1000000, STEPS_PER_BYTE = 200 };

/* A place in a line. */
typedef struct {
    const char *at;
    bool needs_blank; /* before the next item */
} Cursor;

typedef struct {
    Walk walk;
    Str rest; /* the lines after this one */
    const char *line_start, *line_end, *item_start;
    Cursor cursor;
    ValueSet *pools; /* by variable: the texts that pick() may repeat */
    Mismatch mismatch;
    const char *furthest; /* how far the input was read when `mismatch` was found */
    int64_t steps_left;
} InputReader;

static bool read_node(InputReader *reader, const Node *node);

static bool fail(InputReader *reader, Mismatch mismatch) {
    const char *reached = reader->cursor.at > mismatch.at ? reader->cursor.at : mismatch.at;
    if (reached >= reader->furthest && reader->mismatch.kind != MISMATCH_EFFORT) {
        reader->mismatch = mismatch;
        reader->furthest = reached;
    }
    return false;
}

static bool passes(InputReader *reader, const Rule *broken, const char *at) {
    return !broken || fail(reader, (Mismatch){MISMATCH_RULE, at, broken->at, .rule = broken});
}

static bool fail_item(InputReader *reader, const Node *node, int64_t low, int64_t high) {
    return fail(reader, (Mismatch){MISMATCH_ITEM, reader->item_start, node->at, node, .low = low,
                                   .high = high});
}

static Str rest_of_line(const InputReader *reader) {
    return (Str){reader->cursor.at, (size_t)(reader->line_end - reader->cursor.at)};
}

static const char *after_blanks(const InputReader *reader) {
    const char *at = reader->cursor.at;
    while (at < reader->line_end && is_space(*at)) at++;
    return at;
}

/* Takes the blanks before an item, or just the one that is needed if it may start with blanks. */
static bool start_item(InputReader *reader, bool keeps_blanks) {
    Cursor *cursor = &reader->cursor;
    const char *next = after_blanks(reader);
    bool is_apart = !cursor->needs_blank || next > cursor->at;
    if (cursor->needs_blank || cursor->at == reader->line_start)
        cursor->at = keeps_blanks ? cursor->at + (cursor->needs_blank && is_apart) : next;
    cursor->needs_blank = false;
    reader->item_start = cursor->at;
    return is_apart;
}

static void separate_items(InputReader *reader) {
    reader->cursor.needs_blank = reader->cursor.at > reader->line_start;
}

static void store_cell(InputReader *reader, const Grid *grid, int64_t column, int64_t value) {
    Walk *walk = &reader->walk;
    GridState *state = &walk->grids[grid->id];
    if (grid->list) column = walk->loops[grid->list->id].index;
    int64_t row = grid->rows ? walk->loops[grid->rows->id].index : 0;
    state->cells.count = (size_t)(row * state->columns + column); /* a line may be read twice */
    VEC_PUSH(&walk->arena, state->cells, value);
}

static bool check_grid(InputReader *reader, const Grid *grid, int64_t rows, int64_t columns) {
    GridState *state = &reader->walk.grids[grid->id];
    state->rows = rows;
    state->columns = columns;
    state->cells.count = (size_t)(rows * columns);
    return passes(reader, grid_check(&reader->walk, grid), reader->item_start);
}

/* Gives the node's variable its value, now that the text from `start` on has been read. */
static bool finish_item(InputReader *reader, const Node *node, const char *start) {
    const Variable *variable = node->variable;
    if (!variable || !variable->name) return true;
    Walk *walk = &reader->walk;
    Str text = {start, start < reader->cursor.at ? (size_t)(reader->cursor.at - start) : 0};
    if (variable->is_text) walk_set(walk, variable, text_value(text));
    if (variable->grid && node->kind != NODE_WORD)
        store_cell(reader, variable->grid, 0, walk->values[variable->id].value);
    if (!passes(reader, walk_check(walk, &variable->checkpoint), start)) return false;
    if (variable->is_picked)
        value_set_add(&reader->pools[variable->id], (uint64_t)text_value(text));
    return true;
}

static bool read_number(InputReader *reader, const Node *node) {
    const Variable *variable = node->variable;
    int64_t low = walk_value(&reader->walk, variable->low), value;
    int64_t high = walk_value(&reader->walk, variable->high);
    bool is_apart = start_item(reader, false);
    Str rest = rest_of_line(reader);
    if (!is_apart || !number_read(&rest, variable->places, &value) || value < low || value > high)
        return fail_item(reader, node, low, high);
    reader->cursor.at = reader->line_end - rest.size;
    walk_set(&reader->walk, variable, value);
    return true;
}

static bool read_text(InputReader *reader, Str text) {
    if (!text.size) return true;
    if (!start_item(reader, is_space(text.data[0]))) return false;
    if (!str_equal(str_take(rest_of_line(reader), text.size), text)) return false;
    reader->cursor.at += text.size;
    return true;
}

static void length_range(InputReader *reader, const Length *length, int64_t *low, int64_t *high) {
    *low = walk_value(&reader->walk, length->variable ? length->variable->low : length->value);
    *high = length->variable ? walk_value(&reader->walk, length->variable->high) : *low;
}

/* Reads as many letters as it can, except the last `given_back`. */
static bool read_word(InputReader *reader, const Node *word, int64_t given_back) {
    int64_t low, high, length = 0;
    length_range(reader, &word->length, &low, &high);
    Cursor before = reader->cursor;
    bool is_apart = start_item(reader, word->letters[' ']);
    Str rest = rest_of_line(reader);
    while (is_apart && length < high && (size_t)length < rest.size &&
           word->letters[(unsigned char)rest.data[length]])
        length++;
    reader->steps_left -= length;
    length -= given_back;
    if (length < low || length < 0) return !given_back && fail_item(reader, word, low, high);
    reader->cursor = length ? (Cursor){rest.data + length, false} : before;

    const Grid *grid = word->variable->grid;
    for (int64_t i = 0; grid && i < length; i++) store_cell(reader, grid, i, rest.data[i]);
    if (grid && !grid->rows && !grid->list && !check_grid(reader, grid, 1, length)) return false;
    const Variable *variable = word->length.variable;
    if (variable) walk_set(&reader->walk, variable, length);
    return (!variable ||
            passes(reader, walk_check(&reader->walk, &variable->checkpoint), rest.data)) &&
           finish_item(reader, word, rest.data);
}

/* A picked text is the longest one, up to the next blank, that the pool has. */
static bool read_pick(InputReader *reader, const Node *pick) {
    bool is_apart = start_item(reader, false);
    Str rest = rest_of_line(reader), found = {};
    uint64_t value = 0;
    for (size_t i = 0; is_apart && i < rest.size; i++, reader->steps_left--) {
        if (is_space(rest.data[i]) && found.data) break;
        value = mix_bits(value) + (unsigned char)rest.data[i];
        if (value_set_has(&reader->pools[pick->pool->id], value)) found = str_take(rest, i + 1);
    }
    if (!found.data) return fail_item(reader, pick, 0, 0);
    reader->cursor.at += found.size;
    int64_t number = 0;
    if (number_read(&found, pick->variable->places, &number))
        walk_set(&reader->walk, pick->variable, number);
    return true;
}

/* A word leaves some of its letters to the items after it, if they need them. */
static bool read_joined(InputReader *reader, const Node *joined, size_t next) {
    if (next == joined->children.count) return true;
    const Node *child = joined->children.at[next];
    if (child->kind != NODE_WORD)
        return read_node(reader, child) && read_joined(reader, joined, next + 1);
    Cursor start = reader->cursor;
    for (int given_back = 0; given_back <= MOST_GIVEN_BACK && reader->steps_left-- > 0;
         given_back++) {
        reader->cursor = start;
        if (!read_word(reader, child, given_back)) break;
        if (read_joined(reader, joined, next + 1)) return true;
    }
    return false;
}

static bool read_option(InputReader *reader, const Node *choice, const Node *option, Cursor start) {
    reader->cursor = start;
    walk_forget(&reader->walk, choice->first_variable, choice->end_variable);
    if (!read_node(reader, option)) return false;
    if (choice->variable && !choice->variable->is_text)
        walk_set(&reader->walk, choice->variable, reader->walk.values[option->variable->id].value);
    return true;
}

static bool read_choice(InputReader *reader, const Node *choice) {
    Cursor start = reader->cursor;
    const Node *best = nullptr;
    const char *best_end = nullptr;
    VEC_EACH (option, choice->children) {
        if (!read_option(reader, choice, *option, start)) continue;
        if (after_blanks(reader) == reader->line_end) return true;
        if (best && reader->cursor.at <= best_end) continue;
        best = *option;
        best_end = reader->cursor.at;
    }
    if (best) return read_option(reader, choice, best, start);
    reader->cursor = start;
    start_item(reader, false);
    return fail_item(reader, choice, 0, 0);
}

static bool read_spaced(InputReader *reader, const Node *spaced) {
    for (size_t i = 0; i < spaced->children.count; i++) {
        if (i) separate_items(reader);
        if (!read_node(reader, spaced->children.at[i])) return false;
    }
    return true;
}

static bool read_whole_line(InputReader *reader, const Node *node, Str line) {
    reader->line_start = reader->item_start = line.data;
    reader->line_end = line.data + line.size;
    reader->cursor = (Cursor){line.data, false};
    if (!read_node(reader, node->children.at[0])) return false;
    return after_blanks(reader) == reader->line_end ||
           fail(reader, (Mismatch){MISMATCH_LINE_END, after_blanks(reader), .spec_at = node->at});
}

/* Blank lines are skipped unless the spec wants one, and one that it wants may be missing. */
static bool read_line(InputReader *reader, const Node *node) {
    Str before = reader->rest;
    for (Str line; str_next_line(&reader->rest, &line);) {
        if (read_whole_line(reader, node, line)) return true;
        if (str_trim(line).size) break;
    }
    reader->rest = before;
    return read_whole_line(reader, node, str_take(before, 0));
}

/* The input from its next line that is not blank. */
static Str next_lines(const InputReader *reader) {
    Str rest = reader->rest;
    while (rest.size && is_space(rest.data[0])) rest = (Str){rest.data + 1, rest.size - 1};
    return rest;
}

static bool is_at_repeat_end(const InputReader *reader, const Loop *loop) {
    Str rest = next_lines(reader);
    return !rest.size || (loop->until.data && line_matches(rest, loop->until));
}

static bool read_round(InputReader *reader, const Loop *loop, int64_t index) {
    if (index && str_is(loop->separator, " "))
        separate_items(reader);
    else if (index && !read_text(reader, loop->separator))
        return fail(reader, (Mismatch){MISMATCH_COUNT, reader->cursor.at, loop->at,
                                       .low = index + 1, .high = index + 1});
    for (size_t id = loop->first_variable; loop->is_tests && id < loop->end_variable; id++)
        value_set_clear(&reader->pools[id]);
    const char *start = loop->is_list ? after_blanks(reader) : nullptr;
    walk_begin_round(&reader->walk, loop);
    if (!read_node(reader, loop->body)) return false;
    return passes(reader, walk_end_round(&reader->walk, loop), start ? start : reader->line_start);
}

static bool read_rounds(InputReader *reader, const Loop *loop, int64_t low, int64_t high) {
    for (int64_t index = 0; index < high; index++) {
        Cursor before = reader->cursor;
        bool may_end = index >= low;
        if (may_end && !loop->is_list && is_at_repeat_end(reader, loop)) break;
        if (may_end && loop->is_list && after_blanks(reader) == reader->line_end) break;
        if (read_round(reader, loop, index)) continue;
        if (!may_end || !loop->is_list) return false;
        reader->cursor = before;
        break;
    }
    if (!loop->until.data) return true;
    Str line;
    reader->rest = next_lines(reader);
    if (!line_matches(reader->rest, loop->until))
        return fail(reader, (Mismatch){MISMATCH_UNTIL, reader->rest.data, .spec_at = loop->at});
    str_next_line(&reader->rest, &line);
    return true;
}

static bool read_loop(InputReader *reader, const Loop *loop) {
    Walk *walk = &reader->walk;
    int64_t low, high;
    length_range(reader, &loop->count, &low, &high);
    walk_begin_loop(walk, loop, high);
    VEC_EACH (grid, loop->grids) {
        int64_t columns =
            (*grid)->rows && (*grid)->width ? walk_value(walk, (*grid)->width->value) : 1;
        walk->grids[(*grid)->id].columns = columns > 0 ? columns : 0;
    }
    if (!read_rounds(reader, loop, low, high)) return false;
    int64_t count = walk->loops[loop->id].index;
    if (loop->count.variable) walk_set(walk, loop->count.variable, count);
    VEC_EACH (grid, loop->grids)
        if (!check_grid(reader, *grid, (*grid)->rows ? count : 1,
                        (*grid)->rows ? walk->grids[(*grid)->id].columns : count))
            return false;
    return passes(reader, walk_end_loop(walk, loop), reader->item_start);
}

static bool read_item(InputReader *reader, const Node *node) {
    switch (node->kind) {
    case NODE_NUMBER: return read_number(reader, node);
    case NODE_TEXT: return read_text(reader, node->text) || fail_item(reader, node, 0, 0);
    case NODE_PICK: return read_pick(reader, node);
    case NODE_CHOICE: return read_choice(reader, node);
    case NODE_SPACED: return read_spaced(reader, node);
    case NODE_JOINED: return read_joined(reader, node, 0);
    case NODE_LINE: return read_line(reader, node);
    case NODE_LOOP: return read_loop(reader, node->loop);
    default:
        VEC_EACH (child, node->children)
            if (!read_node(reader, *child)) return false;
    }
    return true;
}

static bool read_node(InputReader *reader, const Node *node) {
    if (reader->steps_left-- < 0) {
        reader->mismatch = (Mismatch){MISMATCH_EFFORT, reader->cursor.at, .spec_at = node->at};
        return false;
    }
    if (node->kind == NODE_WORD) return read_word(reader, node, 0);
    const char *start = after_blanks(reader);
    return read_item(reader, node) && finish_item(reader, node, start);
}

bool spec_validate(const Spec *spec, const char *input_name, Str input, Error *error) {
    if (text_is_utf16(input))
        return FAIL(error, "%s: this is UTF-16; save it as UTF-8", input_name);
    input = input.size ? str_drop_bom(input) : STR("");
    spec = spec->required;
    const char *start = input.data;
    InputReader reader = {.rest = input,
                          .line_start = start,
                          .line_end = start,
                          .item_start = start,
                          .cursor.at = start,
                          .furthest = start,
                          .mismatch = {MISMATCH_LINE_END, start, .spec_at = spec->text.data},
                          .steps_left = STEPS + STEPS_PER_BYTE * (int64_t)input.size};
    walk_start(&reader.walk, spec);
    reader.pools = ARENA_NEW(&reader.walk.arena, ValueSet, spec->variables.count);
    bool ok = read_loop(&reader, spec->root);
    const Node *block = spec->root->body;
    if (ok && next_lines(&reader).size)
        ok =
            fail(&reader, (Mismatch){MISMATCH_FILE_END, next_lines(&reader).data,
                                     .spec_at = block->children.at[block->children.count - 1]->at});
    if (!ok) mismatch_explain(spec, input_name, input, &reader.mismatch, error);
    for (size_t id = 0; id < spec->variables.count; id++) value_set_clear(&reader.pools[id]);
    walk_free(&reader.walk);
    return ok;
}
