/* Inputs with many tests. A validator often allows far more tests than the judge's data has, so
   these stay well below its limit. */
#include "state.h"

/* A fault that few tests show needs many tests, and one run can hold them. Each test has its own
   seed, so a test that fails a check is drawn again and the others stay as they are. If that does
   not end soon, the input with few tests stands. */
void tests_add_small_ones(void) {
    enum { MOST_PASSES = 40 };
    bool has_count = shared->sites[0].role == ROLE_TEST_COUNT && !shared->sites[1].is_list;
    if (!has_count && !plan.sentinel.is_used && !shared->reads_to_end) return;
    plan.draws_tests_apart = true;
    for (int pass = 0; pass < MOST_PASSES && pass_has_budget(); pass++) {
        Outcome outcome = pass_run((EarlyEnd){0});
        if (outcome_is_legal(&outcome)) return;
        for (int test = 0; test < SMALL_TESTS; test++)
            plan.test_redraws[test] += outcome.failed_tests >> test & 1;
    }
    plan.draws_tests_apart = false;
    pass_run((EarlyEnd){0});
}

/* Where a test is one number from a short range, one input can hold each of them once, as the
   judge's data often does. The highest come first, and those that fail a check are left out. */
bool tests_list_every_value(void) {
    enum { MOST_VALUES = 10000, MOST_PASSES = 20 };
    static int64_t script[MAX_DRAWS]; /* the number of tests, and then their values */
    const Site *tests = &shared->sites[0], *value = tests + 1;
    if (shared->site_count != 2 || tests->role != ROLE_TEST_COUNT || value->is_text ||
        value->is_list || (uint64_t)value->high - (uint64_t)value->low > MOST_VALUES)
        return false;
    int64_t count = value->high - value->low + 1;
    for (int64_t i = 0; i < count; i++) script[1 + i] = value->high - i;
    plan.script = script;
    for (int pass = 0; pass < MOST_PASSES && count >= tests->low; pass++) {
        script[0] = count;
        Outcome outcome = pass_run((EarlyEnd){0});
        if (outcome_is_legal(&outcome)) return true;
        int64_t kept = 0;
        uint32_t blame = 0;
        for (int64_t draw = 1; draw <= count; draw++) {
            if (blame < shared->blamed_count && shared->blamed[blame] == draw)
                blame++;
            else
                script[++kept] = script[draw];
        }
        if (kept == count) break;
        count = kept;
    }
    return false;
}
