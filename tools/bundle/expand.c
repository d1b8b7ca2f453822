/* The expander follows the C standard's algorithm. The lexemes that are still to be read lie on a
   stack. On a macro's name, the expander takes the arguments from the stack, substitutes them into
   the body, and pushes the result to be read again. A marker lies below that result, and the macro
   is not expanded again until the marker is reached.

   When a macro has several possible definitions, the expander picks one and records the choice.
   expander_next then runs again for each other combination of choices. */
#include "bundle/expand.h"

#include "bundle/bounds.h"
#include "bundle/pattern.h"
#include "bundle/platform.h"

typedef struct {
    Lexemes raw, expanded;
    bool is_expanded;
    bool is_omitted; /* a variadic one, so that `, ## __VA_ARGS__` loses its comma */
} MacroArgument;

static Lexemes expand(Expander *e, Lexemes input);

static Arena *lasting_arena(const Expander *e) { return e->macros->names->arena; }

static bool give_up(Expander *e, ExpandStatus status) {
    if (e->status == EXPAND_OK) e->status = status;
    return false;
}

/* Counts work on this many lexemes. Returns whether the expansion may go on. */
static bool spend(Expander *e, size_t count) {
    e->size += count;
    e->macros->steps += count;
    if (e->size > e->input.count + MAX_EXPANSION || e->macros->steps >= MAX_STEPS)
        give_up(e, EXPAND_TOO_LARGE);
    return e->status == EXPAND_OK;
}

static inline void add(Expander *e, Lexemes *lexemes, Lexeme lexeme) {
    VEC_PUSH(&e->scratch, *lexemes, lexeme);
}

static void push(Expander *e, Lexemes *stack, Lexemes lexemes) {
    for (size_t i = lexemes.count; i--;) add(e, stack, lexemes.at[i]);
}

/* The lexeme on top of the stack, or null. */
static const Lexeme *peek(Lexemes *stack) {
    for (; stack->count; stack->count--) {
        const Lexeme *top = &stack->at[stack->count - 1];
        if (top->kind != LEXEME_MACRO_END) return top;
        top->name->is_expanding = false;
    }
    return nullptr;
}

/* Call this only after peek has found a lexeme. */
static inline Lexeme pop(Lexemes *stack) {
    Lexeme lexeme = stack->at[--stack->count];
    if (lexeme.name && lexeme.name->is_expanding) lexeme.flags |= LEXEME_IS_FINAL;
    return lexeme;
}

static Lexeme digit(bool value) {
    return (Lexeme){value ? "1" : "0", .size = 1, .kind = TOKEN_NUMBER, TOKEN_AFTER_SPACE};
}

static MacroBinding look_up(const Expander *e, const Name *name) {
    return e->mode & FOR_JUDGE ? macros_lookup_for_judge(name) : macros_lookup(name, e->version);
}

/* Returns the definition that this expansion uses, or null to leave the name as it is. In code, we
   assume that a default under #ifndef mentions the same names as any outside definition would. */
static Macro *choose(Expander *e, const Name *name, MacroBinding binding) {
    MacroList definitions = binding.definitions;
    if (!definitions.count) return nullptr;
    bool may_stay =
        binding.may_be_undefined ||
        (binding.may_be_external && (e->mode & FOR_CONDITION || platform_knows_name(name)));
    if (definitions.count + may_stay == 1) return definitions.at[0];
    size_t i = 0;
    while (i < e->choices.count && e->choices.at[i].definitions.at != definitions.at) i++;
    if (i == MAX_ALTERNATIVES) give_up(e, EXPAND_UNCLEAR);
    if (i == e->choices.count)
        VEC_PUSH(lasting_arena(e), e->choices,
                 (MacroChoice){name, definitions, 0, definitions.count + may_stay});
    size_t picked = e->choices.at[i].picked;
    return picked < definitions.count ? definitions.at[picked] : nullptr;
}

/* The opening bracket is on top of the stack. Fills one argument for each parameter. */
static bool take_arguments(Expander *e, Lexemes *stack, const Macro *macro,
                           MacroArgument *arguments) {
    pop(stack);
    size_t last = 0;
    for (int depth = 0;;) {
        const Lexeme *next = peek(stack);
        if (!next || next->kind == LEXEME_VERSION || next->kind == LEXEME_PART) return false;
        Lexeme lexeme = pop(stack);
        depth += (lexeme.symbol == '(') - (lexeme.symbol == ')');
        if (depth < 0) break;
        bool has_more = last + 1 < macro->parameter_count;
        if (depth || lexeme.symbol != ',' || (macro->is_variadic && !has_more))
            add(e, &arguments[last].raw, lexeme);
        else if (has_more)
            last++;
        else
            return false;
    }
    bool is_empty = !last && !arguments[0].raw.count;
    arguments[0].is_omitted = is_empty && !e->macros->dialect.strict;
    arguments[last + 1].is_omitted = true;
    if (!macro->parameter_count) return is_empty;
    return last + 1 + macro->is_variadic >= macro->parameter_count;
}

