/* Reads the input as a spec, and after a form feed, as an input for it. The choices that
   are recorded for a generated input must give it again. */
#include "spec/spec.h"
#include "fuzz/fuzz.h"

enum { MOST_DIGITS = 2 };

/* Large numbers only make a run slow. */
static bool is_small(Str text) {
    for (size_t i = 0, digits = 0; i < text.size; i++) {
        if (text.data[i] == '^' || (digits && (text.data[i] | ' ') == 'e')) return false;
        digits = is_digit(text.data[i]) ? digits + 1 : 0;
        if (digits > MOST_DIGITS) return false;
    }
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {};
    Str text, given = {}, input, again;
    const Spec *spec;
    Error error;
    Choices choices;
    str_cut((Str){(const char *)data, size}, "\f", &text, &given);
    if (spec_parse(&arena, "spec", text, true, &spec, &error) && is_small(text)) {
        spec_validate(spec, "input", given, &error);
        SpecRequest request = {size, 1 + size % 20, size % SHAPE_COUNT, .recorded = &choices};
        if (spec_generate(&arena, spec, &request, &input, &error)) {
            spec_validate(spec, "input", input, &error);
            request = (SpecRequest){.size = 1, .replayed = &choices};
            if (spec_generate(&arena, spec, &request, &again, &error))
                require(str_equal(input, again));
        }
    }
    arena_free(&arena);
    return 0;
}
