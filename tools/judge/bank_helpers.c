#include "judge/bank_helpers.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/path.h"
#include "bundle/lex.h"
#include "program/code.h"
#include "system/clock.h"

enum { MAX_TESTLIB_BYTES = 4 << 20, MOST_REFERENCES = 3 };

/* The bank's C++ may be newer than the judge's default. */
#define REFERENCE_FLAGS "-O2 -std=gnu++20 -w -DONLINE_JUDGE -DBOJ"
/* Programs that use testlib run on few or small inputs, so the time to compile them counts most.
   -fwhole-program lets gcc skip the parts of testlib that they do not call. */
#define TESTLIB_FLAGS "-Og -fno-inline -fwhole-program -std=gnu++20 -w"
#define BACKWARDS_FLAGS "-O1 -fwhole-program -std=gnu++20 -w"
#define BACKWARDS_FOLDER "runtime/backwards/"

static Helper *add(Arena *arena, ProblemPrograms *programs, Role role, const char *source,
                   ProgramOptions options) {
    Helper *helper = programs_add_helper(arena, programs, role);
    Error ignored;
    if (language_of(source) != LANGUAGE_CXX) options = (ProgramOptions){.is_bank_program = true};
    options.settings = &programs->problem->settings;
    helper->is_from_bank = true;
    helper_prepare(arena, helper, source, &options, &ignored);
    return helper;
}

static ProgramOptions testlib_options(Arena *arena, const BankProblem *bank) {
    Asset *headers = ARENA_NEW(arena, Asset, 2);
    Error ignored;
    if (bank->testlib_folder &&
        file_read(arena, path_join(arena, bank->testlib_folder, "testlib.h"), MAX_TESTLIB_BYTES,
                  &headers->text, &ignored))
        headers->name = "testlib.h";
    return (ProgramOptions){.flags = TESTLIB_FLAGS, .testlib = headers};
}

static void add_generators(Arena *arena, ProblemPrograms *programs, GeneratorKind kind,
                           Strings sources, ProgramOptions options) {
    VEC_EACH (source, sources)
        programs_add_generator(arena, programs, kind,
                               add(arena, programs, GENERATOR, *source, options));
}

/* The C part of the stand-in for testlib. It is compiled once, for all validators. */
static Compilation backwards_engine(Arena *arena, Toolchain *toolchain) {
    Compilation engine = {toolchain, .language = LANGUAGE_C};
    Buffer source = {.arena = arena};
    compilation_add_assets(arena, &engine, BACKWARDS_FOLDER);
    VEC_EACH (file, engine.headers)
        if (str_ends_with(str_from(file->name), ".c"))
            buffer_format(&source, "#include \"%s\"\n", file->name);
    engine.source = buffer_str(&source);
    compilation_add_header(arena, &engine, "../shapes.h", asset_find("runtime/shapes.h")->text);
    compilation_add_header(arena, &engine, "testing/gen.h",
                           asset_find("include/testing/gen.h")->text);
    compilation_add_flags(arena, &engine.flags, "-O2 -fPIC -std=gnu11 -w");
    return engine;
}

/* A word that follows `==` or stands in braces, as in {"push", "pop"}. Others name values. */
static bool is_compared_word(const Code *code, size_t i) {
    Str text = code_text(code, i);
    size_t parent = code->at[i].parent;
    if (code->at[i].token.kind != TOKEN_STRING || text.size < 3) return false;
    for (size_t at = 1; at + 1 < text.size; at++)
        if (!lex_is_name_char(text.data[at])) return false;
    return code_is(code, i - 1, "== !=") ||
           (code_is(code, i - 1, "{ ,") && code_is(code, parent, "{"));
}

