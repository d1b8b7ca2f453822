/* The expander follows the C standard's algorithm. It reads lexemes from a stack of frames, and the
   input is the bottom frame. On a macro's name it collects the arguments, expands those that are
   not operands of # or ##, substitutes them into the body, and pushes the result as a new frame to
   be scanned again. A macro is not expanded while its own frame is on the stack. All frames and
   arguments are ranges of one array, `scratch`.

   When a macro has several possible definitions, the expander picks one and records the choice.
   expander_next then runs again for each other combination of choices. */
#include "bundle/expand.h"

#include "base/buffer.h"
#include "bundle/bounds.h"
#include "bundle/pattern.h"
#include "bundle/platform.h"

/* More flags of a lexeme. */
enum {
    LEXEME_WAS_PASTED = 32,
    LEXEME_WAS_SCANNED = 128, /* it was expanded as an argument */
};

static bool expand_frames(Expander *e, size_t base);

static Arena *arena_of(const Expander *e) { return e->macros->names->arena; }

static bool give_up(Expander *e, ExpandStatus status) {
    e->status = status;
    return false;
}

static bool has_room(Expander *e) {
    return (e->scratch.count < e->input.count + MAX_EXPANSION && e->macros->steps < MAX_STEPS) ||
           give_up(e, EXPAND_TOO_LARGE);
}

static inline void put(Expander *e, Lexeme lexeme) {
    e->macros->steps++;
    VEC_PUSH(arena_of(e), e->scratch, lexeme);
}

static inline void emit(Expander *e, Lexeme lexeme) { VEC_PUSH(arena_of(e), e->output, lexeme); }

static void emit_digit(Expander *e, bool value) {
    emit(e, (Lexeme){value ? "1" : "0", .size = 1, .kind = TOKEN_NUMBER, TOKEN_AFTER_SPACE});
}

static void leave_frame(Expander *e) {
    Name *macro = e->frames.at[--e->frames.count].macro;
    if (macro) macro->is_expanding = false;
}

/* The next lexeme, or NULL at the end of frame `base`. Valid until `scratch` grows. */
static const Lexeme *peek(Expander *e, size_t base) {
    for (;; leave_frame(e)) {
        const ExpansionFrame *top = &e->frames.at[e->frames.count - 1];
        if (top->next < top->end) return &e->scratch.at[top->next];
        if (e->frames.count - 1 == base) return NULL;
    }
}

/* Call this only after peek has found a lexeme. */
static Lexeme take(Expander *e) {
    Lexeme lexeme = e->scratch.at[e->frames.at[e->frames.count - 1].next++];
    if (lexeme.name && lexeme.name->is_expanding) lexeme.flags |= LEXEME_IS_FINAL;
    return lexeme;
}

static MacroBinding look_up(const Expander *e, const Name *name) {
    return e->mode & FOR_JUDGE ? macros_lookup_for_judge(e->macros, name)
                               : macros_lookup(name, e->version);
}

/* Returns the definition that this expansion uses, or NULL to leave the name as it is. In code, we
   assume that a default under #ifndef mentions the same names as any outside definition would. */
static Macro *choose(Expander *e, const Name *name, MacroBinding binding) {
    if (!binding.count) return NULL;
    bool may_stay =
        binding.may_be_undefined ||
        (binding.may_be_external && (e->mode & FOR_CONDITION || platform_knows_name(name)));
    if (binding.count + may_stay == 1) return binding.definitions[0];
    size_t i = 0;
    while (i < e->choices.count && e->choices.at[i].binding.definitions != binding.definitions) i++;
    if (i == e->choices.count)
        VEC_PUSH(arena_of(e), e->choices,
                 (MacroChoice){name, binding, 0, binding.count + may_stay});
    size_t picked = e->choices.at[i].picked;
    return picked < binding.count ? binding.definitions[picked] : NULL;
}

/* The next lexeme is the opening bracket. Pushes one MacroArgument for each argument of the
   call. */
static bool collect_arguments(Expander *e, size_t base, const Macro *macro) {
    take(e);
    size_t count = 0, first = e->scratch.count;
    for (int depth = 0; peek(e, base) && has_room(e);) {
        Lexeme lexeme = take(e);
        if (lexeme.kind == LEXEME_VERSION) break;
        bool is_last = macro->is_variadic && count + 1 == macro->parameter_count;
        if (depth || (lexeme.symbol != ')' && (lexeme.symbol != ',' || is_last))) {
            depth += (lexeme.symbol == '(') - (lexeme.symbol == ')');
            put(e, lexeme);
            continue;
        }
        e->macros->steps++;
        VEC_PUSH(arena_of(e), e->arguments, (MacroArgument){first, e->scratch.count, 0, 0, false});
        count++;
        first = e->scratch.count;
        if (lexeme.symbol == ')') return true;
    }
    return e->status == EXPAND_OK && give_up(e, EXPAND_UNCLEAR);
}