static Lexemes expand_argument(Expander *e, MacroArgument *argument) {
    if (argument->is_expanded) return argument->expanded;
    if (++e->nesting > MAX_NESTING) give_up(e, EXPAND_TOO_LARGE);
    argument->expanded = expand(e, argument->raw);
    e->nesting--;
    VEC_EACH (lexeme, argument->expanded) lexeme->flags |= LEXEME_WAS_SCANNED;
    argument->is_expanded = true;
    return argument->expanded;
}

/* The # operator. It adds no escapes, since we only search strings for names. */
static Lexemes stringify(Expander *e, Lexemes argument) {
    Str text = lexemes_spell(&e->scratch, argument);
    e->macros->steps += text.size;
    Lexemes string = {};
    add(e, &string,
        (Lexeme){str_format(lasting_arena(e), "\"%.*s\"", STR_ARG(text)), .size = text.size + 2,
                 .kind = TOKEN_STRING});
    return string;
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

/* The ## operator. */
static Lexeme paste(Expander *e, Lexeme left, Lexeme right) {
    enum { LONGEST_NAME = 1 << 10 };
    Str a = paste_operand(&left), b = paste_operand(&right);
    Str text = str_from(str_format(lasting_arena(e), "%.*s%.*s", STR_ARG(a), STR_ARG(b)));
    e->macros->steps += 2 + text.size / 8;
    if (text.size > LONGEST_NAME) give_up(e, EXPAND_UNCLEAR);
    Lexeme lexeme = {text.data, .size = text.size, .kind = left.kind,
                     .flags = (left.flags & TOKEN_AFTER_SPACE) | LEXEME_WAS_PASTED};
    if (!lexeme_is_word(&left) || !lexeme_is_word(&right)) {
        Tokens tokens = lex(&e->scratch, text, e->macros->dialect);
        if (tokens.count != 1 || tokens.at->kind == TOKEN_NAME) give_up(e, EXPAND_UNCLEAR);
        lexeme.kind = tokens.at->kind;
        lexeme.symbol = tokens.at->symbol;
    } else if (left.name) {
        lexeme.name = pattern_intern(e->macros->names, text);
    }
    return lexeme;
}

static void copy_space(Lexeme *to, const Lexeme *from) {
    to->flags = (to->flags & ~TOKEN_AFTER_SPACE) | (from->flags & TOKEN_AFTER_SPACE);
}

/* What the lexeme at `i` of the body stands for. A # also takes the parameter after it. */
static Lexemes read_operand(Expander *e, const Macro *macro, MacroArgument *arguments, size_t *i) {
    Lexeme *lexeme = &macro->body.at[*i];
    bool has_next = *i + 1 < macro->body.count;
    if (lexeme->symbol == '#' && has_next && lexeme[1].kind == LEXEME_PARAMETER)
        return stringify(e, arguments[macro->body.at[++*i].size].raw);
    if (lexeme_is(lexeme, "__VA_OPT__")) give_up(e, EXPAND_UNCLEAR); /* too rare to follow */
    if (lexeme->kind != LEXEME_PARAMETER) return (Lexemes){lexeme, 1, 0};
    bool is_pasted =
        (*i && lexeme[-1].symbol == SYMBOL_PASTE) || (has_next && lexeme[1].symbol == SYMBOL_PASTE);
    return is_pasted ? arguments[lexeme->size].raw : expand_argument(e, &arguments[lexeme->size]);
}

static Lexemes substitute(Expander *e, const Macro *macro, MacroArgument *arguments) {
    Lexemes result = {};
    size_t chain = 0; /* where the operands being pasted began */
    for (size_t i = 0; i < macro->body.count; i++) {
        const Lexeme *lexeme = &macro->body.at[i];
        if (lexeme->symbol == SYMBOL_PASTE) continue;
        if (!i || lexeme[-1].symbol != SYMBOL_PASTE) chain = result.count;
        bool is_variadic = macro->is_variadic && lexeme->kind == LEXEME_PARAMETER &&
                           lexeme->size + 1 == macro->parameter_count;
        if (is_variadic && result.count > chain && result.at[result.count - 1].symbol == ',')
            chain = result.count -= arguments[lexeme->size].is_omitted;
        Lexemes operand = read_operand(e, macro, arguments, &i);
        if (!spend(e, size_max(operand.count, 1))) break;
        VEC_EACH (next, operand) {
            Lexeme made = *next;
            if (next == operand.at) copy_space(&made, lexeme);
            if (next == operand.at && result.count > chain)
                made = paste(e, result.at[--result.count], made);
            add(e, &result, made);
        }
    }
    return result;
}

static void enter_macro(Expander *e, Lexemes *stack, Macro *macro, Lexeme use) {
    macro_parse(e->macros, macro);
    if (!spend(e, macro->parameter_count)) return;
    MacroArgument *arguments = ARENA_NEW(&e->scratch, MacroArgument, macro->parameter_count + 2);
    if (macro->is_function && !take_arguments(e, stack, macro, arguments))
        give_up(e, EXPAND_UNCLEAR);
    Lexemes result = substitute(e, macro, arguments);
    if (result.count) copy_space(result.at, &use);
    add(e, stack, (Lexeme){.name = macro->name, .kind = LEXEME_MACRO_END});
    push(e, stack, result);
    macro->name->is_expanding = true;
}

/* Replaces `defined X` with 1 or 0 if the answer is certain, and else leaves it as written. */
static void expand_defined(Expander *e, Lexemes *stack, Lexemes *output, Lexeme keyword) {
    size_t start = output->count;
    add(e, output, keyword);
    const Lexeme *next = peek(stack);
    bool has_brackets = next && next->symbol == '(';
    size_t end = start + (has_brackets ? 4 : 2);
    while (output->count < end && peek(stack)) add(e, output, pop(stack));
    Name *name = output->count == end ? output->at[start + 1 + has_brackets].name : nullptr;
    if (!name) return; /* the condition is malformed */
    VEC_PUSH(lasting_arena(e), e->consulted, name);
    Truth is_defined = binding_is_defined(look_up(e, name));
    if (is_defined == MAYBE || name->is_pattern) return;
    output->count = start;
    add(e, output, digit(is_defined == YES));
}

static void expand_name(Expander *e, Lexemes *stack, Lexemes *output, Lexeme lexeme) {
    bool is_top_of_condition = e->mode & FOR_CONDITION && !e->nesting;
    MacroBinding binding = look_up(e, lexeme.name);
    Macro *macro = choose(e, lexeme.name, binding);
    const Lexeme *next = macro && macro->is_function ? peek(stack) : nullptr;
    if (next && next->kind == LEXEME_VERSION) give_up(e, EXPAND_UNCLEAR);
    if (is_top_of_condition && lexeme_is(&lexeme, "defined"))
        expand_defined(e, stack, output, lexeme);
    else if (macro && (!macro->is_function || (next && next->symbol == '(')))
        enter_macro(e, stack, macro, lexeme);
    else if (is_top_of_condition && !macro && !binding.may_be_external &&
             !lexeme.name->is_pattern && !lexeme_is(&lexeme, "true"))
        add(e, output, digit(false));
    else
        add(e, output, lexeme);
}

static bool may_change(const Expander *e, const Lexeme *lexeme) {
    return lexeme->name && !(lexeme->flags & LEXEME_IS_FINAL) &&
           (lexeme->name->macro || e->mode & FOR_CONDITION);
}

/* After a failure this still empties the stack, so that no macro stays marked as expanding. */
static Lexemes expand(Expander *e, Lexemes input) {
    Lexemes stack = {}, output = {};
    if (spend(e, input.count)) push(e, &stack, input);
    while (peek(&stack)) {
        Lexeme lexeme = pop(&stack);
        if (lexeme.name) VEC_PUSH(lasting_arena(e), e->consulted, lexeme.name);
        if (lexeme.kind == LEXEME_VERSION)
            e->version = *(const MacroVersion *)lexeme.data;
        else if (may_change(e, &lexeme) && e->status == EXPAND_OK)
            expand_name(e, &stack, &output, lexeme);
        else
            add(e, &output, lexeme);
    }
    return output;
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

static bool has_no_macros(const Expander *e) {
    VEC_EACH (lexeme, e->input)
        if (may_change(e, lexeme) || lexeme->kind == LEXEME_VERSION) return false;
    return true;
}

bool expander_next(Expander *e) {
    if (e->status != EXPAND_OK || (e->expansion_count && !pick_next(e))) return false;
    if (e->expansion_count++ == MAX_ALTERNATIVES) return give_up(e, EXPAND_UNCLEAR);
    arena_free(&e->scratch);
    e->size = e->consulted.count = 0;
    e->version = e->first_version;
    e->expansion = has_no_macros(e) ? e->input : expand(e, e->input);
    return e->status == EXPAND_OK;
}
