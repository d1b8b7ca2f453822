#include "cli/judging.h"

static const char *shard;

/* Keeps every N-th solution, so that the sizes of the shards differ by at most one. */
static bool keep_shard(Locations *problems, Error *error) {
    Str index_text, count_text;
    uint64_t index, count;
    str_cut(str_from(shard), "/", &index_text, &count_text);
    if (!str_next_number(&index_text, &index) || !str_next_number(&count_text, &count) ||
        index_text.size || count_text.size || index < 1 || index > count)
        return FAIL(error, "--shard takes I/N with I from 1 to N, such as 2/4, not `%s`", shard);
    size_t total = problems->count;
    problems->count = 0;
    for (size_t i = 0; i < total; i++)
        if (i % count == index - 1) problems->at[problems->count++] = problems->at[i];
    return problems->count ||
           FAIL(error, "shard %s has nothing to judge: there are only %zu solutions", shard, total);
}

static Status run(Arena *arena, Strings operands) {
    Locations problems;
    Error error;
    if (!locate_solutions(arena, judging_selection(operands), &problems, &error) ||
        (shard && !keep_shard(&problems, &error)))
        return cli_fail(&error);
    return judging_check(arena, problems, nullptr);
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "[PROBLEM...]",
    .summary = "Judge a solution; if it passes, write the file to paste in dist/",
    .details = "If it does not pass, its older file in dist/ is removed.",
    .options =
        (const Option[]){
            CHECK_OPTIONS,
            {"--json", nullptr, "print the results as JSON", OPTION_SWITCH, .value = &judging.json},
            {"--junit", "FILE", "also write them as JUnit XML", OPTION_TEXT,
             .value = &judging.junit},
            {"--shard", "I/N", "take only the I-th of N equal parts of the solutions", OPTION_TEXT,
             .value = &shard},
            {"--allow-unjudged", nullptr, "a file with no cases need only compile", OPTION_SWITCH,
             .value = &judging.check.accept_unjudged},
            {},
        },
    .most_operands = SIZE_MAX,
    .run = run,
};