static bool expand_argument(Expander *e, size_t index) {
    MacroArgument argument = e->arguments.at[index];
    if (argument.is_expanded) return true;
    if (e->nesting == MAX_NESTING) return give_up(e, EXPAND_TOO_LARGE);
    size_t output_count = e->output.count;
    VEC_PUSH(arena_of(e), e->frames, (ExpansionFrame){argument.raw_first, argument.raw_end, NULL});
    e->nesting++;
    if (!expand_frames(e, e->frames.count - 1)) return false;
    e->nesting--;
    leave_frame(e);
    argument.first = e->scratch.count;
    for (size_t i = output_count; i < e->output.count; i++) {
        e->output.at[i].flags |= LEXEME_WAS_SCANNED;
        put(e, e->output.at[i]);
    }
    e->output.count = output_count;
    argument.end = e->scratch.count;
    argument.is_expanded = true;
    e->arguments.at[index] = argument;
    return true;
}

/* The lexeme's text, or a wildcard if a system macro may have replaced it. JOIN(vec, Node) often
   pastes _ to Node first; that gives a reserved name, but not one of the system's. */
static Str paste_operand(const Lexeme *lexeme) {
    Str text = lexeme_text(lexeme);
    bool is_suffix = lexeme->flags & LEXEME_WAS_PASTED && str_starts_with(text, "_") &&
                     !str_starts_with(text, "__");
    bool is_unknown = lexeme->name && lexeme->flags & LEXEME_WAS_SCANNED && !is_suffix &&
                      platform_may_define(lexeme->name);
    return is_unknown ? STR(PATTERN_SYSTEM_MACRO) : text;
}

static bool is_name_or_number(const Lexeme *lexeme) {
    return lexeme->name || lexeme->kind == TOKEN_NUMBER;
}

/* Joins `right` to the last lexeme of `scratch`. */
static bool paste(Expander *e, Lexeme right) {
    enum { LONGEST_NAME = 1 << 10 };
    Lexeme *left = &e->scratch.at[e->scratch.count - 1];
    if (left->size + right.size > LONGEST_NAME) return give_up(e, EXPAND_UNCLEAR);
    Str a = paste_operand(left), b = paste_operand(&right);
    Str text = str_from(str_format(arena_of(e), "%.*s%.*s", STR_ARG(a), STR_ARG(b)));
    e->macros->steps += 2 + text.size / 8;
    Lexeme lexeme = {text.data, NULL,       text.size,
                     0,         left->kind, (left->flags & TOKEN_AFTER_SPACE) | LEXEME_WAS_PASTED};
    if (!is_name_or_number(left) || !is_name_or_number(&right)) {
        Tokens tokens = lex(arena_of(e), text, e->macros->dialect);
        if (tokens.count != 1 || tokens.at->kind == TOKEN_NAME) return give_up(e, EXPAND_UNCLEAR);
        lexeme.kind = tokens.at->kind;
        lexeme.symbol = tokens.at->symbol;
    } else if (left->name) {
        lexeme.name = pattern_intern(e->macros->names, text);
    }
    *left = lexeme;
    return true;
}

/* The # operator. It adds no escapes, since we only search strings for names. */
static Lexeme stringify(Expander *e, const MacroArgument *argument) {
    const Lexeme *lexemes = e->scratch.at;
    Str text =
        lexemes_spell(arena_of(e), lexemes + argument->raw_first, lexemes + argument->raw_end);
    e->macros->steps += text.size;
    return (Lexeme){str_format(arena_of(e), "\"%.*s\"", STR_ARG(text)), .size = text.size + 2,
                    .kind = TOKEN_STRING};
}

typedef struct {
    const Macro *macro;
    size_t arguments;    /* the index of its first argument */
    bool omits_variadic; /* so that `, ## __VA_ARGS__` loses its comma */
} MacroCall;

static bool is_raw_operand(const Macro *macro, const Lexeme *lexeme) {
    const Lexeme *first = macro->body.at, *last = first + macro->body.count - 1;
    return (lexeme > first && (lexeme[-1].symbol == SYMBOL_PASTE || lexeme[-1].symbol == '#')) ||
           (lexeme < last && lexeme[1].symbol == SYMBOL_PASTE);
}

static bool is_va_opt(const Macro *macro, const Lexeme *lexeme) {
    return macro->is_variadic && lexeme_is(lexeme, "__VA_OPT__");
}

static bool expand_arguments(Expander *e, const MacroCall *call) {
    const Macro *macro = call->macro;
    VEC_EACH (lexeme, macro->body) {
        size_t index = is_va_opt(macro, lexeme) ? macro->parameter_count - 1 : lexeme->size;
        bool is_needed = lexeme->kind == LEXEME_PARAMETER ? !is_raw_operand(macro, lexeme)
                                                          : is_va_opt(macro, lexeme);
        if (is_needed && !expand_argument(e, call->arguments + index)) return false;
    }
    return true;
}

