/* Each name has a history: the list of its bindings, in order. A MacroVersion counts the changes so
   far, so a binary search in the history finds the binding at any earlier point of the source.

   Inside an undecided conditional, each change is also written to an undo log. At the end of a
   branch, the log restores the bindings from before the conditional, and the branch's results are
   saved. At #endif, each changed name is bound to the union of its results. */
#include "bundle/macro.h"

#include "bundle/bounds.h"
#include "bundle/platform.h"

static const MacroBinding UNDEFINED = {.may_be_undefined = true};
static const MacroBinding EXTERNAL = {.may_be_external = true};
static const MacroBinding UNKNOWN = {.may_be_undefined = true, .may_be_external = true};
/* A marker in `for_judge`: we know no more for the judge than for any compiler. */
static const MacroBinding SAME_AS_GENERAL = {0};

static MacroHistory *history_of(Macros *macros, Name *name) {
    if (!name->macro) name->macro = ARENA_NEW(macros->names->arena, MacroHistory, 1);
    return name->macro;
}

static const MacroBinding *binding_at(const Name *name, uint32_t changes) {
    if (!name->macro) return NULL;
    const BindingChange *at = name->macro->changes.at;
    size_t low = 0, high = name->macro->changes.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (at[middle].changes <= changes)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? at[low - 1].binding : NULL;
}

/* A system header that came later may have defined the name, or defined it again. */
static MacroBinding binding_since(const Name *name, const MacroBinding *bound,
                                  MacroVersion version) {
    if (name->macro && name->macro->is_internal) return bound ? *bound : UNDEFINED;
    if (!bound) return UNKNOWN;
    MacroBinding binding = *bound;
    if (binding.includes != version.includes)
        binding.may_be_external |= binding.may_be_undefined || platform_knows_name(name);
    return binding;
}

MacroBinding macros_lookup(const Name *name, MacroVersion version) {
    return binding_since(name, binding_at(name, version.changes), version);
}

MacroBinding macros_lookup_for_judge(const Macros *macros, const Name *name) {
    const MacroBinding *bound = name->macro ? name->macro->for_judge : NULL;
    if (bound == &SAME_AS_GENERAL) return macros_lookup(name, macros->now);
    if (bound) return *bound;
    if (str_is_among(name->text, "__GNUC__ __STDC__ __linux__ __unix__ __has_include"))
        return EXTERNAL;
    if (str_is_among(name->text, "_WIN32 _WIN64 _MSC_VER __APPLE__ _DEBUG NDEBUG"))
        return UNDEFINED;
    return platform_knows_name(name) ? UNKNOWN : UNDEFINED;
}

Truth binding_is_defined(MacroBinding binding) {
    if (!binding.may_be_undefined) return YES;
    return binding.count || binding.may_be_external ? MAYBE : NO;
}

uint32_t macros_last_change(const Name *name) {
    size_t count = name->macro ? name->macro->changes.count : 0;
    return count ? name->macro->changes.at[count - 1].changes : 0;
}

bool macros_is_untouched(const Name *name) { return !binding_at(name, UINT32_MAX); }

static void record(Macros *macros, Name *name, const MacroBinding *binding) {
    enum { STEPS_PER_CHANGE = 4 };
    MacroHistory *history = history_of(macros, name);
    macros->steps += STEPS_PER_CHANGE;
    VEC_PUSH(macros->names->arena, history->changes,
             (BindingChange){++macros->now.changes, binding});
}

static const MacroBinding *store(Macros *macros, MacroBinding binding) {
    MacroBinding *stored = arena_alloc(macros->names->arena, sizeof *stored);
    *stored = binding;
    stored->includes = macros->now.includes;
    return stored;
}

static void rebind(Macros *macros, Name *name, const MacroBinding *binding) {
    if (macros->open_conditionals)
        VEC_PUSH(macros->names->arena, macros->undo,
                 (NamedBinding){name, binding_at(name, UINT32_MAX)});
    record(macros, name, binding);
}

/* Binds a name for any compiler and for the judge. rebind alone is for facts that we only
   deduce. */
static void assign(Macros *macros, Name *name, MacroBinding binding) {
    const MacroBinding *stored = store(macros, binding);
    rebind(macros, name, stored);
    if (macros->judge_reaches_here != NO)
        name->macro->for_judge = macros->judge_reaches_here == YES ? stored : &SAME_AS_GENERAL;
}

