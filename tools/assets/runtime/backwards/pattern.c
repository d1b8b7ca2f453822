/* Draws text that matches a testlib pattern. A pattern is either alternatives joined by |, or a
   set of letters with a repeat count and then the rest. Brackets may only enclose the whole rest.
   A space counts only after a backslash. */
#include "state.h"

#include <stdlib.h>
#include <string.h>

typedef struct Pattern {
    struct Pattern *first_choice, *next_choice; /* for alternatives */
    int choice_count;
    char letters[128];
    int letter_count;
    int64_t least, most;
    struct Pattern *rest;
} Pattern;

typedef struct {
    const char *next;
    bool is_token; /* a token cannot hold a space, whatever its pattern allows */
    const char *letters;
} Parser;

static bool accept(Parser *parser, char wanted) {
    while (*parser->next == ' ') parser->next++;
    if (*parser->next != wanted) return false;
    parser->next += wanted != '\0';
    return true;
}

static unsigned char take_letter(Parser *parser) {
    if (accept(parser, '\0')) pass_abandon();
    if (parser->next[0] == '\\' && parser->next[1]) parser->next++;
    return (unsigned char)*parser->next++;
}

static void parse_set(Parser *parser, bool members[256]) {
    bool is_negated = accept(parser, '^');
    while (!accept(parser, ']')) {
        int first = take_letter(parser), last = first;
        if (parser->next[0] == '-' && parser->next[1] != ']') {
            parser->next++;
            last = take_letter(parser);
        }
        for (int letter = first; letter <= last; letter++) members[letter] = true;
    }
    /* A set such as [^] leaves the real alphabet unsaid. Lower case is the safest first guess. */
    const char *letters =
        is_negated && !*parser->letters ? "abcdefghijklmnopqrstuvwxyz" : parser->letters;
    for (int letter = 1; letter < 256; letter++)
        members[letter] = members[letter] != is_negated && (!*letters || strchr(letters, letter));
}

static int64_t parse_number(Parser *parser) {
    char *end;
    int64_t number = strtoll(parser->next, &end, 10);
    parser->next = end;
    return number;
}

static void parse_repeats(Parser *parser, Pattern *pattern) {
    pattern->least = pattern->most = 1;
    if (accept(parser, '{')) {
        pattern->least = pattern->most = parse_number(parser);
        if (accept(parser, ',')) pattern->most = parse_number(parser);
        if (!accept(parser, '}') || pattern->least > pattern->most) pass_abandon();
    } else if (accept(parser, '?')) {
        pattern->least = 0;
    } else if (accept(parser, '+')) {
        pattern->most = NO_LONGEST;
    } else if (accept(parser, '*')) {
        pattern->least = 0;
        pattern->most = NO_LONGEST;
    }
}

static Pattern *new_pattern(void) {
    Pattern *pattern = calloc(1, sizeof *pattern);
    if (!pattern) pass_abandon();
    return pattern;
}

static Pattern *parse_choices(Parser *parser);

static Pattern *parse_sequence(Parser *parser) {
    if (accept(parser, '\0') || *parser->next == '|' || *parser->next == ')') return NULL;
    Pattern *pattern;
    if (accept(parser, '(')) {
        pattern = parse_choices(parser);
        accept(parser, ')');
    } else {
        bool members[256] = {0};
        if (accept(parser, '['))
            parse_set(parser, members);
        else
            members[take_letter(parser)] = true;
        pattern = new_pattern();
        for (int letter = ' ' + parser->is_token; letter <= '~'; letter++)
            if (members[letter]) pattern->letters[pattern->letter_count++] = (char)letter;
        if (!pattern->letter_count) pass_abandon();
        parse_repeats(parser, pattern);
    }
    pattern->rest = parse_sequence(parser);
    return pattern;
}

static Pattern *parse_choices(Parser *parser) {
    Pattern *pattern = new_pattern(), **link = &pattern->first_choice;
    do {
        Pattern *choice = parse_sequence(parser);
        *link = choice ? choice : new_pattern();
        link = &(*link)->next_choice;
        pattern->choice_count++;
    } while (accept(parser, '|'));
    return pattern;
}

static void free_pattern(Pattern *pattern) {
    if (!pattern) return;
    free_pattern(pattern->first_choice);
    free_pattern(pattern->next_choice);
    free_pattern(pattern->rest);
    free(pattern);
}

static void draw_letters(Draw *draw, const Pattern *pattern, int64_t other_letters) {
    int64_t length = draw_length(draw, pattern->least, pattern->most, other_letters);
    char *text = pass_reserve((size_t)length);
    for (int64_t i = 0; i < length; i++) {
        text[i] = pattern->letters[draw_choice(draw, pattern->letter_count)];
        /* Few statements allow a space at either end, or two in a row, even where a pattern does.
         */
        bool is_odd_space = text[i] == ' ' && (!i || i == length - 1 || text[i - 1] == ' ');
        if (is_odd_space) text[i] = pattern->letters[pattern->letter_count - 1];
    }
}

static void draw_sequence(Draw *draw, const Pattern *pattern) {
    int64_t least_total = 0;
    for (const Pattern *part = pattern; part; part = part->rest) least_total += part->least;
    for (; pattern; pattern = pattern->rest) {
        const Pattern *choice = pattern->first_choice;
        if (choice) {
            for (int64_t skip = draw_choice(draw, pattern->choice_count);
                 skip && choice->next_choice; skip--)
                choice = choice->next_choice;
            draw_sequence(draw, choice);
        } else {
            draw_letters(draw, pattern, least_total - pattern->least);
        }
    }
}

void pattern_draw(Draw *draw, const char *pattern, bool is_token) {
    static char *sources[MAX_SITES];
    static Pattern *parsed[MAX_SITES];
    int site = draw->site;
    if (!sources[site] || strcmp(sources[site], pattern)) {
        free(sources[site]);
        free_pattern(parsed[site]);
        sources[site] = strdup(pattern);
        parsed[site] = parse_choices(&(Parser){pattern, is_token, plan.rules[site].letters});
    }
    draw_sequence(draw, parsed[site]);
}
