#include "import/payload.h"

#include "cli/messages.h"
#include "import/imported.h"
#include "problem/quantity.h"

#include <jansson.h>

static Str text_of(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return (Str){json_string_value(value), json_string_length(value)};
}

/* Uses the parser of problem.ini, so that no limit is saved that a check would refuse. */
static bool read_limit(Arena *arena, const json_t *payload, const char *key, const char *unit,
                       bool (*parse)(Str, uint64_t *, Error *), uint64_t *limit, Error *error) {
    const json_t *value = json_object_get(payload, key);
    if (!value || json_is_null(value)) return true;
    if (!json_is_number(value)) return FAIL(error, "`%s` is not a number", key);
    const char *text = str_format(arena, "%.15g %s", json_number_value(value), unit);
    return !json_number_value(value) || parse(str_from(text), limit, error) ||
           FAIL(error, "`%s`: %s", key, error->message);
}

static bool check_stream(const json_t *payload, const char *key, const char *usual, Error *error) {
    Str type = text_of(json_object_get(payload, key), "type");
    Str file = text_of(json_object_get(payload, key), "fileName");
    return !type.data || str_is_any_case(type, usual) ||
           FAIL(error, "its %s is a file (%.*s), and ojpack judges only standard input and output",
                key, STR_ARG(str_take(file.data ? file : type, 60)));
}

static bool read_problem(Arena *arena, const json_t *payload, Imported *problem, Error *error) {
    const json_t *tests = json_object_get(payload, "tests");
    const json_t *interactive = json_object_get(payload, "interactive");
    *problem = (Imported){text_of(payload, "name"), text_of(payload, "url"),
                          .interactive = json_is_true(interactive)};
    const char *fault = !problem->title.data    ? "`name` is missing or not text"
                        : !problem->url.data    ? "`url` is missing or not text"
                        : !json_is_array(tests) ? "`tests` is missing or not a list"
                        : interactive && !json_is_boolean(interactive) && !json_is_null(interactive)
                            ? "`interactive` is not true or false"
                            : nullptr;
    if (fault) return FAIL(error, "this is no Competitive Companion payload: %s", fault);
    for (size_t i = 0; i < json_array_size(tests); i++) {
        const json_t *test = json_array_get(tests, i);
        Sample sample = {text_of(test, "input"), text_of(test, "output")};
        if (!sample.input.data || !sample.answer.data)
            return FAIL(error, "test %zu needs `input` and `output` as text", i + 1);
        VEC_PUSH(arena, problem->samples, sample);
    }
    if (str_contains(problem->url, "acmicpc.net/"))
        VEC_PUSH(arena, problem->remarks,
                 "the extension does not tell if a BOJ problem needs a checker or an interactor; "
                 "look for 스페셜 저지 or 인터랙티브 on the page");
    return check_stream(payload, "input", "stdin", error) &&
           check_stream(payload, "output", "stdout", error) &&
           read_limit(arena, payload, "timeLimit", "ms", quantity_time, &problem->time_us, error) &&
           read_limit(arena, payload, "memoryLimit", "MB", quantity_size, &problem->memory_bytes,
                      error);
}

static bool import_one(Arena *arena, const char *root, const char *name, const json_t *payload,
                       Error *error) {
    Imported problem;
    return (read_problem(arena, payload, &problem, error) &&
            imported_save(arena, root, &problem, error)) ||
           FAIL(error, "%s: %s", name, error->message);
}

bool payload_import(Arena *arena, const char *root, const char *name, Str text, Error *error) {
    json_error_t fault;
    json_t *document = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, &fault);
    if (!document) return FAIL(error, "%s:%d: not valid JSON: %s", name, fault.line, fault.text);
    size_t count = json_array_size(document), failed = 0;
    if (!count) failed = !import_one(arena, root, name, document, error);
    for (size_t i = 0; i < count; i++) {
        Error own;
        const char *place = str_format(arena, "%s, problem %zu", name, i + 1);
        if (import_one(arena, root, place, json_array_get(document, i), &own)) continue;
        if (failed++) cli_fail(error);
        *error = own;
    }
    json_decref(document);
    return !failed;
}
