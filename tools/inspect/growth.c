/* Runs the solution on inputs of the same shape at 1%, 2%, 4% and so on of the limits, until two
   runs are long enough to compare. Their times are taken to follow a power of the input's scale,
   and that power gives the time at the limits. */
#include "inspect/growth.h"

#include "system/clock.h"

#include <inttypes.h>
#include <math.h>

enum { SMALLEST_EXPLAINED_SIZE = 20 };
static constexpr uint64_t SHORTEST_COMPARED_US = 4 * MILLISECOND;
static constexpr uint64_t LONG_ENOUGH_US = 100 * MILLISECOND;

typedef struct {
    SpecScale scale;
    uint64_t cpu_us; /* 0 if the run did not end well */
} Measurement;

static bool make_input(CaseFiles *files, uint32_t size, SpecScale *scale, Error *error) {
    const Case *test = files->test;
    SpecRequest request = {test->seed, size, test->shape, .scale = scale};
    Str input;
    return spec_generate(files->arena, test->generator->spec, &request, &input, error) &&
           case_set_input(files, input, error);
}

/* Without `solution`, only finds the scale. */
static Measurement measure(Program *solution, const CaseFiles *failed, uint32_t size) {
    Arena arena = {};
    CaseFiles files = {&arena, failed->programs, .test = failed->test};
    Measurement measurement = {};
    Outcome outcome;
    Error ignored;
    if (make_input(&files, size, &measurement.scale, &ignored) && solution) {
        Trial trial = trial_as_judge(&files, solution);
        trial.skips_answer = true;
        if (trial_run(&trial, &files, &outcome, &ignored) && outcome.verdict == VERDICT_AC)
            measurement.cpu_us = outcome.process.cpu_us + 1;
    }
    arena_free(&arena);
    return measurement;
}

/* With commas, as in 100,000. */
static const char *grouped(Arena *arena, uint64_t number) {
    if (number < 1000) return str_format(arena, "%" PRIu64, number);
    return str_format(arena, "%s,%03" PRIu64, grouped(arena, number / 1000), number % 1000);
}

/* Two digits are all that the estimate is good for. */
static const char *roughly(Arena *arena, double number) {
    if (number < 9.95) return str_format(arena, "%.2g", number);
    double unit = pow(10, floor(log10(number)) - 1);
    return grouped(arena, (uint64_t)(round(number / unit) * unit));
}

Cause growth_cause(Arena *arena, GrowthPoint smaller, GrowthPoint larger, SpecScale limit,
                   uint64_t allowed_us) {
    enum { STEEPEST_POWER = 5 };
    if (smaller.scale < 1 || larger.scale <= smaller.scale || !smaller.cpu_us) return (Cause){};
    double power = log((double)larger.cpu_us / (double)smaller.cpu_us) /
                   log((double)larger.scale / (double)smaller.scale);
    if (power > STEEPEST_POWER) return cause_make(arena, CAUSE_TIME_EXPLODES, limit.name);
    double us = (double)larger.cpu_us * pow((double)limit.value / (double)larger.scale, power);
    /* Then something else is slow at the limits, and these runs say nothing about it. */
    if (us < (double)allowed_us / 2) return (Cause){};
    return cause_join(
        arena, cause_make(arena, CAUSE_TIME_GROWS, roughly(arena, pow(2, power)), limit.name),
        cause_make(arena, CAUSE_TIME_AT_LIMIT, roughly(arena, fmin(us / SECOND, 1e15)), limit.name,
                   grouped(arena, (uint64_t)limit.value)));
}

static Cause find_growth(Program *solution, CaseFiles *files) {
    GrowthPoint smaller = {}, larger = {};
    for (uint32_t size = 1; size < SIZE_AT_LIMITS; size *= 2) {
        Measurement next = measure(solution, files, size);
        if (!next.cpu_us || !next.scale.name) break;
        if (next.scale.value > larger.scale) smaller = larger;
        larger = (GrowthPoint){next.scale.value, next.cpu_us};
        if (smaller.cpu_us >= SHORTEST_COMPARED_US && larger.cpu_us >= LONG_ENOUGH_US) break;
    }
    if (smaller.cpu_us < SHORTEST_COMPARED_US) return (Cause){};
    SpecScale limit = measure(nullptr, files, SIZE_AT_LIMITS).scale;
    if (!limit.name) return (Cause){};
    return growth_cause(files->arena, smaller, larger, limit, files->programs->limits.cpu_us);
}

/* A random input has no smaller form. The shapes are tried in its place, for at most a second. */
static Cause find_growth_of_any_shape(Program *solution, const CaseFiles *failed) {
    Case test = *failed->test;
    CaseFiles files = {failed->arena, failed->programs, .test = &test};
    Cause growth = {};
    uint64_t deadline_us = clock_now_us() + SECOND;
    for (test.shape = SHAPE_LARGEST;
         test.shape < SHAPE_COUNT && !growth.kind && clock_now_us() < deadline_us; test.shape++)
        if (generator_allows_shape(test.generator, test.shape))
            growth = find_growth(solution, &files);
    return growth;
}

bool growth_explain(Program *solution, CaseFiles *files, Outcome *outcome, Error *error) {
    const Case *test = files->test;
    Cause *cause = &outcome->explanation.cause;
    Str input;
    if (!test->generator || !test->generator->spec || test->size < SMALLEST_EXPLAINED_SIZE ||
        test->shape == SHAPE_SMALLEST || test->shape == SHAPE_MANY_TESTS ||
        (cause->kind && cause->kind != CAUSE_SLOW_LINE && cause->kind != CAUSE_IN_CALL))
        return true;
    /* The smaller inputs take the failing one's place in the worker's files, so it is put back. */
    if (!text_file_read(files->arena, case_input(files, error), &input, error)) return false;
    Cause growth = test->shape == SHAPE_RANDOM ? find_growth_of_any_shape(solution, files)
                                               : find_growth(solution, files);
    if (growth.kind && cause->kind) {
        cause->what = str_format(files->arena, "%s; %s", cause->what, growth.what);
        cause->korean = str_format(files->arena, "%s. %s", cause->korean, growth.korean);
    } else if (growth.kind) {
        *cause = growth;
    }
    return case_set_input(files, input, error);
}
