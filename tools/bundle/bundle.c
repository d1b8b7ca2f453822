/* A bundle is made in four steps:

     1. inline.c walks the source and its headers, and lists their text as pieces (unit.h).
     2. shake.c marks the pieces that the solution needs. C++ skips this step.
     3. write.c prints those pieces, and records the file and line that each came from.
     4. minify.c, if asked, removes comments and white space from that text.

   No step runs a preprocessor, because the judge's compiler must still see the macros and the
   conditionals. Whatever cannot be proven unused is kept. */
#include "bundle/bundle.h"

#include "base/path.h"
#include "bundle/inline.h"
#include "bundle/minify.h"
#include "bundle/shake.h"

#include <assert.h>

struct BundleDetails {
    TextOrigins origins;
    Dialect dialect;
    bool has_unseen_macros;
};

/* Works out each file's share of the text, and the line of each foreign header. */
static void summarize(Arena *arena, Bundle *bundle) {
    TextOrigins origins = bundle->details->origins;
    assert(bundle->files.at);
    size_t line = 1;
    for (size_t i = 0; i < origins.count; i++) {
        const TextOrigin *origin = &origins.at[i];
        size_t end = i + 1 < origins.count ? origin[1].offset : bundle->text.size;
        bundle->files.at[origin->file].bytes += end - origin->offset;
        if (origin->foreign_header)
            VEC_PUSH(arena, bundle->foreign_headers, (ForeignHeader){origin->foreign_header, line});
        line +=
            count_newlines(bundle->text.data + (i ? origin->offset : 0), bundle->text.data + end);
    }
}

static Bundle finish(Arena *arena, TranslationUnit *unit, bool keep_unused) {
    Bundle bundle = {.details = ARENA_NEW(arena, struct BundleDetails, 1)};
    bool has_headers = unit->files.count > 1;
    bool keeps_all = keep_unused || !has_headers || unit->macros.dialect.is_cxx || !shake(unit);
    Buffer text = {.arena = arena};
    write_unit(unit, keeps_all, &text, &bundle.details->origins);
    bundle.text = buffer_str(&text);
    bundle.details->dialect = unit->macros.dialect;
    bundle.details->has_unseen_macros = unit->has_unknown_code;
    VEC_EACH (file, unit->files)
        VEC_PUSH(arena, bundle.files, (BundleFile){str_copy(arena, str_from((*file)->path)), 0});
    summarize(arena, &bundle);
    return bundle;
}

bool bundle_is_cxx(const char *path) {
    return str_is_among_any_case(str_from(path_extension(path)), ".cpp .cc .cxx .c++");
}

bool bundle_make(Arena *arena, const char *path, const BundleOptions *options, Bundle *bundle,
                 Error *error) {
    Arena scratch = {0};
    TranslationUnit unit;
    bool ok = inline_headers(&scratch, path, bundle_is_cxx(path), options, &unit, error);
    if (ok) *bundle = finish(arena, &unit, options->keep_unused);
    arena_free(&scratch);
    if (ok && options->minify) *bundle = bundle_minified(arena, bundle);
    return ok;
}

Bundle bundle_minified(Arena *arena, const Bundle *bundle) {
    const struct BundleDetails *details = bundle->details;
    Bundle small = {.details = ARENA_NEW(arena, struct BundleDetails, 1)};
    *small.details = (struct BundleDetails){{0}, details->dialect, details->has_unseen_macros};
    VEC_EACH (file, bundle->files) VEC_PUSH(arena, small.files, (BundleFile){file->path, 0});
    VEC_EACH (origin, details->origins) VEC_PUSH(arena, small.details->origins, *origin);
    Arena scratch = {0};
    Buffer text = {.arena = arena};
    minify(&scratch, bundle->text, details->dialect, details->has_unseen_macros, &text,
           &small.details->origins);
    arena_free(&scratch);
    small.text = buffer_str(&text);
    summarize(arena, &small);
    return small;
}

SourcePlace bundle_locate(const Bundle *bundle, size_t line) {
    TextOrigins origins = bundle->details->origins;
    TextOrigin place = {.line = 1};
    Str rest = bundle->text, current;
    for (size_t i = 0, number = 1; number <= line && str_next_line(&rest, &current); number++) {
        place.line += number > 1 && !place.is_generated;
        size_t offset = current.data - bundle->text.data;
        for (; i < origins.count && origins.at[i].offset <= offset; i++) {
            place = origins.at[i];
            /* An origin in the middle of the line above has moved on to its next line by now. */
            place.line += place.offset < offset && !place.is_generated;
        }
    }
    return (SourcePlace){bundle->files.at[place.file].path, place.line};
}
