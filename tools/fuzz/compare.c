/* Cuts the input at a form feed into an output and an answer. The first byte picks the rules, and
   whether the texts cross the edge of a reader's window. */
#include "judge/compare.h"
#include "base/file.h"
#include "fuzz/fuzz.h"
#include "system/os.h"

#include <unistd.h>

static TextFile file_with(Str padding, Str text, bool verbatim) {
    int fd = os_memory_file(&(Error){});
    require(fd >= 0 && file_write_all(fd, padding) && file_write_all(fd, text));
    return text_file_from(fd, "text", verbatim);
}

static Verdict judge(Str padding, Str output, Str answer, CompareRules rules) {
    TextFile got = file_with(padding, output, true), wanted = file_with(padding, answer, false);
    Comparison comparison;
    bool compared = compare_output(&got, &wanted, &rules, &comparison, &(Error){});
    close(got.fd);
    close(wanted.fd);
    if (!compared) return VERDICT_ERROR;
    require(comparison.output_offset <= got.size && comparison.answer_offset <= wanted.size + 1);
    return comparison.verdict;
}

static bool same_words(Str a, Str b) {
    Str x, y;
    do {
        str_next_word(&a, &x);
        str_next_word(&b, &y);
    } while (x.size && str_equal(x, y));
    return !x.size && !y.size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char lines[READER_BYTES - 12];
    if (!size) return 0;
    if (!lines[0]) memset(lines, 'x', sizeof lines - 1), lines[sizeof lines - 1] = '\n';
    Str output, answer;
    str_cut((Str){(const char *)data + 1, size - 1}, "\f", &output, &answer);
    CompareRules rules = {data[0] % 3, data[0] & 4, data[0] & 8 ? 1e-6 : 0};
    Verdict verdict = judge(STR("x\ny\n"), output, answer, rules);
    if (data[0] >= 240)
        require(judge((Str){lines, sizeof lines}, output, answer, rules) == verdict);

    bool same = same_words(output, answer), is_strict = !rules.ignore_case && !rules.tolerance;
    if (is_strict && !same) require(verdict == VERDICT_WA);
    if (same && rules.spacing != SPACING_LINES) require(verdict != VERDICT_WA);
    judge(STR(""), output, answer, rules);
    return 0;
}