/* With `joins`, the argument's first lexeme is pasted to the lexeme before it. */
static bool put_argument(Expander *e, const MacroCall *call, const Lexeme *parameter, bool joins) {
    MacroArgument argument = e->arguments.at[call->arguments + parameter->size];
    if (joins && e->scratch.at[e->scratch.count - 1].symbol == ',' && call->macro->is_variadic &&
        parameter->size + 1 == call->macro->parameter_count) {
        e->scratch.count -= call->omits_variadic;
        joins = false;
    }
    bool is_raw = is_raw_operand(call->macro, parameter);
    size_t first = is_raw ? argument.raw_first : argument.first;
    for (size_t i = first; i < (is_raw ? argument.raw_end : argument.end); i++) {
        Lexeme lexeme = e->scratch.at[i];
        if (i == first) lexeme.flags = (lexeme.flags & ~TOKEN_AFTER_SPACE) | parameter->flags;
        if (i > first || !joins)
            put(e, lexeme);
        else if (!paste(e, lexeme))
            return false;
    }
    return true;
}

static bool substitute(Expander *e, const MacroCall *call, const Lexeme *first, const Lexeme *end);

/* Returns the last lexeme of the __VA_OPT__(...) at `lexeme`, or NULL on failure. */
static const Lexeme *put_va_opt(Expander *e, const MacroCall *call, const Lexeme *lexeme,
                                const Lexeme *end) {
    const Lexeme *after = lexemes_skip_brackets(lexeme + 1, end);
    bool is_plain = after && lexeme[1].symbol == '(' && !is_raw_operand(call->macro, lexeme) &&
                    !is_raw_operand(call->macro, after - 1) &&
                    end == call->macro->body.at + call->macro->body.count;
    if (!is_plain) return give_up(e, EXPAND_UNCLEAR), NULL;
    const MacroArgument *variadic =
        &e->arguments.at[call->arguments + call->macro->parameter_count - 1];
    if (variadic->first < variadic->end && !substitute(e, call, lexeme + 2, after - 1)) return NULL;
    return after - 1;
}

static bool substitute(Expander *e, const MacroCall *call, const Lexeme *first, const Lexeme *end) {
    size_t chain = e->scratch.count; /* where the operands being pasted began */
    for (const Lexeme *lexeme = first; lexeme < end; lexeme++) {
        if (lexeme->symbol == SYMBOL_PASTE) continue;
        if (lexeme == first || lexeme[-1].symbol != SYMBOL_PASTE) chain = e->scratch.count;
        bool joins = e->scratch.count > chain;
        if (lexeme->kind == LEXEME_PARAMETER) {
            if (!put_argument(e, call, lexeme, joins)) return false;
        } else if (is_va_opt(call->macro, lexeme)) {
            if (!(lexeme = put_va_opt(e, call, lexeme, end))) return false;
        } else {
            Lexeme made = *lexeme;
            if (lexeme->symbol == '#' && lexeme + 1 < end && lexeme[1].kind == LEXEME_PARAMETER)
                made = stringify(e, &e->arguments.at[call->arguments + (++lexeme)->size]);
            if (!joins) put(e, made);
            if (joins && !paste(e, made)) return false;
        }
        if (!has_room(e)) return false;
    }
    return true;
}

static bool take_arguments(Expander *e, size_t base, MacroCall *call) {
    const Macro *macro = call->macro;
    if (macro->parameter_count > MAX_NESTING) return give_up(e, EXPAND_UNCLEAR);
    if (!collect_arguments(e, base, macro)) return false;
    size_t count = e->arguments.count - call->arguments;
    const MacroArgument *first = &e->arguments.at[call->arguments];
    bool is_empty = count == 1 && first->raw_first == first->raw_end;
    if (macro->is_variadic && count + 1 == macro->parameter_count) {
        VEC_PUSH(arena_of(e), e->arguments, (MacroArgument){0});
        call->omits_variadic = true;
    } else if (count == macro->parameter_count) {
        call->omits_variadic = is_empty && !e->macros->dialect.strict;
    } else if (macro->parameter_count || !is_empty) {
        return give_up(e, EXPAND_UNCLEAR);
    }
    return expand_arguments(e, call);
}

static bool enter_macro(Expander *e, size_t base, Macro *macro, const Lexeme *use) {
    macro_parse(e->macros->names, macro);
    e->macros->steps += 1 + macro->body.count / 2;
    macro->was_in_argument |= e->nesting > 0;
    MacroCall call = {macro, e->arguments.count, false};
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
    VEC_PUSH(arena_of(e), e->frames, (ExpansionFrame){first, e->scratch.count, macro->name});
    macro->name->is_expanding = true;
    return has_room(e);
}

