/* Where the bundler stops. docs/bundling.md lists these for users. */
#pragma once

enum {
    MAX_FILE_BYTES = 4 << 20,
    MAX_INLINED_BYTES = 16 << 20, /* in these three, a header counts each time that it is inlined */
    MAX_TOKENS = 4 * 1000 * 1000,
    MAX_DIRECTIVES = 250 * 1000,
    MAX_INCLUDE_DEPTH = 200,      /* as in GCC */
    MAX_NESTING = 256,            /* of conditionals, of #if expressions, of macro arguments */
    MAX_EXPANSION = 1 << 20,      /* tokens that one use of a macro may take */
    MAX_STEPS = 12 * 1000 * 1000, /* of about a token each, to inline and again to shake */
    MAX_READINGS = 32,            /* of one text, as conditionals give its macros other meanings */
};
