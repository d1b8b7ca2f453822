#include "problem/language.h"

#include "base/path.h"

static Language find_language(const char *path, Language end) {
    static const char *const extensions[] = {".c", ".cpp .cc .cxx .c++", ".py", "", ".rs", ".cs"};
    for (Language language = LANGUAGE_C; language < end; language++)
        if (str_is_among_any_case(str_from(path_extension(path)), extensions[language]))
            return language;
    return LANGUAGE_NONE;
}

Language language_of(const char *path) { return find_language(path, LANGUAGE_NONE); }
Language language_of_reference(const char *path) { return find_language(path, LANGUAGE_COUNT); }
