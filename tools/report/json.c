#include "report/formats.h"

#include "base/path.h"
#include "report/details.h"
#include "report/display.h"

#include <inttypes.h>

static void add_string(Buffer *out, const char *text) {
    buffer_add_char(out, '"');
    for (Str rest = str_from(text); rest.size;) {
        unsigned char first = rest.data[0];
        size_t size = display_character_size(rest);
        if (first == '"' || first == '\\')
            buffer_format(out, "\\%c", first);
        else if (first == '\n')
            buffer_add(out, STR("\\n"));
        else if (first < ' ' || first == 0x7F || !size)
            buffer_format(out, "\\u%04x", size ? first : 0xFFFD);
        else
            buffer_add(out, str_take(rest, size));
        rest = str_drop(rest, size ? size : 1);
    }
    buffer_add_char(out, '"');
}

/* `opening` is what comes before the key: a brace or a comma. */
static void add_field(Buffer *out, const char *opening, const char *key, const char *value) {
    if (!value) return;
    buffer_format(out, "%s\"%s\": ", opening, key);
    add_string(out, value);
}

static void add_case(Buffer *out, const CaseResult *test) {
    add_field(out, "\n    {", "name", test->name);
    add_field(out, ", ", "verdict", verdict_code(test->verdict));
    buffer_format(out, ", \"cpu_ms\": %.3f, \"memory_kb\": %" PRIu64 ", \"cached\": %s}",
                  (double)test->cpu_us / 1000, test->memory_kb, test->cached ? "true" : "false");
}

static void add_attempt(Buffer *out, const AttemptResult *attempt) {
    add_field(out, "\n    {", "file", attempt->path);
    add_field(out, ", ", "expected", verdict_code(attempt->expected));
    add_field(out, ", ", "verdict", verdict_code(attempt->got));
    add_field(out, ", ", "case", attempt->case_name);
    buffer_add_char(out, '}');
}

static void add_cause(Buffer *out, const Cause *cause) {
    if (!cause->what) return;
    add_field(out, ", \"cause\": {", "message", cause->what);
    add_field(out, ", ", "korean", cause->korean);
    buffer_format(out, ", \"guess\": %s", cause->is_guess ? "true" : "false");
    add_field(out, ", ", "reason", cause->reason);
    add_field(out, ", ", "file", cause->place.path);
    if (cause->place.path) buffer_format(out, ", \"line\": %zu", cause->place.line);
    buffer_add_char(out, '}');
}

static void add_problem(Buffer *out, const ProblemResult *result) {
    Buffer details = {.arena = out->arena};
    details_add(&details, &PLAIN_STYLE, result);
    add_field(out, "\n  {", "id", result->id);
    add_field(out, ", ", "title", result->title);
    add_field(out, ", ", "source",
              result->source ? path_shown(out->arena, result->source) : nullptr);
    add_field(out, ", ", "verdict", verdict_code(result->verdict));
    add_field(out, ", ", "basis", result->basis);
    add_field(out, ", ", "unjudged", result->unjudged_reason);
    if (result->is_not_utf8) buffer_add(out, STR(", \"utf8\": false"));
    buffer_format(out, ", \"bytes\": %zu", result->bytes);
    add_field(out, ", ", "dist", result->dist ? path_shown(out->arena, result->dist) : nullptr);
    add_field(out, ", ", "message", result->message);
    add_cause(out, details_cause_of(result));
    add_field(out, ", ", "details", details.size ? buffer_str(&details).data + 1 : nullptr);
    buffer_add(out, STR(", \"notes\": ["));
    VEC_EACH (note, result->notes) {
        if (note > result->notes.at) buffer_add(out, STR(", "));
        add_string(out, *note);
    }
    buffer_add(out, STR("], \"cases\": ["));
    VEC_EACH (test, result->cases) {
        if (test > result->cases.at) buffer_add_char(out, ',');
        add_case(out, test);
    }
    buffer_add(out, STR("], \"attempts\": ["));
    VEC_EACH (attempt, result->attempts) {
        if (attempt > result->attempts.at) buffer_add_char(out, ',');
        add_attempt(out, attempt);
    }
    buffer_add(out, STR("]}"));
}

void json_add_report(Buffer *out, const ProblemResult *results, size_t count) {
    buffer_add(out, STR("{\"problems\": ["));
    for (size_t i = 0; i < count; i++) {
        if (i) buffer_add_char(out, ',');
        add_problem(out, &results[i]);
    }
    buffer_add(out, STR("]}\n"));
}
