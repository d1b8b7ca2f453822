#include "bundle/expand.h"

#include "base/buffer.h"
#include "bundle/bounds.h"
#include "bundle/pattern.h"
#include "bundle/platform.h"

/* More flags of a word. */
enum {
    WORD_WAS_PASTED = 32,
    WORD_WAS_SCANNED = 128, /* it was expanded as an argument, so a system macro would be gone */
};

static bool expand_frames(Expander *e, size_t base);

static Arena *arena_of(const Expander *e) { return e->macros->names->arena; }

static bool give_up(Expander *e, Outcome outcome) {
    e->outcome = outcome;
    return false;
}

static bool has_room(Expander *e) {
    return (e->scratch.count < e->input.count + MAX_EXPANSION && e->macros->steps < MAX_STEPS) ||
           give_up(e, TOO_LARGE);
}

static inline void put(Expander *e, Word word) {
    e->macros->steps++;
    VEC_PUSH(arena_of(e), e->scratch, word);
}

static inline void emit(Expander *e, Word word) { VEC_PUSH(arena_of(e), e->output, word); }

static void emit_digit(Expander *e, bool value) {
    emit(e, (Word){value ? "1" : "0", .size = 1, .kind = TOKEN_NUMBER, TOKEN_AFTER_SPACE});
}

static void leave_frame(Expander *e) {
    Name *macro = e->frames.at[--e->frames.count].macro;
    if (macro) macro->is_expanding = false;
}

/* The next word, or NULL at the end of frame `base`. Valid until `scratch` grows. */
static const Word *peek(Expander *e, size_t base) {
    for (;; leave_frame(e)) {
        const Frame *top = &e->frames.at[e->frames.count - 1];
        if (top->next < top->end) return &e->scratch.at[top->next];
        if (e->frames.count - 1 == base) return NULL;
    }
}

/* Only after a peek has found a word. */
static Word take(Expander *e) {
    Word word = e->scratch.at[e->frames.at[e->frames.count - 1].next++];
    if (word.name && word.name->is_expanding) word.flags |= WORD_IS_FINAL;
    return word;
}

static Binding look_up(const Expander *e, const Name *name) {
    return e->purpose & FOR_JUDGE ? macros_lookup_for_judge(e->macros, name)
                                  : macros_lookup(name, e->moment);
}

/* The definition that this reading takes, or NULL to leave the name as it is. In code, a default
   under #ifndef is trusted to stand in for whatever else might have defined the name. */
static Macro *choose(Expander *e, const Name *name, Binding binding) {
    if (!binding.count) return NULL;
    bool may_stay =
        binding.may_be_undefined ||
        (binding.may_be_foreign && (e->purpose & FOR_CONDITION || platform_knows_name(name)));
    if (binding.count + may_stay == 1) return binding.definitions[0];
    size_t i = 0;
    while (i < e->choices.count && e->choices.at[i].binding.definitions != binding.definitions) i++;
    if (i == e->choices.count)
        VEC_PUSH(arena_of(e), e->choices, (Choice){name, binding, 0, binding.count + may_stay});
    size_t picked = e->choices.at[i].picked;
    return picked < binding.count ? binding.definitions[picked] : NULL;
}

/* The opening bracket is next. Pushes one Argument for each that is written. */
static bool collect_arguments(Expander *e, size_t base, const Macro *macro) {
    take(e);
    size_t count = 0, first = e->scratch.count;
    for (int depth = 0; peek(e, base) && has_room(e);) {
        Word word = take(e);
        if (word.kind == WORD_MOMENT) break;
        bool is_last = macro->is_variadic && count + 1 == macro->parameter_count;
        if (depth || (word.symbol != ')' && (word.symbol != ',' || is_last))) {
            depth += (word.symbol == '(') - (word.symbol == ')');
            put(e, word);
            continue;
        }
        e->macros->steps++;
        VEC_PUSH(arena_of(e), e->arguments, (Argument){first, e->scratch.count, 0, 0, false});
        count++;
        first = e->scratch.count;
        if (word.symbol == ')') return true;
    }
    return e->outcome == EXPANDED && give_up(e, UNCLEAR);
}

