#include "program/program.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/path.h"
#include "problem/problem.h"
#include "program/code.h"
#include "program/judge_model.h"
#include "program/newer_syntax.h"
#include "program/script.h"
#include "program/server.h"
#include "system/executable.h"

#include <unistd.h>

enum { MAX_SOURCE_BYTES = 4 << 20 };

static void add_server(Arena *arena, const Program *, Compilation *job) {
    compilation_add_runtime(arena, job, "fork_server.c", "");
}

const Variant VARIANT_JUDGE = {};
const Variant VARIANT_SERVER = {add_server, true, &VARIANT_JUDGE};

/* Only a file's own first include is precompiled. Forcing a header in would hide a missing include,
   or ignore a macro that stands before it. Visual Studio's macro changes nothing here. */
static Str find_slow_first_include(const Compilation *job, bool has_testlib) {
    Arena arena = {};
    Code code = code_read(&arena, job->source, job->language, WITH_DIRECTIVES);
    size_t i = 1;
    Str include = {};
    if (code.end > 4 && code_is(&code, 3, "_CRT_SECURE_NO_WARNINGS")) i += 3;
    if (i + 2 < code.end && code_is(&code, i, "#") && code_is(&code, i + 1, "include")) {
        if (code_is(&code, i + 2, "<bits/stdc++.h>")) include = STR("#include <bits/stdc++.h>\n");
        if (code_is(&code, i + 2, "<iostream>")) include = STR("#include <iostream>\n");
        if (has_testlib && code_is(&code, i + 2, "\"testlib.h\" <testlib.h>"))
            include = STR("#include \"testlib.h\"\n");
    }
    arena_free(&arena);
    return include;
}

static bool read_sources(Arena *arena, Program *program, const ProgramOptions *options,
                         Error *error) {
    if (options->testlib) {
        Bundle *bundle = &program->bundle;
        if (!file_read(arena, program->source, MAX_SOURCE_BYTES, &bundle->text, error))
            return false;
        bundle->text = program->pasted = str_drop_bom(bundle->text);
        return true;
    }
    BundleOptions bundling = problem_bundle_options(arena, options->settings, program->source);
    if (!bundle_make(arena, program->source, &bundling, &program->bundle, error)) return false;
    bool minify = options->is_submission && options->settings->minify;
    program->pasted = minify ? bundle_minified(arena, &program->bundle) : program->bundle.text;
    return true;
}

/* The grader is compiled in the solution's language, so that their functions' names match. */
static bool add_grader(Arena *arena, Program *program, const Program *grader, Error *error) {
    if (grader->language > program->language)
        return FAIL(error, "%s cannot be linked with %s: write the grader in C",
                    path_shown(arena, grader->source), path_shown(arena, program->source));
    const char *name = grader->language == LANGUAGE_C ? "grader.c" : "grader.cpp";
    Compilation object = {program->job.toolchain, .language = program->language};
    object.source = str_from(str_format(arena, "#line 1 \"%s\"\n%s", name, grader->pasted.data));
    compilation_add_object(arena, &program->job, object);
    return true;
}

static bool prepare_compiled(Arena *arena, Program *program, const ProgramOptions *options,
                             Error *error) {
    const Settings *settings = options->settings;
    Compilation *job = &program->job;
    bool is_cxx = program->language == LANGUAGE_CXX;
    if (!read_sources(arena, program, options, error)) return false;
    job->language = program->language;
    job->source = program->pasted;
    job->toolchain =
        toolchain_get(job->language, is_cxx ? settings->cxx_compiler : settings->compiler, error);
    if (!job->toolchain) return false;
    judge_model_set_flags(arena, settings, job);
    if (options->flags) job->flags = str_words(arena, str_from(options->flags));
    if (is_cxx) job->precompiled = find_slow_first_include(job, options->testlib);
    if (options->testlib && str_contains(job->source, "testlib.h"))
        for (const Asset *header = options->testlib; header->name; header++)
            compilation_add_header(arena, job, header->name, header->text);
    if (options->is_submission) {
        judge_model_set_platform(arena, settings, job);
        newer_syntax_watch(arena, settings->gcc_version, job);
    }
    if (options->grader && !add_grader(arena, program, options->grader, error)) return false;
    program->key = compilation_key(job);
    return true;
}

bool program_prepare(Arena *arena, Program *program, const char *source,
                     const ProgramOptions *options, Error *error) {
    Language language = (options->is_bank_program ? language_of_reference : language_of)(source);
    *program =
        (Program){source, language, .settings = options->settings,
                  .is_submission = options->is_submission, .lock = PTHREAD_MUTEX_INITIALIZER};
    if (program_is_compiled(program)) return prepare_compiled(arena, program, options, error);
    return script_key(source, &program->key, error);
}

/* The same job for the bundle as it was before minifying, whose lines can be traced. */
static Compilation readable_job(Arena *arena, const Program *program) {
    Compilation job = program->job;
    if (program->pasted.data == program->bundle.text.data) return job;
    Compilation modelled = {job.toolchain, job.language, .source = program->bundle.text};
    if (program->is_submission) judge_model_set_platform(arena, program->settings, &modelled);
    job.source = modelled.source;
    return job;
}

