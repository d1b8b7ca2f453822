#include "base/path.h"
#include "cli/judging.h"
#include "judge/compare.h"

#include <unistd.h>

static const char *input_path, *answer_path;

/* Reads to the end of standard input, which on a terminal may come more than once. There, Ctrl-D in
   the middle of a line only hands over that line, without a newline. We take it as the end too. */
static bool read_typed(Arena *arena, const char *prompt, Str *text, Error *error) {
    enum { PIECE = 64 << 10, TERMINAL_LINE = 4095 };
    Buffer typed = {.arena = arena};
    bool from_terminal = isatty(STDIN_FILENO);
    if (from_terminal) cli_say("%s", prompt);
    for (ssize_t got; (got = read(STDIN_FILENO, buffer_reserve(&typed, PIECE), PIECE));) {
        if (got < 0) return FAIL_ERRNO(error, "standard input");
        if (from_terminal && got >= TERMINAL_LINE)
            return FAIL(error,
                        "the terminal cuts lines at %d bytes; use --input and --answer with files",
                        TERMINAL_LINE);
        if ((typed.size += got) > TEXT_FILE_MAX_BYTES / 4)
            return FAIL(error,
                        "standard input is over 256 MB; copy the file into testdata/ instead");
        if (from_terminal && typed.data[typed.size - 1] != '\n') {
            cli_say("%s", " "); /* ends the line on the screen */
            break;
        }
    }
    *text = text_as_judged(arena, buffer_str(&typed));
    return true;
}

static bool read_part(Arena *arena, const char *path, const char *prompt, Str *text, Error *error) {
    TextFile file;
    if (!path || !strcmp(path, "-")) return read_typed(arena, prompt, text, error);
    if (!text_file_open(&file, path, error)) return false;
    bool ok = text_file_read(arena, &file, text, error);
    text_file_close(&file);
    return ok;
}

static bool get_answer(Arena *arena, CaseFiles *files, Str *answer, Error *error) {
    bool has_reference = programs_next_reference(files->programs, nullptr);
    const char *prompt = has_reference
                             ? "Paste the answer and press Ctrl-D; Ctrl-D alone asks the reference."
                             : "Paste the answer, then press Ctrl-D.";
    *answer = STR("");
    if ((answer_path || isatty(STDIN_FILENO)) &&
        !read_part(arena, answer_path, prompt, answer, error))
        return false;
    /* Many people press Ctrl-D twice after a line with no newline, as other programs need. */
    if (!answer_path && !answer->size && !has_reference && isatty(STDIN_FILENO) &&
        !read_typed(arena, prompt, answer, error))
        return false;
    if (answer_path || str_trim(*answer).size) return true;
    if (!has_reference)
        return FAIL(error, "no answer was given and there is no reference to ask; "
                           "paste one, or use --answer FILE");
    TextFile *given;
    return case_answer(files, &given, error) &&
           (given ? text_file_read(arena, given, answer, error)
                  : FAIL(error, "the reference gave no answer in time; use --answer FILE"));
}

static bool confirm_same_answer(Arena *arena, const Problem *problem, CaseFiles *files,
                                const TestCase *earlier, Str answer, Error *error) {
    TextFile stored;
    Comparison comparison;
    if (!earlier->answer) return true;
    if (!case_set_input(files, answer, error) || !text_file_open(&stored, earlier->answer, error))
        return false;
    bool ok =
        compare_output(&files->input, &stored, &problem->settings.compare, &comparison, error);
    text_file_close(&stored);
    return ok && (comparison.verdict == VERDICT_AC ||
                  FAIL(error, "this input is there already, with another answer in %s",
                       path_shown(arena, earlier->answer)));
}

static bool add_case(Arena *arena, const Problem *problem, ProblemPrograms *programs,
                     Error *error) {
    CaseFiles files = {
        arena, programs,
        .test = &(Case){.input = input_path ? input_path : "your input", .is_own = true}};
    bool interactive = problem->sources[INTERACTOR], added;
    Str input, answer = {};
    TestCase saved;
    if (!read_part(arena, input_path, "Paste the input, then press Ctrl-D.", &input, error))
        return false;
    if (!input.size && !input_path && !answer_path && !isatty(STDIN_FILENO))
        return FAIL(error, "standard input is empty; pipe the input in, or use --input FILE");
    if (!case_set_input(&files, input, error) || !case_validate(&files, error) ||
        (!interactive && !get_answer(arena, &files, &answer, error)) ||
        !cases_save(arena, problem_testdata(arena, problem), "case", input,
                    interactive ? nullptr : &answer, &saved, &added, error) ||
        (!added && !confirm_same_answer(arena, problem, &files, &saved, answer, error)))
        return false;
    cli_say(added ? "made %s" : "%s is this case already", path_shown(arena, saved.input));
    if (added && saved.answer) cli_say("made %s", path_shown(arena, saved.answer));
    return true;
}

static Status run(Arena *arena, Strings operands) {
    Location location;
    Problem problem;
    ProblemPrograms programs = {};
    Error error;
    bool ok = locate_problem(arena, judging_selection(operands), &location, &error) &&
              judging_start(&error) &&
              problem_load(arena, &location, &judging.check.problem, &problem, &error) &&
              programs_prepare(arena, &programs, &problem, 1U << REFERENCE | 1U << VALIDATOR, false,
                               &error) &&
              add_case(arena, &problem, &programs, &error);
    programs_free(&programs);
    return ok ? STATUS_PASSED : cli_fail(&error);
}

const Command ADD_COMMAND = {
    .name = "add",
    .operands = "[PROBLEM]",
    .summary = "Add a test case from a pasted input and answer",
    .details = "Without an answer it asks the reference. Piped text is the input.",
    .options =
        (const Option[]){
            {"--input", "FILE", "take the input from there", OPTION_TEXT, .value = &input_path},
            {"--answer", "FILE", "take the answer from there", OPTION_TEXT, .value = &answer_path},
            PROBLEM_ID_OPTION,
            INCLUDE_OPTION,
            {},
        },
    .most_operands = 1,
    .run = run,
};