/* A validator often reads a command with a wide pattern, and then compares it with its words. */
static Str with_words_defined(Arena *arena, Str validator) {
    enum { MOST_BYTES = 200 };
    Code code = code_read(arena, validator, LANGUAGE_CXX, WITHOUT_DIRECTIVES);
    Buffer words = {.arena = arena};
    buffer_add_char(&words, '|');
    for (size_t i = 1; i < code.end; i++) {
        if (!is_compared_word(&code, i)) continue;
        Str text = code_text(&code, i);
        const char *word = str_format(arena, "|%.*s|", (int)text.size - 2, text.data + 1);
        if (words.size + text.size < MOST_BYTES && !str_contains(buffer_str(&words), word))
            buffer_add(&words, str_from(word + 1));
    }
    Str pattern = str_drop(str_take(buffer_str(&words), size_max(words.size - 1, 1)), 1);
    return str_from(
        str_format(arena, "%.*s\n__attribute__((used)) const char backwards_words[] = \"%.*s\";\n",
                   STR_ARG(validator), STR_ARG(pattern)));
}

static void add_backwards(Arena *arena, ProblemPrograms *programs, const char *validator) {
    Asset headers[] = {{"testlib.h", asset_find(BACKWARDS_FOLDER "testlib.h")->text},
                       {"backwards.h", asset_find(BACKWARDS_FOLDER "backwards.h")->text},
                       {}};
    Helper *helper = programs_add_helper(arena, programs, GENERATOR);
    Program *program = &helper->program;
    ProgramOptions options = {&programs->problem->settings, .flags = BACKWARDS_FLAGS,
                              .testlib = headers};
    Error ignored;
    helper->is_from_bank = helper->runs_backwards = true;
    /* The search has a budget of its own, which does not depend on the problem's time limit. */
    helper->limits.cpu_us = helper->limits.wall_us = 8 * SECOND;
    helper_prepare(arena, helper, validator, &options, &ignored);
    if (helper_is_usable(helper)) {
        program->job.source = with_words_defined(arena, program->job.source);
        compilation_add_object(arena, &program->job,
                               backwards_engine(arena, program->job.toolchain));
        program->key = compilation_key(&program->job);
        helper_recall_fault(arena, helper);
    }
    programs_add_generator(arena, programs, GENERATOR_BACKWARDS, helper);
}

/* Since C++20, `cin >> array` stops before the array is full, where C++17 reads the whole word. A
   reference that BOJ accepted may rely on that, so a lone one is also its own second opinion. */
static void add_older_build(Arena *arena, ProblemPrograms *programs) {
    if (programs->references.count != 1) return;
    const Helper *only = programs->references.at[0];
    Str source = only->program.pasted;
    if (only->is_from_bank && str_contains(source, "cin") && str_contains(source, "char "))
        add(arena, programs, REFERENCE, only->program.source,
            (ProgramOptions){.flags = REFERENCE_FLAGS " -std=gnu++17"});
}

void bank_helpers_add(Arena *arena, ProblemPrograms *programs, unsigned roles) {
    const BankProblem *bank = &programs->problem->bank;
    if (programs->interactor) return;
    ProgramOptions testlib = testlib_options(arena, bank);
    if (roles & 1 << REFERENCE && !programs->references.count)
        for (size_t i = 0; i < size_min(bank->references.count, MOST_REFERENCES); i++)
            add(arena, programs, REFERENCE, bank->references.at[i],
                (ProgramOptions){.flags = REFERENCE_FLAGS});
    add_older_build(arena, programs);
    if (roles & 1 << VALIDATOR && !programs->validator && bank->validator)
        add(arena, programs, VALIDATOR, bank->validator, testlib);
    if (roles & 1 << CHECKER && !programs->checker && bank->checker &&
        !programs->problem->settings.compare.tolerance) {
        add(arena, programs, CHECKER, bank->checker, testlib);
        programs->checker_protocol = (CheckerProtocol){true, true};
    }
    if (!(roles & 1 << GENERATOR) || programs->spec) return;
    add_generators(arena, programs, GENERATOR_SEEDED, bank->generators, testlib);
    add_generators(arena, programs, GENERATOR_FIXED, bank->fixed_generators, testlib);
    if (bank->validator) add_backwards(arena, programs, bank->validator);
}
