/* What each macro name may mean, at each point of the source.

   The bundler cannot decide every conditional, so it walks all the branches that some compiler
   might take. A name is therefore bound to a set of possible definitions. The bundler also follows
   the judge's own path, as far as the judge's flags tell. That view mainly decides which errors to
   report. */
#pragma once

#include "bundle/flags.h"
#include "bundle/source.h"

/* In this order: `and` is the lesser, `or` the greater. */
typedef enum : uint8_t { NO, MAYBE, YES } Truth;

static inline Truth truth_and(Truth a, Truth b) { return a < b ? a : b; }
static inline Truth truth_not(Truth a) { return a == YES ? NO : a == NO ? YES : MAYBE; }

typedef struct Macro {
    Name *name;
    unsigned number; /* from 1 among those of its name; 0 if it comes from the flags */
    const SourceFile *source;
    const Directive *directive;
    bool is_function;
    /* macro_parse fills in the rest, when the macro is first needed. */
    bool is_parsed, is_variadic;
    size_t parameter_count;
    Lexemes body;            /* in which each parameter is a LEXEME_PARAMETER */
    struct MacroPart *parts; /* see part.h */
} Macro;

typedef VEC(Macro *) MacroList;

/* The set of meanings that a name may have. */
typedef struct {
    bool may_be_undefined;
    bool may_be_external; /* defined by the compiler or a system header */
    MacroList definitions;
} MacroBinding;

/* A point of the source, as far as macros are concerned. */
typedef struct {
    uint32_t changes;        /* how many times any binding has changed so far */
    uint32_t before_include; /* how many of those came before the latest system header */
} MacroVersion;

typedef VEC(MacroVersion) MacroVersions;

typedef struct {
    size_t index; /* in Macros.changes */
    MacroBinding binding;
} BindingChange;

typedef struct MacroHistory {
    VEC(BindingChange) changes;
    MacroList definitions; /* all that were met */
    MacroBinding for_judge;
    bool is_internal; /* only the sources can define it */
    bool is_selected; /* a computed include asks which of its definitions holds */
} MacroHistory;

typedef struct {
    Names *names;
    Dialect dialect;
    VEC(Name *) changes; /* the name that each change was to */
    MacroVersion now;
    Truth judge_reaches_here;
    size_t steps;              /* the work done so far; see MAX_STEPS */
    bool has_unbalanced_macro; /* a macro's body has brackets that do not match */
    bool has_need_macro;       /* __need_size_t or the like, which asks for part of a header */
} Macros;

/* Starts with the macros that the judge's flags define. */
void macros_start(Macros *macros, Names *names, PreprocessorFlags flags);
/* Takes #define and #undef lines that hold for the judge, but perhaps not for another compiler. */
void macros_predefine(Macros *macros, Str definitions);

/* Follows a #define or an #undef. Returns the name, or null if the directive has none. */
Name *macros_follow(Macros *macros, const SourceFile *source, Directive *directive);
/* #pragma pop_macro. After it, the name may mean anything that it ever meant. */
void macros_pop(Macros *macros, Name *name);
/* Records what the condition of a branch tells about a name, as #ifdef does. */
void macros_assume(Macros *macros, Name *name, bool is_defined);
/* Records that no compiler, flag or system header defines the name. */
void macros_make_internal(Macros *macros, Name *name);
/* Defines a name that only the bundler knows, to remember that something has happened. */
void macros_set_flag(Macros *macros, Name *flag);

/* Binds each name that has changed since `start` to all that it meant at any of `versions`. */
void macros_merge(Macros *macros, MacroVersion start, MacroVersions versions);

MacroBinding macros_lookup(const Name *name, MacroVersion version);
MacroBinding macros_lookup_for_judge(const Name *name);
Truth binding_is_defined(MacroBinding binding);
/* Whether the name is defined at this point of the walk, for any compiler. */
Truth macros_is_defined(const Macros *macros, const Name *name);

void macro_parse(Macros *macros, Macro *macro);
