/* Changes to the plan that may mend the first check that fails. The suspects are the sites that
   were read last before that failure. Each change is tried in a pass of its own. */
#include "state.h"

#include <stdio.h>
#include <string.h>

enum { MAX_SUSPECTS = 8, MAX_SINGLE_VALUES = 10, LONGEST_FIXED_TEXT = 20, MANY_FAILURES = 1000 };

typedef struct {
    int sites[MAX_SUSPECTS], count;
} Suspects;

/* The best of the changes that have been tried against one failing check. */
typedef struct {
    Outcome *current;
    int check, best_cost;
    bool found, is_mended;
    Plan start, best;
} Contest;

static Suspects find_suspects(const Outcome *outcome) {
    Suspects suspects = {0};
    for (uint64_t before = UINT64_MAX; suspects.count < MAX_SUSPECTS;) {
        int latest = 0;
        uint64_t latest_read = 0;
        for (int site = 0; site < shared->site_count; site++)
            if (outcome->last_read[site] < before && outcome->last_read[site] > latest_read)
                latest_read = outcome->last_read[latest = site];
        if (!latest_read) break;
        suspects.sites[suspects.count++] = latest;
        before = latest_read;
    }
    return suspects;
}

/* Each failing check costs the logarithm of its failures. Since a change must lower the cost, two
   changes cannot undo each other for ever. */
static int cost_of(const Outcome *outcome) {
    int cost = outcome->finished ? 0 : 200;
    for (int check = CHECK_UNFINISHED + 1; check < shared->check_count; check++)
        if (outcome->failures[check]) cost += 34 - __builtin_clz(outcome->failures[check]);
    /* Getting further before the first failure is progress too. */
    for (int site = 0; site < MAX_SITES; site++) cost += outcome->last_read[site] ? 0 : 2;
    return cost;
}

static void contest_start(Contest *contest, Outcome *current) {
    *contest = (Contest){current, current->first_failed, cost_of(current), .start = plan};
}

static bool breaks_another_check(const Outcome *before, const Outcome *after) {
    for (int check = 0; check < shared->check_count; check++)
        if (after->failures[check] && !before->failures[check]) return true;
    return false;
}

/* Tries the plan as it now stands, and then puts the starting plan back. A change must do better
   than luck would. On a large input it must do far better, so that a useless pass ends early. */
static void contest_enter(Contest *contest) {
    if (!contest->is_mended && pass_has_budget()) {
        int check = contest->check;
        uint64_t failures = contest->current->failures[check];
        uint64_t too_many = (failures > MANY_FAILURES ? failures / 16 : failures * 3 / 5) + 1;
        Outcome outcome = pass_run((EarlyEnd){check, too_many, false});
        if (outcome.failures[check] < too_many && cost_of(&outcome) < contest->best_cost) {
            contest->best = plan;
            contest->best_cost = cost_of(&outcome);
            contest->found = true;
            contest->is_mended =
                !outcome.failures[check] && !breaks_another_check(contest->current, &outcome);
        }
    }
    plan = contest->start;
}

static bool contest_finish(Contest *contest) {
    if (!contest->found) return false;
    plan = contest->best;
    *contest->current = pass_run((EarlyEnd){0});
    return true;
}

static bool suits(const Site *site, Strategy strategy) {
    if (site->role != ROLE_VALUE) return false;
    if (strategy >= FIRST_DULL_STRATEGY || strategy == UNIFORM) return true;
    if (site->is_text) return strategy >= DISTINCT_IN_LINE && strategy <= SYMMETRIC;
    return site->is_list ? strategy != NEAR_HIGHEST : strategy <= ABOVE_SECOND_PREVIOUS;
}

static void enter_strategy(Contest *contest, int index, Strategy strategy) {
    const Site *site = &shared->sites[index];
    if (!suits(site, strategy) || plan.rules[index].strategy == strategy) return;
    bool has_twin = index && site[-1].role == ROLE_VALUE && !site[-1].is_text &&
                    site[-1].is_list == site->is_list && site[-1].high - site->high <= 1;
    bool is_edge = strategy == EDGE || strategy == ORDERED_EDGE;
    /* Values that come in pairs, such as x and y, often need the same change. */
    bool changes_twin = has_twin && (is_edge || strategy == UNIFORM || strategy == HIGHEST ||
                                     strategy == NEAR_ZERO || strategy == NOT_LOWEST);
    if (!is_edge || !has_twin) {
        plan.rules[index].strategy = strategy;
        contest_enter(contest);
    }
    if (changes_twin) {
        plan.rules[index - 1].strategy = plan.rules[index].strategy = strategy;
        contest_enter(contest);
    }
    /* A value cannot lie above one that is always the highest. */
    if (index && site[-1].role == ROLE_VALUE && plan.rules[index - 1].strategy == AS_SHAPED &&
        strategy == ABOVE_PREVIOUS && plan.shape != SHAPE_LARGEST) {
        plan.rules[index - 1].strategy = UNIFORM;
        plan.rules[index].strategy = strategy;
        contest_enter(contest);
    }
}

