#include "program/toolchain.h"

#include "base/environment.h"
#include "base/path.h"
#include "problem/changes.h"
#include "problem/text_file.h"
#include "system/clock.h"
#include "system/os.h"

#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MESSAGES_KEPT = 64 << 10 };

const Limits TOOLCHAIN_LIMITS = {
    .cpu_us = 60 * SECOND, .wall_us = 60 * SECOND, .memory_kb = 2 << 20, .output_bytes = 1 << 30};

static const struct {
    const char *variable, *usual_names[2], *kind;
} LANGUAGES[] = {
    [LANGUAGE_C] = {"CC", {"gcc", "cc"}, "compiler"},
    [LANGUAGE_CXX] = {"CXX", {"g++", "c++"}, "C++ compiler"},
    [LANGUAGE_PYTHON] = {"PYTHON", {"python3", "pypy3"}, "Python"},
    [LANGUAGE_RUST] = {"RUSTC", {"rustc", "rustc"}, "Rust compiler"},
    [LANGUAGE_CSHARP] = {"MCS", {"mcs", "mcs"}, "C# compiler"},
};

/* The user's environment, without what would let in a header that the judge lacks. */
static const char *const *environment_for(Arena *arena, const char *folder) {
    Strings variables = {};
    /* Larger pages spare the compiler page faults, which are a twentieth of its time. */
    VEC_PUSH(arena, variables,
             "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216");
    for (char **variable = environ; *variable; variable++)
        if (!str_is_among((Str){*variable, strcspn(*variable, "=")},
                          "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LC_ALL LANGUAGE TMPDIR"))
            VEC_PUSH(arena, variables, *variable);
    VEC_PUSH(arena, variables, "LC_ALL=C");
    VEC_PUSH(arena, variables, str_format(arena, "TMPDIR=%s", folder));
    VEC_PUSH(arena, variables, nullptr);
    return variables.at;
}

bool toolchain_run(Arena *arena, const Toolchain *toolchain, Strings arguments, const char *folder,
                   ProcessResult *result, Str *messages, Error *error) {
    Strings command = {};
    VEC_EACH (word, toolchain->command) VEC_PUSH(arena, command, *word);
    VEC_EACH (word, arguments) VEC_PUSH(arena, command, *word);
    VEC_PUSH(arena, command, nullptr);
    int log = os_memory_file(error);
    if (log < 0) return false;
    ProcessSpec spec = {command.at, environment_for(arena, folder), folder,
                        .files = {NO_FILE, log, log}, .limits = TOOLCHAIN_LIMITS};
    bool ok = process_run(arena, &spec, result, error);
    TextFile text = text_file_from(log, "the compiler's messages", true);
    ok = ok && text_file_head(arena, &text, MESSAGES_KEPT, messages, error);
    close(log);
    return ok;
}

/* A file in the command, such as the script in `sh cc.sh`, must be found from any folder. */
static const char *anchored(Arena *arena, const char *word) {
    struct stat status;
    const char *real =
        !stat(word, &status) && S_ISREG(status.st_mode) ? path_real(arena, word) : nullptr;
    return real && word[0] != '/' ? real : word;
}

static bool find_command(Arena *arena, Language language, const char *named, Strings *command,
                         Error *error) {
    const char *variable = LANGUAGES[language].variable, *kind = LANGUAGES[language].kind;
    const char *const *usual = LANGUAGES[language].usual_names;
    const char *asked = named ? named : environment_value(variable), *path;
    Str rest = str_from(asked ? asked : ""), word;
    if (str_next_word(&rest, &word)) {
        /* It is a path with spaces in it, or else a command with arguments. */
        if ((path = process_find(arena, asked)))
            rest.size = 0;
        else if (!(path = process_find(arena, str_copy(arena, word))))
            return FAIL(error, "the %s `%s`, named by %s, was not found", kind, asked,
                        named ? "the settings" : variable);
    } else if (!(path = process_find(arena, usual[0])) && !(path = process_find(arena, usual[1]))) {
        return FAIL(error, "no %s was found: install %s, or name one in %s", kind, usual[0],
                    variable);
    }
    VEC_PUSH(arena, *command, path);
    Strings arguments = str_words(arena, rest);
    VEC_EACH (argument, arguments) VEC_PUSH(arena, *command, anchored(arena, *argument));
    return true;
}

/* Linking is up to half of a small compile, and each of these beats the default linker. */
static const char *find_fast_linker(Arena *arena) {
    static const char *const linkers[] = {"gold", "mold", "lld"};
    for (size_t i = 0; i < COUNT_OF(linkers); i++)
        if (process_find(arena, str_format(arena, "ld.%s", linkers[i])))
            return str_format(arena, "-fuse-ld=%s", linkers[i]);
    return nullptr;
}

/* The number after `clang version `, or after the brackets in `gcc (Debian 12.2.0-14) 12.2.0`. */
static void read_version(Str text, Toolchain *toolchain) {
    Str before, after;
    uint64_t major = 0;
    toolchain->is_clang = str_cut(text, "clang version ", &before, &after);
    if (toolchain->is_clang || str_cut(text, ") ", &before, &after))
        str_next_number(&after, &major);
    toolchain->version = major;
}

static bool find_toolchain(Arena *arena, Language language, const char *named, Toolchain *toolchain,
                           Error *error) {
    /* python3 may be a slow script that picks a version, so it is asked for the real program. */
    bool is_python = language == LANGUAGE_PYTHON;
    const char *question = is_python ? "-cimport sys; print(sys.executable)" : "--version";
    ProcessResult result;
    Str reply;
    if (!find_command(arena, language, named, &toolchain->command, error) ||
        !toolchain_run(arena, toolchain, (Strings){&question, 1, 1}, "/", &result, &reply, error))
        return false;
    if (!process_succeeded(&result))
        return FAIL(error, "the %s %s does not work: asked for its version, it %s",
                    LANGUAGES[language].kind, toolchain->command.at[0],
                    process_describe(arena, &result, &TOOLCHAIN_LIMITS));
    if (is_python) {
        toolchain->command.at[0] = str_copy(arena, str_trim(reply));
        toolchain->command.count = 1;
    } else if (!language_is_bank_only(language)) {
        read_version(reply, toolchain);
        toolchain->fast_linker = find_fast_linker(arena);
    }
    Hash key = hash_with(changes_fingerprint(toolchain->command), reply);
    VEC_EACH (word, toolchain->command) key = hash_with(key, str_from(*word));
    toolchain->identity = key;
    return true;
}

typedef struct ToolchainSearch {
    Language language;
    const char *named; /* "" for the usual one */
    bool found;
    Toolchain toolchain;
    Error failure;
    struct ToolchainSearch *next;
} ToolchainSearch;

Toolchain *toolchain_get(Language language, const char *named, Error *error) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Arena arena;
    static ToolchainSearch *searches;
    const char *name = named ? named : "";
    pthread_mutex_lock(&lock);
    ToolchainSearch *search = searches;
    while (search && (search->language != language || strcmp(search->named, name)))
        search = search->next;
    if (!search) {
        search = ARENA_NEW(&arena, ToolchainSearch, 1);
        *search = (ToolchainSearch){language, str_copy(&arena, str_from(name)), .next = searches};
        search->found =
            find_toolchain(&arena, language, named, &search->toolchain, &search->failure);
        searches = search;
    }
    pthread_mutex_unlock(&lock);
    if (!search->found) *error = search->failure;
    return search->found ? &search->toolchain : nullptr;
}
