/* An #include ends in one of these ways:

     - A local header is inlined, unless its guard or #pragma once has surely been met. If it may
       have been met, the header is inlined under a generated #ifndef.
     - A system header stays as an #include. A header's repeat of one is removed.
     - `#include MACRO` is expanded first. If conditionals leave a choice of headers, each is
       inlined under a generated #if.
     - A header that is missing or broken is an error if the judge reaches the line. Otherwise the
       line stays. */
#include "bundle/include.h"

#include "base/buffer.h"
#include "base/path.h"
#include "bundle/platform.h"

static const char *spell(Arena *arena, HeaderName header) {
    return str_format(arena, header.is_quoted ? "#include%s \"%.*s\"" : "#include%s <%.*s>",
                      header.is_next ? "_next" : "", STR_ARG(header.name));
}

static bool changed_since(const Names *names, Str macro, const Name *flag) {
    const Name *name = names_find(names, macro);
    return name && macros_last_change(name) > flag->macro->changes.at[0].changes;
}

/* Records that a system header is included. Returns whether an earlier include makes this one
   useless. */
static bool is_redundant_include(TranslationUnit *unit, Str header) {
    Name *flag = names_intern(&unit->names, header);
    if (!flag->macro || binding_is_defined(macros_lookup(flag, unit->macros.now)) != YES) {
        macros_set_flag(&unit->macros, flag);
        return false;
    }
    if (unit->macros.has_need_macro) return false;
    return !str_is(header, "assert.h") || (!changed_since(&unit->names, STR("NDEBUG"), flag) &&
                                           !changed_since(&unit->names, STR("assert"), flag));
}

/* Keeps the #include for the compiler. `is_known` tells that we know which names the header
   uses. */
static SourcePiece *leave_in_place(Walker *walker, const Inclusion *inclusion, bool is_known) {
    TranslationUnit *unit = walker->unit;
    SourcePiece *piece = walk_add_directive(walker, inclusion, PIECE_DIRECTIVE);
    unit->macros.now.includes++;
    unit->has_unknown_code |= !is_known && unit->macros.judge_reaches_here != NO;
    return piece;
}

static bool include_other(Walker *walker, const Inclusion *inclusion, HeaderName header) {
    TranslationUnit *unit = walker->unit;
    bool is_standard = platform_has_header(header.name);
    bool is_reached = unit->macros.judge_reaches_here == YES;
    if (is_reached && finder_is_missing(&walker->finder, header))
        return walk_fail(walker, inclusion, "cannot find the header \"%.*s\"",
                         STR_ARG(header.name));
    if (is_standard && !unit->macros.dialect.is_cxx && is_redundant_include(unit, header.name) &&
        inclusion->parent) {
        walk_add_directive(walker, inclusion, PIECE_REMOVED);
        return true;
    }
    SourcePiece *piece = leave_in_place(walker, inclusion, is_standard);
    if (is_reached && !platform_provides_header(header.name, unit->macros.dialect.is_cxx))
        piece->info->foreign_header = str_copy(unit->arena, header.name);
    if (header.is_next) {
        header.is_next = false;
        piece->info->replacement = spell(unit->arena, header);
    }
    return true;
}

static void include_local(Walker *walker, const Inclusion *inclusion, HeaderName header,
                          FoundFile found, FoundFile *next) {
    TranslationUnit *unit = walker->unit;
    SourceFile *source = found.source;
    MacroVersion now = unit->macros.now;
    PragmaOnce *once = source->once;
    Truth was_once = once->flag ? binding_is_defined(macros_lookup(once->flag, now)) : NO;
    bool is_guarded = source->guard && binding_is_defined(macros_lookup(source->guard, now)) == YES;
    /* A recursive include may end only under the judge's flags, so stop where the judge would. */
    bool is_endless = source->times_open > 1 && unit->macros.judge_reaches_here == NO;
    walk_add_directive(walker, inclusion, PIECE_REMOVED);
    if (was_once == YES || is_guarded || is_endless) return;
    *next = found;
    if (was_once == NO) return;
    once->is_tested = true;
    const char *guarded = str_format(unit->arena, "#ifndef %s\n%s\n#endif\n", once->flag->text.data,
                                     spell(unit->arena, header));
    *next = walk_generate(walker, inclusion, str_from(guarded));
}

