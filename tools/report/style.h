/* How text for a person should look on a given stream. */
#pragma once

#include "base/buffer.h"
#include "judge/verdict.h"

#include <stdio.h>

typedef struct {
    bool colour, korean;
    bool is_window; /* `columns` is a terminal's width, and not only a bound on what is quoted */
    size_t columns;
} Style;

/* For files and logs. */
#define PLAIN_STYLE ((Style){.columns = 120})

/* Whether it is a terminal that knows colours and cursor moves. */
bool style_takes_escapes(FILE *stream);
/* Heeds the terminal's width, NO_COLOR, and the language in LC_ALL, LC_MESSAGES or LANG. */
Style style_of(FILE *stream);

typedef enum {
    COLOUR_PLAIN = 0,
    COLOUR_BOLD = 1,
    COLOUR_DIM = 2,
    COLOUR_RED = 31,
    COLOUR_GREEN,
    COLOUR_YELLOW
} Colour;

void style_colour(Buffer *out, const Style *style, Colour colour);
Colour style_verdict_colour(Verdict verdict);
const char *style_verdict_words(const Style *style, Verdict verdict);

const char *style_size(Arena *arena, uint64_t bytes);
const char *style_time(Arena *arena, uint64_t microseconds);
