#include "problem/quantity.h"

#include "system/clock.h"

typedef struct {
    const char *spellings; /* separated by spaces */
    uint64_t factor;
} Unit;

typedef struct {
    Unit units[4];
    uint64_t least, most;
    const char *examples, *range;
} Dimension;

static const Dimension TIME = {
    {{"s sec secs second seconds 초", SECOND},
     {"ms msec millisecond milliseconds 밀리초", MILLISECOND}},
    .least = MILLISECOND,
    .most = 3600 * SECOND,
    .examples = "`2 s` or `500 ms`",
    .range = "1 ms and 3600 s",
};

static const Dimension SIZE = {
    {{"b byte bytes", 1},
     {"k kb kib kilobytes", 1 << 10},
     {"m mb mib megabytes", 1 << 20},
     {"g gb gib gigabytes", 1 << 30}},
    .least = 1 << 10,
    .most = UINT64_C(64) << 30,
    .examples = "`128 MB` or `512 KB`",
    .range = "1 KB and 64 GB",
};

static uint64_t factor_of(const Dimension *dimension, const char *name) {
    for (const Unit *unit = dimension->units; unit < dimension->units + 4 && unit->factor; unit++)
        if (str_is_among_any_case(str_from(name), unit->spellings)) return unit->factor;
    return 0;
}

static bool next_decimal(Str *rest, double *value) {
    double scale = 1;
    bool any_digit = false, after_point = false;
    for (*value = 0; rest->size; *rest = str_drop(*rest, 1)) {
        if (is_digit(rest->data[0])) {
            *value = *value * 10 + (rest->data[0] - '0');
            scale *= after_point ? 10 : 1;
            any_digit = true;
        } else if (rest->data[0] == '.' && !after_point) {
            after_point = true;
        } else {
            break;
        }
    }
    *value /= scale;
    return any_digit;
}

static bool parse(const Dimension *dimension, Str text, uint64_t *result, Error *error) {
    Str rest, remark;
    double number;
    str_cut(text, "(", &rest, &remark);
    text = rest = str_take(str_trim(rest), 40);
    const char *fault = next_decimal(&rest, &number) ? nullptr : "does not start with a number";
    char unit[41] = {};
    rest = str_trim(rest);
    if (rest.size) memcpy(unit, rest.data, rest.size);
    uint64_t factor = factor_of(dimension, unit);
    if (!fault && !factor)
        fault = !unit[0]             ? "has no unit"
                : unit[0] == ','     ? "has a comma, which could mean two things"
                : !is_ascii(unit[0]) ? "has an unknown unit, or the file is not UTF-8"
                                     : "has an unknown unit";
    if (fault)
        return FAIL(error, "`%.*s` %s; write it like %s", STR_ARG(text), fault,
                    dimension->examples);
    number = number * (double)factor + 0.5;
    if (!(number >= (double)dimension->least && number < (double)dimension->most + 1))
        return FAIL(error, "`%.*s` is not between %s", STR_ARG(text), dimension->range);
    *result = (uint64_t)number;
    return true;
}

bool quantity_time(Str text, uint64_t *microseconds, Error *error) {
    return parse(&TIME, text, microseconds, error);
}

bool quantity_size(Str text, uint64_t *bytes, Error *error) {
    return parse(&SIZE, text, bytes, error);
}
