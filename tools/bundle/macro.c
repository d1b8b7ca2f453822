#include "bundle/macro.h"

#include "base/buffer.h"
#include "bundle/bounds.h"
#include "bundle/platform.h"

static const Binding UNDEFINED = {.may_be_undefined = true};
static const Binding FOREIGN = {.may_be_foreign = true};
static const Binding UNKNOWN = {.may_be_undefined = true, .may_be_foreign = true};
/* In `for_judge`: the judge's view knows no more than the general one. */
static const Binding DOUBTFUL = {0};

static MacroHistory *history_of(Macros *macros, Name *name) {
    if (!name->macro) name->macro = ARENA_NEW(macros->names->arena, MacroHistory, 1);
    return name->macro;
}

static const Binding *binding_at(const Name *name, uint32_t changes) {
    if (!name->macro) return NULL;
    const Change *at = name->macro->changes.at;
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
static Binding binding_since(const Name *name, const Binding *bound, Moment moment) {
    if (name->macro && name->macro->is_private) return bound ? *bound : UNDEFINED;
    if (!bound) return UNKNOWN;
    Binding binding = *bound;
    if (binding.includes != moment.includes)
        binding.may_be_foreign |= binding.may_be_undefined || platform_knows_name(name);
    return binding;
}

Binding macros_lookup(const Name *name, Moment moment) {
    return binding_since(name, binding_at(name, moment.changes), moment);
}

Binding macros_lookup_for_judge(const Macros *macros, const Name *name) {
    const Binding *bound = name->macro ? name->macro->for_judge : NULL;
    if (bound == &DOUBTFUL) return macros_lookup(name, macros->now);
    if (bound) return *bound;
    if (str_is_among(name->text, "__GNUC__ __STDC__ __linux__ __unix__ __has_include"))
        return FOREIGN;
    if (str_is_among(name->text, "_WIN32 _WIN64 _MSC_VER __APPLE__ _DEBUG NDEBUG"))
        return UNDEFINED;
    return platform_knows_name(name) ? UNKNOWN : UNDEFINED;
}

Truth binding_is_defined(Binding binding) {
    if (!binding.may_be_undefined) return YES;
    return binding.count || binding.may_be_foreign ? MAYBE : NO;
}

uint32_t macros_last_change(const Name *name) {
    size_t count = name->macro ? name->macro->changes.count : 0;
    return count ? name->macro->changes.at[count - 1].changes : 0;
}

bool macros_is_untouched(const Name *name) { return !binding_at(name, UINT32_MAX); }

static void record(Macros *macros, Name *name, const Binding *binding) {
    enum { STEPS_PER_CHANGE = 4 };
    MacroHistory *history = history_of(macros, name);
    macros->steps += STEPS_PER_CHANGE;
    VEC_PUSH(macros->names->arena, history->changes, (Change){++macros->now.changes, binding});
}

static const Binding *store(Macros *macros, Binding binding) {
    Binding *stored = arena_alloc(macros->names->arena, sizeof *stored);
    *stored = binding;
    stored->includes = macros->now.includes;
    return stored;
}

static void rebind(Macros *macros, Name *name, const Binding *binding) {
    if (macros->open_forks)
        VEC_PUSH(macros->names->arena, macros->undo,
                 (NamedBinding){name, binding_at(name, UINT32_MAX)});
    record(macros, name, binding);
}

/* For what the source does, as against what is merely deduced. */
static void assign(Macros *macros, Name *name, Binding binding) {
    const Binding *stored = store(macros, binding);
    rebind(macros, name, stored);
    if (macros->judge_is_here != NO)
        name->macro->for_judge = macros->judge_is_here == YES ? stored : &DOUBTFUL;
}

static bool is_balanced(const Token *first, const Token *end) {
    int depth = 0;
    for (const Token *token = first; token < end && depth >= 0; token++)
        depth += symbol_nesting(token->symbol);
    return !depth;
}

Macro *macros_define(Macros *macros, Name *name, const Source *source, Directive *directive) {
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
        macros->asks_for_fragments |= str_starts_with(name->text, "__need_");
        macros->has_unbalanced |= !is_balanced(after, directive->end);
    }
    assign(macros, name, (Binding){.count = 1, .definitions = &directive->macro});
    return directive->macro;
}

void macros_undefine(Macros *macros, Name *name) { assign(macros, name, UNDEFINED); }

void macros_raise_flag(Macros *macros, Name *flag) {
    history_of(macros, flag)->is_private = true;
    assign(macros, flag, FOREIGN);
}

