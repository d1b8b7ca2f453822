/* Refuses every spec. The engine takes the place of this file. */
#include "spec/spec.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

bool spec_parse(Arena *arena, const char *name, Str text, bool is_one_line, const Spec **spec,
                Error *error) {
    return FAIL(error, "%s: this build cannot read a spec", name);
}
bool spec_generate(Arena *arena, const Spec *spec, const SpecRequest *request, Str *input,
                   Error *error) {
    return false;
}
bool spec_validate(const Spec *spec, const char *input_name, Str input, Error *error) {
    return false;
}
bool spec_allows_shape(const Spec *spec, Shape shape) { return false; }
