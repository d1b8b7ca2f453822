/* Answers the validator's reads within a pass. Counts and lengths follow the size and the shape.
   All other values come from the strategy of their site. */
#include "state.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { FEW_TESTS = 4, UNSTATED_LENGTH = 8 };

/* How far the pass has come in each site's list. */
typedef struct {
    uint64_t index, row, column;
    uint64_t line_number; /* of its latest read */
} Progress;

static Progress progress[MAX_SITES];
static uint64_t line_number = 1, scanned_bytes, first_site_reads;
static int64_t previous[2], latest_count, earlier_count, largest_count;

static bool names_a_test_count(const char *name) {
    return !strcasecmp(name, "t") || !strcasecmp(name, "tc") || !strncasecmp(name, "test", 4) ||
           strstr(name, "ases") || strstr(name, "ests");
}

static int find_site(int line, const char *name) {
    for (int site = 0; site < shared->site_count; site++)
        if (shared->sites[site].line == line) return site;
    if (shared->site_count == MAX_SITES) pass_abandon();
    shared->sites[shared->site_count] =
        (Site){.line = line, .has_test_count_name = names_a_test_count(name)};
    return shared->site_count++;
}

/* The number of tests in an input that ends with a sentinel, or at the end of the file. */
static uint64_t uncounted_tests(void) {
    if (plan.draws_tests_apart) return SMALL_TESTS;
    return plan.shape == SHAPE_RANDOM && !plan.is_survey ? 1 + plan.seed % FEW_TESTS : 1;
}

static bool is_at_sentinel(void) {
    return plan.sentinel.is_used && first_site_reads > uncounted_tests();
}

bool backwards_is_at_end(void) {
    static uint64_t questions, bytes_when_asked = UINT64_MAX;
    shared->reads_to_end = true;
    questions += bytes_when_asked != shared->outcome.bytes;
    bytes_when_asked = shared->outcome.bytes;
    return questions > uncounted_tests();
}

void backwards_note_test_case(void) { shared->names_test_cases = true; }

static Draw begin_draw(int line, const char *name, int list_size) {
    int site = find_site(line, name);
    for (; scanned_bytes < shared->outcome.bytes; scanned_bytes++)
        line_number += shared->text[scanned_bytes] == '\n';
    Progress *at = &progress[site];
    if (at->line_number && at->line_number != line_number) {
        at->row++;
        at->column = 0;
    }
    at->line_number = line_number;
    first_site_reads += !site;
    int first_site_of_test = shared->sites[0].role == ROLE_TEST_COUNT ? 1 : 0;
    if (plan.draws_tests_apart && site == first_site_of_test) pass_begin_test();
    if (at->index && plan.is_survey) shared->sites[site].is_list = true;

    uint64_t width = (uint64_t)(list_size ? list_size : latest_count ? latest_count : 10);
    uint64_t count = (uint64_t)largest_count > width ? (uint64_t)largest_count : width;
    if (list_size > FEW_TESTS) count = width;
    Place place = {at->index,
                   count,
                   at->row,
                   at->column,
                   (uint64_t)earlier_count,
                   width,
                   {previous[0], previous[1]}};
    return (Draw){site, pass_begin_draw(site), place};
}

static void advance(Draw *draw) {
    progress[draw->site].index = ++draw->place.index;
    progress[draw->site].column = ++draw->place.column;
}

/* A count starts the lists that follow it anew. */
static void note_count(int site, int64_t count) {
    for (int later = site + 1; later < shared->site_count; later++)
        if (shared->sites[later].role == ROLE_VALUE) progress[later] = (Progress){0};
    earlier_count = latest_count ? latest_count : count;
    latest_count = count;
    if (count > largest_count) largest_count = count;
}

/* The highest count that the size allows. In a largest shape the size is a percentage of the
   limit. In the others the bound grows geometrically with the size. */