static bool expand_argument(Expander *e, size_t index) {
    Argument argument = e->arguments.at[index];
    if (argument.is_expanded) return true;
    if (e->nesting == MAX_NESTING) return give_up(e, TOO_LARGE);
    size_t output_count = e->output.count;
    VEC_PUSH(arena_of(e), e->frames, (Frame){argument.raw_first, argument.raw_end, NULL});
    e->nesting++;
    if (!expand_frames(e, e->frames.count - 1)) return false;
    e->nesting--;
    leave_frame(e);
    argument.first = e->scratch.count;
    for (size_t i = output_count; i < e->output.count; i++) {
        e->output.at[i].flags |= WORD_WAS_SCANNED;
        put(e, e->output.at[i]);
    }
    e->output.count = output_count;
    argument.end = e->scratch.count;
    argument.is_expanded = true;
    e->arguments.at[index] = argument;
    return true;
}

/* The word's text, or a wildcard if a system macro may have replaced it. JOIN(vec, Node) often
   pastes _ to Node first; that gives a reserved name, but not one of the system's. */
static Str paste_operand(const Word *word) {
    Str text = word_text(word);
    bool is_suffix =
        word->flags & WORD_WAS_PASTED && str_starts_with(text, "_") && !str_starts_with(text, "__");
    bool is_unknown = word->name && word->flags & WORD_WAS_SCANNED && !is_suffix &&
                      platform_may_define(word->name);
    return is_unknown ? STR(PATTERN_SYSTEM_MACRO) : text;
}

static bool is_wordlike(const Word *word) { return word->name || word->kind == TOKEN_NUMBER; }

/* Joins `right` to the last word of `scratch`. */
static bool paste(Expander *e, Word right) {
    enum { LONGEST_NAME = 1 << 10 };
    Word *left = &e->scratch.at[e->scratch.count - 1];
    if (left->size + right.size > LONGEST_NAME) return give_up(e, UNCLEAR);
    Str a = paste_operand(left), b = paste_operand(&right);
    Str text = str_from(str_format(arena_of(e), "%.*s%.*s", STR_ARG(a), STR_ARG(b)));
    e->macros->steps += 2 + text.size / 8;
    Word word = {text.data, NULL,       text.size,
                 0,         left->kind, (left->flags & TOKEN_AFTER_SPACE) | WORD_WAS_PASTED};
    if (!is_wordlike(left) || !is_wordlike(&right)) {
        Tokens tokens = lex(arena_of(e), text, e->macros->dialect);
        if (tokens.count != 1 || tokens.at->kind == TOKEN_NAME) return give_up(e, UNCLEAR);
        word.kind = tokens.at->kind;
        word.symbol = tokens.at->symbol;
    } else if (left->name) {
        word.name = pattern_intern(e->macros->names, text);
    }
    *left = word;
    return true;
}

/* Nothing that we read from a string depends on its escapes, so there are none. */
static Word stringify(Expander *e, const Argument *argument) {
    const Word *words = e->scratch.at;
    Str text = words_spell(arena_of(e), words + argument->raw_first, words + argument->raw_end);
    e->macros->steps += text.size;
    return (Word){str_format(arena_of(e), "\"%.*s\"", STR_ARG(text)), .size = text.size + 2,
                  .kind = TOKEN_STRING};
}

typedef struct {
    const Macro *macro;
    size_t arguments;   /* where its own start */
    bool omits_varying; /* so that `, ## __VA_ARGS__` loses its comma */
} Call;

static bool is_raw_operand(const Macro *macro, const Word *word) {
    const Word *first = macro->body.at, *last = first + macro->body.count - 1;
    return (word > first && (word[-1].symbol == SYMBOL_PASTE || word[-1].symbol == '#')) ||
           (word < last && word[1].symbol == SYMBOL_PASTE);
}

static bool is_option(const Macro *macro, const Word *word) {
    return macro->is_variadic && word_is(word, "__VA_OPT__");
}

static bool expand_arguments(Expander *e, const Call *call) {
    const Macro *macro = call->macro;
    VEC_EACH (word, macro->body) {
        size_t index = is_option(macro, word) ? macro->parameter_count - 1 : word->size;
        bool is_needed =
            word->kind == WORD_PARAMETER ? !is_raw_operand(macro, word) : is_option(macro, word);
        if (is_needed && !expand_argument(e, call->arguments + index)) return false;
    }
    return true;
}

