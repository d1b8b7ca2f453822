/* An #include ends in one of these ways:

     - A local header is inlined, unless its guard or #pragma once has surely been met. If it may
       have been met, the header is inlined under a generated #ifndef.
     - A system header stays as an #include. A header's repeat of one is removed, and shake.c
       may drop one that no code needs.
     - `#include MACRO` is expanded first. If conditionals leave a choice of headers, each is
       inlined under a generated #if.
     - A header that is missing or broken is an error if the judge reaches the line. Otherwise the
       line stays. */
#include "base/buffer.h"
#include "base/path.h"
#include "bundle/platform.h"
#include "bundle/walk.h"

static const char *spell(Arena *arena, HeaderName header) {
    return str_format(arena, header.is_quoted ? "#include%s \"%.*s\"" : "#include%s <%.*s>",
                      header.is_next ? "_next" : "", STR_ARG(header.name));
}

static bool was_touched(const Names *names, Str macro) {
    const Name *name = names_find(names, macro);
    return name && name->macro;
}

/* Whether including the standard header a second time may have an effect. */
static bool may_differ_now(const TranslationUnit *unit, Str header) {
    return unit->macros.has_need_macro ||
           (str_is(header, "assert.h") &&
            (was_touched(&unit->names, STR("NDEBUG")) || was_touched(&unit->names, STR("assert"))));
}

/* Keeps the #include for the compiler. `header` is empty if we cannot tell which it names. */
static SourcePiece *leave_in_place(Walker *walker, Str header) {
    Macros *macros = &walker->unit->macros;
    SourcePiece *piece = walk_add_directive(walker, PIECE_DIRECTIVE);
    macros->now.before_include = macros->now.changes;
    walker->unit->has_unknown_code |=
        !platform_has_header(header) && macros->judge_reaches_here != NO;
    walker->unit->has_other_header |= !platform_is_c_header(header);
    return piece;
}

static bool include_other(Walker *walker, HeaderName header) {
    TranslationUnit *unit = walker->unit;
    bool is_cxx = unit->macros.dialect.is_cxx;
    bool is_reached = unit->macros.judge_reaches_here == YES;
    if (is_reached && finder_is_missing(unit, header))
        return walk_fail(walker, "cannot find the header \"%.*s\"", STR_ARG(header.name));
    Name *flag = names_intern(&unit->names, header.name);
    bool may_drop = walker->here.parent && !is_cxx && platform_has_header(header.name);
    bool is_repeat = macros_is_defined(&unit->macros, flag) == YES;
    if (may_drop && is_repeat && !may_differ_now(unit, header.name))
        return walk_add_directive(walker, PIECE_REMOVED);
    if (platform_has_header(header.name)) macros_set_flag(&unit->macros, flag);
    SourcePiece *piece = leave_in_place(walker, header.name);
    if (may_drop && !is_repeat && !piece->branch) {
        piece->kind = PIECE_INCLUDE;
        piece->name = flag;
    }
    if (is_reached && !platform_provides_header(header.name, is_cxx))
        piece->foreign_header = str_copy(unit->arena, header.name);
    if (header.is_next) {
        header.is_next = false;
        piece->replacement = spell(unit->arena, header);
    }
    return true;
}

/* A recursive include may end only under the judge's flags, so we stop where the judge would. */
static bool is_endless(const Walker *walker, const SourceFile *source) {
    int times_open = 0;
    for (const Inclusion *inclusion = &walker->here; inclusion; inclusion = inclusion->parent)
        times_open += inclusion->file.source == source;
    return times_open > 1 && walker->unit->macros.judge_reaches_here == NO;
}

static bool include_local(Walker *walker, HeaderName header, FoundFile found) {
    TranslationUnit *unit = walker->unit;
    SourceFile *source = found.source;
    Truth was_once = source->once ? macros_is_defined(&unit->macros, source->once) : NO;
    bool is_guarded = source->guard && macros_is_defined(&unit->macros, source->guard) == YES;
    walk_add_directive(walker, PIECE_REMOVED);
    if (was_once == YES || is_guarded || is_endless(walker, source)) return true;
    if (was_once == NO) return walk_file(walker, found);
    source->tests_once = true;
    const char *guarded = str_format(unit->arena, "#ifndef %s\n%s\n#endif\n",
                                     source->once->text.data, spell(unit->arena, header));
    return walk_generated(walker, str_from(guarded));
}