static bool is_balanced(const Token *first, const Token *end) {
    int depth = 0;
    for (const Token *token = first; token < end && depth >= 0; token++)
        depth += symbol_nesting(token->symbol);
    return !depth;
}

Macro *macros_define(Macros *macros, Name *name, const SourceFile *source, Directive *directive) {
    if (!directive->macro) {
        const Token *after = directive_operand(directive) + 1;
        directive->macro = arena_alloc(macros->names->arena, sizeof(Macro));
        *directive->macro =
            (Macro){.name = name,
                    .source = source,
                    .after_name = after,
                    .end = directive->end,
                    .number = ++history_of(macros, name)->definition_count,
                    .is_function = after->symbol == '(' && !(after->flags & TOKEN_AFTER_SPACE)};
        name->macro->latest = directive->macro;
        macros->has_need_macro |= str_starts_with(name->text, "__need_");
        macros->has_unbalanced_macro |= !is_balanced(after, directive->end);
    }
    assign(macros, name, (MacroBinding){.count = 1, .definitions = &directive->macro});
    return directive->macro;
}

void macros_undefine(Macros *macros, Name *name) { assign(macros, name, UNDEFINED); }

void macros_set_flag(Macros *macros, Name *flag) {
    history_of(macros, flag)->is_internal = true;
    assign(macros, flag, EXTERNAL);
}

void macros_assume(Macros *macros, Name *name, bool is_defined) {
    MacroBinding binding = is_defined ? macros_lookup(name, macros->now) : UNDEFINED;
    binding.may_be_undefined = !is_defined;
    rebind(macros, name, store(macros, binding));
}

void macros_forget_for_judge(Macros *macros, Name *name) {
    history_of(macros, name)->for_judge = &SAME_AS_GENERAL;
}

static MacroBinding merge_bindings(Macros *macros, MacroBinding a, MacroBinding b) {
    Macro **all = arena_alloc(macros->names->arena, (a.count + b.count) * sizeof *all);
    size_t count = 0;
    for (; count < a.count; count++) all[count] = a.definitions[count];
    bool is_truncated = a.is_truncated || b.is_truncated;
    for (size_t i = 0; i < b.count; i++) {
        size_t seen = 0;
        while (seen < a.count && a.definitions[seen] != b.definitions[i]) seen++;
        if (seen < a.count) continue;
        if (count < MAX_ALTERNATIVES)
            all[count++] = b.definitions[i];
        else
            is_truncated = true;
    }
    macros->steps += a.count + b.count;
    return (MacroBinding){.may_be_undefined = a.may_be_undefined || b.may_be_undefined,
                          .may_be_external = a.may_be_external || b.may_be_external,
                          .is_truncated = is_truncated,
                          .count = count,
                          .definitions = all};
}

static Name *stack_of(Macros *macros, const Name *name) {
    const char *text = str_format(macros->names->arena, "%.*s stack", STR_ARG(name->text));
    return names_intern(macros->names, str_from(text));
}

/* We do not model the stack exactly. After a pop, the name may mean anything that was ever pushed.
   It may also keep its meaning, since the stack may have been empty. */
void macros_push(Macros *macros, Name *name) {
    Name *stack = stack_of(macros, name);
    MacroBinding pushed = macros_lookup(name, macros->now);
    const MacroBinding *earlier = binding_at(stack, UINT32_MAX);
    record(macros, stack,
           store(macros, earlier ? merge_bindings(macros, *earlier, pushed) : pushed));
}

void macros_pop(Macros *macros, Name *name) {
    const MacroBinding *pushed = binding_at(stack_of(macros, name), UINT32_MAX);
    if (pushed)
        assign(macros, name, merge_bindings(macros, *pushed, macros_lookup(name, macros->now)));
}

MacroCheckpoint macros_begin_conditional(Macros *macros) {
    macros->open_conditionals++;
    return (MacroCheckpoint){macros->undo.count, macros->branch_results.count, 0};
}