void macros_assume(Macros *macros, Name *name, bool is_defined) {
    Binding binding = is_defined ? macros_lookup(name, macros->now) : UNDEFINED;
    binding.may_be_undefined = !is_defined;
    rebind(macros, name, store(macros, binding));
}

void macros_doubt_for_judge(Macros *macros, Name *name) {
    history_of(macros, name)->for_judge = &DOUBTFUL;
}

static Binding unite(Macros *macros, Binding a, Binding b) {
    Macro **all = arena_alloc(macros->names->arena, (a.count + b.count) * sizeof *all);
    size_t count = 0;
    for (; count < a.count; count++) all[count] = a.definitions[count];
    bool is_overfull = a.is_overfull || b.is_overfull;
    for (size_t i = 0; i < b.count; i++) {
        size_t seen = 0;
        while (seen < a.count && a.definitions[seen] != b.definitions[i]) seen++;
        if (seen < a.count) continue;
        if (count < MAX_READINGS)
            all[count++] = b.definitions[i];
        else
            is_overfull = true;
    }
    macros->steps += a.count + b.count;
    return (Binding){.may_be_undefined = a.may_be_undefined || b.may_be_undefined,
                     .may_be_foreign = a.may_be_foreign || b.may_be_foreign,
                     .is_overfull = is_overfull,
                     .count = count,
                     .definitions = all};
}

static Name *stack_of(Macros *macros, const Name *name) {
    const char *text = str_format(macros->names->arena, "%.*s stack", STR_ARG(name->text));
    return names_intern(macros->names, str_from(text));
}

/* The stack is kept as the set of all that was ever pushed, and the name's present meaning stays
   possible after a pop, as the stack may have been empty. */
void macros_push(Macros *macros, Name *name) {
    Name *stack = stack_of(macros, name);
    Binding pushed = macros_lookup(name, macros->now);
    const Binding *earlier = binding_at(stack, UINT32_MAX);
    record(macros, stack, store(macros, earlier ? unite(macros, *earlier, pushed) : pushed));
}

void macros_pop(Macros *macros, Name *name) {
    const Binding *pushed = binding_at(stack_of(macros, name), UINT32_MAX);
    if (pushed) assign(macros, name, unite(macros, *pushed, macros_lookup(name, macros->now)));
}

Fork macros_open_fork(Macros *macros) {
    macros->open_forks++;
    return (Fork){macros->undo.count, macros->outcomes.count, 0};
}

void macros_end_branch(Macros *macros, Fork *fork) {
    fork->branch_count++;
    macros->stamp++;
    while (macros->undo.count > fork->undo_count) {
        NamedBinding before = macros->undo.at[--macros->undo.count];
        if (before.name->macro->stamp != macros->stamp)
            VEC_PUSH(macros->names->arena, macros->outcomes,
                     (NamedBinding){before.name, binding_at(before.name, UINT32_MAX)});
        before.name->macro->stamp = macros->stamp;
        record(macros, before.name, before.binding);
    }
}

void macros_close_fork(Macros *macros, const Fork *fork) {
    macros->open_forks--;
    for (size_t i = fork->outcome_count; i < macros->outcomes.count; i++) {
        NamedBinding outcome = macros->outcomes.at[i];
        MacroHistory *history = outcome.name->macro;
        Binding binding = binding_since(outcome.name, outcome.binding, macros->now);
        if (history->merged_count++) binding = unite(macros, *history->merged, binding);
        history->merged = store(macros, binding);
    }
    while (macros->outcomes.count > fork->outcome_count) {
        Name *name = macros->outcomes.at[--macros->outcomes.count].name;
        const Binding *merged = name->macro->merged;
        if (!name->macro->merged_count) continue;
        if (name->macro->merged_count < fork->branch_count)
            merged = store(macros, unite(macros, *merged, macros_lookup(name, macros->now)));
        name->macro->merged_count = 0;
        rebind(macros, name, merged);
    }
}

void macros_presume(Macros *macros, Str definitions) {
    Source *source = ARENA_NEW(macros->names->arena, Source, 1);
    source_from_text(macros->names, definitions, macros->dialect, source);
    VEC_EACH (directive, source->directives) {
        Name *name = directive_name(macros->names, source, directive);
        if (!name) continue;
        if (directive->kind == DIRECTIVE_DEFINE)
            macros_define(macros, name, source, directive)->number = 0;
        else
            macros_undefine(macros, name);
        rebind(macros, name,
               store(macros, unite(macros, macros_lookup(name, macros->now), UNKNOWN)));
    }
}