static bool include_header(Walker *walker, HeaderName header) {
    FoundFile found;
    bool is_read = finder_search(walker->unit, &walker->here.file, header, &found, walker->error);
    if (is_read && !found.source) return include_other(walker, header);
    if (is_read && !found.source->syntax_error) return include_local(walker, header, found);
    if (walker->unit->macros.judge_reaches_here == NO) return leave_in_place(walker, STR(""));
    if (is_read)
        error_set(walker->error, "%s:%zu: %s", path_shown(walker->unit->arena, found.path),
                  found.source->syntax_error_line, found.source->syntax_error);
    return walk_fail(walker, "cannot include %s", walker->error->message);
}

static bool read_header(const Walker *walker, Lexemes lexemes, HeaderName *header) {
    const Inclusion *here = &walker->here;
    if (lexemes.count && lexeme_is(lexemes.at, "__FILE__"))
        *header = (HeaderName){str_from(path_name(here->file.path)), true, false};
    else if (!header_name_read(walker->unit->arena, lexemes, header))
        return false;
    header->is_next = here->parent && str_is(here->directive->keyword, "include_next");
    return true;
}

const char *include_selector(Arena *arena, const Name *name) {
    return str_format(arena, "OJPACK_WHICH_%.*s", STR_ARG(name->text));
}

/* Adds the condition under which one choice of a definition holds. */
static void add_test(Buffer *lines, const MacroChoice *choice) {
    if (choice->picked < choice->definitions.count)
        buffer_format(lines, "defined %.*s && %s == %u", STR_ARG(choice->name->text),
                      include_selector(lines->arena, choice->name),
                      choice->definitions.at[choice->picked]->number);
    else
        buffer_format(lines, "!defined %.*s", STR_ARG(choice->name->text));
}

/* Gives the selector the value that it has for the judge. A reserved name stands for any value. */
static void select_definitions(TranslationUnit *unit, const Name *name) {
    name->macro->is_selected = true;
    MacroList definitions = name->macro->for_judge.definitions;
    const char *value = definitions.count == 1
                            ? str_format(unit->arena, "%u", definitions.at[0]->number)
                            : "__UNKNOWN__";
    macros_predefine(&unit->macros,
                     str_from(str_format(unit->arena, "#define %s %s\n",
                                         include_selector(unit->arena, name), value)));
}

/* Handles `#include MACRO`. If conditionals leave a choice of headers, all of them are inlined, and
   the compiler picks one. */
static bool include_computed(Walker *walker, Lexemes operand) {
    TranslationUnit *unit = walker->unit;
    Expander *expander = &unit->expander;
    Buffer lines = {.arena = unit->arena};
    VEC(const Name *) deciders = {};
    HeaderName header = {}, first = {};
    bool is_ambiguous = false;
    expander_start(expander, operand, unit->macros.now, FOR_CODE);
    while (expander_next(expander)) {
        if (!read_header(walker, expander->expansion, &header)) continue;
        if (!lines.size) first = header;
        is_ambiguous |= header.is_quoted != first.is_quoted || !str_equal(header.name, first.name);
        buffer_format(&lines, lines.size ? "#elif " : "#if ");
        VEC_EACH (choice, expander->choices) {
            if (choice != expander->choices.at) buffer_format(&lines, " && ");
            add_test(&lines, choice);
            VEC_PUSH(unit->arena, deciders, choice->name);
        }
        buffer_format(&lines, "\n%s\n", spell(unit->arena, header));
    }
    if (expander->status != EXPAND_OK && unit->macros.judge_reaches_here != NO)
        return walk_fail(walker, "cannot tell which header this names: its macros are "
                                 "malformed, or expand past the limits");
    if (expander->status != EXPAND_OK || !lines.size) return leave_in_place(walker, STR(""));
    if (!is_ambiguous) return include_header(walker, first);
    VEC_EACH (name, deciders) select_definitions(unit, *name);
    buffer_format(&lines, "#endif\n");
    walk_add_directive(walker, PIECE_REMOVED);
    return walk_generated(walker, buffer_str(&lines));
}

bool walk_include(Walker *walker) {
    HeaderName header;
    Lexemes operand = walk_read_operand(walker);
    return read_header(walker, operand, &header) ? include_header(walker, header)
                                                 : include_computed(walker, operand);
}
