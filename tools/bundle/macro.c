/* Each name has a history: the list of its bindings, in order. A MacroVersion counts the changes so
   far, so a binary search in the history finds the binding at any earlier point of the source.

   Nothing is ever erased. To leave a branch of a conditional, we bind the names that it changed to
   what they meant before it. At #endif, we bind them to all that they meant at the end of any
   branch. macros_merge does both. */
#include "bundle/macro.h"

#include "bundle/bounds.h"
#include "bundle/platform.h"

static const MacroBinding UNDEFINED = {.may_be_undefined = true};
static const MacroBinding EXTERNAL = {.may_be_external = true};
static const MacroBinding UNKNOWN = {.may_be_undefined = true, .may_be_external = true};

MacroBinding macros_lookup(const Name *name, MacroVersion version) {
    const MacroHistory *history = name->macro;
    if (!history) return UNKNOWN;
    size_t low = 0, high = history->changes.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (history->changes.at[middle].index < version.changes)
            low = middle + 1;
        else
            high = middle;
    }
    if (!low) return history->is_internal ? UNDEFINED : UNKNOWN;
    BindingChange change = history->changes.at[low - 1];
    /* A system header that came later may have defined the name, or defined it again. */
    if (change.index < version.before_include && !history->is_internal)
        change.binding.may_be_external |=
            change.binding.may_be_undefined || platform_knows_name(name);
    return change.binding;
}

MacroBinding macros_lookup_for_judge(const Name *name) {
    if (name->macro) return name->macro->for_judge;
    if (str_is_among(name->text, "__GNUC__ __STDC__ __linux__ __unix__ __has_include"))
        return EXTERNAL;
    if (str_is_among(name->text, "_WIN32 _WIN64 _MSC_VER __APPLE__ _DEBUG NDEBUG"))
        return UNDEFINED;
    return platform_knows_name(name) ? UNKNOWN : UNDEFINED;
}

Truth binding_is_defined(MacroBinding binding) {
    if (!binding.may_be_undefined) return YES;
    return binding.definitions.count || binding.may_be_external ? MAYBE : NO;
}

Truth macros_is_defined(const Macros *macros, const Name *name) {
    return binding_is_defined(macros_lookup(name, macros->now));
}

/* The expander gives up on more than MAX_ALTERNATIVES definitions, so the list need not grow on. */
static MacroBinding unite(Macros *macros, MacroBinding a, MacroBinding b) {
    MacroBinding both = {.may_be_undefined = a.may_be_undefined || b.may_be_undefined,
                         .may_be_external = a.may_be_external || b.may_be_external};
    VEC_EACH (macro, a.definitions) VEC_PUSH(macros->names->arena, both.definitions, *macro);
    VEC_EACH (macro, b.definitions) {
        bool is_new = both.definitions.count <= MAX_ALTERNATIVES;
        VEC_EACH (known, a.definitions) is_new &= *known != *macro;
        if (is_new) VEC_PUSH(macros->names->arena, both.definitions, *macro);
    }
    macros->steps += (a.definitions.count + 1) * (b.definitions.count + 1);
    return both;
}

static MacroHistory *history_of(Macros *macros, Name *name) {
    if (name->macro) return name->macro;
    MacroHistory *history = ARENA_NEW(macros->names->arena, MacroHistory, 1);
    history->for_judge = macros_lookup_for_judge(name);
    return name->macro = history;
}

static void record(Macros *macros, Name *name, MacroBinding binding) {
    enum { STEPS_PER_CHANGE = 4 };
    MacroHistory *history = history_of(macros, name);
    macros->steps += STEPS_PER_CHANGE;
    VEC_PUSH(macros->names->arena, history->changes,
             (BindingChange){macros->now.changes++, binding});
    VEC_PUSH(macros->names->arena, macros->changes, name);
}

/* Binds a name for any compiler and for the judge. `record` alone is for facts that we deduce. */
static void assign(Macros *macros, Name *name, MacroBinding binding) {
    record(macros, name, binding);
    MacroBinding *for_judge = &name->macro->for_judge;
    if (macros->judge_reaches_here == YES) *for_judge = binding;
    if (macros->judge_reaches_here == MAYBE) *for_judge = unite(macros, *for_judge, binding);
}

void macros_merge(Macros *macros, MacroVersion start, MacroVersions versions) {
    size_t end = macros->now.changes;
    for (size_t i = start.changes; i < end && macros->steps++ < MAX_STEPS; i++) {
        Name *name = macros->changes.at[i];
        bool is_latest = name->macro->changes.at[name->macro->changes.count - 1].index == i;
        if (!is_latest) continue;
        MacroBinding binding = macros_lookup(name, versions.at[0]);
        for (size_t k = 1; k < versions.count && macros->steps < MAX_STEPS; k++)
            binding = unite(macros, binding, macros_lookup(name, versions.at[k]));
        record(macros, name, binding);
    }
}

