#include "stress/counterexample.h"

#include "base/path.h"
#include "inspect/second_look.h"
#include "stress/recipe.h"
#include "stress/reduce.h"

static bool judge_again(CaseFiles *files, Str input, Outcome *outcome, Error *error) {
    *files = (CaseFiles){files->arena, files->programs, .test = files->test};
    return case_set_input(files, input, error) && case_validate(files, error) &&
           second_look_judge(&files->programs->solution, files, true, outcome, error);
}

static bool save_files(CaseFiles *files, Str input, Counterexample *kept, Error *error) {
    Arena *arena = files->arena;
    const ProblemPrograms *programs = files->programs;
    bool has_answer = files->answer.path;
    const char *stem = has_answer || programs->interactor ? "stress" : NO_ANSWER_STEM;
    Str answer;
    if ((has_answer && !text_file_read(arena, &files->answer, &answer, error)) ||
        !cases_save(arena, problem_testdata(arena, programs->problem), stem, input,
                    has_answer ? &answer : nullptr, &kept->saved, &kept->is_new, error))
        return false;
    kept->explanation.label = path_shown(arena, kept->saved.input);
    return true;
}

static bool save(CaseFiles *files, Str input, Counterexample *kept, Error *error) {
    const ProblemPrograms *programs = files->programs;
    const Case *test = files->test;
    if (input.size <= LARGE_INPUT_BYTES) return save_files(files, input, kept, error);
    if (recipe_can_make(test))
        return recipe_save(files->arena, programs, test, &kept->saved, &kept->is_new, error);
    if (generator_has_shapes(test->generator))
        kept->gen_options = str_format(files->arena, "--seed %u --size %u --shape %s", test->seed,
                                       test->size, shape_name(test->shape));
    /* Nothing else could make this input again. */
    return kept->gen_options || save_files(files, input, kept, error);
}

bool counterexample_keep(Arena *arena, ProblemPrograms *programs, const Case *found, Str input,
                         Verdict verdict, Counterexample *kept, Error *error) {
    CaseFiles files = {arena, programs, .test = found};
    Outcome outcome;
    Str smallest = reduce_failure(arena, programs, found, input, verdict);
    /* A recipe makes the input that was found, so a large one is shown as it was found. */
    if (smallest.size > LARGE_INPUT_BYTES) smallest = input;
    if (!judge_again(&files, smallest, &outcome, error) || outcome.verdict == VERDICT_AC) {
        smallest = input;
        if (!judge_again(&files, smallest, &outcome, error)) return false;
    }
    if (outcome.verdict == VERDICT_AC) {
        outcome.verdict = verdict;
        outcome.explanation = (Explanation){case_label(&files), input, input.size,
                                            .hint = "it fails on this input only some of the time"};
    } else if (!second_look_explain(&programs->solution, &files, &outcome, error)) {
        return false;
    }
    *kept = (Counterexample){outcome.verdict, outcome.explanation, .first_bytes = input.size};
    if (!str_equal(smallest, input))
        kept->explanation.label = str_format(arena, "%s, shrunk", case_label(&files));
    if (!save(&files, smallest, kept, error))
        kept->save_failure = str_copy(arena, str_from(error->message));
    return true;
}
