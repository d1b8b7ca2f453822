/* A compile first takes two shortcuts: a precompiled header and a faster linker. If it then fails
   for any reason but an error in the source, it is repeated without them, as the judge would do it.
 */
#include "program/compiler.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "program/cache.h"
#include "program/newer_syntax.h"
#include "program/scratch.h"

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#define HEADER_FOLDER "include"
#define PRECOMPILED_NAME "ojpack_precompiled.h"

/* An object file or a precompiled header, made once for all the compiles of this process. */
typedef struct Shared {
    Hash key;
    pthread_mutex_t lock;
    Arena arena;
    bool tried;
    Compiled compiled;
    struct Shared *next;
} Shared;

/* Returns it locked. */
static Shared *find_shared(Hash key) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Arena arena;
    static Shared *all;
    pthread_mutex_lock(&lock);
    Shared *shared = all;
    while (shared && !hash_equal(shared->key, key)) shared = shared->next;
    if (!shared) {
        shared = ARENA_NEW(&arena, Shared, 1);
        *shared = (Shared){key, PTHREAD_MUTEX_INITIALIZER, .next = all};
        all = shared;
    }
    pthread_mutex_unlock(&lock);
    pthread_mutex_lock(&shared->lock);
    return shared;
}

static bool get_object(const Compilation *job, Compiled *object, Error *error) {
    Shared *shared = find_shared(compilation_key(job));
    if (!shared->tried) shared->tried = compiler_run(&shared->arena, job, &shared->compiled, error);
    bool ok = shared->tried;
    *object = shared->compiled;
    pthread_mutex_unlock(&shared->lock);
    return ok;
}

static bool compile(Arena *arena, const Compilation *job, Compiled *result, Error *error);

/* Returns null if there is none to use. */
static const char *get_precompiled(Arena *arena, const Compilation *job, Hash *key) {
    if (!job->precompiled.size || !cache_keeps_large_files()) return nullptr;
    Compilation header = {job->toolchain, job->language, job->precompiled, job->flags,
                          .is_header = true};
    /* Only a quoted include needs the job's headers. They differ from one solution to the next. */
    if (str_contains(job->precompiled, "\"")) header.headers = job->headers;
    compilation_add_flags(arena, &header.extra_flags, "-c -w");
    Shared *shared = find_shared(*key = compilation_key(&header));
    Compiled *made = &shared->compiled;
    Error ignored;
    if (!shared->tried && !cache_get_large_file(&shared->arena, *key, &made->output)) {
        made->output = nullptr;
        if (compile(&shared->arena, &header, made, &ignored) && made->output)
            cache_put_large_file(*key, made->output);
    }
    shared->tried = true;
    const char *path = made->output;
    pthread_mutex_unlock(&shared->lock);
    return path;
}

/* One compile, in its folder. */
typedef struct {
    Arena *arena;
    const Compilation *job;
    const char *folder;
    Strings objects;
    bool has_precompiled, built;
    Str messages;
} Invocation;

static bool write_file(const Invocation *run, const char *name, Str text, Error *error) {
    return file_replace(path_join(run->arena, run->folder, name), text, error);
}

static bool add_precompiled(Invocation *run, const char *precompiled, Error *error) {
    /* gcc looks for NAME.gch beside a header that is given to -include, and so does clang. */
    run->has_precompiled =
        !link(precompiled, path_join(run->arena, run->folder, PRECOMPILED_NAME ".gch"));
    return write_file(run, PRECOMPILED_NAME, run->job->precompiled, error);
}

static bool add_objects(Invocation *run, Error *error) {
    VEC_EACH (job, run->job->objects) {
        Compiled object;
        Compilation flagged = *job;
        if (!flagged.flags.count) flagged.flags = run->job->flags;
        if (!get_object(&flagged, &object, error)) return false;
        if (!object.output)
            return FAIL(error, "code that is linked with the program does not compile:\n%.*s",
                        STR_ARG(object.messages));
        VEC_PUSH(run->arena, run->objects, object.output);
    }
    return true;
}

static const char *const LANGUAGE_FLAGS[] = {
    [LANGUAGE_C] = "-xc -pipe -oMain",
    [LANGUAGE_CXX] = "-xc++ -pipe -oMain",
    [LANGUAGE_RUST] = "-oMain",
    [LANGUAGE_CSHARP] = "-out:Main",
};

static Strings arguments_of(const Invocation *run, bool with_shortcuts) {
    Arena *arena = run->arena;
    const Compilation *job = run->job;
    Strings words = {};
    if (with_shortcuts && run->has_precompiled)
        compilation_add_flags(arena, &words, "-include " PRECOMPILED_NAME);
    compilation_add_flags(arena, &words,
                          job->is_header ? "-xc++-header -oMain" : LANGUAGE_FLAGS[job->language]);
    VEC_PUSH(arena, words, COMPILED_NAME);
    if (run->objects.count) VEC_PUSH(arena, words, "-xnone");
    VEC_EACH (object, run->objects) VEC_PUSH(arena, words, *object);
    VEC_EACH (flag, job->flags) VEC_PUSH(arena, words, *flag);
    VEC_EACH (flag, job->extra_flags) VEC_PUSH(arena, words, *flag);
    if (job->headers.count) VEC_PUSH(arena, words, "-I" HEADER_FOLDER);
    if (job->toolchain->has_no_static_libraries) compilation_drop_flags(arena, &words, "-static");
    if (with_shortcuts && job->toolchain->fast_linker)
        VEC_PUSH(arena, words, job->toolchain->fast_linker);
    return words;
}