static void add_parameter(Macros *macros, Macro *macro, const Name *name) {
    macros->steps += macro->body.count / 8;
    VEC_EACH (lexeme, macro->body)
        if (lexeme->name == name)
            *lexeme = (Lexeme){
                .size = macro->parameter_count, .kind = LEXEME_PARAMETER, .flags = lexeme->flags};
    macro->parameter_count++;
}

void macro_parse(Macros *macros, Macro *macro) {
    if (macro->is_parsed) return;
    macro->is_parsed = true;
    Lexemes operand = directive_operand(macros->names, macro->source, macro->directive);
    Lexeme *first = operand.at + 1, *end = operand.at + operand.count, *body = first;
    while (macro->is_function && body < end && body[-1].symbol != ')') body++;
    macro->body = (Lexemes){body, end - body, 0};
    for (const Lexeme *lexeme = first; lexeme < body && macros->steps < MAX_STEPS; lexeme++) {
        macro->is_variadic |= lexeme->symbol == SYMBOL_ELLIPSIS;
        if (lexeme->name) add_parameter(macros, macro, lexeme->name);
        if (lexeme->symbol == SYMBOL_ELLIPSIS && !lexeme[-1].name)
            add_parameter(macros, macro, names_intern(macros->names, STR("__VA_ARGS__")));
    }
}

static Macro *add_macro(Macros *macros, Name *name, const SourceFile *source,
                        const Directive *directive) {
    const Token *token = directive->hash + 3; /* after the name */
    MacroList *definitions = &history_of(macros, name)->definitions;
    Macro *macro = ARENA_NEW(macros->names->arena, Macro, 1);
    VEC_PUSH(macros->names->arena, *definitions, macro);
    *macro = (Macro){name, definitions->count, source, directive,
                     .is_function = token->symbol == '(' && !(token->flags & TOKEN_AFTER_SPACE)};
    int depth = 0;
    for (; token < directive->end && depth >= 0; token++) depth += symbol_nesting(token->symbol);
    macros->has_unbalanced_macro |= depth != 0;
    macros->has_need_macro |= str_starts_with(name->text, "__need_");
    return macro;
}

Name *macros_follow(Macros *macros, const SourceFile *source, Directive *directive) {
    if (directive->end - directive->hash < 3) return nullptr;
    Name *name = names_of_token(macros->names, source->text, directive->hash + 2);
    if (!name) return nullptr;
    if (directive->kind == DIRECTIVE_DEFINE && !directive->macro)
        directive->macro = add_macro(macros, name, source, directive);
    MacroBinding defined = {.definitions = {&directive->macro, 1, 0}};
    assign(macros, name, directive->macro ? defined : UNDEFINED);
    return name;
}

void macros_pop(Macros *macros, Name *name) {
    MacroBinding ever = {.definitions = history_of(macros, name)->definitions};
    assign(macros, name, unite(macros, ever, UNKNOWN));
}

void macros_assume(Macros *macros, Name *name, bool is_defined) {
    MacroBinding binding = is_defined ? macros_lookup(name, macros->now) : UNDEFINED;
    binding.may_be_undefined = !is_defined;
    record(macros, name, binding);
}

void macros_make_internal(Macros *macros, Name *name) {
    history_of(macros, name)->is_internal = true;
}

void macros_set_flag(Macros *macros, Name *flag) {
    macros_make_internal(macros, flag);
    assign(macros, flag, EXTERNAL);
}

void macros_predefine(Macros *macros, Str definitions) {
    SourceFile *source = source_from_text(macros->names, definitions, macros->dialect);
    VEC_EACH (directive, source->directives) {
        Name *name = macros_follow(macros, source, directive);
        if (directive->macro) directive->macro->number = 0;
        if (name) record(macros, name, unite(macros, macros_lookup(name, macros->now), UNKNOWN));
    }
}

void macros_start(Macros *macros, Names *names, PreprocessorFlags flags) {
    *macros = (Macros){.names = names, .dialect = flags.dialect, .judge_reaches_here = YES};
    /* Only the language decides whether __cplusplus is defined. */
    Name *cplusplus = names_intern(names, STR("__cplusplus"));
    macros_make_internal(macros, cplusplus);
    assign(macros, cplusplus, flags.dialect.is_cxx ? EXTERNAL : UNDEFINED);
    macros_predefine(macros, flags.definitions);
    if (flags.dialect.is_cxx) macros_assume(macros, cplusplus, true);
}
