/* The bundler's limits. docs/bundling.md lists them for users. */
#pragma once

enum {
    MAX_FILE_BYTES = 4 << 20,
    MAX_INLINED_BYTES =
        16 << 20, /* a header counts each time it is inlined, also in the next two */
    MAX_TOKENS = 4 * 1000 * 1000,
    MAX_DIRECTIVES = 250 * 1000,
    MAX_INCLUDE_DEPTH = 200,      /* as in GCC */
    MAX_NESTING = 256,            /* of conditionals, of #if expressions, of macro arguments */
    MAX_EXPANSION = 1 << 20,      /* tokens that one use of a macro may take */
    MAX_STEPS = 12 * 1000 * 1000, /* a step is about one token; shaking counts from 0 again */
    MAX_ALTERNATIVES = 32, /* expansions of one text, when its macros have several meanings */
};
