/* A name matches if it has the pattern's text before the first wildcard and after the last one. If
   a single system macro lies between those, the middle of the name must suit it too. */
#include "bundle/pattern.h"

#include "bundle/platform.h"

static bool is_wildcard(char c) { return c == PATTERN_ANY[0] || c == PATTERN_SYSTEM_MACRO[0]; }

Name *pattern_intern(Names *names, Str text) {
    Name *name = names_intern(names, text);
    name->is_pattern = str_contains(text, PATTERN_ANY) || str_contains(text, PATTERN_SYSTEM_MACRO);
    return name;
}

/* A system macro gives nothing, a number, a keyword or a name of the system's. */
static bool may_come_from_system_macro(Str text) {
    if (!text.size || is_digit(text.data[0])) return true;
    return names_find(platform_names(), text) || platform_may_define(&(Name){.text = text});
}

bool pattern_matches(const Name *pattern, const Name *name) {
    Str wanted = pattern->text, text = name->text;
    size_t prefix = 0, suffix = 0;
    while (!is_wildcard(wanted.data[prefix])) prefix++;
    while (!is_wildcard(wanted.data[wanted.size - 1 - suffix])) suffix++;
    if (name->is_pattern || text.size < prefix + suffix ||
        !str_equal(str_take(text, prefix), str_take(wanted, prefix)) ||
        !str_equal(str_drop(text, text.size - suffix), str_drop(wanted, wanted.size - suffix)))
        return false;
    Str unknown = {wanted.data + prefix, wanted.size - prefix - suffix};
    Str middle = {text.data + prefix, text.size - prefix - suffix};
    return !str_is(unknown, PATTERN_SYSTEM_MACRO) || may_come_from_system_macro(middle);
}
