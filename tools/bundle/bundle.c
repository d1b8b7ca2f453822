/* A bundle is made in three steps:

     1. inline.c walks the source and its headers, and lists their text as pieces (unit.h).
     2. shake.c marks the pieces that the solution needs. C++ skips this step.
     3. write.c prints those pieces, and records the file and line that each line came from.

   minify.c can then remove comments and white space from that text.

   No step runs a preprocessor, because the judge's compiler must still see the macros and the
   conditionals. Whatever cannot be proven unused is kept. */
#include "bundle/bundle.h"

#include "base/path.h"
#include "bundle/inline.h"
#include "bundle/minify.h"
#include "bundle/shake.h"
#include "bundle/write.h"

struct BundleDetails {
    Dialect dialect;
    bool has_unknown_code;
};

bool bundle_is_cxx(const char *path) {
    return str_is_among_any_case(str_from(path_extension(path)), ".cpp .cc .cxx .c++");
}

bool bundle_make(Arena *arena, const char *path, const BundleOptions *options, Bundle *bundle,
                 Error *error) {
    Arena scratch = {};
    TranslationUnit unit;
    bool is_cxx = bundle_is_cxx(path);
    bool ok = inline_headers(&scratch, path, is_cxx, options, &unit, error);
    if (ok) {
        bool keeps_all = options->keep_unused || unit.files.count == 1 || is_cxx || !shake(&unit);
        *bundle = write_unit(arena, &unit, keeps_all);
        bundle->details = ARENA_NEW(arena, struct BundleDetails, 1);
        *bundle->details = (struct BundleDetails){unit.macros.dialect, unit.has_unknown_code};
    }
    arena_free(&unit.expander.scratch);
    arena_free(&scratch);
    return ok;
}

Str bundle_minified(Arena *arena, const Bundle *bundle) {
    return minify(arena, bundle->text, bundle->details->dialect, bundle->details->has_unknown_code);
}

SourcePlace bundle_locate(const Bundle *bundle, size_t line) {
    line = size_min(line, bundle->lines.count);
    return line ? bundle->lines.at[line - 1] : (SourcePlace){bundle->files.at[0].path, 1};
}
