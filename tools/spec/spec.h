/* input.spec: a few lines that describe a problem's input. One description generates inputs,
   validates them and shrinks them. docs/input-spec.md teaches the notation.
   A Spec never changes once it is parsed, so any number of threads may use it. */
#pragma once

#include "base/error.h"
#include "spec/shape.h"

enum { SPEC_MAX_TEXT = 1 << 16, SPEC_MAX_SIZE = 100 };

typedef struct Spec Spec;

/* The decisions behind one input. 0 is the simplest choice, and a missing choice is 0. */
typedef struct {
    uint64_t *at;
    size_t count;
} Choices;

/* The count that says best how large an input is, such as N = 100000. */
typedef struct {
    const char *name; /* null if the input has no count */
    int64_t value;
} SpecScale;

typedef struct {
    uint32_t seed;
    /* From 1 to SPEC_MAX_SIZE. In the largest shapes, each count is this percentage of its
       limit. In SHAPE_RANDOM, counts grow geometrically with it, as gen_count's do. */
    uint32_t size;
    Shape shape;
    const Choices *replayed; /* if not null, these decide, and the seed does not */
    Choices *recorded;       /* if not null, gets the choices that were used, in the arena */
    SpecScale *scale;        /* if not null, gets the scale of the input */
} SpecRequest;

/* `name` is for messages. With `is_one_line`, a `;` ends a line. The Spec lives in the arena. */
bool spec_parse(Arena *arena, const char *name, Str text, bool is_one_line, const Spec **spec,
                Error *error);

/* The same request gives the same input on every machine. Fails if a rule cannot hold. With
   `replayed`, a failure only means that those choices give no legal input. */
bool spec_generate(Arena *arena, const Spec *spec, const SpecRequest *request, Str *input,
                   Error *error);

/* Allows a BOM, CRLF, extra spaces and blank lines, and ignores the rules after `prefer`. An error
   shows the place in the input and the place in the spec. */
bool spec_validate(const Spec *spec, const char *input_name, Str input, Error *error);

/* False if the spec has nothing for the shape to change, so that it would repeat another. */
bool spec_allows_shape(const Spec *spec, Shape shape);