/* Replaces `defined X` with 1 or 0 if the answer is certain, and else leaves it as written. */
static bool expand_defined(Expander *e, size_t base, Lexeme keyword) {
    size_t start = e->output.count;
    emit(e, keyword);
    const Lexeme *next = peek(e, base);
    bool has_brackets = next && next->symbol == '(';
    for (int i = 0; i < (has_brackets ? 3 : 1); i++) {
        if (!peek(e, base)) return give_up(e, EXPAND_UNCLEAR);
        emit(e, take(e));
    }
    Name *name = e->output.at[start + 1 + has_brackets].name;
    if (!name) return give_up(e, EXPAND_UNCLEAR);
    VEC_PUSH(arena_of(e), e->consulted, name);
    Truth is_defined = binding_is_defined(look_up(e, name));
    if (is_defined == MAYBE || name->is_pattern) return true;
    e->output.count = start;
    emit_digit(e, is_defined == YES);
    return true;
}

static bool expand_name(Expander *e, size_t base, Lexeme lexeme) {
    bool is_top_of_condition = e->mode & FOR_CONDITION && !e->nesting;
    if (is_top_of_condition && lexeme_is(&lexeme, "defined"))
        return expand_defined(e, base, lexeme);
    VEC_PUSH(arena_of(e), e->consulted, lexeme.name);
    if (lexeme.flags & LEXEME_IS_FINAL || (!lexeme.name->macro && !is_top_of_condition)) {
        emit(e, lexeme);
        return true;
    }
    MacroBinding binding = look_up(e, lexeme.name);
    Macro *macro = choose(e, lexeme.name, binding);
    if (binding.is_truncated || e->choices.count > MAX_ALTERNATIVES)
        return give_up(e, EXPAND_UNCLEAR);
    const Lexeme *next = macro && macro->is_function ? peek(e, base) : NULL;
    if (next && next->kind == LEXEME_VERSION) return give_up(e, EXPAND_UNCLEAR);
    if (macro && (!macro->is_function || (next && next->symbol == '(')))
        return enter_macro(e, base, macro, &lexeme);
    if (is_top_of_condition && !macro && !binding.may_be_external && !lexeme.name->is_pattern &&
        !lexeme_is(&lexeme, "true"))
        emit_digit(e, false);
    else
        emit(e, lexeme);
    return true;
}

static inline bool cannot_expand(const Lexeme *lexeme, int mode) {
    if (!lexeme->name) return lexeme->kind != LEXEME_VERSION;
    return !lexeme->name->macro && lexeme->data[0] != '_' && !(mode & FOR_CONDITION);
}

static bool expand_frames(Expander *e, size_t base) {
    for (const Lexeme *next; (next = peek(e, base));) {
        if (cannot_expand(next, e->mode)) {
            emit(e, *next);
            e->frames.at[e->frames.count - 1].next++;
        } else if (next->kind == LEXEME_VERSION) {
            memcpy(&e->version, take(e).data, sizeof e->version);
        } else if (!expand_name(e, base, take(e))) {
            return false;
        }
    }
    return true;
}

void expander_start(Expander *e, Lexemes input, MacroVersion version, int mode) {
    e->input = input;
    e->first_version = version;
    e->mode = mode;
    e->status = EXPAND_OK;
    e->expansion_count = e->choices.count = 0;
}

/* Moves to the next combination of choices, changing the last choice first. False after the
   last. */
static bool pick_next(Expander *e) {
    for (; e->choices.count; e->choices.count--) {
        MacroChoice *last = &e->choices.at[e->choices.count - 1];
        if (++last->picked < last->count) return true;
    }
    return false;
}

static bool has_work(Lexemes lexemes, int mode) {
    VEC_EACH (lexeme, lexemes)
        if (!cannot_expand(lexeme, mode)) return true;
    return false;
}

bool expander_next(Expander *e) {
    if (e->status != EXPAND_OK || (e->expansion_count && !pick_next(e))) return false;
    if (e->expansion_count++ == MAX_ALTERNATIVES) return give_up(e, EXPAND_UNCLEAR);
    e->consulted.count = 0;
    e->expansion = e->input;
    if (!has_work(e->input, e->mode)) return true;

    e->output.count = e->scratch.count = e->arguments.count = e->nesting = 0;
    e->version = e->first_version;
    if (!has_room(e)) return false;
    VEC_EACH (lexeme, e->input) put(e, *lexeme);
    VEC_PUSH(arena_of(e), e->frames, (ExpansionFrame){0, e->scratch.count, NULL});
    bool ok = expand_frames(e, 0);
    while (e->frames.count) leave_frame(e);
    e->expansion = e->output;
    return ok;
}