/* `joins` if the first word that it gives is to be pasted to what is there. */
static bool put_argument(Expander *e, const Call *call, const Word *parameter, bool joins) {
    Argument argument = e->arguments.at[call->arguments + parameter->size];
    if (joins && e->scratch.at[e->scratch.count - 1].symbol == ',' && call->macro->is_variadic &&
        parameter->size + 1 == call->macro->parameter_count) {
        e->scratch.count -= call->omits_varying;
        joins = false;
    }
    bool is_raw = is_raw_operand(call->macro, parameter);
    size_t first = is_raw ? argument.raw_first : argument.first;
    for (size_t i = first; i < (is_raw ? argument.raw_end : argument.end); i++) {
        Word word = e->scratch.at[i];
        if (i == first) word.flags = (word.flags & ~TOKEN_AFTER_SPACE) | parameter->flags;
        if (i > first || !joins)
            put(e, word);
        else if (!paste(e, word))
            return false;
    }
    return true;
}

static bool substitute(Expander *e, const Call *call, const Word *first, const Word *end);

/* Returns the last word of the __VA_OPT__(...) at `word`, or NULL on failure. */
static const Word *put_option(Expander *e, const Call *call, const Word *word, const Word *end) {
    const Word *after = words_skip_brackets(word + 1, end);
    bool is_plain = after && word[1].symbol == '(' && !is_raw_operand(call->macro, word) &&
                    !is_raw_operand(call->macro, after - 1) &&
                    end == call->macro->body.at + call->macro->body.count;
    if (!is_plain) return give_up(e, UNCLEAR), NULL;
    const Argument *varying = &e->arguments.at[call->arguments + call->macro->parameter_count - 1];
    if (varying->first < varying->end && !substitute(e, call, word + 2, after - 1)) return NULL;
    return after - 1;
}

static bool substitute(Expander *e, const Call *call, const Word *first, const Word *end) {
    size_t chain = e->scratch.count; /* where the operands being pasted began */
    for (const Word *word = first; word < end; word++) {
        if (word->symbol == SYMBOL_PASTE) continue;
        if (word == first || word[-1].symbol != SYMBOL_PASTE) chain = e->scratch.count;
        bool joins = e->scratch.count > chain;
        if (word->kind == WORD_PARAMETER) {
            if (!put_argument(e, call, word, joins)) return false;
        } else if (is_option(call->macro, word)) {
            if (!(word = put_option(e, call, word, end))) return false;
        } else {
            Word made = *word;
            if (word->symbol == '#' && word + 1 < end && word[1].kind == WORD_PARAMETER)
                made = stringify(e, &e->arguments.at[call->arguments + (++word)->size]);
            if (!joins) put(e, made);
            if (joins && !paste(e, made)) return false;
        }
        if (!has_room(e)) return false;
    }
    return true;
}

static bool take_arguments(Expander *e, size_t base, Call *call) {
    const Macro *macro = call->macro;
    if (macro->parameter_count > MAX_NESTING) return give_up(e, UNCLEAR);
    if (!collect_arguments(e, base, macro)) return false;
    size_t count = e->arguments.count - call->arguments;
    const Argument *first = &e->arguments.at[call->arguments];
    bool is_empty = count == 1 && first->raw_first == first->raw_end;
    if (macro->is_variadic && count + 1 == macro->parameter_count) {
        VEC_PUSH(arena_of(e), e->arguments, (Argument){0});
        call->omits_varying = true;
    } else if (count == macro->parameter_count) {
        call->omits_varying = is_empty && !e->macros->dialect.strict;
    } else if (macro->parameter_count || !is_empty) {
        return give_up(e, UNCLEAR);
    }
    return expand_arguments(e, call);
}

static bool enter_macro(Expander *e, size_t base, Macro *macro, const Word *use) {
    macro_parse(e->macros->names, macro);
    e->macros->steps += 1 + macro->body.count / 2;
    macro->was_in_argument |= e->nesting > 0;
    Call call = {macro, e->arguments.count, false};
    if (macro->is_function && !take_arguments(e, base, &call)) return false;
    size_t first = e->scratch.count;
    if (macro->body.count &&
        !substitute(e, &call, macro->body.at, macro->body.at + macro->body.count))
        return false;
    e->arguments.count = call.arguments;
    if (first < e->scratch.count) {
        uint8_t *flags = &e->scratch.at[first].flags;
        *flags = (*flags & ~TOKEN_AFTER_SPACE) | (use->flags & TOKEN_AFTER_SPACE);
    }
    VEC_PUSH(arena_of(e), e->frames, (Frame){first, e->scratch.count, macro->name});
    macro->name->is_expanding = true;
    return has_room(e);
}

