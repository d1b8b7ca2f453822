/* What the commands share: how each describes itself and its options. */
#pragma once

#include "base/vec.h"
#include "cli/messages.h"

typedef enum {
    OPTION_SWITCH, /* bool */
    OPTION_TEXT,   /* const char * */
    OPTION_LIST,   /* Strings: may be repeated */
    OPTION_NUMBER, /* uint64_t, from `least` to `most` */
} OptionKind;

typedef struct {
    const char *name;       /* "--json" or "-j" */
    const char *value_name; /* "FILE", or null for a switch */
    const char *help;
    OptionKind kind;
    void *value; /* where it goes */
    uint64_t least, most;
} Option;

typedef struct {
    const char *name;
    const char *operands;  /* "[PROBLEM...]" */
    const char *summary;   /* one line */
    const char *details;   /* for --help; may be null */
    const Option *options; /* ends in one without a name; may be null */
    size_t most_operands;
    Status (*run)(Arena *arena, Strings operands);
} Command;

extern const Command CHECK_COMMAND, BUNDLE_COMMAND, COPY_COMMAND, RUN_COMMAND, DEBUG_COMMAND,
    STRESS_COMMAND, WATCH_COMMAND, LIST_COMMAND, INIT_COMMAND, NEW_COMMAND, ADD_COMMAND,
    IMPORT_COMMAND, HEADERS_COMMAND, LISTEN_COMMAND, BANK_COMMAND, GEN_COMMAND;

/* Stores the options and collects the rest. `arguments` ends in null. */
bool options_parse(Arena *arena, const Command *command, char **arguments, Strings *operands,
                   bool *wants_help, Error *error);
void options_print_help(const Command *command);