/* Messages about minified text cannot be traced, so they are taken from the readable form. */
static bool trace_messages(const Program *program, Build *build, bool built, Error *error) {
    if (!build->messages.size || program->pasted.data == program->bundle.text.data) return true;
    Compilation job = readable_job(&build->arena, program);
    Compiled readable;
    if (!compiler_run(&build->arena, &job, &readable, error)) return false;
    if (!readable.output == !built) build->messages = readable.messages;
    if (readable.output) unlink(readable.output);
    return true;
}

static bool judge_accepts(Program *program) {
    Error ignored;
    const Build *build = program_build(program, &VARIANT_JUDGE, &ignored);
    return build && build->command.count;
}

static bool compile(Program *program, Build *build, Error *error) {
    Arena *arena = &build->arena;
    Compiled compiled = {};
    for (const Variant *next = build->variant; next && !compiled.output; next = next->fallback) {
        if (next != build->variant && !judge_accepts(program)) break;
        Compilation job = next->adapt ? readable_job(arena, program) : program->job;
        if (next->adapt) next->adapt(arena, program, &job);
        if (!compiler_run(arena, &job, &compiled, error)) return false;
        build->used = next;
    }
    build->messages = compiled.messages;
    if ((build->made = compiled.output)) {
        VEC_PUSH(arena, build->command, compiled.output);
        build->loaded_bytes = executable_loaded_bytes(compiled.output);
        if (build->used->has_server) build->servers = servers_make(arena);
    }
    return build->used->adapt || trace_messages(program, build, compiled.output, error);
}

/* Rust and C# get no sanitizers. With overflow checks, they crash rather than answer wrongly. */
static bool compile_rust_or_csharp(const Program *program, Build *build, Error *error) {
    Arena *arena = &build->arena;
    bool is_rust = program->language == LANGUAGE_RUST;
    Compilation job = {toolchain_get(program->language, nullptr, error),
                       .language = program->language};
    const char *mono = is_rust ? nullptr : process_find(arena, "mono");
    Compiled compiled;
    if (!job.toolchain || !(is_rust || mono))
        return FAIL(error, "%s needs %s", path_name(program->source),
                    is_rust ? "a working `rustc`" : "Mono's `mcs` and `mono`");
    compilation_add_flags(arena, &job.flags,
                          is_rust ? "--edition=2021 -O -Coverflow-checks -Awarnings"
                                  : "-optimize -checked -warn:0 -r:System.Numerics");
    if (!file_read(arena, program->source, MAX_SOURCE_BYTES, &job.source, error) ||
        !compiler_run(arena, &job, &compiled, error))
        return false;
    build->messages = compiled.messages;
    build->made = compiled.output;
    if (build->made && mono) VEC_PUSH(arena, build->command, mono);
    if (build->made) VEC_PUSH(arena, build->command, build->made);
    return true;
}

static bool make(Program *program, Build *build, Error *error) {
    if (program_is_compiled(program)) return compile(program, build, error);
    if (language_is_bank_only(program->language))
        return compile_rust_or_csharp(program, build, error);
    if (program->language == LANGUAGE_PYTHON) {
        /* Starting Python can take 100 ms, so it is looked for only when it must run. */
        const Toolchain *python = toolchain_get(LANGUAGE_PYTHON, nullptr, error);
        if (!python)
            return FAIL(error, "%s needs Python, but %s",
                        path_shown(&build->arena, program->source), error->message);
        VEC_PUSH(&build->arena, build->command, python->command.at[0]);
        /* -B writes no __pycache__ beside the user's file. */
        compilation_add_flags(&build->arena, &build->command, "-B -Xutf8");
    }
    VEC_PUSH(&build->arena, build->command, program->source);
    return true;
}

static Build *find_build(Program *program, const Variant *variant) {
    pthread_mutex_lock(&program->lock);
    Build *build = program->builds;
    while (build && build->variant != variant) build = build->next;
    if (!build) {
        Arena arena = {};
        build = ARENA_NEW(&arena, Build, 1);
        *build = (Build){variant, variant, .lock = PTHREAD_MUTEX_INITIALIZER, .arena = arena,
                         .next = program->builds};
        program->builds = build;
    }
    pthread_mutex_unlock(&program->lock);
    return build;
}

const Build *program_build(Program *program, const Variant *variant, Error *error) {
    Build *build = find_build(program, variant);
    pthread_mutex_lock(&build->lock);
    if (!build->tried && !make(program, build, error))
        build->failure = str_copy(&build->arena, str_from(error->message));
    build->tried = true;
    pthread_mutex_unlock(&build->lock);
    if (build->failure) error_set(error, "%s", build->failure);
    return build->failure ? nullptr : build;
}

Str program_translate(Arena *arena, const Program *program, Str messages) {
    if (!program->bundle.files.count) return messages;
    return diagnostics_translate(arena, &program->bundle, messages).text;
}

const Build *program_require(Arena *arena, Program *program, const Variant *variant, Error *error) {
    const Build *build = program_build(program, variant, error);
    if (!build || build->command.count) return build;
    error_set(error, "%s does not compile:\n%.*s", path_shown(arena, program->source),
              STR_ARG(str_trim(program_translate(arena, program, build->messages))));
    return nullptr;
}

void program_free(Program *program) {
    for (Build *build = program->builds, *next; build; build = next) {
        Arena arena = build->arena;
        next = build->next;
        if (build->servers) servers_stop(build->servers);
        if (build->made) unlink(build->made);
        arena_free(&arena);
    }
    *program = (Program){};
}