/* Returns __STDC_VERSION__, or NULL where it is absent or varies. */
static const char *read_c_standard(Str standard, Dialect *dialect) {
    bool is_c23 = str_ends_with(standard, "23") || str_ends_with(standard, "2x") ||
                  str_ends_with(standard, "2y");
    bool is_strict = !str_starts_with(standard, "gnu");
    *dialect = (Dialect){is_strict, .trigraphs = is_strict && !is_c23, .digit_separators = is_c23};
    if (str_ends_with(standard, "99")) return "199901L";
    if (str_ends_with(standard, "11")) return "201112L";
    return str_ends_with(standard, "17") || str_ends_with(standard, "18") ? "201710L" : NULL;
}

/* Returns __cplusplus, or NULL where it varies between compilers. */
static const char *read_cxx_standard(Str standard) {
    if (str_ends_with(standard, "11")) return "201103L";
    if (str_ends_with(standard, "14")) return "201402L";
    if (str_ends_with(standard, "17")) return "201703L";
    return str_ends_with(standard, "20") ? "202002L" : NULL;
}

void macros_start(Macros *macros, Names *names, bool is_cxx, Strings compiler_flags) {
    *macros = (Macros){.names = names, .judge_is_here = YES};
    macros->dialect = (Dialect){.digit_separators = is_cxx, .is_cxx = is_cxx};
    Buffer lines = {.arena = names->arena};
    const char *version = NULL;
    for (size_t i = 0; i < compiler_flags.count; i++) {
        Str flag = str_from(compiler_flags.at[i]), operand = str_drop(flag, 2), name, value;
        if (str_cut(flag, "-std=", &name, &value) && !name.size &&
            str_contains(value, "++") == is_cxx)
            version = is_cxx ? read_cxx_standard(value) : read_c_standard(value, &macros->dialect);
        bool defines = str_starts_with(flag, "-D");
        if (!defines && !str_starts_with(flag, "-U")) continue;
        if (!operand.size && i + 1 < compiler_flags.count)
            operand = str_from(compiler_flags.at[++i]);
        if (!str_cut(operand, "=", &name, &value)) value = STR("1");
        buffer_format(&lines, "#%s %.*s %.*s\n", defines ? "define" : "undef", STR_ARG(name),
                      STR_ARG(value));
    }
    if (version)
        buffer_format(&lines, "#define %s %s\n", is_cxx ? "__cplusplus" : "__STDC_VERSION__",
                      version);
    /* Only the language decides whether __cplusplus is defined. */
    Name *cplusplus = names_intern(names, STR("__cplusplus"));
    history_of(macros, cplusplus)->is_private = true;
    assign(macros, cplusplus, is_cxx ? FOREIGN : UNDEFINED);
    macros_presume(macros, buffer_str(&lines));
    if (is_cxx) macros_assume(macros, cplusplus, true);
}

/* Lists them in `parameters`, and returns where the body starts. */
static const Token *read_parameters(Names *names, Macro *macro, Words *parameters) {
    const Token *token = macro->after_name + 1;
    for (; token < macro->end && token->symbol != ')'; token++) {
        if (token->kind == TOKEN_NAME)
            words_add_tokens(names, parameters, macro->source->text, token, token + 1);
        if (token->symbol != SYMBOL_ELLIPSIS) continue;
        macro->is_variadic = true;
        if (token[-1].kind != TOKEN_NAME)
            VEC_PUSH(names->arena, *parameters,
                     (Word){.name = names_intern(names, STR("__VA_ARGS__"))});
    }
    macro->parameter_count = parameters->count;
    return token + 1;
}

void macro_parse(Names *names, Macro *macro) {
    if (macro->is_parsed) return;
    macro->is_parsed = true;
    Words parameters = {0};
    const Token *body =
        macro->is_function ? read_parameters(names, macro, &parameters) : macro->after_name;
    words_add_tokens(names, &macro->body, macro->source->text, body, macro->end);
    /* With more parameters than this it is never expanded, and they pass for plain names. */
    for (size_t i = 0; i < size_min(parameters.count, MAX_NESTING); i++)
        VEC_EACH (word, macro->body)
            if (word->name == parameters.at[i].name)
                *word = (Word){.size = i, .kind = WORD_PARAMETER, .flags = word->flags};
}
