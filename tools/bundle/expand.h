/* Expands macros to learn which names a text uses. The result never goes into a bundle. A macro may
   have several possible definitions, so a text has one expansion for each combination of them:

       expander_start(expander, input, version, FOR_CODE);
       while (expander_next(expander)) look_at(expander->expansion);
       if (expander->status != EXPAND_OK) assume_the_worst(); */
#pragma once

#include "bundle/macro.h"

typedef enum {
    FOR_CODE,
    FOR_CONDITION, /* `defined` is worked out, and names known to be undefined become 0 */
    FOR_JUDGE = 2, /* added to either mode: use the judge's macros as they are now */
} ExpandMode;

typedef enum {
    EXPAND_OK,
    EXPAND_UNCLEAR,   /* too many expansions, or one that is incomplete or malformed */
    EXPAND_TOO_LARGE, /* past MAX_NESTING, MAX_EXPANSION or MAX_STEPS */
} ExpandStatus;

typedef struct {
    const Name *name;
    MacroList definitions;
    size_t picked, count; /* picking past the definitions leaves the name unexpanded */
} MacroChoice;

/* Start with only `macros` set, and free `scratch` at the end. One expander serves many texts. */
typedef struct {
    Macros *macros;
    Lexemes expansion;        /* valid until the next call */
    VEC(Name *) consulted;    /* each name that was looked up as a macro */
    VEC(MacroChoice) choices; /* the choices that gave this expansion */
    ExpandStatus status;

    Arena scratch;
    Lexemes input;
    MacroVersion first_version, version;
    int mode;
    size_t expansion_count, nesting, size;
} Expander;

void expander_start(Expander *expander, Lexemes input, MacroVersion version, int mode);
/* Makes the next expansion. False if there are no more, or if `status` is no longer EXPAND_OK. */
bool expander_next(Expander *expander);
