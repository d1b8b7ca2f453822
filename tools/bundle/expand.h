/* Expands macros to learn what a text says; the result never goes into a bundle. A text has one
   reading for each choice among the meanings that its macros may have:

       expander_start(expander, input, moment, FOR_CODE);
       while (expander_next(expander)) look_at(expander->reading);
       if (expander->outcome != EXPANDED) assume_the_worst();  */
#pragma once

#include "bundle/macro.h"

typedef enum {
    FOR_CODE,
    FOR_CONDITION, /* `defined` is worked out, and names known to be undefined become 0 */
    FOR_JUDGE = 2, /* added to either: the judge's view at the present moment */
} Purpose;

typedef enum {
    EXPANDED,
    UNCLEAR,   /* too many readings, or one that is cut short or malformed */
    TOO_LARGE, /* past MAX_NESTING, MAX_EXPANSION or MAX_STEPS */
} Outcome;

/* A kind of word, for an input that spans directives: `data` points to the Moment from there on. */
enum { WORD_MOMENT = WORD_PARAMETER + 1 };
/* A flag: the name came up inside its own expansion, and so is no macro there. */
enum { WORD_IS_FINAL = 64 };

typedef struct {
    const Name *name;
    Binding binding;
    size_t picked, count; /* past the definitions: no macro of the source's */
} Choice;

typedef struct {
    size_t next, end; /* in `scratch` */
    Name *macro;
} Frame;

typedef struct {
    size_t raw_first, raw_end, first, end; /* in `scratch`, before and after its own expansion */
    bool is_expanded;
} Argument;

/* Start with only `macros` set. Its arrays are reused, so one expander serves many texts. */
typedef struct {
    Macros *macros;
    Words reading;         /* valid until the next call */
    VEC(Name *) consulted; /* each macro that it rests on, the compiler's own too */
    VEC(Choice) choices;   /* those that led to it */
    Outcome outcome;

    Words input, output, scratch;
    Moment first_moment, moment;
    int purpose;
    size_t reading_count, nesting;
    VEC(Frame) frames;
    VEC(Argument) arguments;
} Expander;

void expander_start(Expander *expander, Words input, Moment moment, int purpose);
/* False when there are no more readings, or `outcome` has turned bad. */
bool expander_next(Expander *expander);
