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

/* Notes the include, and tells whether an earlier one has surely done all that it could do. */
static bool is_idle_repeat(Unit *unit, Str header) {
    Name *flag = names_intern(&unit->names, header);
    if (!flag->macro || binding_is_defined(macros_lookup(flag, unit->macros.now)) != YES) {
        macros_raise_flag(&unit->macros, flag);
        return false;
    }
    if (unit->macros.asks_for_fragments) return false;
    return !str_is(header, "assert.h") || (!changed_since(&unit->names, STR("NDEBUG"), flag) &&
                                           !changed_since(&unit->names, STR("assert"), flag));
}

/* For a header that the compiler is left to find. `is_known` if we know what is in it. */
static Piece *leave_in_place(Walker *walker, const Visit *visit, bool is_known) {
    Unit *unit = walker->unit;
    Piece *piece = walk_add_directive(walker, visit, PIECE_DIRECTIVE);
    unit->macros.now.includes++;
    unit->is_opaque |= !is_known && unit->macros.judge_is_here != NO;
    return piece;
}

static bool include_other(Walker *walker, const Visit *visit, HeaderName header) {
    Unit *unit = walker->unit;
    bool is_standard = platform_has_header(header.name);
    bool is_reached = unit->macros.judge_is_here == YES;
    if (is_reached && finder_is_missing(&walker->finder, header))
        return walk_fail(walker, visit, "cannot find the header \"%.*s\"", STR_ARG(header.name));
    if (is_standard && !unit->macros.dialect.is_cxx && is_idle_repeat(unit, header.name) &&
        visit->parent) {
        walk_add_directive(walker, visit, PIECE_GONE);
        return true;
    }
    Piece *piece = leave_in_place(walker, visit, is_standard);
    if (is_reached && !platform_provides_header(header.name, unit->macros.dialect.is_cxx))
        piece->detail->foreign_header = str_copy(unit->arena, header.name);
    if (header.is_next) {
        header.is_next = false;
        piece->detail->replacement = spell(unit->arena, header);
    }
    return true;
}

static void include_local(Walker *walker, const Visit *visit, HeaderName header, Found found,
                          Found *next) {
    Unit *unit = walker->unit;
    Source *source = found.source;
    Moment now = unit->macros.now;
    PragmaOnce *once = source->once;
    Truth was_once = once->flag ? binding_is_defined(macros_lookup(once->flag, now)) : NO;
    bool is_guarded = source->guard && binding_is_defined(macros_lookup(source->guard, now)) == YES;
    /* What ends such a recursion may be known only to the judge's view. */
    bool is_endless = source->times_open > 1 && unit->macros.judge_is_here == NO;
    walk_add_directive(walker, visit, PIECE_GONE);
    if (was_once == YES || is_guarded || is_endless) return;
    *next = found;
    if (was_once == NO) return;
    once->is_tested = true;
    const char *guarded = str_format(unit->arena, "#ifndef %s\n%s\n#endif\n", once->flag->text.data,
                                     spell(unit->arena, header));
    *next = walk_generate(walker, visit, str_from(guarded));
}

static bool include_header(Walker *walker, const Visit *visit, HeaderName header, Found *next) {
    Found found;
    bool is_read = finder_search(&walker->finder, &visit->file, header, &found, walker->error);
    if (is_read && !found.source) return include_other(walker, visit, header);
    if (is_read && !found.source->fault) {
        include_local(walker, visit, header, found, next);
        return true;
    }
    if (walker->unit->macros.judge_is_here == NO) return leave_in_place(walker, visit, false);
    if (is_read)
        error_set(walker->error, "%s:%zu: %s", path_shown(walker->unit->arena, found.path),
                  source_line(found.source, found.source->fault_offset), found.source->fault);
    return walk_fail(walker, visit, "cannot include %s", walker->error->message);
}

static bool read_header(Walker *walker, const Visit *visit, Words words, HeaderName *header) {
    if (words.count && word_is(words.at, "__FILE__"))
        *header = (HeaderName){str_from(path_name(visit->file.path)), true, false};
    else if (!header_name_read(walker->unit->arena, words, header))
        return false;
    header->is_next = visit->parent && str_is(visit->directive->keyword, "include_next");
    return true;
}

Name *include_selector(Unit *unit, const Name *name) {
    const char *text = str_format(unit->arena, "OJPACK_WHICH_%.*s", STR_ARG(name->text));
    return names_intern(&unit->names, str_from(text));
}

/* Adds the test for one of the choices that led to a reading. */
static void add_test(Unit *unit, Buffer *lines, const Choice *choice) {
    const char *selector = include_selector(unit, choice->name)->text.data;
    if (choice->picked < choice->binding.count)
        buffer_format(lines, "defined %.*s && %s == %u", STR_ARG(choice->name->text), selector,
                      choice->binding.definitions[choice->picked]->number);
    else
        buffer_format(lines, "!defined %.*s", STR_ARG(choice->name->text));
}

static void select_definitions(Unit *unit, const Name *name) {
    Macros *macros = &unit->macros;
    Name *selector = include_selector(unit, name);
    Binding binding = macros_lookup_for_judge(macros, name);
    name->macro->is_selected = true;
    if (binding.count == 1)
        macros_presume(macros,
                       str_from(str_format(unit->arena, "#define %s %u\n", selector->text.data,
                                           binding.definitions[0]->number)));
    else
        macros_doubt_for_judge(macros, selector);
}

/* Where conditionals leave a choice of headers, all go in, and the compiler picks one. */
static bool include_computed(Walker *walker, const Visit *visit, Found *next) {
    Unit *unit = walker->unit;
    Expander *expander = &unit->expander;
    Buffer lines = {.arena = unit->arena};
    VEC(const Name *) deciders = {0};
    HeaderName header = {0}, first = {0};
    bool is_ambiguous = false;
    expander_start(expander, walker->words, unit->macros.now, FOR_CODE);
    while (expander_next(expander)) {
        if (!read_header(walker, visit, expander->reading, &header)) continue;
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
    if (expander->outcome != EXPANDED && unit->macros.judge_is_here != NO)
        return walk_fail(walker, visit,
                         "cannot tell which header this names: its macros are "
                         "malformed, or expand past the limits");
    if (expander->outcome != EXPANDED || !lines.size) return leave_in_place(walker, visit, false);
    if (!is_ambiguous) return include_header(walker, visit, first, next);
    VEC_EACH (name, deciders) select_definitions(unit, *name);
    buffer_format(&lines, "#endif\n");
    walk_add_directive(walker, visit, PIECE_GONE);
    *next = walk_generate(walker, visit, buffer_str(&lines));
    return true;
}

bool include_resolve(Walker *walker, const Visit *visit, Found *next) {
    HeaderName header;
    walk_read_operand(walker, visit);
    return read_header(walker, visit, walker->words, &header)
               ? include_header(walker, visit, header, next)
               : include_computed(walker, visit, next);
}
