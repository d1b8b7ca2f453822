#include "spec/mismatch.h"

#include "spec/number_text.h"
#include "spec/place.h"

static const char *const BROKEN_RULES[] = {
    [RULE_COMPARE] = "the values up to here break a rule",
    [RULE_DISTINCT] = "this repeats an earlier value",
    [RULE_SORTED] = "this is lower than the value before it",
    [RULE_SIMPLE] = "this edge is a loop, or repeats an earlier edge",
    [RULE_TREE] = "the edges up to here are not a tree",
    [RULE_CONNECTED] = "the edges up to here do not connect all the vertices",
    [RULE_STRONG] = "with the edges up to here, some vertex cannot reach another",
    [RULE_DAG] = "the edges up to here form a cycle"};

static void add_range(Buffer *out, const Mismatch *mismatch, int places) {
    number_write(out, mismatch->low, places);
    if (mismatch->low == mismatch->high) return;
    buffer_add(out, STR(" to "));
    number_write(out, mismatch->high, places);
}

static void add_expected_item(Buffer *out, const Mismatch *mismatch) {
    const Node *node = mismatch->node;
    buffer_add(out, STR("expected "));
    if (node->variable && node->variable->name) buffer_format(out, "%s, ", node->variable->name);
    if (node->variable && node->kind == NODE_NUMBER) {
        if (mismatch->low != mismatch->high) buffer_add(out, STR("a number from "));
        add_range(out, mismatch, node->variable->places);
    } else if (node->kind == NODE_WORD) {
        buffer_add(out, STR("a word of "));
        add_range(out, mismatch, 0);
        buffer_add(out, STR(" of the letters in the spec"));
    } else if (node->kind == NODE_PICK) {
        buffer_format(out, "a value that %s has had", node->pool->name);
    } else {
        buffer_add(out, node->kind == NODE_TEXT ? STR("the text in the spec")
                                                : STR("one of the alternatives in the spec"));
    }
}

static void add_reason(Buffer *out, const Mismatch *mismatch) {
    switch (mismatch->kind) {
    case MISMATCH_ITEM: add_expected_item(out, mismatch); break;
    case MISMATCH_COUNT:
        buffer_add(out, STR("expected "));
        add_range(out, mismatch, 0);
        buffer_add(out, STR(" of these, but there are fewer"));
        break;
    case MISMATCH_RULE:
        buffer_format(out, "%s",
                      mismatch->rule->kind >= RULE_COUNT ? "the cells up to here break a rule"
                                                         : BROKEN_RULES[mismatch->rule->kind]);
        break;
    case MISMATCH_LINE_END: buffer_add(out, STR("expected the end of the line")); break;
    case MISMATCH_FILE_END: buffer_add(out, STR("expected the end of the input")); break;
    case MISMATCH_UNTIL: buffer_add(out, STR("expected the line that ends the repeat")); break;
    case MISMATCH_EFFORT: buffer_add(out, STR("the spec can read this in too many ways")); break;
    }
}

void mismatch_explain(const Spec *spec, const char *input_name, Str input, const Mismatch *mismatch,
                      Error *error) {
    Arena arena = {};
    Buffer reason = {.arena = &arena}, message = {.arena = &arena};
    add_reason(&reason, mismatch);
    bool is_at_end = !str_trim(str_drop(input, (size_t)(mismatch->at - input.data))).size;
    if (is_at_end && (mismatch->kind == MISMATCH_ITEM || mismatch->kind == MISMATCH_UNTIL))
        buffer_add(&reason, STR(", but the input ends"));
    place_show(&message, input_name, input, mismatch->at, buffer_str(&reason).data);
    buffer_add_char(&message, '\n');
    place_show(&message, spec->name, spec->text, mismatch->spec_at, "the spec says so here");
    error_set(error, "%s", buffer_str(&message).data);
    arena_free(&arena);
}
