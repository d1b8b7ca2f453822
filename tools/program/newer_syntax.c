/* No flag makes GCC refuse just what an older version would. Its warnings about newer standards
   also cover extensions that it has always had, such as `case 1 ... 9`. So we read the warnings. */
#include "program/newer_syntax.h"

#include "base/buffer.h"
#include "program/code.h"

#define PROBING_FLAGS "-Wc11-c23-compat -Wc23-c2y-compat -Wvla"

typedef struct {
    const char *warning, *syntax;
    unsigned first_version;
} Novelty;

static const Novelty EMPTY_VLA = {"variable length array '", "`= {}` for a variable-length array",
                                  13};

static const Novelty NOVELTIES[] = {
    {"a label can only be part of a statement", "a declaration right after a label", 11},
    {"label at end of compound statement [", "a label at the end of a block", 11},
    {"omitting parameter names", "a parameter without a name", 11},
    {"'_Float16'", "`_Float16`", 12},
    {"'enum' underlying types", "a type for an `enum`", 13},
    {"named argument before '...'", "`...` as the only parameter", 13},
    {"storage class specifiers in compound", "`static` in a compound literal", 13},
    {"'_BitInt(", "`_BitInt`", 14},
    {"if declarations", "a declaration in the condition of `if` or `switch`", 15},
    {"statement with an identifier operand", "a label after `break` or `continue`", 15},
    {"prefixed constants are a C2Y", "a number that starts with `0o`", 15},
    {"'_Countof'", "`_Countof`", 16},
    /* C++ */
    {"'auto(x)' only", "`auto(x)`", 12},
    {"label at end of compound statement only", "a label at the end of a block", 13},
    {"may be a static member function only", "a static `operator()`", 13},
    {"'static' only valid in lambda", "a static lambda", 13},
    {"explicit object member function", "a `this` parameter", 14},
    {"name-independent declarations", "a second variable named `_`", 14},
};

void newer_syntax_watch(Arena *arena, unsigned judge_version, Compilation *job) {
    const Toolchain *own = job->toolchain;
    if (!judge_version || own->is_clang || own->version < 15 || own->version <= judge_version)
        return;
    VEC_EACH (flag, job->flags)
        if (!strcmp(*flag, "-Werror")) return; /* our own warnings would fail the compile */
    job->older_version = judge_version;
    if (job->language == LANGUAGE_C) compilation_add_flags(arena, &job->extra_flags, PROBING_FLAGS);
}

/* Takes a message, with the source lines and the notes that follow it. */
static bool next_diagnostic(Str *rest, Str *diagnostic) {
    Str all = *rest, line;
    if (!str_next_line(rest, &line)) return false;
    for (Str after = *rest; str_next_line(&after, &line); *rest = after)
        if (!str_starts_with(line, " ") && !str_contains(line, ": note: ")) break;
    *diagnostic = str_take(all, all.size - rest->size);
    return true;
}

/* Whether the source that the warning quotes has `name[...] = {}`. */
static bool is_empty_vla(Arena *arena, Str warning, Str quote) {
    Str before, name;
    if (!str_cut(warning, EMPTY_VLA.warning, &before, &name)) return false;
    str_cut(name, "'", &name, &before);
    Code code = code_read(arena, str_from(str_copy(arena, quote)), LANGUAGE_C, WITH_DIRECTIVES);
    for (size_t i = 1; i < code.end; i++) {
        size_t end = i + 1;
        if (!str_equal(code_text(&code, i), name)) continue;
        while (code_is(&code, end, "[")) end = code_skip(&code, end);
        if (code_is(&code, end, "=") && code_is(&code, end + 1, "{") &&
            code_is(&code, end + 2, "}"))
            return true;
    }
    return false;
}

static const Novelty *find_novelty(Arena *arena, Str warning, Str quote) {
    for (size_t i = 0; i < COUNT_OF(NOVELTIES); i++)
        if (str_contains(warning, NOVELTIES[i].warning)) return &NOVELTIES[i];
    return is_empty_vla(arena, warning, quote) ? &EMPTY_VLA : nullptr;
}

/* A warning ends with its flag, as in `[-Wvla]`. Two flags come with -Wc11-c23-compat. */
static bool is_only_a_probe(Str warning) {
    Str before, flag;
    return str_cut(warning, " [-W", &before, &flag) &&
           str_is_among((Str){flag.data - 2, flag.size + 1},
                        PROBING_FLAGS " -Wfree-labels -Wmissing-parameter-name");
}

bool newer_syntax_find(Arena *arena, const Compilation *job, Str *messages) {
    Buffer kept = {.arena = arena};
    bool is_found = false;
    if (!job->older_version) return false;
    for (Str rest = *messages, diagnostic; next_diagnostic(&rest, &diagnostic);) {
        Str first_line, quote, place, warning;
        str_cut(diagnostic, "\n", &first_line, &quote);
        str_cut(first_line, ": warning: ", &place, &warning);
        const Novelty *novelty = find_novelty(arena, warning, quote);
        if (novelty && novelty->first_version > job->older_version) {
            is_found = true;
            buffer_format(&kept, "%.*s: error: %s needs GCC %u, and the judge has GCC %u\n%.*s",
                          STR_ARG(place), novelty->syntax, novelty->first_version,
                          job->older_version, STR_ARG(quote));
        } else if (!is_only_a_probe(warning)) {
            buffer_add(&kept, diagnostic);
        }
    }
    *messages = buffer_str(&kept);
    return is_found;
}
