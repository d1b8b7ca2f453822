/* Judges and tools name their cases in three ways:
   - by the extension: 1.in and 1.out;
   - by a word anywhere in the path: input2.txt and output2.txt, in/1.txt and out/1.txt, or
     task.in.1 and task.out.1. Each such word becomes "input" in the case's name;
   - with no mark on the input, as Polygon does: 04 and 04.a. */
#include "problem/case_name.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/path.h"

#include <ctype.h>

#define INPUT_WORDS "in inp input inputs"
#define ANSWER_WORDS "out output outputs ans answer answers expected sol"

static bool is_number(Str text) {
    uint64_t number;
    return str_next_number(&text, &number) && !text.size;
}

static Str without_extension(const char *path) { return (Str){path, path_extension(path) - path}; }

/* Returns false if the name has no such word. The last one decides what the file is. */
static bool recognize_words(Arena *arena, Str name, CaseFile *file) {
    Buffer shared = {.arena = arena};
    bool is_marked = false;
    while (name.size) {
        size_t size = 0;
        while (size < name.size && is_ascii(name.data[size]) && isalpha(name.data[size])) size++;
        Str word = str_take(name, size ? size : 1);
        bool is_input = str_is_among_any_case(word, INPUT_WORDS);
        bool is_mark = is_input || str_is_among_any_case(word, ANSWER_WORDS);
        if (is_mark) file->is_input = is_input;
        is_marked |= is_mark;
        buffer_add(&shared, is_mark ? STR("input") : word);
        name = str_drop(name, word.size);
    }
    file->name = buffer_str(&shared).data;
    return is_marked;
}

static bool has_sibling(Arena *arena, const char *path, const char *extension) {
    return file_exists(str_format(arena, "%.*s%s", STR_ARG(without_extension(path)), extension));
}

bool case_file_recognize(Arena *arena, const char *path, const char *name, CaseFile *file) {
    Str extension = str_drop(str_from(path_extension(name)), 1);
    const char *stem = str_copy(arena, without_extension(name));
    *file = (CaseFile){stem, path, .is_input = str_is_among_any_case(extension, INPUT_WORDS)};
    /* a.out is what a bare `gcc` leaves behind. */
    if (!strcmp(path_name(name), "a.out"))
        return has_sibling(arena, path, ".in") || has_sibling(arena, path, ".IN");
    if (file->is_input || str_is_among_any_case(extension, ANSWER_WORDS)) return true;
    if (str_is_any_case(extension, "a"))
        return is_number(path_stem(name)) || has_sibling(arena, path, "");

    bool is_text = str_is_among_any_case(extension, "txt dat");
    /* Windows hides the .txt that Notepad adds to 1.in. */
    Str hidden = str_drop(str_from(path_extension(stem)), 1);
    if (is_text && str_is_among_any_case(hidden, INPUT_WORDS " " ANSWER_WORDS))
        return case_file_recognize(arena, path, stem, file);
    bool is_numbered = extension.size && is_digit(extension.data[0]);
    if (extension.size && !is_text && !is_numbered) return false;
    file->may_be_note = !strpbrk(path_name(name), "0123456789") &&
                        !str_is_among_any_case(path_stem(name), INPUT_WORDS " " ANSWER_WORDS);
    bool is_polygon = !extension.size && has_sibling(arena, path, ".a");
    if (!is_polygon && recognize_words(arena, str_from(is_numbered ? name : stem), file))
        return true;
    *file = (CaseFile){stem, path, .is_input = true};
    return is_polygon || (!is_numbered && is_number(path_stem(name)));
}
