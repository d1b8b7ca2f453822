/* What each macro name may mean, at each point of the source.

   The bundler cannot decide every conditional, so it walks all the branches that some compiler
   might take. A name is therefore bound to a set of possible definitions. The bundler also follows
   the judge's own path, as far as the judge's flags tell. That view only decides which errors to
   report; it never causes code to be dropped. */
#pragma once

#include "bundle/flags.h"
#include "bundle/source.h"

typedef enum { NO, MAYBE, YES } Truth; /* in this order: `and` is the lesser, `or` the greater */

static inline Truth truth_and(Truth a, Truth b) { return a < b ? a : b; }
static inline Truth truth_not(Truth a) { return YES - a; }

typedef struct Macro {
    Name *name;
    const SourceFile *source;
    const Token *after_name, *end;
    unsigned number; /* from 1 among those of its name; 0 if it comes from the flags */
    bool is_function;
    /* macro_parse fills these in. In the body a parameter is a LEXEME_PARAMETER. */
    bool is_parsed, is_variadic;
    size_t parameter_count;
    Lexemes body;
    /* Notes for shake.c and part.c. */
    bool is_used_unexpanded, was_in_argument, has_found_parts;
    struct MacroPart *parts;
} Macro;

/* A kind of lexeme in a macro's body. Its `size` is the parameter's index. */
enum { LEXEME_PARAMETER = TOKEN_END + 1 };

/* The set of meanings that a name may have. */
typedef struct {
    bool may_be_undefined;
    bool may_be_external; /* defined by the compiler or a system header */
    bool is_truncated;    /* there are more definitions than those below */
    uint32_t includes;    /* MacroVersion.includes at the time of binding */
    size_t count;
    Macro **definitions;
} MacroBinding;

/* A point of the source, as far as macros are concerned. */
typedef struct {
    uint32_t changes;  /* how many times any binding has changed so far */
    uint32_t includes; /* how many system headers have been included so far */
} MacroVersion;

typedef struct {
    uint32_t changes;
    const MacroBinding *binding; /* NULL if the source has not touched the name */
} BindingChange;

typedef struct MacroHistory {
    VEC(BindingChange) changes;
    const MacroBinding *for_judge; /* NULL if the source has not touched the name */
    Macro *latest;
    unsigned definition_count;
    bool is_internal;           /* no system header can define it */
    bool is_selected;           /* a computed include asks which of its definitions holds */
    const MacroBinding *merged; /* of the branches so far, while an #endif is handled */
    size_t merged_count;
    size_t stamp; /* equal to Macros.stamp if the current loop has seen this name */
} MacroHistory;

typedef struct {
    Name *name;
    const MacroBinding *binding;
} NamedBinding;

typedef struct {
    Names *names;
    Dialect dialect;
    MacroVersion now;
    Truth judge_reaches_here;
    size_t steps;              /* the work done so far; see MAX_STEPS */
    bool has_unbalanced_macro; /* a macro's body has brackets that do not match */
    bool has_need_macro;       /* __need_size_t or the like, which asks for part of a header */
    VEC(NamedBinding) undo, branch_results;
    size_t open_conditionals, stamp;
} Macros;

/* Starts with the macros that the judge's flags define. */
void macros_start(Macros *macros, Names *names, PreprocessorFlags flags);
/* Takes #define and #undef lines that hold for the judge, but perhaps not for another compiler. */
void macros_predefine(Macros *macros, Str definitions);

Macro *macros_define(Macros *macros, Name *name, const SourceFile *source, Directive *directive);
void macros_undefine(Macros *macros, Name *name);
/* Defines a name that only the bundler knows, to remember that something has happened. */
void macros_set_flag(Macros *macros, Name *flag);
/* #pragma push_macro and pop_macro. */
void macros_push(Macros *macros, Name *name);
void macros_pop(Macros *macros, Name *name);
/* Records what the condition of a branch tells about a name, as #ifdef does. */
void macros_assume(Macros *macros, Name *name, bool is_defined);
/* After this, the judge's view of the name is the same as any compiler's. */
void macros_forget_for_judge(Macros *macros, Name *name);

MacroBinding macros_lookup(const Name *name, MacroVersion version);
MacroBinding macros_lookup_for_judge(const Macros *macros, const Name *name);
Truth binding_is_defined(MacroBinding binding);
/* MacroVersion.changes at the name's latest change; 0 if it never changed. */
uint32_t macros_last_change(const Name *name);
/* Whether no directive on the way to this point has changed the name. */
bool macros_is_untouched(const Name *name);

/* For a conditional that cannot be decided. Begin it, end each branch that may be taken (a missing
   #else too), and end it. Each name is then bound to all that it meant at the end of any branch. */
typedef struct {
    size_t undo_count, result_count, branch_count;
} MacroCheckpoint;

MacroCheckpoint macros_begin_conditional(Macros *macros);
void macros_end_branch(Macros *macros, MacroCheckpoint *checkpoint);
void macros_end_conditional(Macros *macros, const MacroCheckpoint *checkpoint);

void macro_parse(Names *names, Macro *macro);
