/* Lexes the input, then cuts it at form feeds into a solution and the headers a, b and c, and
   bundles those in the current folder. The first byte picks the options. */
#include "bundle/bundle.h"
#include "base/file.h"
#include "bundle/lex.h"
#include "fuzz/fuzz.h"

#include <fcntl.h>
#include <unistd.h>

static void check_lexer(Arena *arena, Str text, Dialect dialect) {
    text.data = str_copy(arena, text);
    Tokens tokens = lex(arena, text, dialect);
    for (size_t i = 0; i < tokens.count; i++) {
        const Token *token = &tokens.at[i];
        require(token->start < token->end && token->end <= token[1].start);
        require(token_spelling(arena, text, token).size > 0);
    }
    require(tokens.at[tokens.count].end == text.size);
}

static void write_files(const char *solution, Str rest) {
    const char *const names[] = {solution, "a", "b", "c"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Str text;
        if (!str_cut(rest, "\f", &text, &rest)) rest = STR("");
        int fd = open(names[i], O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
        require(fd >= 0 && file_write_all(fd, text) && !ftruncate(fd, text.size) && !close(fd));
    }
}

static void check_bundle(const Bundle *bundle) {
    size_t bytes = 0;
    VEC_EACH (file, bundle->files) bytes += file->bytes;
    require(bytes == bundle->text.size && !memchr(bundle->text.data, '\r', bundle->text.size));
    require(bundle_locate(bundle, 3).line >= 1);
    VEC_EACH (header, bundle->foreign_headers) require(header->line <= bundle->text.size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size) return 0;
    const char *flags[] = {"-DBOJ", data[0] & 4   ? "-std=c11"
                                    : data[0] & 8 ? "-std=c23"
                                                  : "-std=gnu11"};
    const char *here = ".";
    bool is_cxx = data[0] & 32;
    const char *solution = is_cxx ? "main.cpp" : "main.c";
    BundleOptions options = {.include_dirs = {&here, data[0] >> 4 & 1, 0},
                             .compiler_flags = {flags, COUNT_OF(flags), 0},
                             .encoding = data[0] & 64 ? "CP949" : nullptr,
                             .keep_unused = data[0] & 1,
                             .stays_inside = true};
    Arena arena = {};
    Str text = {(const char *)data + 1, size - 1};
    check_lexer(
        &arena, text,
        (Dialect){.strict = data[0] & 4, .digit_separators = data[0] & 8, .is_cxx = is_cxx});
    write_files(solution, text);
    Bundle bundle;
    Error error;
    if (bundle_make(&arena, solution, &options, &bundle, &error)) {
        check_bundle(&bundle);
        if (data[0] & 2) require(!str_contains(bundle_minified(&arena, &bundle), "\r"));
    }
    arena_free(&arena);
    return 0;
}