void macros_end_branch(Macros *macros, MacroCheckpoint *checkpoint) {
    checkpoint->branch_count++;
    macros->stamp++;
    while (macros->undo.count > checkpoint->undo_count) {
        NamedBinding before = macros->undo.at[--macros->undo.count];
        if (before.name->macro->stamp != macros->stamp)
            VEC_PUSH(macros->names->arena, macros->branch_results,
                     (NamedBinding){before.name, binding_at(before.name, UINT32_MAX)});
        before.name->macro->stamp = macros->stamp;
        record(macros, before.name, before.binding);
    }
}

void macros_end_conditional(Macros *macros, const MacroCheckpoint *checkpoint) {
    macros->open_conditionals--;
    for (size_t i = checkpoint->result_count; i < macros->branch_results.count; i++) {
        NamedBinding result = macros->branch_results.at[i];
        MacroHistory *history = result.name->macro;
        MacroBinding binding = binding_since(result.name, result.binding, macros->now);
        if (history->merged_count++) binding = merge_bindings(macros, *history->merged, binding);
        history->merged = store(macros, binding);
    }
    while (macros->branch_results.count > checkpoint->result_count) {
        Name *name = macros->branch_results.at[--macros->branch_results.count].name;
        const MacroBinding *merged = name->macro->merged;
        if (!name->macro->merged_count) continue;
        if (name->macro->merged_count < checkpoint->branch_count)
            merged =
                store(macros, merge_bindings(macros, *merged, macros_lookup(name, macros->now)));
        name->macro->merged_count = 0;
        rebind(macros, name, merged);
    }
}

void macros_predefine(Macros *macros, Str definitions) {
    SourceFile *source = ARENA_NEW(macros->names->arena, SourceFile, 1);
    source_from_text(macros->names, definitions, macros->dialect, source);
    VEC_EACH (directive, source->directives) {
        Name *name = directive_name(macros->names, source, directive);
        if (!name) continue;
        if (directive->kind == DIRECTIVE_DEFINE)
            macros_define(macros, name, source, directive)->number = 0;
        else
            macros_undefine(macros, name);
        rebind(macros, name,
               store(macros, merge_bindings(macros, macros_lookup(name, macros->now), UNKNOWN)));
    }
}

void macros_start(Macros *macros, Names *names, PreprocessorFlags flags) {
    *macros = (Macros){.names = names, .dialect = flags.dialect, .judge_reaches_here = YES};
    /* Only the language decides whether __cplusplus is defined. */
    Name *cplusplus = names_intern(names, STR("__cplusplus"));
    history_of(macros, cplusplus)->is_internal = true;
    assign(macros, cplusplus, flags.dialect.is_cxx ? EXTERNAL : UNDEFINED);
    macros_predefine(macros, flags.definitions);
    if (flags.dialect.is_cxx) macros_assume(macros, cplusplus, true);
}

/* Fills `parameters`, and returns the first token of the body. */
static const Token *read_parameters(Names *names, Macro *macro, Lexemes *parameters) {
    const Token *token = macro->after_name + 1;
    for (; token < macro->end && token->symbol != ')'; token++) {
        if (token->kind == TOKEN_NAME)
            lexemes_add_tokens(names, parameters, macro->source->text, token, token + 1);
        if (token->symbol != SYMBOL_ELLIPSIS) continue;
        macro->is_variadic = true;
        if (token[-1].kind != TOKEN_NAME)
            VEC_PUSH(names->arena, *parameters,
                     (Lexeme){.name = names_intern(names, STR("__VA_ARGS__"))});
    }
    macro->parameter_count = parameters->count;
    return token + 1;
}

void macro_parse(Names *names, Macro *macro) {
    if (macro->is_parsed) return;
    macro->is_parsed = true;
    Lexemes parameters = {0};
    const Token *body =
        macro->is_function ? read_parameters(names, macro, &parameters) : macro->after_name;
    lexemes_add_tokens(names, &macro->body, macro->source->text, body, macro->end);
    /* A macro with more parameters than this is never expanded, so the rest can stay plain
       names. */
    for (size_t i = 0; i < size_min(parameters.count, MAX_NESTING); i++)
        VEC_EACH (lexeme, macro->body)
            if (lexeme->name == parameters.at[i].name)
                *lexeme = (Lexeme){.size = i, .kind = LEXEME_PARAMETER, .flags = lexeme->flags};
}