static int64_t count_bound(int64_t low, int64_t high) {
    int size = plan.size;
    uint64_t span = (uint64_t)(high - low);
    int bits = span ? 64 - __builtin_clzll(span) : 0;
    uint64_t bound = (span >> bits * (FULL_SIZE - size) / FULL_SIZE) + (uint64_t)size;
    if (shape_is_largest(plan.shape))
        bound = (uint64_t)((__uint128_t)span * (unsigned)size / FULL_SIZE);
    if (plan.count_limit) return clamp(plan.count_limit, low, high);
    return bound < span ? low + (int64_t)bound : high;
}

static int64_t pick_count(Draw *draw, int64_t low, int64_t high) {
    if (shape_is_largest(plan.shape)) return high;
    /* A count of 0 often ends the input, so only the smallest shape asks for it. */
    if (plan.shape == SHAPE_SMALLEST && !plan.sentinel.is_used) return low;
    if (plan.sentinel.is_used) low = clamp(1, low, high);
    return plan.shape == SHAPE_SMALLEST ? low : random_between(&draw->random, low, high);
}

static int64_t pick_test_count(Draw *draw, int64_t low, int64_t high) {
    if (plan.draws_tests_apart) return clamp(SMALL_TESTS, low, high);
    int64_t few = plan.shape == SHAPE_RANDOM ? random_between(&draw->random, 1, FEW_TESTS) : 1;
    return clamp(few, low, high);
}

/* Two vertices on one line are kept apart. A statement often leaves the answer for a path from a
   vertex to itself undefined, and its validator does not know that. */
static int64_t pick_value(Draw *draw, int64_t low, int64_t high) {
    int64_t value = strategy_value(draw->site, &draw->place, low, high, &draw->random);
    int site = draw->site;
    if (!site || value != previous[0] || low == high || plan.rules[site].strategy > UNIFORM)
        return value;
    const Site *before = &shared->sites[site - 1];
    bool is_pair = progress[site - 1].line_number == line_number && before->role == ROLE_VALUE &&
                   before->low == low && before->high == high;
    for (const Site *count = shared->sites; is_pair && count < before; count++)
        if (count->role == ROLE_COUNT && low >= 0 && count->latest - 1 == high - low)
            return value < high ? value + 1 : value - 1;
    return value;
}

static int64_t pick_integer(Draw *draw, int64_t low, int64_t high) {
    const Rule *rule = &plan.rules[draw->site];
    if (plan.script) return clamp(plan.script[shared->outcome.draws - 1], low, high);
    if (is_at_sentinel()) return clamp(plan.sentinel.number, low, high);
    if (plan.is_survey) return survey_value(draw->site, low, high);
    if (rule->has_cap) {
        high = clamp(rule->cap, low, high);
        low = clamp(-rule->cap, low, high);
    }
    switch (shared->sites[draw->site].role) {
    case ROLE_TEST_COUNT: return tape_choose(pick_test_count(draw, low, high), low, high);
    case ROLE_COUNT:
        high = count_bound(low, high);
        return tape_choose(pick_count(draw, low, high), low, high);
    default:
        if (plan.sentinel.is_used && !draw->site && low == plan.sentinel.number) low += low < high;
        return tape_choose(pick_value(draw, low, high), low, high);
    }
}

static int64_t draw_integer(int line, int64_t low, int64_t high, const char *name, int list_size) {
    /* An empty range means that an earlier value was wrong. */
    if (low > high) {
        backwards_check(-line, false, "");
        high = low;
    }
    Draw draw = begin_draw(line, name, list_size);
    Site *site = &shared->sites[draw.site];
    int64_t value = pick_integer(&draw, low, high);
    if (!is_at_sentinel()) {
        site->low = low;
        site->high = high;
        site->latest = value;
    }
    if (plan.is_survey) shared->outcome.range_sum += (uint64_t)clamp(high, 0, INT32_MAX);
    if (site->role == ROLE_COUNT) note_count(draw.site, value);
    advance(&draw);
    previous[1] = previous[0];
    return previous[0] = value;
}

