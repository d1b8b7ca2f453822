#include "problem/language.h"

#include "base/path.h"

Language language_of(const char *path) {
    static const char *const extensions[] = {".c", ".cpp .cc .cxx .c++", ".py"};
    Language language = LANGUAGE_C;
    while (language < LANGUAGE_NONE &&
           !str_is_among_any_case(str_from(path_extension(path)), extensions[language]))
        language++;
    return language;
}
