#include "report/style.h"

#include "base/environment.h"

#include <stdlib.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Read from the variables, not from setlocale: the Korean locale need not be installed. */
static bool speaks_korean() {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *value = environment_value(variables[i]);
        if (!value) continue;
        Str language = {value, strcspn(value, "_.-@")};
        return str_is_any_case(language, "ko") || str_is_any_case(language, "korean");
    }
    return false;
}

bool style_takes_escapes(FILE *stream) {
    const char *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(terminal && !strcmp(terminal, "dumb"));
}

Style style_of(FILE *stream) {
    enum { FEWEST_COLUMNS = 40 };
    Style style = PLAIN_STYLE;
    struct winsize window;
    style.korean = speaks_korean();
    style.colour = style_takes_escapes(stream) && !environment_value("NO_COLOR");
    style.is_window =
        !ioctl(fileno(stream), TIOCGWINSZ, &window) && window.ws_col >= FEWEST_COLUMNS;
    if (style.is_window) style.columns = window.ws_col;
    return style;
}

void style_colour(Buffer *out, const Style *style, Colour colour) {
    if (style->colour) buffer_format(out, "\x1B[%dm", colour);
}

Colour style_verdict_colour(Verdict verdict) {
    if (verdict == VERDICT_NONE) return COLOUR_DIM;
    if (verdict == VERDICT_ERROR) return COLOUR_YELLOW;
    return verdict == VERDICT_AC ? COLOUR_GREEN : COLOUR_RED;
}

const char *style_verdict_words(const Style *style, Verdict verdict) {
    return style->korean ? verdict_in_korean(verdict) : verdict_in_english(verdict);
}

const char *style_size(Arena *arena, uint64_t bytes) {
    if (bytes < 1000) return str_format(arena, "%u B", (unsigned)bytes);
    bool small = bytes < 1000 << 10;
    return str_format(arena, "%.1f %s", (double)bytes / (small ? 1 << 10 : 1 << 20),
                      small ? "KB" : "MB");
}

const char *style_time(Arena *arena, uint64_t microseconds) {
    return str_format(arena, "%.*f ms", microseconds < 9950, (double)microseconds / 1000);
}
