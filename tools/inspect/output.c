#include "inspect/output.h"

#include "base/encoding.h"
#include "judge/worker_files.h"

#include <math.h>
#include <stdlib.h>

bool output_show_endless(Program *, CaseFiles *, Outcome *outcome, Error *) {
    Explanation *failure = &outcome->explanation;
    if (outcome->verdict == VERDICT_OLE || failure->printed.size > failure->answer.size)
        failure->output = failure->printed;
    return true;
}

static Cause blame_encoding(Arena *arena, const Bundle *bundle, Str wrong_line) {
    /* The line to name is one that holds the first word that was printed in the wrong encoding. */
    while (is_ascii(wrong_line.data[0])) wrong_line = str_drop(wrong_line, 1);
    size_t size = 0, number = 0;
    while (size < wrong_line.size && !is_ascii(wrong_line.data[size])) size++;
    const char *word = str_copy(arena, str_take(wrong_line, size));
    for (Str rest = bundle->text, line, before, after; number++, str_next_line(&rest, &line);) {
        if (text_is_utf8(line) || !str_cut(line, word, &before, &after)) continue;
        if (!str_contains(before, "\"")) continue;
        Cause cause = cause_make(arena, CAUSE_NOT_UTF8);
        cause.place = diagnostics_place(arena, bundle, number);
        return cause;
    }
    return (Cause){};
}

static bool has_nul(Str text) { return text.size && memchr(text.data, '\0', text.size); }

bool output_blame_bytes(Program *solution, CaseFiles *files, Outcome *outcome, Error *) {
    Arena *arena = files->arena;
    Explanation *failure = &outcome->explanation;
    if (has_nul(failure->answer)) return true;
    size_t number = 0;
    for (Str rest = failure->printed, line; !failure->cause.kind && str_next_line(&rest, &line);) {
        number++;
        if (has_nul(line))
            failure->cause =
                cause_make(arena, CAUSE_NUL_IN_OUTPUT, str_format(arena, "%zu", number));
        else if (!text_is_utf8(line) && !text_is_utf8(solution->bundle.text))
            failure->cause = blame_encoding(arena, &solution->bundle, line);
    }
    return true;
}

/* The first two words that differ, if both are numbers. */
typedef struct {
    const char *printed, *right;
    long double printed_value, right_value;
} NumberPair;

static bool find_numbers(Arena *arena, const Difference *difference, NumberPair *pair) {
    Str output = difference->actual, answer = difference->expected, printed, right;
    do {
        if (!str_next_word(&output, &printed) || !str_next_word(&answer, &right)) return false;
    } while (str_equal(printed, right));
    char *printed_end, *right_end;
    pair->printed = str_copy(arena, printed);
    pair->right = str_copy(arena, right);
    pair->printed_value = strtold(pair->printed, &printed_end);
    pair->right_value = strtold(pair->right, &right_end);
    /* A point with no digit after it ends a sentence. */
    if (str_ends_with(printed, ".") || str_ends_with(right, ".")) return false;
    return !*printed_end && !*right_end && isfinite(pair->printed_value) &&
           isfinite(pair->right_value);
}

static bool is_whole(const char *number) { return !number[strspn(number, "-0123456789")]; }

bool output_suggest_tolerance(Program *solution, CaseFiles *files, Outcome *outcome, Error *error) {
    static const char *const tolerances[] = {"1e-9", "1e-6", "1e-4"};
    CompareRules rules = files->programs->problem->settings.compare;
    NumberPair pair;
    if (rules.tolerance || !find_numbers(files->arena, &outcome->explanation.difference, &pair))
        return true;
    /* A whole answer that is printed as 1.04858e+06 needs no tolerance, but another type. */
    if (is_whole(pair.right) && pair.printed_value != pair.right_value) return true;
    if (fabsl(pair.printed_value - pair.right_value) > 1e-4L * fmaxl(1, fabsl(pair.right_value)))
        return true;

    /* The whole output must pass, and other runs have taken its place by now. */
    Trial trial = trial_as_judge(files, solution);
    const WorkerFiles *worker = worker_files(error);
    Outcome again;
    if (!worker || !trial_run(&trial, files, &again, error)) return false;
    for (size_t i = 0; i < COUNT_OF(tolerances); i++) {
        TextFile output = text_file_from(worker->output, "the solution's output", true);
        Comparison comparison;
        rules.tolerance = strtod(tolerances[i], nullptr);
        if (!compare_output(&output, &files->answer, &rules, &comparison, error)) return false;
        if (comparison.verdict != VERDICT_AC) continue;
        outcome->explanation.cause = cause_make(files->arena, CAUSE_NEEDS_TOLERANCE, tolerances[i]);
        break;
    }
    return true;
}

bool output_blame_number(Program *, CaseFiles *files, Outcome *outcome, Error *) {
    NumberPair pair;
    if (!find_numbers(files->arena, &outcome->explanation.difference, &pair) ||
        !is_whole(pair.right) || fabsl(pair.right_value) >= 0x1p63L ||
        pair.printed_value == pair.right_value)
        return true;
    long long right = (long long)pair.right_value;
    /* 0 and -1 are printed for many other reasons. */
    bool is_cut = pair.printed_value == (int32_t)right && fabsl(pair.printed_value) > 1;
    bool is_rounded = pair.printed_value == (double)right;
    /* cout prints a large double with six digits, as in 1.04858e+06. */
    bool is_abridged =
        strstr(pair.printed, "e+") && fabsl(pair.printed_value - right) < 1e-5L * llabs(right);
    if (is_cut || is_rounded || is_abridged)
        outcome->explanation.cause =
            cause_make(files->arena, is_cut ? CAUSE_OUTPUT_WRAPPED : CAUSE_OUTPUT_ROUNDED,
                       pair.printed, pair.right);
    return true;
}