/* A grid often has exactly one start and one goal. */
static void enter_single_values(Contest *contest, int index) {
    const Site *site = &shared->sites[index];
    bool has_few_values = site->is_list && site->low >= -1 && site->high < MAX_SINGLE_VALUES;
    if (site->role != ROLE_VALUE || (!site->is_text && !has_few_values)) return;
    for (int value = 0; value < MAX_SINGLE_VALUES; value++) {
        plan.rules[index].once ^= (uint64_t)1 << value;
        contest_enter(contest);
    }
}

bool moves_try_strategies(Outcome *current, bool dull) {
    static Contest contest;
    contest_start(&contest, current);
    Suspects suspects = find_suspects(current);
    Strategy end = dull ? STRATEGY_COUNT : FIRST_DULL_STRATEGY;
    for (int i = 0; dull && i < suspects.count; i++)
        enter_single_values(&contest, suspects.sites[i]);
    for (Strategy strategy = dull ? FIRST_DULL_STRATEGY : UNIFORM; strategy < end; strategy++)
        for (int i = 0; i < suspects.count; i++)
            enter_strategy(&contest, suspects.sites[i], strategy);
    return contest_finish(&contest);
}

static void enter_length(Contest *contest, int index, int source, int factor, int extra) {
    Rule *rule = &plan.rules[index];
    rule->length_site = source;
    rule->length_factor = factor;
    rule->length_extra = extra;
    contest_enter(contest);
}

static void enter_lengths(Contest *contest, int index) {
    static const int FORMULAS[][2] = {{1, 0}, {2, 0}, {1, -1}, {1, 1}, {2, -1}, {2, 1}};
    for (size_t i = 0; i < sizeof FORMULAS / sizeof *FORMULAS; i++)
        for (int source = index - 1; source >= 0 && source >= index - MAX_SUSPECTS; source--)
            enter_length(contest, index, source, FORMULAS[i][0], FORMULAS[i][1]);
    if (!shared->sites[index].has_no_longest) return;
    for (int length = LONGEST_FIXED_TEXT; length > 0; length--)
        enter_length(contest, index, 0, 0, length);
}

/* Collects the letters of a condition such as c == '.' || ('a' <= c && c <= 'z'). */
static bool letters_from(const char *condition, char letters[MAX_TEXT]) {
    int size = 0;
    for (const char *at = condition; (at = strchr(at, '\'')) && at[1]; at++) {
        if (at[2] != '\'') continue;
        bool ends_range = size && at - condition > 3 && !strncmp(at - 3, "<= ", 3);
        int letter = ends_range ? letters[size - 1] + 1 : at[1];
        for (; letter <= at[1] && size < MAX_TEXT - 1; letter++) letters[size++] = (char)letter;
        at += 2;
    }
    letters[size] = '\0';
    return size;
}

/* Makes alternatives from a condition such as word == "push" || word == "pop". */
static bool pattern_from_words(const char *condition, char pattern[MAX_TEXT]) {
    int size = 0;
    for (const char *at = condition; (at = strstr(at, "== \""));) {
        if (size) pattern[size++] = '|';
        for (at += 4; *at && *at != '"' && size < MAX_TEXT - 8; at++)
            size += snprintf(pattern + size, 3, "\\%c", *at);
        if (size >= MAX_TEXT - 8) break;
    }
    pattern[size] = '\0';
    return size;
}

static void enter_alphabets(Contest *contest, int index) {
    static const char *const COMMON[] = {"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "123456789", "01", ".#",
                                         "()"};
    const char *condition = shared->checks[contest->check].condition;
    Rule *rule = &plan.rules[index];
    if (pattern_from_words(condition, rule->pattern)) contest_enter(contest);
    plan = contest->start;
    if (*backwards_words && shared->sites[index].high > 1) {
        snprintf(rule->pattern, MAX_TEXT, "%s", backwards_words);
        contest_enter(contest);
    }
    if (strstr(condition, "||") && letters_from(condition, rule->letters)) contest_enter(contest);
    plan = contest->start;
    if (!shared->sites[index].allows_any_letter) return;
    if (letters_from(condition, rule->letters)) contest_enter(contest);
    for (size_t i = 0; i < sizeof COMMON / sizeof *COMMON; i++) {
        snprintf(rule->letters, MAX_TEXT, "%s", COMMON[i]);
        contest_enter(contest);
    }
}

bool moves_try_texts(Outcome *current) {
    static Contest contest;
    contest_start(&contest, current);
    Suspects suspects = find_suspects(current);
    const char *condition = shared->checks[contest.check].condition;
    bool is_about_length = strstr(condition, "size") || strstr(condition, "len");
    for (int i = 0; i < suspects.count; i++) {
        const Site *site = &shared->sites[suspects.sites[i]];
        if (site->is_text && is_about_length) enter_lengths(&contest, suspects.sites[i]);
        if (site->is_text) enter_alphabets(&contest, suspects.sites[i]);
    }
    if (!contest.found) return false;
    /* A number that gives a length is a count. */
    for (const Rule *rule = contest.best.rules; rule < contest.best.rules + MAX_SITES; rule++) {
        Site *source = &shared->sites[rule->length_site];
        if (!rule->length_factor || source->is_text || source->role != ROLE_VALUE) continue;
        source->role = ROLE_COUNT;
        contest.best.rules[rule->length_site].strategy = AS_SHAPED;
    }
    return contest_finish(&contest);
}