/* Leaves it as written unless the answer is certain. */
static bool expand_defined(Expander *e, size_t base, Word keyword) {
    size_t start = e->output.count;
    emit(e, keyword);
    const Word *next = peek(e, base);
    bool has_brackets = next && next->symbol == '(';
    for (int i = 0; i < (has_brackets ? 3 : 1); i++) {
        if (!peek(e, base)) return give_up(e, UNCLEAR);
        emit(e, take(e));
    }
    Name *name = e->output.at[start + 1 + has_brackets].name;
    if (!name) return give_up(e, UNCLEAR);
    VEC_PUSH(arena_of(e), e->consulted, name);
    Truth is_defined = binding_is_defined(look_up(e, name));
    if (is_defined == MAYBE || name->is_pattern) return true;
    e->output.count = start;
    emit_digit(e, is_defined == YES);
    return true;
}

static bool expand_name(Expander *e, size_t base, Word word) {
    bool is_top_of_condition = e->purpose & FOR_CONDITION && !e->nesting;
    if (is_top_of_condition && word_is(&word, "defined")) return expand_defined(e, base, word);
    VEC_PUSH(arena_of(e), e->consulted, word.name);
    if (word.flags & WORD_IS_FINAL || (!word.name->macro && !is_top_of_condition)) {
        emit(e, word);
        return true;
    }
    Binding binding = look_up(e, word.name);
    Macro *macro = choose(e, word.name, binding);
    if (binding.is_overfull || e->choices.count > MAX_READINGS) return give_up(e, UNCLEAR);
    const Word *next = macro && macro->is_function ? peek(e, base) : NULL;
    if (next && next->kind == WORD_MOMENT) return give_up(e, UNCLEAR);
    if (macro && (!macro->is_function || (next && next->symbol == '(')))
        return enter_macro(e, base, macro, &word);
    if (is_top_of_condition && !macro && !binding.may_be_foreign && !word.name->is_pattern &&
        !word_is(&word, "true"))
        emit_digit(e, false);
    else
        emit(e, word);
    return true;
}

static inline bool is_inert(const Word *word, int purpose) {
    if (!word->name) return word->kind != WORD_MOMENT;
    return !word->name->macro && word->data[0] != '_' && !(purpose & FOR_CONDITION);
}

static bool expand_frames(Expander *e, size_t base) {
    for (const Word *next; (next = peek(e, base));) {
        if (is_inert(next, e->purpose)) {
            emit(e, *next);
            e->frames.at[e->frames.count - 1].next++;
        } else if (next->kind == WORD_MOMENT) {
            memcpy(&e->moment, take(e).data, sizeof e->moment);
        } else if (!expand_name(e, base, take(e))) {
            return false;
        }
    }
    return true;
}

void expander_start(Expander *e, Words input, Moment moment, int purpose) {
    e->input = input;
    e->first_moment = moment;
    e->purpose = purpose;
    e->outcome = EXPANDED;
    e->reading_count = e->choices.count = 0;
}

/* Counts through the choices as an odometer does. */
static bool pick_next(Expander *e) {
    for (; e->choices.count; e->choices.count--) {
        Choice *last = &e->choices.at[e->choices.count - 1];
        if (++last->picked < last->count) return true;
    }
    return false;
}

static bool has_work(Words words, int purpose) {
    VEC_EACH (word, words)
        if (!is_inert(word, purpose)) return true;
    return false;
}

bool expander_next(Expander *e) {
    if (e->outcome != EXPANDED || (e->reading_count && !pick_next(e))) return false;
    if (e->reading_count++ == MAX_READINGS) return give_up(e, UNCLEAR);
    e->consulted.count = 0;
    e->reading = e->input;
    if (!has_work(e->input, e->purpose)) return true;

    e->output.count = e->scratch.count = e->arguments.count = e->nesting = 0;
    e->moment = e->first_moment;
    if (!has_room(e)) return false;
    VEC_EACH (word, e->input) put(e, *word);
    VEC_PUSH(arena_of(e), e->frames, (Frame){0, e->scratch.count, NULL});
    bool ok = expand_frames(e, 0);
    while (e->frames.count) leave_frame(e);
    e->reading = e->output;
    return ok;
}