static bool include_header(Walker *walker, const Inclusion *inclusion, HeaderName header,
                           FoundFile *next) {
    FoundFile found;
    bool is_read = finder_search(&walker->finder, &inclusion->file, header, &found, walker->error);
    if (is_read && !found.source) return include_other(walker, inclusion, header);
    if (is_read && !found.source->syntax_error) {
        include_local(walker, inclusion, header, found, next);
        return true;
    }
    if (walker->unit->macros.judge_reaches_here == NO)
        return leave_in_place(walker, inclusion, false);
    if (is_read)
        error_set(walker->error, "%s:%zu: %s", path_shown(walker->unit->arena, found.path),
                  source_line(found.source, found.source->syntax_error_offset),
                  found.source->syntax_error);
    return walk_fail(walker, inclusion, "cannot include %s", walker->error->message);
}

static bool read_header(Walker *walker, const Inclusion *inclusion, Lexemes lexemes,
                        HeaderName *header) {
    if (lexemes.count && lexeme_is(lexemes.at, "__FILE__"))
        *header = (HeaderName){str_from(path_name(inclusion->file.path)), true, false};
    else if (!header_name_read(walker->unit->arena, lexemes, header))
        return false;
    header->is_next = inclusion->parent && str_is(inclusion->directive->keyword, "include_next");
    return true;
}

Name *include_selector(TranslationUnit *unit, const Name *name) {
    const char *text = str_format(unit->arena, "OJPACK_WHICH_%.*s", STR_ARG(name->text));
    return names_intern(&unit->names, str_from(text));
}

/* Adds the condition under which one choice of a definition holds. */
static void add_test(TranslationUnit *unit, Buffer *lines, const MacroChoice *choice) {
    const char *selector = include_selector(unit, choice->name)->text.data;
    if (choice->picked < choice->binding.count)
        buffer_format(lines, "defined %.*s && %s == %u", STR_ARG(choice->name->text), selector,
                      choice->binding.definitions[choice->picked]->number);
    else
        buffer_format(lines, "!defined %.*s", STR_ARG(choice->name->text));
}

static void select_definitions(TranslationUnit *unit, const Name *name) {
    Macros *macros = &unit->macros;
    Name *selector = include_selector(unit, name);
    MacroBinding binding = macros_lookup_for_judge(macros, name);
    name->macro->is_selected = true;
    if (binding.count == 1)
        macros_predefine(macros,
                         str_from(str_format(unit->arena, "#define %s %u\n", selector->text.data,
                                             binding.definitions[0]->number)));
    else
        macros_forget_for_judge(macros, selector);
}

/* Handles `#include MACRO`. If conditionals leave a choice of headers, all of them are inlined, and
   the compiler picks one. */
static bool include_computed(Walker *walker, const Inclusion *inclusion, FoundFile *next) {
    TranslationUnit *unit = walker->unit;
    Expander *expander = &unit->expander;
    Buffer lines = {.arena = unit->arena};
    VEC(const Name *) deciders = {0};
    HeaderName header = {0}, first = {0};
    bool is_ambiguous = false;
    expander_start(expander, walker->lexemes, unit->macros.now, FOR_CODE);
    while (expander_next(expander)) {
        if (!read_header(walker, inclusion, expander->expansion, &header)) continue;
        if (!lines.size) first = header;
        is_ambiguous |= header.is_quoted != first.is_quoted || !str_equal(header.name, first.name);
        buffer_format(&lines, lines.size ? "#elif " : "#if ");
        VEC_EACH (choice, expander->choices) {
            if (choice != expander->choices.at) buffer_format(&lines, " && ");
            add_test(unit, &lines, choice);
            VEC_PUSH(unit->arena, deciders, choice->name);
        }
        buffer_format(&lines, "\n%s\n", spell(unit->arena, header));
    }
    if (expander->status != EXPAND_OK && unit->macros.judge_reaches_here != NO)
        return walk_fail(walker, inclusion,
                         "cannot tell which header this names: its macros are "
                         "malformed, or expand past the limits");
    if (expander->status != EXPAND_OK || !lines.size)
        return leave_in_place(walker, inclusion, false);
    if (!is_ambiguous) return include_header(walker, inclusion, first, next);
    VEC_EACH (name, deciders) select_definitions(unit, *name);
    buffer_format(&lines, "#endif\n");
    walk_add_directive(walker, inclusion, PIECE_REMOVED);
    *next = walk_generate(walker, inclusion, buffer_str(&lines));
    return true;
}

bool include_resolve(Walker *walker, const Inclusion *inclusion, FoundFile *next) {
    HeaderName header;
    walk_read_operand(walker, inclusion);
    return read_header(walker, inclusion, walker->lexemes, &header)
               ? include_header(walker, inclusion, header, next)
               : include_computed(walker, inclusion, next);
}