/* Whether the check holds when these sites are capped. With NO_CHECK, whether all checks hold. */
static bool holds_with_cap(const Suspects *group, int64_t cap, int check, bool runs_once) {
    for (int i = 0; i < group->count; i++) {
        plan.rules[group->sites[i]].has_cap = true;
        plan.rules[group->sites[i]].cap = cap;
    }
    if (check == NO_CHECK) {
        Outcome outcome = pass_run((EarlyEnd){0});
        return outcome_is_legal(&outcome);
    }
    Outcome outcome = pass_run((EarlyEnd){check, 1, runs_once});
    return !outcome.failures[check] && (outcome.finished || (runs_once && outcome.runs[check]));
}

/* Bisects between a cap that is `good` and one that is `bad`: first the number of bits, and then
   the value. Passes over a large input stop when the two are close. */
static void raise_cap(const Suspects *group, int64_t good, int64_t bad, int check, bool runs_once) {
    while (bad - good > 1 && pass_has_budget()) {
        if (!runs_once && check != NO_CHECK && bad - good <= good / 16) break;
        int gap_bits = __builtin_clzll((uint64_t)good + 1) - __builtin_clzll((uint64_t)bad);
        int64_t cap = gap_bits > 2 ? (good + 1) << gap_bits / 2 : good + (bad - good) / 2;
        *(holds_with_cap(group, cap, check, runs_once) ? &good : &bad) = cap;
    }
    for (int i = 0; i < group->count; i++) plan.rules[group->sites[i]].cap = good;
}

static bool try_cap(const Suspects *group, Outcome *current) {
    static Plan start;
    int check = current->first_failed;
    bool runs_once = check != CHECK_UNFINISHED && current->runs[check] == 1;
    int64_t highest = 0;
    for (int i = 0; i < group->count; i++) {
        const Rule *rule = &plan.rules[group->sites[i]];
        const Site *site = &shared->sites[group->sites[i]];
        int64_t high = rule->has_cap ? rule->cap : site->high;
        if (site->role == ROLE_COUNT && plan.count_limit) high = site->latest;
        if (high > highest) highest = high;
    }
    start = plan;
    /* Bisection cannot meet a condition such as n % 3 == 1, but a value just below the top can. */
    bool is_modular =
        runs_once && group->count == 1 && strchr(shared->checks[check].condition, '%');
    for (int64_t cap = highest - 1; is_modular && cap > 0 && cap >= highest - 4; cap--)
        if (holds_with_cap(group, cap, check, true)) {
            *current = pass_run((EarlyEnd){0});
            return true;
        }
    if (highest <= 1 || !pass_has_budget() || !holds_with_cap(group, 1, check, runs_once)) {
        plan = start;
        return false;
    }
    raise_cap(group, 1, highest, check, runs_once);
    *current = pass_run((EarlyEnd){0});
    return true;
}

bool moves_try_caps(Outcome *current, bool of_counts) {
    Suspects suspects = find_suspects(current), all = {0};
    for (int i = 0; i < suspects.count; i++) {
        const Site *site = &shared->sites[suspects.sites[i]];
        if ((site->role != ROLE_VALUE || site->is_text) == of_counts)
            all.sites[all.count++] = suspects.sites[i];
    }
    /* For a limit such as n * m <= 1000000, one shape lowers both counts and the others one. */
    if (plan.shape == SHAPE_ALL_HIGHEST && all.count > 1 && try_cap(&all, current)) return true;
    for (int i = 0; i < all.count; i++)
        if (try_cap(&(Suspects){{all.sites[i]}, 1}, current)) return true;
    return all.count > 1 && try_cap(&all, current);
}

/* A pattern such as [a-z]+ leaves the longest length to a check. If no check states one, the text
   stays short, since the statement surely has a limit. */
void moves_lengthen_texts(void) {
    for (int index = 0; index < shared->site_count; index++) {
        Rule *rule = &plan.rules[index], start = *rule;
        if (!shared->sites[index].has_no_longest || rule->length_factor || rule->length_extra)
            continue;
        Suspects text = {{index}, 1};
        int64_t good = shared->sites[index].latest, bad = good;
        plan.lengthened_site = index + 1;
        do good = bad, bad = bad * 4 + 1;
        while (bad < NO_LONGEST * 4 && holds_with_cap(&text, bad, NO_CHECK, false));
        if (bad < NO_LONGEST * 4 && !shared->outcome.ran_away)
            raise_cap(&text, good, bad, NO_CHECK, false);
        else
            *rule = start;
    }
    plan.lengthened_site = 0;
}
