/* What each macro name may mean, at each moment of the source.

   The bundler cannot decide every conditional, so it walks all the branches that some compiler
   might take, and a name is bound to the set of meanings that it may have. Beside that it follows
   the judge's own path as far as the flags tell. The judge's view only decides what to complain
   about; no code is dropped on its word. */
#pragma once

#include "bundle/source.h"

typedef enum { NO, MAYBE, YES } Truth; /* in this order: `and` is the lesser, `or` the greater */

static inline Truth truth_and(Truth a, Truth b) { return a < b ? a : b; }
static inline Truth truth_not(Truth a) { return YES - a; }

typedef struct Macro {
    Name *name;
    const Source *source;
    const Token *after_name, *end;
    unsigned number; /* from 1 among those of its name; 0 if it comes from the flags */
    bool is_function;
    /* macro_parse fills these in. In the body a parameter is a WORD_PARAMETER. */
    bool is_parsed, is_variadic;
    size_t parameter_count;
    Words body;
    /* The shaker's notes. */
    bool is_blindly_used, was_in_argument, has_found_parts;
    struct Part *parts;

} Macro;

enum { WORD_PARAMETER = TOKEN_END + 1 }; /* a kind; `size` tells which parameter */

typedef struct {
    bool may_be_undefined;
    bool may_be_foreign; /* defined by the compiler or a system header */
    bool is_overfull;    /* there are more definitions than those below */
    uint32_t includes;   /* as in Moment, when it was bound */
    size_t count;
    Macro **definitions;
} Binding;

typedef struct {
    uint32_t changes;  /* to any binding, so far */
    uint32_t includes; /* of system headers, so far */
} Moment;

typedef struct {
    uint32_t changes;
    const Binding *binding; /* NULL: as at the start */
} Change;

typedef struct MacroHistory {
    VEC(Change) changes;
    const Binding *for_judge; /* NULL: as at the start */
    Macro *latest;
    unsigned definition_count;
    bool is_private;  /* the bundler's own, which nothing else can define */
    bool is_selected; /* a computed include asks which of its definitions holds */
    const Binding *merged;
    size_t merged_count, stamp;
} MacroHistory;

typedef struct {
    Name *name;
    const Binding *binding;
} NamedBinding;

typedef struct {
    Names *names;
    Dialect dialect;
    Moment now;
    Truth judge_is_here;
    size_t steps;            /* of work, against MAX_STEPS */
    bool has_unbalanced;     /* some macro opens a bracket that it does not close, or the reverse */
    bool asks_for_fragments; /* of system headers, with __need_size_t and its like */
    VEC(NamedBinding) undo, outcomes;
    size_t open_forks, stamp;
} Macros;

/* Reads -D, -U and -std. */
void macros_start(Macros *macros, Names *names, bool is_cxx, Strings compiler_flags);
/* #define lines that hold for the judge, and may or may not elsewhere. */
void macros_presume(Macros *macros, Str definitions);

Macro *macros_define(Macros *macros, Name *name, const Source *source, Directive *directive);
void macros_undefine(Macros *macros, Name *name);
/* Defines a name that only the bundler knows, to remember that something has happened. */
void macros_raise_flag(Macros *macros, Name *flag);
/* #pragma push_macro and pop_macro. */
void macros_push(Macros *macros, Name *name);
void macros_pop(Macros *macros, Name *name);
/* Takes a fact from the condition of the branch being entered. */
void macros_assume(Macros *macros, Name *name, bool is_defined);
/* Makes all of its meanings unknown to the judge's view. */
void macros_doubt_for_judge(Macros *macros, Name *name);

Binding macros_lookup(const Name *name, Moment moment);
Binding macros_lookup_for_judge(const Macros *macros, const Name *name);
Truth binding_is_defined(Binding binding);
/* When its binding last changed, as in Moment; 0 if never. */
uint32_t macros_last_change(const Name *name);
/* Whether nothing on the way to the present moment can have changed it. */
bool macros_is_untouched(const Name *name);

/* A conditional that cannot be decided: open it, end each branch that may be taken (a missing
   #else too), and close it. Each name is then bound to all that it meant at the end of any. */
typedef struct {
    size_t undo_count, outcome_count, branch_count;
} Fork;

Fork macros_open_fork(Macros *macros);
void macros_end_branch(Macros *macros, Fork *fork);
void macros_close_fork(Macros *macros, const Fork *fork);

void macro_parse(Names *names, Macro *macro);
