#include "judge/programs.h"

#include "base/file.h"
#include "base/path.h"
#include "judge/bank_helpers.h"
#include "problem/text_file.h"
#include "program/code.h"
#include "system/clock.h"

static Limits solution_limits(const Settings *settings) {
    uint64_t time = settings->time_us, memory = settings->memory_bytes;
    return (Limits){time,
                    2 * time + SECOND,
                    memory >> 10,
                    settings->output_bytes,
                    settings->stack_bytes ? settings->stack_bytes : memory,
                    settings->memory_rule == MEMORY_ADDRESS_SPACE};
}

/* A helper's limits are there only to end one that has run away. */
Helper *programs_add_helper(Arena *arena, ProblemPrograms *programs, Role role) {
    const Limits *judged = &programs->limits;
    uint64_t time = (role == REFERENCE ? 30 : 5) * judged->cpu_us + 2 * SECOND;
    Helper *helper = ARENA_NEW(arena, Helper, 1);
    helper->limits = (Limits){time, time, judged->memory_kb + (2 << 20), TEXT_FILE_MAX_BYTES,
                              .stack_bytes = size_max(judged->stack_bytes, 256 << 20)};
    VEC_PUSH(arena, programs->helpers, helper);
    if (role == REFERENCE) VEC_PUSH(arena, programs->references, helper);
    if (role == VALIDATOR) programs->validator = helper;
    if (role == CHECKER) programs->checker = helper;
    if (role == INTERACTOR) programs->interactor = helper;
    return helper;
}

void programs_add_generator(Arena *arena, ProblemPrograms *programs, GeneratorKind kind,
                            Helper *helper) {
    Generator *generator = ARENA_NEW(arena, Generator, 1);
    *generator = (Generator){kind, .helper = helper, HASH_WITH_VALUE(helper->program.key, kind)};
    VEC_PUSH(arena, programs->generators, generator);
}

Generator *generator_from_spec(Arena *arena, const char *path, const char *option, Error *error) {
    Generator *generator = ARENA_NEW(arena, Generator, 1);
    Str text = str_from(path ? "" : option);
    bool has_semicolons = !path || !str_is_any_case(str_from(path_name(path)), "input.spec");
    if ((path && !file_read(arena, path, SPEC_MAX_TEXT, &text, error)) ||
        !spec_parse(arena, path ? path_shown(arena, path) : "--input", text, has_semicolons,
                    &generator->spec, error))
        return nullptr;
    generator->key = hash_with(hash_of(text), str_from(BUILD_ID));
    return generator;
}

static bool add_spec(Arena *arena, ProblemPrograms *programs, Error *error) {
    const Problem *problem = programs->problem;
    Generator *generator = generator_from_spec(arena, problem->spec, problem->spec_text, error);
    if (generator) VEC_PUSH(arena, programs->generators, generator);
    return (programs->spec = generator);
}

static bool defines_main(Arena *arena, const Program *program) {
    Code code = code_read(arena, program->pasted, program->language, WITHOUT_DIRECTIVES);
    for (size_t i = 1; i < code.end; i = code_skip(&code, i))
        if (code_is(&code, i, "main") && code_is(&code, i + 1, "(")) return true;
    return false;
}

/* A checker says by its own text which testlib it uses: BOJ's copy swaps two of the arguments. */
static CheckerProtocol find_protocol(const Program *checker, bool is_named_as_testlib) {
    Str text = checker->bundle.text;
    bool has_boj_testlib = str_contains(text, "ouf.init(argv[3]");
    bool has_testlib = is_named_as_testlib || (str_contains(text, "ouf.init(") &&
                                               str_contains(text, "registerTestlibCmd"));
    return (CheckerProtocol){has_testlib && !has_boj_testlib, has_testlib};
}

