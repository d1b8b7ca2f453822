/* Reads the input as a problem.ini. What is accepted must be usable, and mean the same with CRLF.
 */
#include "problem/settings.h"
#include "base/buffer.h"
#include "fuzz/fuzz.h"
#include "problem/profile.h"

static bool load(Arena *arena, Str text, Settings *settings) {
    Ini ini;
    Error error;
    *settings = (Settings){.title = "", .url = ""};
    return ini_parse(arena, "problem.ini", text, &ini, &error) &&
           profile_apply(arena, settings, nullptr, &ini, &error) &&
           settings_apply(arena, settings, &ini, IN_PROBLEM, &error);
}

static Str with_crlf(Arena *arena, Str text) {
    Buffer out = {.arena = arena};
    for (Str line; str_next_line(&text, &line); buffer_add(&out, STR("\r\n")))
        buffer_add(&out, line);
    return buffer_str(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {};
    Str text = {(const char *)data, size};
    Settings settings, again;
    if (load(&arena, text, &settings)) {
        require(settings.time_us && settings.memory_bytes && settings.output_bytes);
        require(settings.compare.tolerance >= 0 && settings.compare.tolerance <= 0.1);
        VEC_EACH (recipe, settings.recipes)
            require(recipe->size >= SIZE_TINY && recipe->size <= SIZE_AT_LIMITS);
        require(load(&arena, with_crlf(&arena, text), &again));
        require(again.time_us == settings.time_us && !strcmp(again.title, settings.title));
    }
    arena_free(&arena);
    return 0;
}
