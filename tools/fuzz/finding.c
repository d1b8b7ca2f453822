/* Reads the input as a sanitizer's report, and as a source with a compiler's warnings after a form
   feed. */
#include "program/finding.h"
#include "fuzz/fuzz.h"
#include "program/returns.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Str text = {(const char *)data, size}, source, messages, checked;
    Finding finding;
    if (finding_parse(&arena, text, &finding))
        require(strlen(finding.cause.what) < 1000 && finding.line_count <= FINDING_MAX_LINES);
    if (str_cut(text, "\f", &source, &messages)) {
        source.data = str_copy(&arena, source);
        if (returns_add_checks(&arena, source, messages, &checked))
            require(checked.size > source.size);
    }
    arena_free(&arena);
    return 0;
}
