#include "report/overview.h"

#include "base/path.h"
#include "report/details.h"
#include "report/display.h"
#include "report/table.h"

enum {
    MANY_SOLUTIONS = 30,
    MANY_PASSES = 100,
    MOST_EXPLAINED = 10,
    MOST_EXAMPLES = 3,
    EXAMPLE_COLUMNS = 40
};

typedef VEC(const ProblemResult *) Results;

/* The solutions that could not be judged for one reason. */
typedef struct {
    const char *reason;
    Results results;
} ReasonGroup;

typedef struct {
    Results all;
    size_t passed, failed, unjudged;
    VEC(ReasonGroup) groups;
    bool is_brief;
} Overview;

static ReasonGroup *group_for(Arena *arena, Overview *overview, const ProblemResult *result) {
    const char *reason = result->unjudged_reason ? result->unjudged_reason : "other errors";
    VEC_EACH (group, overview->groups)
        if (!strcmp(group->reason, reason)) return group;
    VEC_PUSH(arena, overview->groups, (ReasonGroup){.reason = reason});
    return &overview->groups.at[overview->groups.count - 1];
}

static void count_result(Arena *arena, Overview *overview, const ProblemResult *result) {
    VEC_PUSH(arena, overview->all, result);
    if (result->verdict == VERDICT_AC) {
        overview->passed++;
    } else if (result->verdict == VERDICT_ERROR) {
        ReasonGroup *group = group_for(arena, overview, result);
        VEC_PUSH(arena, group->results, result);
        overview->unjudged++;
    } else {
        overview->failed++;
    }
}

static bool has_row(const Overview *overview, const ProblemResult *result) {
    if (!overview->is_brief) return true;
    return result->verdict == VERDICT_AC ? overview->passed <= MANY_PASSES
                                         : !result->unjudged_reason;
}

static bool shares_id(Results all, const ProblemResult *result) {
    VEC_EACH (other, all)
        if (*other != result && !strcmp((*other)->id, result->id)) return true;
    return false;
}

static void add_rows(Buffer *out, const Style *style, const Overview *overview, bool verbose) {
    Layout layout = {};
    VEC_EACH (result, overview->all)
        if (has_row(overview, *result)) table_fit_result(out->arena, &layout, style, *result);
    VEC_EACH (result, overview->all) {
        if (!has_row(overview, *result)) continue;
        table_add_row(out, style, &layout, *result, shares_id(overview->all, *result));
        if (verbose) table_add_cases(out, style, *result);
    }
}

/* Solutions that share a reason also share the advice, so only the first of them is explained. */
static bool repeats_a_reason(const Overview *overview, const ProblemResult *result) {
    VEC_EACH (group, overview->groups)
        if (group->results.at[0] == result) return false;
    return true;
}

static void add_details(Buffer *out, const Style *style, const Overview *overview, bool verbose) {
    size_t failures = 0;
    VEC_EACH (entry, overview->all) {
        const ProblemResult *result = *entry;
        bool is_failure = result->verdict != VERDICT_AC && !result->unjudged_reason;
        failures += is_failure;
        bool is_shown = result->unjudged_reason
                            ? verbose || !repeats_a_reason(overview, result)
                            : !overview->is_brief || (is_failure && failures <= MOST_EXPLAINED);
        if (is_shown) details_add(out, style, result);
    }
    if (overview->is_brief && failures > MOST_EXPLAINED)
        buffer_format(out,
                      "\nOnly the first %d failures are explained. Check one file to see its "
                      "cause, or add -v.\n",
                      MOST_EXPLAINED);
}

static void add_group(Buffer *out, const ReasonGroup *group) {
    buffer_format(out, "%6zu  %s: ", group->results.count, group->reason);
    for (size_t i = 0; i < size_min(group->results.count, MOST_EXAMPLES); i++) {
        const ProblemResult *result = group->results.at[i];
        Str path = str_from(path_shown(out->arena, result->source));
        if (i) buffer_add(out, STR(", "));
        display_add(out, display_columns(path) > EXAMPLE_COLUMNS ? str_from(result->id) : path,
                    EXAMPLE_COLUMNS);
    }
    buffer_format(out, "%s\n", group->results.count > MOST_EXAMPLES ? ", ..." : "");
}

static void add_totals(Buffer *out, const Style *style, const Overview *overview) {
    buffer_add_char(out, '\n');
    style_colour(out, style, overview->passed == overview->all.count ? COLOUR_GREEN : COLOUR_RED);
    buffer_format(out, "%zu passed, %zu failed", overview->passed, overview->failed);
    if (overview->unjudged) buffer_format(out, ", %zu could not be judged", overview->unjudged);
    style_colour(out, style, COLOUR_PLAIN);
    buffer_add_char(out, '\n');
    if (overview->all.count > 1)
        VEC_EACH (group, overview->groups) add_group(out, group);
}

void overview_add(Buffer *out, const Style *style, const ProblemResult *results, size_t count,
                  bool verbose) {
    Overview overview = {.is_brief = !verbose && count > MANY_SOLUTIONS};
    for (size_t i = 0; i < count; i++) count_result(out->arena, &overview, &results[i]);
    add_rows(out, style, &overview, verbose);
    add_details(out, style, &overview, verbose);
    add_totals(out, style, &overview);
}