static bool invoke(Invocation *run, bool with_shortcuts, Error *error) {
    ProcessResult result;
    if (!toolchain_run(run->arena, run->job->toolchain, arguments_of(run, with_shortcuts),
                       run->folder, &result, &run->messages, error))
        return false;
    run->built = process_succeeded(&result);
    if (result.overrun)
        run->messages = str_from(str_format(
            run->arena, COMPILED_NAME ": error: the compiler %s\n%.*s",
            process_describe(run->arena, &result, &TOOLCHAIN_LIMITS), STR_ARG(run->messages)));
    return true;
}

static bool blames_source(Str messages) {
    if (str_contains(messages, "internal compiler error")) return false;
    for (Str line; str_next_line(&messages, &line);)
        if (str_starts_with(line, COMPILED_NAME ":") && str_contains(line, " error: ") &&
            !str_contains(line, "undefined reference") && !str_contains(line, "PCH"))
            return true;
    return false;
}

static bool blames_machine(Str messages) {
    return str_contains(messages, "No space left on device") ||
           str_contains(messages, "Disk quota exceeded") ||
           str_contains(messages, "File size limit exceeded") ||
           str_contains(messages, "Killed signal terminated");
}

/* Fedora and Arch install no static C library. A dynamic program behaves in the same way. */
static bool lacks_static_libraries(const Invocation *run) {
    bool is_static = false;
    VEC_EACH (flag, run->job->flags) is_static |= !strcmp(*flag, "-static");
    for (Str rest = run->messages, before, name;
         is_static && str_cut(rest, "cannot find -l", &before, &rest);) {
        name = (Str){rest.data, strcspn(rest.data, ":\n ")};
        if (str_is_among(name, "c m stdc++")) return true;
    }
    return false;
}

static bool invoke_until_settled(Invocation *run, Hash precompiled_key, Error *error) {
    Toolchain *toolchain = run->job->toolchain;
    if (!invoke(run, true, error)) return false;
    if (!run->built && lacks_static_libraries(run)) {
        toolchain->has_no_static_libraries = true;
        if (!invoke(run, true, error)) return false;
    }
    if (run->built || blames_source(run->messages) ||
        (!run->has_precompiled && !toolchain->fast_linker))
        return true;
    bool compiled =
        str_contains(run->messages, "ld returned") || str_contains(run->messages, "linker command");
    if (!invoke(run, false, error)) return false;
    if (run->built && run->has_precompiled && !compiled) cache_drop_large_file(precompiled_key);
    return true;
}

static bool compile(Arena *arena, const Compilation *job, Compiled *result, Error *error) {
    Invocation run = {arena, job, .folder = scratch_folder(arena, error)};
    const char *output = scratch_name(arena, error);
    if (!run.folder || !output) return false;
    Hash precompiled_key = {};
    const char *precompiled = get_precompiled(arena, job, &precompiled_key);
    bool ok = write_file(&run, COMPILED_NAME, job->source, error) && add_objects(&run, error) &&
              (!precompiled || add_precompiled(&run, precompiled, error));
    VEC_EACH (header, job->headers)
        ok = ok &&
             write_file(&run, path_join(arena, HEADER_FOLDER, header->name), header->text, error);
    ok = ok && invoke_until_settled(&run, precompiled_key, error);
    if (ok && !run.built && blames_machine(run.messages))
        ok = FAIL(error, "the compiler could not finish:\n%.*s", STR_ARG(run.messages));
    if (ok && newer_syntax_find(arena, job, &run.messages)) run.built = false;
    if (ok && run.built && rename(path_join(arena, run.folder, "Main"), output))
        ok = FAIL_ERRNO(error, "the compiler reported success, but left no program");
    *result = (Compiled){ok && run.built ? output : nullptr, run.messages};
    folder_remove(run.folder);
    return ok;
}

/* Tells a broken compiler from a broken source. */
static bool check_toolchain(Arena *arena, const Compilation *job, Error *error) {
    Compilation empty = {job->toolchain, job->language,
                         STR("#include <stdio.h>\nint main(void) { return 0; }\n"),
                         .flags = job->flags};
    Compiled built;
    if (!compile(arena, &empty, &built, error)) return false;
    if (!built.output)
        return FAIL(error, "%s cannot build even an empty program with these flags:\n%.*s",
                    job->toolchain->command.at[0], STR_ARG(built.messages));
    unlink(built.output);
    return true;
}

bool compiler_run(Arena *arena, const Compilation *job, Compiled *result, Error *error) {
    Hash key = compilation_key(job);
    if (cache_get_file(arena, key, &result->output, &result->messages)) return true;
    if (!compile(arena, job, result, error)) return false;
    if (!result->output)
        return language_is_bank_only(job->language) || blames_source(result->messages) ||
               check_toolchain(arena, job, error);
    cache_put_file(key, result->output, result->messages);
    return true;
}
