#include "stress/counterexample.h"

#include "base/path.h"
#include "inspect/second_look.h"
#include "stress/reduce.h"

static bool replay(CaseFiles *files, Str input, Outcome *outcome, Error *error) {
    *files = (CaseFiles){files->arena, files->programs, .test = files->test};
    return case_set_input(files, input, error) && case_validate(files, error) &&
           second_look_judge(&files->programs->solution, files, true, outcome, error);
}

static bool save(CaseFiles *files, Str input, Counterexample *kept, Error *error) {
    Arena *arena = files->arena;
    const ProblemPrograms *programs = files->programs;
    Str answer;
    if (!programs->interactor && !files->answer.path) return true;
    if (!programs->interactor && !text_file_read(arena, &files->answer, &answer, error))
        return false;
    if (cases_save(arena, problem_testdata(arena, programs->problem), "stress", input,
                   programs->interactor ? NULL : &answer, &kept->saved, &kept->is_new, error))
        kept->explanation.label = path_shown(arena, kept->saved.input);
    else
        kept->save_failure = str_copy(arena, str_from(error->message));
    return true;
}

bool counterexample_keep(Arena *arena, ProblemPrograms *programs, const Case *found, Str input,
                         Verdict verdict, Counterexample *kept, Error *error) {
    CaseFiles files = {arena, programs, .test = found};
    Outcome outcome;
    Str smallest = reduce_failure(arena, programs, found, input);
    if (!replay(&files, smallest, &outcome, error) || outcome.verdict == VERDICT_AC) {
        smallest = input;
        if (!replay(&files, smallest, &outcome, error)) return false;
    }
    if (outcome.verdict == VERDICT_AC) {
        outcome.verdict = verdict;
        outcome.explanation = (Explanation){case_label(&files), input, input.size,
                                            .hint = "it fails on this input only some of the time"};
    } else if (!second_look_explain(&programs->solution, &files, &outcome, error)) {
        return false;
    }
    *kept = (Counterexample){outcome.verdict, outcome.explanation, .first_bytes = input.size};
    return save(&files, smallest, kept, error);
}
