/* Learns what each site is for, from passes in which every number is small. A site is a count if
   raising its value makes the validator read more, or widens the range of later reads. */
#include "state.h"

#include <string.h>

enum { USUAL_VALUE = 5, STEP = 2 };

static int raised_site;
static int64_t raised_by;

int64_t survey_value(int site, int64_t low, int64_t high) {
    if (shared->sites[site].role == ROLE_TEST_COUNT) return clamp(1, low, high);
    /* The value leaves room for two steps up, and avoids 0, which may end the input. */
    int64_t usual =
        clamp(high < USUAL_VALUE + 2 * STEP ? high - 2 * STEP : USUAL_VALUE, 1, USUAL_VALUE);
    return clamp(clamp(usual, low, high) + (site == raised_site ? raised_by : 0), low, high);
}

static Outcome survey_with(int site, int64_t distance) {
    raised_site = site;
    raised_by = distance;
    return pass_run((EarlyEnd){0});
}

/* An input that never ends is waiting for a last line such as `0 0`. */
static bool find_sentinel(void) {
    static const Sentinel SENTINELS[] = {
        {true, 0, "0"},   {true, -1, "-1"}, {true, 0, "#"}, {true, 0, "."},
        {true, 0, "END"}, {true, 0, "end"}, {true, 0, "*"}, {true, 0, "0 0"},
    };
    for (size_t i = 0; i < sizeof SENTINELS / sizeof *SENTINELS; i++) {
        plan.sentinel = SENTINELS[i];
        if (!survey_with(0, 0).ran_away) return true;
    }
    return false;
}

static bool grows(uint64_t first, uint64_t second, uint64_t third) {
    return first < second && second < third;
}

/* Returns whether the site's value decides how much is read. */
static bool classify(int index, const Outcome *base) {
    Site *site = &shared->sites[index];
    if (site->is_text || site->low < -1) return false;
    Outcome more = survey_with(index, STEP);
    if (more.bytes == base->bytes && more.range_sum == base->range_sum) return false;
    Outcome most = survey_with(index, 2 * STEP);
    /* A text may be as long as the count. One more digit must not look like that. */
    bool reads_more = grows(base->draws, more.draws, most.draws) ||
                      grows(base->bytes, more.bytes - 1, most.bytes - 2);
    if (reads_more || (!site->is_list && grows(base->range_sum, more.range_sum, most.range_sum)))
        site->role = ROLE_COUNT;
    return reads_more;
}

static bool is_test_count(bool repeats_a_count) {
    const Site *first = &shared->sites[0];
    const char *line_end = memchr(shared->text, '\n', shared->outcome.bytes);
    if (first->is_list || !line_end || memchr(shared->text, ' ', (size_t)(line_end - shared->text)))
        return false;
    return first->has_test_count_name || (shared->names_test_cases && repeats_a_count);
}

/* Two lists side by side, with one range that a count sets, are taken for the ends of edges. */
static void find_edges(void) {
    for (int index = 1; index + 1 < shared->site_count; index++) {
        const Site *from = &shared->sites[index], *to = from + 1;
        if (!from->is_list || from->is_text || from->role != ROLE_VALUE || to->role != ROLE_VALUE ||
            from->low != to->low || from->high != to->high || from->low < 0)
            continue;
        for (const Site *count = shared->sites; count < from; count++)
            if (count->role == ROLE_COUNT && count->latest == from->high - from->low + 1) {
                plan.rules[index].strategy = plan.rules[index + 1].strategy = ORDERED_EDGE;
                return;
            }
    }
}

/* Lowers the first count to the fewest vertices that have room for the second count's edges. */
static bool make_dense(void) {
    int first = shared->sites[0].role == ROLE_TEST_COUNT;
    const Site *vertices = &shared->sites[first], *edges = vertices + 1;
    if (vertices->role != ROLE_COUNT || edges->role != ROLE_COUNT || edges->high <= vertices->high)
        return false;
    int64_t fewest = 2;
    while (fewest < vertices->high && fewest * (fewest - 1) / 2 < clamp(edges->high, 0, MAX_DRAWS))
        fewest++;
    plan.rules[first] = (Rule){.has_cap = true, .cap = fewest};
    return true;
}

bool survey_sites(void) {
    plan.is_survey = true;
    if (survey_with(0, 0).ran_away) {
        if (!find_sentinel()) plan.sentinel.is_used = false;
        for (int index = 0; index < shared->site_count; index++)
            shared->sites[index].is_list = false;
    }
    Outcome base = survey_with(0, 0);
    bool first_is_count = shared->site_count && classify(0, &base), has_later_count = false;
    bool may_be_test_count = first_is_count && is_test_count(true);
    /* With one test, a site that is read once for each test no longer looks like a list. */
    if (may_be_test_count) {
        for (int index = 1; index < shared->site_count; index++)
            has_later_count |= classify(index, &base);
        if (is_test_count(has_later_count)) shared->sites[0].role = ROLE_TEST_COUNT;
    }
    if (shared->sites[0].role == ROLE_TEST_COUNT) {
        for (int index = 1; index < shared->site_count; index++)
            shared->sites[index].is_list = false;
        base = survey_with(0, 0);
    }
    for (int index = 1; index < shared->site_count; index++)
        if (shared->sites[index].role == ROLE_VALUE) classify(index, &base);
    survey_with(0, 0);
    if (plan.shape == SHAPE_PATH || plan.shape == SHAPE_STAR) find_edges();
    if (plan.shape == SHAPE_DENSE && !make_dense()) return false;
    plan.is_survey = false;
    return pass_has_budget();
}
