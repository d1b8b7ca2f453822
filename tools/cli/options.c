#include "cli/cli.h"

#include "base/spelling.h"

#include <inttypes.h>
#include <stdio.h>

/* Also finds the value in `-j4` and `--seed=4`. */
static const Option *find_option(const Command *command, const char *argument, const char **value) {
    for (const Option *option = command->options; option && option->name; option++) {
        size_t size = strlen(option->name);
        if (strncmp(argument, option->name, size)) continue;
        const char *rest = argument + size;
        *value = *rest == '=' ? rest + 1 : *rest ? rest : nullptr;
        if (!*rest || *rest == '=' || size == 2) return option;
    }
    return nullptr;
}

static bool reject_unknown(const Command *command, const char *argument, Error *error) {
    Guess guess = {.typed = argument};
    guess_consider(&guess, "--help");
    for (const Option *option = command->options; option && option->name; option++)
        guess_consider(&guess, option->name);
    return FAIL(error, "%s has no option `%s`; did you mean `%s`?", command->name, argument,
                guess.nearest);
}

static bool store(Arena *arena, const Option *option, const char *value, Error *error) {
    if (option->kind == OPTION_SWITCH) {
        *(bool *)option->value = true;
        return !value || FAIL(error, "%s takes no value", option->name);
    }
    if (!value) return FAIL(error, "%s needs a value: %s", option->name, option->value_name);
    if (option->kind == OPTION_TEXT) *(const char **)option->value = value;
    if (option->kind == OPTION_LIST) VEC_PUSH(arena, *(Strings *)option->value, value);
    if (option->kind != OPTION_NUMBER) return true;
    Str rest = str_from(value);
    uint64_t *number = option->value;
    return (str_next_number(&rest, number) && !rest.size && *number >= option->least &&
            *number <= option->most) ||
           FAIL(error, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not `%s`",
                option->name, option->least, option->most, value);
}

bool options_parse(Arena *arena, const Command *command, char **arguments, Strings *operands,
                   bool *wants_help, Error *error) {
    for (bool only_operands = false; *arguments;) {
        const char *argument = *arguments++, *value;
        if (only_operands || argument[0] != '-' || !argument[1]) {
            VEC_PUSH(arena, *operands, argument);
        } else if (!strcmp(argument, "--")) {
            only_operands = true;
        } else if (!strcmp(argument, "--help") || !strcmp(argument, "-h")) {
            return *wants_help = true;
        } else {
            const Option *option = find_option(command, argument, &value);
            if (!option) return reject_unknown(command, argument, error);
            if (!value && option->kind != OPTION_SWITCH && *arguments) value = *arguments++;
            if (!store(arena, option, value, error)) return false;
        }
    }
    return operands->count <= command->most_operands ||
           FAIL(error, "too many arguments; usage: ojpack %s %s", command->name, command->operands);
}

void options_print_help(const Command *command) {
    printf("Usage: ojpack %s%s%s%s\n\n%s.\n", command->name, command->options ? " [OPTION...]" : "",
           *command->operands ? " " : "", command->operands, command->summary);
    if (command->details) printf("%s\n", command->details);
    if (command->options) putchar('\n');
    for (const Option *option = command->options; option && option->name; option++)
        printf("  %s %-*s %s\n", option->name, 16 - (int)strlen(option->name),
               option->value_name ? option->value_name : "", option->help);
}
