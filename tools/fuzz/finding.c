/* Reads the input as a sanitizer's report and as a symbol, and as a source with a compiler's
   warnings after a form feed. */
#include "program/finding.h"
#include "fuzz/fuzz.h"
#include "inspect/rewrite.h"
#include "inspect/trace.h"
#include "program/instrument.h"

static size_t count_newlines(Str text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) count += text.data[i] == '\n';
    return count;
}

/* No edit may move a line. */
static void edit(Arena *arena, Str source, Str warnings) {
    Code code =
        code_read(arena, source, source.size % 2 ? LANGUAGE_C : LANGUAGE_CXX, WITHOUT_DIRECTIVES);
    if (warnings.size) {
        rewrite_conversions(&code, warnings);
        rewrite_returns_of_main(&code);
    } else {
        instrument_locals(&code);
        instrument_returns(&code);
        instrument_buffers(&code);
    }
    require(count_newlines(code_write(&code)) == count_newlines(source));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {};
    Str text = {(const char *)data, size}, source, warnings;
    Finding finding;
    if (finding_parse(&arena, text, &finding))
        require(strlen(finding.cause.what) < 1000 && finding.line_count <= FINDING_MAX_LINES);
    require(strlen(trace_plain_name(&arena, text)) <= size + 1);
    /* An edit may repeat a name, and so the line break inside a spliced one. */
    if (str_cut(text, "\f", &source, &warnings) && !str_contains(source, "\\"))
        edit(&arena, str_from(str_copy(&arena, source)), warnings);
    arena_free(&arena);
    return 0;
}