static bool add_own_helper(Arena *arena, ProblemPrograms *programs, Role role, Error *error) {
    const Settings *settings = &programs->problem->settings;
    bool is_testlib = role == CHECKER && settings->testlib_checker;
    const char *source = is_testlib ? settings->testlib_checker : programs->problem->sources[role];
    if (!source) return true;
    Helper *helper = programs_add_helper(arena, programs, role);
    ProgramOptions options = {.settings = settings};
    if (!helper_prepare(arena, helper, source, &options, error)) return false;
    if (role == GENERATOR) programs_add_generator(arena, programs, GENERATOR_SIZED, helper);
    if (role == CHECKER) programs->checker_protocol = find_protocol(&helper->program, is_testlib);
    /* A reference may be a whole program, or only the function that the grader calls. */
    if (role != REFERENCE || !programs->grader.source || !program_is_compiled(&helper->program) ||
        defines_main(arena, &helper->program))
        return true;
    options.grader = &programs->grader;
    return helper_prepare(arena, helper, source, &options, error);
}

bool programs_prepare_solution(Arena *arena, const ProblemPrograms *programs, const char *source,
                               Program *solution, Error *error) {
    ProgramOptions options = {&programs->problem->settings, true,
                              .grader = programs->grader.source ? &programs->grader : nullptr};
    return program_prepare(arena, solution, source, &options, error);
}

bool programs_prepare(Arena *arena, ProblemPrograms *programs, const Problem *problem,
                      unsigned roles, bool sanitize, Error *error) {
    const char *const *sources = problem->sources;
    *programs = (ProblemPrograms){problem, sanitize, .limits = solution_limits(&problem->settings)};
    if (sources[GRADER] &&
        !program_prepare(arena, &programs->grader, sources[GRADER],
                         &(ProgramOptions){.settings = &problem->settings}, error))
        return false;
    if (roles & 1 << SOLUTION &&
        !programs_prepare_solution(arena, programs, sources[SOLUTION], &programs->solution, error))
        return false;
    for (Role role = REFERENCE; role < GRADER; role++)
        if (roles & 1 << role && !add_own_helper(arena, programs, role, error)) return false;
    if ((problem->spec || problem->spec_text) && roles & (1 << GENERATOR | 1 << VALIDATOR) &&
        !add_spec(arena, programs, error))
        return false;
    if (problem->bank.folder) bank_helpers_add(arena, programs, roles);
    return true;
}

void programs_free(ProblemPrograms *programs) {
    program_free(&programs->solution);
    program_free(&programs->grader);
    VEC_EACH (helper, programs->helpers) helper_free(*helper);
}

Helper *programs_next_reference(const ProblemPrograms *programs, const Helper *previous) {
    VEC_EACH (reference, programs->references) {
        if (!previous && helper_is_usable(*reference)) return *reference;
        if (*reference == previous) previous = nullptr;
    }
    return nullptr;
}

bool programs_lack_checker(const ProblemPrograms *programs) {
    const Problem *problem = programs->problem;
    return (problem->settings.needs_checker || problem->bank.is_special_judge ||
            programs->checker) &&
           !helper_is_usable(programs->checker) && !programs->interactor &&
           !problem->settings.compare.tolerance;
}

static Hash with_helper(Hash key, const Helper *helper) {
    Hash own = helper_is_usable(helper) ? helper->program.key : (Hash){};
    return HASH_WITH_VALUE(key, own);
}

Hash programs_rules_key(const ProblemPrograms *programs) {
    const CompareRules *rules = &programs->problem->settings.compare;
    const CheckerProtocol *protocol = &programs->checker_protocol;
    uint64_t switches[] = {rules->spacing, rules->ignore_case, protocol->output_before_answer,
                           protocol->has_testlib_statuses, programs_lack_checker(programs)};
    Hash key = with_helper(with_helper((Hash){}, programs->checker), programs->interactor);
    key = HASH_WITH_VALUE(HASH_WITH_VALUE(key, switches), rules->tolerance);
    return HASH_WITH_VALUE(key, programs->limits);
}

Hash programs_key(const ProblemPrograms *programs) {
    Hash key = programs->spec ? programs->spec->key : (Hash){};
    VEC_EACH (helper, programs->helpers) key = HASH_WITH_VALUE(key, (*helper)->program.key);
    return HASH_WITH_VALUE(key, programs->solution.key);
}