static void print_integer(int64_t value) {
    char digits[20], *start = digits + sizeof digits;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do *--start = (char)('0' + rest % 10);
    while (rest /= 10);
    if (value < 0) *--start = '-';
    size_t size = (size_t)(digits + sizeof digits - start);
    memcpy(pass_reserve(size), start, size);
}

int64_t backwards_integer(int line, int64_t low, int64_t high, const char *name, int list_size) {
    int64_t value = draw_integer(line, low, high, name, list_size);
    print_integer(value);
    return value;
}

double backwards_decimal(int line, double low, double high, int digits) {
    double unit = 1, most = 1e9;
    if (digits > 6) digits = 6;
    for (int i = 0; i < digits; i++) unit *= 10;
    double from = (low < -most ? -most : low) * unit, to = (high > most ? most : high) * unit;
    int64_t first = (int64_t)from + ((double)(int64_t)from < from);
    int64_t last = (int64_t)to - ((double)(int64_t)to > to);
    double value = (double)draw_integer(line, first, last, "", 0) / unit;
    char text[32];
    size_t size = (size_t)snprintf(text, sizeof text, "%.*f", digits, value);
    memcpy(pass_reserve(size), text, size);
    return value;
}

int64_t draw_choice(Draw *draw, int64_t count) {
    int64_t choice = 0;
    if (count > 1) {
        choice = strategy_value(draw->site, &draw->place, 0, count - 1, &draw->random);
        choice = tape_choose(choice, 0, count - 1);
        advance(draw);
    }
    return choice;
}

static int64_t pick_length(Draw *draw, int64_t low, int64_t high, int64_t other_letters) {
    const Rule *rule = &plan.rules[draw->site];
    if (rule->length_factor || rule->length_extra) {
        int64_t source = clamp(shared->sites[rule->length_site].latest, 0, NO_LONGEST);
        return clamp(rule->length_factor * source + rule->length_extra - other_letters, low, high);
    }
    if (rule->has_cap)
        high = clamp(rule->cap - other_letters, low, high);
    else if (high == NO_LONGEST)
        high = clamp(UNSTATED_LENGTH, low, high);
    low = clamp(1, low, high);
    if (plan.is_survey) return low;
    if (plan.lengthened_site == draw->site + 1) return high;
    high = count_bound(low, high);
    int64_t length = pick_count(draw, low, high);
    bool is_first_word = shared->outcome.draws == 1;
    if (plan.shape == (is_first_word ? SHAPE_ONE_LETTER_FIRST : SHAPE_ONE_LETTER))
        length = clamp(length / 2, low, high);
    return tape_choose(length, low, high);
}

int64_t draw_length(Draw *draw, int64_t low, int64_t high, int64_t other_letters) {
    Site *site = &shared->sites[draw->site];
    int64_t length = low == high ? low : pick_length(draw, low, high, other_letters);
    if (high >= site->high || low != high) {
        site->low = low;
        site->high = high;
        site->latest = length;
        site->has_no_longest = high == NO_LONGEST;
    }
    if (length > 1) draw->place.width = (uint64_t)length;
    return length;
}

const char *backwards_text(int line, const char *pattern, bool is_token, size_t *size) {
    Draw draw = begin_draw(line, "", 0);
    Site *site = &shared->sites[draw.site];
    const char *learned = plan.rules[draw.site].pattern;
    uint64_t start = shared->outcome.bytes;
    site->is_text = true;
    site->allows_any_letter = strstr(pattern, "[^");
    if (is_at_sentinel())
        memcpy(pass_reserve(strlen(plan.sentinel.text)), plan.sentinel.text,
               strlen(plan.sentinel.text));
    else
        pattern_draw(&draw, *learned ? learned : pattern, is_token);
    *size = shared->outcome.bytes - start;
    return shared->text + start;
}
